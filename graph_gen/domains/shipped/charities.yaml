# Model-written.
version: 1
writer: citizen
kinds:
  Charity:
    spellings: [nonprofit, VoluntaryOrg, organisations]
    nouns: [charity, nonprofit, organisation]
    names: [Second Helpings, Paws for Thought, Marlby Hospice, Reach Out, The Lantern Appeal, Books for All, Shelterbelt 2000]
    attributes:
      charity_number: {spellings: [reg_no, registrationId], values: [CH10442, CH20871, CH30115, CH41290, CH55873, CH60034, CH77218], unique: true, nouns: [charity number, registration number]}
      annual_income: {spellings: [revenue, grossReceipts], range: [4000, 6000000], nouns: [income, takings], says: ["brings in {}", "raised {}"], high: [big, rich], low: [small, poor]}
      annual_spending: {spellings: [expenditure, outgoings], range: [4000, 6000000], nouns: [spending, outgoings], says: ["spends {}"]}
      cause: {spellings: [purpose, sector], values: [animals, poverty, health, education, homelessness], nouns: [cause, field], says: ["works on {}", "helps with {}"]}
      volunteers: {spellings: [volunteer_count, unpaidStaff], range: [0, 900], nouns: [number of volunteers, helpers], says: ["has {} volunteers"]}
      accounts_overdue: {spellings: [late_filing, inDefault], when_true: [is late with its accounts], when_false: [is up to date, filed on time]}
  Person:
    spellings: [individual, officers]
    nouns: [person, individual]
    names: [Edith Callow, Samir Haddadin, Ruth Okonjo, Barry Twist, Mei Lorimer, Father Dunn]
    attributes:
      occupation: {spellings: [job, profession], values: [accountant, teacher, nurse, solicitor, retired], nouns: [occupation, job], says: ["works as a {}"]}
  Funder:
    spellings: [grantmaker, Foundation]
    nouns: [funder, foundation, grant maker]
    names: [Ashgrove Foundation, Community Chest, Weller Bequest, Fund 21, Millers Guild]
    attributes:
      established: {spellings: [founded_year, since], range: [1850, 2020], nouns: [founding year], says: ["was set up in {}"], high: [new], low: [old]}
relations:
  trustee_of: {spellings: [BOARD_MEMBER, governs], source: Person, target: Charity, verbs: [is a trustee of, is on the board of], verbs_back: [is governed by], source_nouns: [trustee, board member]}
  founded: {spellings: [set_up, FOUNDER_OF], source: Person, target: Charity, one: source, verbs: [founded, started, set up], verbs_back: [was started by], source_nouns: [founder]}
  gave_grant_to:
    spellings: [FUNDS, awarded]
    source: Funder
    target: Charity
    verbs: [gave a grant to, funds, supports]
    verbs_back: [got money from, is funded by]
    source_nouns: [backer, donor]
    target_nouns: [recipient]
    edge_nouns: [grant, gift]
    attributes:
      amount: {spellings: [grant_value, sum], range: [500, 250000], nouns: [amount, size], says: ["was for {}"], high: [large, generous], low: [small]}
      award_year: {spellings: [year, givenIn], range: [2015, 2025], nouns: [year], says: ["was given in {}"]}
  partners_with: {spellings: [WORKS_WITH, collaborator], source: Charity, target: Charity, two_way: true, verbs: [partners with, works with], target_nouns: [partner]}
