# Model-written.
version: 1
writer: citizen
kinds:
  Individual:
    spellings: [person, Relative, INDI]
    nouns: [person, relative, family member]
    names: [Eliza Thackeray Moss, Josiah Moss, Nora Keane, Albert Moss Jr, Wanda Zielak, Old Tom Rudd, Hetty Rudd, Ignacio Brel]
    attributes:
      birth_year: {spellings: [born, yob], range: [1790, 1990], nouns: [year of birth], says: ["was born in {}"], high: [young], low: [old, early]}
      death_date: {spellings: [died, dateOfDeath], range: [1850-01-01, 2024-12-31], nouns: [date of death], says: ["died on {}", "passed away in {}"]}
      sex: {spellings: [gender, m_f], values: [male, female], nouns: [sex], says: ["is {}"]}
      trade: {spellings: [occupation, job], values: [weaver, miner, servant, farmer, sailor], nouns: [trade, occupation], says: ["was a {}", "worked as a {}"]}
      emigrated: {spellings: [went_abroad, isEmigrant], when_true: [emigrated, went abroad], when_false: [stayed at home]}
  Parish:
    spellings: [place, Locality]
    nouns: [parish, village, place]
    names: [St Mary Overwater, Little Hadley, Kilbrannock, Stoke Fenny, All Saints]
    attributes:
      county: {spellings: [shire, region], values: [Wexshire, Tanedale, Orrinshire], nouns: [county], says: ["is in {}"]}
      registers_from: {spellings: [earliest_record, recordsBegin], range: [1540, 1840], nouns: [first year of records], says: ["has records from {}"]}
relations:
  CHILD_OF: {spellings: [has_parent, offspringOf], source: Individual, target: Individual, verbs: [is a child of, was born to], verbs_back: [is a parent of], source_nouns: [child], target_nouns: [parent]}
  MARRIED:
    spellings: [spouse, wed_to]
    source: Individual
    target: Individual
    two_way: true
    verbs: [married, wed]
    target_nouns: [spouse]
    edge_nouns: [marriage, wedding]
    attributes:
      wedding_year: {spellings: [married_in, yearOfMarriage], range: [1810, 2015], nouns: [year of marriage], says: ["took place in {}"], high: [late], low: [early]}
  BORN_IN: {spellings: [birthplace, native_of], source: Individual, target: Parish, one: target, verbs: [was born in, comes from], verbs_back: [is the birthplace of], source_nouns: [native], target_nouns: [birthplace]}
  BURIED_IN: {spellings: [burial_place, interredAt], source: Individual, target: Parish, one: target, verbs: [is buried in, was laid to rest in], verbs_back: [has the grave of], target_nouns: [resting place]}
