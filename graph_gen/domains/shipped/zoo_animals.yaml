# Model-written.
version: 1
writer: examiner
kinds:
  Animal:
    spellings: [specimen]
    nouns: [animal]
    names: [Juba, Pimento, Old Tom, Sefu, Marble, Kiki, Bruno, Tansy, Zola]
    attributes:
      sex: {values: [male, female], nouns: [sex], says: ["is {}"]}
      born: {spellings: [dob], range: [1975-01-01, 2025-09-30], nouns: [date of birth], says: ["was born in {}"], high: [young], low: [old]}
      weight_kg: {range: [0.5, 1200.0], nouns: [weight], says: ["weighs {}"], high: [heavy], low: [light]}
  Species:
    nouns: [species, kind of animal]
    names: [giraffe, red panda, meerkat, snow leopard, giant tortoise, tapir]
    attributes:
      diet: {values: [herbivore, carnivore, omnivore], nouns: [diet], says: ["is a {}"]}
      endangered: {when_true: [is endangered], when_false: [is not endangered]}
      native_range: {spellings: [continent], values: [Africa, Asia, South America], nouns: [native range], says: ["comes from {}"]}
  Enclosure:
    spellings: [exhibit, habitat]
    nouns: [enclosure, pen]
    names: [Long Plain, Misty Crag, Bamboo Walk, Warm House, Mud Wallow]
    attributes:
      area_sqm: {range: [40, 12000], nouns: [area, size], says: ["covers {} square metres"], high: [big], low: [small]}
      heated: {when_true: [is heated], when_false: [is unheated]}
  Keeper:
    nouns: [keeper, zookeeper]
    names: [Anya Petrik, Josh Tuala, Meg Harrow, Idris Fenn]
relations:
  OF_SPECIES: {source: Animal, target: Species, one: target, verbs: [is a]}
  HOUSED_IN: {source: Animal, target: Enclosure, one: target, verbs: [lives in], verbs_back: [houses]}
  CARES_FOR: {source: Keeper, target: Animal, verbs: [cares for, looks after], source_nouns: [keeper]}
  MOTHER_OF: {source: Animal, target: Animal, one: source, verbs: [is the mother of], verbs_back: [was born to], source_nouns: [mother], target_nouns: [offspring, baby]}
