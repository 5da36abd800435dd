# Model-written.
version: 1
writer: citizen
kinds:
  lobbyist:
    spellings: [Registrant, consultant]
    nouns: [lobbyist, consultant, adviser]
    names: [Giles Harcourt, Petra Nyman, Des Okoro, Camilla Wray, Jonas Feld, Tina Marchetti]
    attributes:
      reg_date: {spellings: [registered_on, joinedRegister], range: [2010-01-01, 2025-06-30], nouns: [registration date], says: ["registered in {}"], high: [new], low: [long-standing]}
      ex_govt: {spellings: [former_official, revolvingDoor], when_true: [used to work in government, is a former official], when_false: [never worked in government]}
  client:
    spellings: [Principal, interest_group]
    nouns: [client, company, interest group]
    names: [Sunfield Energy, Brewers Association, MediCore, Drivers First, Bank of the Isles, Clear Air Now, 5G Alliance]
    attributes:
      sector: {spellings: [industry, line_of_business], values: [energy, alcohol, health, transport, finance], nouns: [sector, industry], says: ["is in {}"]}
      declared_spend: {spellings: [lobbying_outlay, expenditure], range: [5000, 2500000], nouns: [spending, outlay], says: ["spent {}"], high: [big-spending]}
      foreign_owned: {spellings: [is_overseas, foreignAgent], when_true: [is foreign owned], when_false: [is domestic]}
  official:
    spellings: [OfficeHolder, public_servant]
    nouns: [official, politician, office holder]
    names: [Ruth Calloway, Anders Mbatha, Philippa Gorse, Hugh Tranter, Salma Idris]
    attributes:
      ministry: {spellings: [department, portfolio], values: [Treasury, Environment, Justice, Interior], nouns: [ministry, department], says: ["works at {}"]}
relations:
  acts_for: {spellings: [REPRESENTS, retained_by], source: lobbyist, target: client, verbs: [acts for, lobbies for, works for], verbs_back: [hired, retains, uses], target_nouns: [client]}
  met_with:
    spellings: [LOBBIED, contacted]
    source: lobbyist
    target: official
    verbs: [met, saw, lobbied]
    verbs_back: [was lobbied by, received]
    edge_nouns: [meeting]
    attributes:
      mtg_date: {spellings: [held_on, contactDate], range: [2022-01-01, 2025-09-30], nouns: [date], says: ["was held on {}"], high: [recent], low: [early]}
      topic: {spellings: [subject_matter, purpose], values: [tax, planning, licensing, subsidies], nouns: [topic, subject], says: ["was about {}"]}
      duration_minutes: {spellings: [length_minutes, lastedMinutes], range: [10, 180], nouns: [length], says: ["lasted {} minutes"], high: [long], low: [short]}
  donated_to:
    spellings: [CONTRIBUTED, gave_money]
    source: client
    target: official
    verbs: [donated to, gave money to]
    verbs_back: [took money from]
    source_nouns: [donor]
    edge_nouns: [donation, contribution]
    attributes:
      amt: {spellings: [amount, value], range: [100, 80000], nouns: [amount], says: ["came to {}"], high: [large], low: [small]}
  answers_to: {spellings: [REPORTS_TO, superior], source: official, target: official, one: target, verbs: [answers to, works under], verbs_back: [is in charge of], target_nouns: [boss, superior]}
