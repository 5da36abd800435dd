# Model-written.
version: 1
writer: browser
kinds:
  Territory:
    spellings: [Realm, nation]
    nouns: [territory, country]
    names: [Ostrel Minor, Vellany, The Sunder Reach, Corrowen]
    attributes:
      inhabitants: {spellings: [population, pop], range: [20000, 9000000], nouns: [population, people], says: ["has {} people"], high: [populous], low: [sparsely populated]}
  Island:
    spellings: [isle, Landmass]
    nouns: [island, isle]
    names: [Great Skerrin, Little Skerrin, Gull Rock, Hethersay, Mornay, Far Tolm, Seal Holm]
    attributes:
      area_sq_km: {spellings: [size_sq_km, surface], range: [1, 4200], nouns: [area, size], says: ["covers {} square km"], high: [big, large], low: [small, tiny]}
      inhabitants: {spellings: [population, pop], range: [0, 80000], nouns: [population, people, residents], says: ["has {} people", "is home to {} people"], high: [populous], low: [empty]}
      volcanic: {spellings: [is_volcanic, hasVolcano], when_true: [is volcanic], when_false: [is not volcanic]}
  Lake:
    spellings: [loch, WaterBody]
    nouns: [lake, loch]
    names: [Loch Averin, Blackwater, Still Mere, Lake Oona, The Eye, Heron Pool]
    attributes:
      area_sq_km: {spellings: [size_sq_km, surface], range: [1, 300], nouns: [area, size], says: ["covers {} square km"], high: [big, large], low: [small]}
      depth_metres: {spellings: [maxDepthMetres, deepest_metres], range: [2, 310], nouns: [depth], says: ["is {} deep"], high: [deep], low: [shallow]}
      fish: {spellings: [species, stocked_with], values: [trout, pike, perch, eel, char], several: true, nouns: [fish], says: ["has {}", "holds {}"]}
  Village:
    spellings: [hamlet, Settlement]
    nouns: [village, settlement]
    names: [Northvoe, Kirk Sandy, Ember Quay, Tolmwick, Whinny Bay, Scar End]
    attributes:
      inhabitants: {spellings: [population, pop], range: [20, 4000], nouns: [population, people], says: ["has {} people"], high: [big, large], low: [small]}
relations:
  PART_OF:
    source: Island
    target: Territory
    spellings: [BELONGS_TO, territory_id]
    one: target
    verbs: [is part of, belongs to, is in]
    verbs_back: [includes, has, owns]
    target_nouns: [country]
  CONTAINS:
    source: Island
    target: Lake
    spellings: [HAS, has_lake]
    one: source
    verbs: [contains, has]
    verbs_back: [is on, lies on]
  IN:
    source: Village
    target: Island
    spellings: [LOCATED_ON, island_id]
    one: target
    verbs: [is on, is in]
    verbs_back: [has, is home to]
    target_nouns: [island]
  BESIDE:
    source: Village
    target: Lake
    spellings: [ON_SHORE_OF, near]
    verbs: [is by, is next to, is on the shore of]
    verbs_back: [has on its shore]
  FLOWS_INTO:
    source: Lake
    target: Lake
    spellings: [drains_to, outflow]
    one: target
    verbs: [flows into, drains into, feeds]
    verbs_back: [is fed by]
    source_nouns: [feeder]
    target_nouns: [outlet]
