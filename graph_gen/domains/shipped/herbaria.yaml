# Model-written.
version: 1
writer: researcher
kinds:
  Sheet:
    spellings: [specimen, Voucher, occurrence]
    nouns: [sheet, specimen, voucher]
    names: [KX000412, KX001958, Lorne 227, Tavares 1180, B-55301, Folio 9, WM 7743]
    attributes:
      eventDate: {spellings: [collected_on, collectionDate], range: [1820-01-01, 2024-09-30], nouns: [collection date], says: ["was gathered in {}", "was collected on {}"], high: [recent], low: [old, early]}
      elevation_metres: {spellings: [altitude_metres, elev], range: [0, 4600], nouns: [elevation, altitude], says: ["was gathered at {}"], high: [high], low: [low]}
      countryOfOrigin: {spellings: [country, origin], values: [Peru, Nepal, Madagascar, Portugal, Ethiopia], nouns: [country of origin], says: ["comes from {}", "was gathered in {}"]}
      digitised: {spellings: [has_image, scanned], when_true: [has been scanned, has been imaged], when_false: [awaits scanning, has no image]}
  Plant:
    spellings: [taxon, Species]
    nouns: [plant, species, taxon]
    names: [Salvia brumalis, Carex lornei, Gentiana velata, ghost sedge, Aster pallidior, hill sorrel]
    attributes:
      family: {spellings: [plant_family, fam], values: [Lamiaceae, Cyperaceae, Gentianaceae, Asteraceae], nouns: [family], says: ["belongs to the {}"]}
      threatStatus: {spellings: [red_list, conservation_status], values: [secure, vulnerable, endangered, extinct], nouns: [conservation status], says: ["is {}", "is assessed as {}"]}
  Botanist:
    spellings: [collector, Person]
    nouns: [botanist, naturalist]
    names: [Edwina Lorne, Caetano Tavares, H. R. Pellow, Nirmala Gurrow, Osgood Finch]
    attributes:
      birthYear: {spellings: [born, year_of_birth], range: [1790, 1995], nouns: [year of birth], says: ["was born in {}"], high: [young], low: [old]}
  Herbarium:
    spellings: [institution, Collection]
    nouns: [herbarium, institution]
    names: [Kexley Gardens, Westmoor College, Botanical Cabinet of Brenn, Island Herbarium, Thorne Bequest]
    attributes:
      acronym: {spellings: [institutionCode, code], values: [KX, WM, BCB, ISL, THB], unique: true, nouns: [acronym, code]}
      founded: {spellings: [established, year_founded], range: [1750, 1990], nouns: [year of foundation], says: ["was established in {}"], high: [new], low: [old]}
relations:
  recordedBy: {spellings: [COLLECTED_BY, leg], source: Sheet, target: Botanist, verbs: [was collected by, was gathered by], verbs_back: [collected, gathered], target_nouns: [collector]}
  identifiedBy: {spellings: [DETERMINED_BY, det], source: Sheet, target: Botanist, verbs: [was identified by, was determined by], verbs_back: [identified, determined], target_nouns: [determiner], edge_nouns: [determination]}
  specimenOf: {spellings: [taxon_id, REPRESENTS], source: Sheet, target: Plant, one: target, verbs: [is a specimen of, represents], verbs_back: [is represented by, is vouchered by], source_nouns: [voucher]}
  depositedIn: {spellings: [OWNED_BY, herbarium_id], source: Sheet, target: Herbarium, one: target, verbs: [is deposited in, is owned by], verbs_back: [owns], target_nouns: [owner]}
  loanedTo: {spellings: [ON_LOAN_AT, borrower], source: Sheet, target: Herbarium, one: target, verbs: [is on loan to, has been lent to], verbs_back: [has borrowed], target_nouns: [borrower], edge_nouns: [loan]}
