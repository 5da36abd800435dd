# Model-written.
version: 1
writer: student
kinds:
  Person:
    spellings: [people, Individual, node]
    nouns: [person]
    names: [Abi Fairlie, Tom Nakai, Zara Pinder, Luc Odell, May Thistle, Raj Coombe, Eve Lorimer, Will Hope]
    attributes:
      age: {spellings: [years, ageYears], range: [16, 75], nouns: [age], says: ["is {}", "is {} years old"], high: [old], low: [young]}
      height_cm: {spellings: [stature, heightCm], range: [148, 202], nouns: [height], says: ["is {} cm tall"], high: [tall], low: [short]}
      residence: {spellings: [city, home_town], values: [Aldmouth, Kessick, Fairsea, Oxlow], nouns: [town, home town], says: ["lives in {}", "is from {}"]}
      interests: {spellings: [hobbies, likes], values: [chess, swimming, baking, guitar, hiking], several: true, nouns: [hobby, interest], says: ["likes {}", "is into {}", "enjoys {}"]}
      occupation: {spellings: [job, work], values: [nurse, chef, driver, teacher, painter], nouns: [job], says: ["is a {}", "works as a {}"]}
relations:
  KNOWS:
    source: Person
    target: Person
    spellings: [FRIEND_OF, friends, tie]
    two_way: true
    verbs: [knows, is friends with, hangs out with]
    target_nouns: [friend, mate, pal]
    edge_nouns: [friendship]
    attributes:
      closeness: {spellings: [weight, strength], range: [1, 10], nouns: [closeness, strength], says: ["has a strength of {}"], high: [close, strong], low: [weak, distant]}
