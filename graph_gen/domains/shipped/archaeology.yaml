# Model-written.
version: 1
writer: researcher
kinds:
  SITE:
    spellings: [excavation, Dig, monuments]
    nouns: [site, excavation, dig]
    names: [Crane's Barrow, Tell Maruk, Fox Hollow, Area C, Whitlow Fort, Sunken Harbour]
    attributes:
      SITE_TYPE: {spellings: [monument_class, category], values: [settlement, cemetery, hillfort, sanctuary], nouns: [site type], says: ["is a {}"]}
      ERA: {spellings: [period, phase], values: [Neolithic, Bronze Age, Iron Age, Roman, medieval], nouns: [period, era], says: ["dates from the {} period"]}
      SCHEDULED: {spellings: [is_protected, listed], when_true: [is scheduled, is legally protected], when_false: [is unprotected]}
  CONTEXT:
    spellings: [layer, Deposit, strat_unit]
    nouns: [context, layer, deposit]
    names: ["1004", "1017", Pit 6 fill, Burnt Floor, Ditch Silt, "2203", Lower Midden]
    attributes:
      DEPTH_METRES: {spellings: [depth, below_surface_metres], range: [0.1, 7.5], nouns: [depth], says: ["lies {} below the surface"], high: [deep], low: [shallow]}
      C14_AGE: {spellings: [radiocarbon_bp, yearsBP], range: [500, 7000], nouns: [radiocarbon age], says: ["has been dated to {} years before present"], high: [old, ancient], low: [young]}
  ARTEFACT:
    spellings: [find, Object, small_finds]
    nouns: [artefact, find, object]
    names: [SF 212, Heron Brooch, The Maruk Tablet, SF 87, Twisted Torc, Beaker 3, Antler Comb]
    attributes:
      MATERIAL: {spellings: [made_of, fabric], values: [bronze, flint, pottery, bone, gold], nouns: [material], says: ["is made of {}"]}
      WEIGHT_G: {spellings: [mass, grams], range: [1, 5200], nouns: [weight], says: ["weighs {} grams"], high: [heavy], low: [light]}
      ERA: {spellings: [period, dating], values: [Neolithic, Bronze Age, Iron Age, Roman, medieval], nouns: [period, era], says: ["dates from the {} period"]}
      INSCRIBED: {spellings: [has_inscription, withText], when_true: [is inscribed, bears an inscription], when_false: [is uninscribed]}
  ARCHAEOLOGIST:
    spellings: [excavator, Person]
    nouns: [archaeologist, excavator]
    names: [Winifred Asante, Lars Petrakos, Dilys Marchbank, Omar Fairleigh, J. P. Corrow]
relations:
  FOUND_IN: {spellings: [context_id, recoveredFrom], source: ARTEFACT, target: CONTEXT, one: target, verbs: [was found in, was recovered from], verbs_back: [yielded, contained], target_nouns: [findspot]}
  PART_OF: {spellings: [site_id, belongsTo], source: CONTEXT, target: SITE, one: target, verbs: [is part of, belongs to], verbs_back: [comprises]}
  SEALS: {spellings: [overlies, stratAbove], source: CONTEXT, target: CONTEXT, verbs: [seals, overlies, covers], verbs_back: [is sealed by, lies under]}
  EXCAVATED:
    spellings: [dug_at, workedOn]
    source: ARCHAEOLOGIST
    target: SITE
    verbs: [excavated, dug at]
    verbs_back: [was excavated by]
    source_nouns: [excavator]
    edge_nouns: [campaign, field season]
    attributes:
      SEASON_YEAR: {spellings: [year, season], range: [1925, 2025], nouns: [year, season], says: ["took place in {}"]}
