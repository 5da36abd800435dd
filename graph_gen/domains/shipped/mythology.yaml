# Model-written.
version: 1
writer: reader
kinds:
  Deity:
    spellings: [god, Immortal]
    nouns: [god, deity]
    names: [Oruvan, Selketh, Old Mother Frost, Tavi, Ymbra, The Grey Ferryman, Halmoth, Issara]
    attributes:
      domains: {spellings: [god_of, spheres], values: [war, the sea, love, harvest, thunder, death], several: true, nouns: [domain, sphere], says: ["is the god of {}", "rules over {}"]}
      gender: {spellings: [sex, gndr], values: [male, female], nouns: [gender], says: ["is {}"]}
      sacred_animal: {spellings: [totem, animalSymbol], values: [heron, boar, hare, serpent, wolf], nouns: [sacred animal], says: ["holds the {} sacred"]}
      temples: {spellings: [temple_count, shrines], range: [0, 140], nouns: [number of temples, shrines], says: ["has {} temples"], high: [widely worshipped]}
  Hero:
    spellings: [mortal, Champion]
    nouns: [hero, mortal, champion]
    names: [Brannoc the Bold, Eshka, Little Jory, Kaldris, Una of the Reeds, Perrimund]
    attributes:
      homeland: {spellings: [origin, native_land], values: [Thessary, Norrow, the Salt Isles, Amarand], nouns: [homeland], says: ["comes from {}"]}
  Monster:
    spellings: [creature, Beast]
    nouns: [monster, beast, creature]
    names: [The Marsh Worm, Grulm, Nine Eyes, The Thing in the Well, Skarrowack, The Brass Bull]
    attributes:
      heads: {spellings: [head_count, numHeads], range: [1, 12], nouns: [number of heads], says: ["has {} heads"]}
      winged: {spellings: [can_fly, hasWings], when_true: [has wings, can fly], when_false: [is wingless, cannot fly]}
relations:
  PARENT_OF: {spellings: [begat, has_child], source: Deity, target: Deity, verbs: [is a parent of], verbs_back: [is a child of, was born to], source_nouns: [parent], target_nouns: [child, offspring]}
  CONSORT: {spellings: [married_to, spouse], source: Deity, target: Deity, two_way: true, verbs: [is married to, wed], target_nouns: [consort, spouse]}
  PROTECTS: {spellings: [patron_of, favours], source: Deity, target: Hero, verbs: [protects, watches over, favours], verbs_back: [is protected by], source_nouns: [patron, protector]}
  CURSED: {spellings: [punished, laid_curse_on], source: Deity, target: Hero, verbs: [cursed, punished], verbs_back: [was cursed by], edge_nouns: [curse]}
  SLEW:
    spellings: [killed, defeated]
    source: Hero
    target: Monster
    one: source
    verbs: [slew, killed]
    verbs_back: [was slain by]
    source_nouns: [slayer, killer]
    edge_nouns: [slaying]
    attributes:
      weapon: {spellings: [killed_with, arm], values: [spear, sling, sword, mirror, net], nouns: [weapon], says: ["used a {}"]}
