# Model-written.
version: 1
writer: citizen
kinds:
  PREMISES:
    spellings: [establishment, FoodBusiness, outlets]
    nouns: [premises, place, food business, eatery]
    names: [Golden Wok, The Hungry Goose, Cafe 22, Nice and Spicy, Benno Bakery, Fry Days, Corner Deli]
    attributes:
      BIZ_TYPE: {spellings: [category, kindOfBusiness], values: [restaurant, takeaway, cafe, bakery, pub], nouns: [type], says: ["is a {}"]}
      HYG_RATING: {spellings: [stars, hygiene_score], range: [0, 5], nouns: [hygiene rating, stars], says: ["has {} stars", "is rated {}"], high: [clean, hygienic], low: [dirty]}
      TOWN: {spellings: [locality, city], values: [Marlby, Saltcombe, Orrin, Wexcombe], nouns: [town], says: ["is in {}"]}
      TRADING: {spellings: [is_open, active], when_true: [is trading, is still open], when_false: [has closed down]}
  INSPECTOR:
    spellings: [eho, HealthOfficer]
    nouns: [inspector, officer]
    names: [Nadia Frome, Colin Baptiste, Wen Hartog, Moira Selkirk, Tariq Bell]
    attributes:
      BADGE: {spellings: [officer_no, staffId], values: [EH11, EH24, EH37, EH42, EH58], unique: true, nouns: [badge number]}
  VIOLATION:
    spellings: [breach, Offence, contraventions]
    nouns: [violation, breach, problem, offence]
    names: [Mouse Droppings, Warm Fridge, No Hand Basin, Out of Date Stock, Rule 14b, Missing Allergen Labels]
    attributes:
      PENALTY: {spellings: [fine, fixed_penalty_amt], range: [50, 5000], nouns: [fine, penalty], says: ["carries a fine of {}"], high: [costly]}
      CRITICAL: {spellings: [is_major, highRisk], when_true: [is critical, is serious], when_false: [is minor]}
  OPERATOR:
    spellings: [proprietor, Licensee]
    nouns: [operator, owner, proprietor]
    names: [Lau Family Foods, Gino Benno, Tasty Holdings, Sheila Marsh-Obi, JKR Catering]
relations:
  VISITED:
    spellings: [inspected, carriedOutCheck]
    source: INSPECTOR
    target: PREMISES
    verbs: [inspected, visited, checked]
    verbs_back: [was inspected by]
    edge_nouns: [inspection, visit, check]
    attributes:
      VISIT_DATE: {spellings: [inspected_on, date], range: [2021-01-01, 2025-09-30], nouns: [date], says: ["took place on {}"], high: [recent], low: [early]}
      RESULT: {spellings: [outcome, verdict], values: [pass, fail, warning], nouns: [result], says: ["ended in a {}"]}
  CITED_FOR: {spellings: [has_violation, breached], source: PREMISES, target: VIOLATION, verbs: [was cited for, was written up for], verbs_back: [was found at], source_nouns: [offender]}
  RUNS: {spellings: [operates, owner_of], source: OPERATOR, target: PREMISES, one: source, verbs: [runs, owns], verbs_back: [is run by, belongs to], source_nouns: [owner]}
