# Model-written.
version: 1
writer: citizen
kinds:
  Member:
    spellings: [MP, legislator, deputies]
    nouns: [member, MP, deputy, politician]
    names: [Helen Strand, Rafiq Noorani, Owen Pritchett, Dalia Mbeki-Ross, Colm Farrant, Yuki Lindqvist, Bea Tolland]
    attributes:
      party: {spellings: [affiliation, party_name], values: [Civic Union, Farmers League, Harbour Party, Independent], nouns: [party, side], says: ["belongs to {}", "stood for {}"]}
      first_elected: {spellings: [entered_house, yearElected], range: [1985, 2024], nouns: [year first elected], says: ["was first elected in {}", "got in in {}"], high: [new], low: [long-serving, senior]}
      expenses: {spellings: [claims_total, allowanceClaimed], range: [2000, 190000], nouns: [expenses, claims], says: ["claimed {}"], high: [costly], low: [frugal]}
      is_minister: {spellings: [in_cabinet, frontbench], when_true: [is a minister, is in the cabinet], when_false: [is a backbencher]}
  Constituency:
    spellings: [seat, electoral_district, Riding]
    nouns: [constituency, seat, area]
    names: [Marlby East, Marlby West, Upper Tane, Saltcombe and the Isles, Division 14, Orrin Valley]
    attributes:
      electorate: {spellings: [registered_voters, numElectors], range: [21000, 98000], nouns: [electorate, number of voters], says: ["has {} voters"], high: [big, populous], low: [small]}
      turnout: {spellings: [turnout_pct, participation], range: [38.0, 84.0], nouns: [turnout], says: ["had a turnout of {} per cent"]}
  Bill:
    spellings: [legislation, DraftLaw]
    nouns: [bill, draft law, proposal]
    names: [Clean Rivers Bill, Fair Rents Bill, Sunday Trading Bill, Carers Leave Bill, Finance No. 2, Dog Licences Bill]
    attributes:
      stage: {spellings: [status, progress], values: [first reading, second reading, passed, withdrawn], nouns: [stage, status], says: ["is at {}", "has been {}"]}
      introduced: {spellings: [date_tabled, presentedOn], range: [2018-01-01, 2025-06-30], nouns: [date of introduction], says: ["was introduced on {}", "was tabled in {}"], high: [recent, new], low: [old]}
  Committee:
    spellings: [select_committee, Panel]
    nouns: [committee, panel]
    names: [Public Accounts, Transport, Health and Care, Standards, Rural Affairs]
relations:
  REPRESENTS: {spellings: [member_for, elected_in], source: Member, target: Constituency, one: target, verbs: [represents, is the MP for], verbs_back: [is represented by, elected], source_nouns: [MP, representative], target_nouns: [seat]}
  SPONSORED: {spellings: [tabled, proposer], source: Member, target: Bill, verbs: [sponsored, brought in, put forward], verbs_back: [was proposed by], source_nouns: [sponsor, proposer]}
  VOTED_ON:
    spellings: [division_vote, castVote]
    source: Member
    target: Bill
    verbs: [voted on]
    verbs_back: [was voted on by]
    edge_nouns: [vote]
    attributes:
      choice: {spellings: [position, vote_cast], values: [for, against, abstain], nouns: [choice, way of voting], says: ["was {}"]}
  SITS_ON: {spellings: [committee_member, servesOn], source: Member, target: Committee, verbs: [sits on, serves on], verbs_back: [includes], source_nouns: [member]}
  CHAIRS: {spellings: [chair, convenor_of], source: Member, target: Committee, one: source, verbs: [chairs, heads], verbs_back: [is chaired by, is led by], source_nouns: [chair, head]}
