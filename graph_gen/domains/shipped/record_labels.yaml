# Model-written.
version: 1
writer: reader
kinds:
  Artist:
    spellings: [act, Performer, recording_artists]
    nouns: [artist, act, singer, band]
    names: [Nola Fairweather, The Wet Matches, Idris Kemble, Glass Aunt, DJ Parsnip, Suki Marrable, Nine Left Shoes]
    attributes:
      country: {spellings: [nationality, home_country], values: [Ireland, Canada, Nigeria, Sweden, Japan], nouns: [country, homeland], says: ["is from {}", "hails from {}"]}
      active: {spellings: [still_active, isActive], when_true: [is active, is still going, still records], when_false: [has retired, has called it a day]}
  Album:
    spellings: [release, LP, records]
    nouns: [album, record, LP]
    names: [Back by Tuesday, Small Hours, What the Neighbours Heard, Blue Again, More of the Same, Room 19, After You, Salt]
    attributes:
      released: {spellings: [release_year, yearOut], range: [1962, 2024], nouns: [release year], says: ["came out in {}", "was released in {}"], high: [new, recent, late], low: [old, early]}
      copies_sold: {spellings: [sales, unitsSold], range: [2000, 6000000], nouns: [sales, copies sold], says: ["sold {} copies", "shifted {}"], high: [best-selling, successful, big], low: [worst-selling]}
      length_minutes: {spellings: [runtime_minutes, durationMinutes], range: [24, 95], nouns: [length, running time], says: ["lasts {}", "runs for {}"], high: [long], low: [short]}
      genres: {spellings: [styles, tags], values: [soul, folk, punk, jazz, disco], several: true, nouns: [genre, style, kind of music], says: ["is {}", "is filed under {}"]}
      cat_no: {spellings: [catalogue_number, catalogId], values: [TR-001, TR-014, HM-220, HM-231, LW-77, LW-90, OX-5, OX-12], unique: true, nouns: [catalogue number]}
  Label:
    spellings: [record_company, RecordLabel]
    nouns: [label, record company]
    names: [Tin Roof, Half Moth Records, Low Water, Oxbow Sound, Brindle Music Group]
    attributes:
      founded: {spellings: [established, start_year], range: [1948, 2015], nouns: [founding year], says: ["was founded in {}", "started in {}"], high: [young, new], low: [old]}
relations:
  RECORDED: {spellings: [made, artist_id, BY_ARTIST], source: Artist, target: Album, one: source, verbs: [recorded, made], verbs_back: [is by, was recorded by], source_nouns: [artist], target_nouns: [album]}
  GUESTED_ON: {spellings: [featured_on, guestAppearance], source: Artist, target: Album, verbs: [guested on, is featured on], verbs_back: [features], source_nouns: [guest, featured artist], edge_nouns: [guest spot]}
  SIGNED_TO:
    spellings: [contract, under_contract_with]
    source: Artist
    target: Label
    verbs: [is signed to, has a deal with]
    verbs_back: [signed, has on its books]
    source_nouns: [signing]
    target_nouns: [label]
    edge_nouns: [deal, contract]
    attributes:
      advance: {spellings: [advance_paid, signingFee], range: [1000, 900000], nouns: [advance, signing fee], says: ["paid {} up front"], high: [big], low: [small]}
  ISSUED: {spellings: [put_out, label_id], source: Label, target: Album, one: source, verbs: [issued, put out, released], verbs_back: [came out on], source_nouns: [label]}
  OWNED_BY: {spellings: [parent_label, subsidiaryOf], source: Label, target: Label, one: target, verbs: [is owned by, belongs to], verbs_back: [owns], source_nouns: [subsidiary], target_nouns: [parent company, owner]}
