# Model-written.
version: 1
writer: student
kinds:
  person:
    spellings: [Human, contact, resident]
    nouns: [person]
    names: [Molly Tregear, Arun Bassey, Kit Lomond, Fran Oakes, Theo Zabel, Nina Corrie]
    attributes:
      street: {spellings: [address, road], values: [Mill Lane, Elm Rise, Quay Street, The Crescent], nouns: [street, address], says: ["lives on {}", "lives in {}"]}
  pet:
    spellings: [Animal, companion]
    nouns: [pet, animal]
    names: [Biscuit, Mr Pickles, Lucky, Shadow, Little Bear, Pepper, Captain, Blue]
    attributes:
      species: {spellings: [animal_type, type], values: [dog, cat, rabbit, parrot, hamster], nouns: [species, kind of animal, type], says: ["is a {}"]}
      age_years: {spellings: [age, yearsOld], range: [0, 18], nouns: [age], says: ["is {}", "is {} years old"], high: [old], low: [young]}
      mass_kg: {spellings: [weight_kg, kg], range: [0.1, 55.0], nouns: [weight], says: ["weighs {}", "weighs {} kilos"], high: [heavy, big], low: [light, small]}
      colours: {spellings: [coat, markings], values: [black, white, ginger, brown, grey], several: true, nouns: [colour, coat], says: ["is {}"]}
      chipped: {spellings: [has_microchip, isChipped], when_true: [is chipped, has a microchip], when_false: [has no chip, is not chipped]}
relations:
  owns:
    source: person
    target: pet
    spellings: [HAS_PET, owner_of, keeps]
    one: source
    verbs: [owns, has, keeps]
    verbs_back: [belongs to, is owned by]
    source_nouns: [owner]
  walks:
    source: person
    target: pet
    spellings: [WALKER_OF, exercises]
    verbs: [walks, takes out]
    verbs_back: [is walked by]
    source_nouns: [walker]
    attributes:
      rate: {spellings: [fee, price_per_walk], range: [4, 25], nouns: [rate, fee, price], says: ["charges {}"], high: [expensive], low: [cheap]}
  minds:
    source: person
    target: pet
    spellings: [SITS_FOR, petsitter]
    verbs: [looks after, minds, sits for]
    verbs_back: [is looked after by, stays with]
    source_nouns: [sitter, minder]
  treats:
    source: person
    target: pet
    spellings: [VET_OF, examined]
    verbs: [treats, treated, examined]
    verbs_back: [is treated by]
    source_nouns: [vet]
    target_nouns: [patient]
    edge_nouns: [visit, check-up]
    attributes:
      seen_on: {spellings: [visit_date, date], range: [2021-01-01, 2025-11-30], nouns: [date, visit date], says: ["was on {}"], high: [recent], low: [early]}
  grooms:
    source: person
    target: pet
    spellings: [GROOMER, clips]
    verbs: [grooms, washes, clips]
    verbs_back: [is groomed by]
    source_nouns: [groomer]
