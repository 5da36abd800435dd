# Model-written.
version: 1
writer: calibrator
kinds:
  Perfume:
    spellings: [fragrance, product]
    nouns: [perfume, fragrance, scent]
    names: [Velvet Hour, Salt Letter, Ember Nine, Paper Garden, Nuit Pale, Low Orchard, Blue Static]
    attributes:
      price: {spellings: [rrp, cost], range: [18, 320], nouns: [price], says: ["costs {}"], high: [expensive], low: [cheap]}
      family: {spellings: [scent_family, style], values: [floral, woody, fresh, spicy], nouns: [family, style], says: ["is {}"]}
      longevity_hours: {spellings: [wear_hours], range: [2, 14], nouns: [longevity, staying power], says: ["lasts {}"], high: [long-lasting], low: [fleeting]}
      launched: {spellings: [release_year], range: [1955, 2025], nouns: [launch year], says: ["came out in {}"], high: [new], low: [old]}
      discontinued: {spellings: [is_retired], when_true: [is discontinued], when_false: [is still made]}
      stars: {spellings: [rating, score], range: [2.0, 5.0], nouns: [rating], says: ["has {} stars"], high: [well rated], low: [badly rated]}
  Brand:
    spellings: [house, maker]
    nouns: [brand, house]
    names: [Maison Orrel, Tallow Street, Ivo Sarn, Nine Moths]
    attributes:
      cruelty_free: {spellings: [no_animal_testing], when_true: [is cruelty free], when_false: [tests on animals]}
      country: {spellings: [origin], values: [France, Italy, Japan], nouns: [country], says: ["is from {}"]}
  Note:
    spellings: [ingredient, accord]
    nouns: [note, ingredient]
    names: [Vanilla, Rose, Cedar, Bergamot, Musk, Fig]
relations:
  made_by: {spellings: [brand_id, SOLD_BY], source: Perfume, target: Brand, one: target, verbs: [is by], verbs_back: [makes]}
  has_note: {spellings: [CONTAINS, smells_of], source: Perfume, target: Note, verbs: [contains, smells of], verbs_back: [is in]}
  similar_to: {spellings: [SMELLS_LIKE, resembles], source: Perfume, target: Perfume, two_way: true, verbs: [is similar to, smells like]}
