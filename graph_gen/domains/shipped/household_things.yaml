# Model-written.
version: 1
writer: browser
kinds:
  House:
    spellings: [Property, home, building]
    nouns: [house, home]
    names: [Rose Cottage, Number Nine, The Old Forge, Hill Top]
    attributes:
      built: {spellings: [year_built, constructed], range: [1780, 2022], nouns: [year built], says: ["was built in {}", "dates from {}"], high: [new, modern], low: [old]}
  Room:
    spellings: [space, Area]
    nouns: [room]
    names: [Front Room, Back Kitchen, Attic, Spare Bedroom, Garage, Study]
    attributes:
      floor_area: {spellings: [size_sqm, sqm], range: [4, 48], nouns: [size, area], says: ["is {} square metres"], high: [big, large, spacious], low: [small, poky]}
  Container:
    spellings: [Storage, box, unit]
    nouns: [container, box, cupboard]
    names: [Blue Crate, Top Drawer, Tall Cupboard, Box 7, Old Trunk, Tool Chest]
    attributes:
      locked: {spellings: [is_locked, secured], when_true: [is locked], when_false: [is unlocked, is open]}
  Thing:
    spellings: [Item, possession, asset]
    nouns: [thing, item, object]
    names: [Spare Keys, Cordless Sander, Wedding Album, Fairy Lights, Passport, Camping Stove, Silver Teapot, Ice Skates]
    attributes:
      valuation: {spellings: [value, worth], range: [1, 2500], nouns: [value], says: ["is worth {}"], high: [valuable, precious], low: [cheap, worthless]}
      acquired: {spellings: [purchase_date, boughtOn], range: [1990-01-01, 2025-10-31], nouns: [purchase date], says: ["was bought in {}"], high: [new, recent], low: [old]}
      materials: {spellings: [made_of, composition], values: [wood, metal, plastic, paper, glass], several: true, nouns: [material], says: ["is made of {}"]}
  Person:
    spellings: [Member, resident]
    nouns: [person]
    names: [Gail Norrish, Ted Amory, Pia Lund, Sol Hartnell]
relations:
  HAS:
    source: House
    target: Room
    spellings: [HAS_ROOM, INCLUDES]
    one: source
    verbs: [has, includes]
    verbs_back: [is in, is part of]
  CONTAINS:
    source: Room
    target: Container
    spellings: [HOLDS, has_storage]
    one: source
    verbs: [contains, has]
    verbs_back: [is in, stands in]
  IN:
    source: Thing
    target: Container
    spellings: [STORED_IN, container_id]
    one: target
    verbs: [is in, is kept in, is stored in]
    verbs_back: [holds, contains, has]
  BELONGS_TO:
    source: Thing
    target: Person
    spellings: [owner_id, OWNED_BY]
    one: target
    verbs: [belongs to, is owned by]
    verbs_back: [owns, has]
    target_nouns: [owner]
    source_nouns: [belonging, possession]
  BORROWED:
    source: Person
    target: Thing
    spellings: [HAS_ON_LOAN, took]
    verbs: [borrowed, has on loan]
    verbs_back: [was borrowed by, was lent to]
    source_nouns: [borrower]
    edge_nouns: [loan]
    attributes:
      on_date: {spellings: [since, loanDate], range: [2023-01-01, 2025-11-30], nouns: [date], says: ["was on {}"], high: [recent], low: [old]}
