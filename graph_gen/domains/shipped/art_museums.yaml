# Model-written.
version: 1
writer: reader
kinds:
  artwork:
    spellings: [Object, collection_item]
    nouns: [artwork, work, picture, piece]
    names: [Woman with a Ladder, The Red Door, Low Tide, Two Pears, Untitled No. 7, Waiting for Rain, Man Asleep, The Long Table]
    attributes:
      year_made: {spellings: [dated, creationYear], range: [1480, 2020], nouns: [date, year], says: ["was made in {}", "dates from {}"], high: [recent, late], low: [old, early]}
      medium: {spellings: [technique, material], values: [oil, watercolour, pastel, charcoal, tempera], nouns: [medium], says: ["is in {}", "was done in {}"]}
      insured_value: {spellings: [valuation, worth], range: [5000, 80000000], nouns: [value, valuation], says: ["is worth {}", "is insured for {}"], high: [valuable, precious], low: [cheap]}
      on_display: {spellings: [exhibited, isOnView], when_true: [is on display, is on show], when_false: [is in storage, is not on view]}
      accession_no: {spellings: [inventory_number, accNo], values: [N1042, N2277, P318, P960, T55, T407, W12, W883], unique: true, nouns: [accession number, inventory number]}
  artist:
    spellings: [Maker, creators]
    nouns: [artist, painter]
    names: [Liesbet van Orne, Paulo Estrade, Agnes Muirhall, Kenji Oharu, The Master of Tellin, Zofia Brandys]
    attributes:
      movement: {spellings: [school, style], values: [Baroque, Impressionist, Cubist, Surrealist, Romantic], nouns: [movement, school], says: ["was a {}"]}
      died: {spellings: [death_year, yearOfDeath], range: [1520, 2022], nouns: [year of death], says: ["died in {}"]}
  museum:
    spellings: [Gallery, institution]
    nouns: [museum, gallery]
    names: [Harkness Gallery, Museo Alvear, The Pellam Collection, Kunsthaus Orlen, Northbank Modern]
    attributes:
      annual_visitors: {spellings: [attendance, footfall], range: [20000, 4000000], nouns: [visitor numbers, attendance], says: ["gets {} visitors a year"], high: [busy, popular, visited], low: [quiet]}
      free_entry: {spellings: [is_free, noAdmissionFee], when_true: [is free, costs nothing to get in], when_false: [charges for entry]}
      latitude: {spellings: [lat, geo_lat], range: [40.0, 56.0], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {spellings: [lon, lng], range: [-6.0, 16.0], nouns: [longitude], high: [easterly], low: [westerly]}
relations:
  creator: {spellings: [artist_id, PAINTED_BY], source: artwork, target: artist, one: target, verbs: [was painted by, is by], verbs_back: [painted, made], target_nouns: [painter, creator], source_nouns: [work]}
  owner: {spellings: [collection, HELD_BY], source: artwork, target: museum, one: target, verbs: [belongs to, is owned by], verbs_back: [owns, holds], target_nouns: [owner]}
  loan: {spellings: [LENT_TO, borrower_id], source: artwork, target: museum, verbs: [was lent to, went on loan to], verbs_back: [borrowed], target_nouns: [borrower], edge_nouns: [loan]}
