# Model-written.
version: 1
writer: researcher
kinds:
  species:
    spellings: [Taxon, organism]
    nouns: [species, organism, taxon]
    names: [marsh pike, banded shrew, silver midge, reed owl, mud snail, Daphnella minor, grey stilt, threadweed]
    attributes:
      trophiclevel: {spellings: [TL, trophic_position], range: [1.0, 5.0], nouns: [trophic level, trophic position], says: ["feeds at level {}"], high: [high in the food chain], low: [low in the food chain]}
      bodymass: {spellings: [weight, mass_g], range: [0.01, 9000.0], nouns: [body mass, weight], says: ["weighs {} grams"], high: [heavy, large], low: [light, small]}
      guild: {spellings: [diet_type, feedingGroup], values: [producer, herbivore, carnivore, omnivore, detritivore], nouns: [feeding guild, diet type], says: ["is a {}"]}
      native: {spellings: [is_indigenous, NATIVE_FLAG], when_true: [is native, is indigenous], when_false: [was introduced, is alien, is non-native]}
  habitat:
    spellings: [Biotope, ecosystem]
    nouns: [habitat, biotope, ecosystem]
    names: [Upper Fen, Salt Creek, Alder Carr, Plot 7, The Shallows, Open Water]
    attributes:
      hectares: {spellings: [area, size_ha], range: [1, 4200], nouns: [area, extent], says: ["covers {} hectares"], high: [extensive, large], low: [small]}
      protected: {spellings: [is_reserve, designated], when_true: [is protected, is a reserve], when_false: [is unprotected]}
relations:
  eats:
    spellings: [PREYS_ON, consumes]
    source: species
    target: species
    verbs: [eats, preys on, feeds on, consumes]
    verbs_back: [is eaten by, falls prey to]
    source_nouns: [predator, consumer]
    target_nouns: [prey, food]
    edge_nouns: [feeding link, trophic link]
    attributes:
      dietshare: {spellings: [diet_pct, proportion], range: [1, 100], nouns: [share of the diet, dietary percentage], says: ["makes up {} per cent of the diet"]}
  competeswith: {spellings: [COMPETITOR, rival_of], source: species, target: species, two_way: true, verbs: [competes with], target_nouns: [competitor, rival]}
  livesin: {spellings: [FOUND_IN, inhabits], source: species, target: habitat, verbs: [lives in, inhabits, occurs in], verbs_back: [supports, harbours], source_nouns: [inhabitant, resident]}
