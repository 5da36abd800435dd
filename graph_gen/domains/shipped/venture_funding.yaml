# Model-written.
version: 1
writer: manager
kinds:
  Startup:
    spellings: [company, portfolio_co, Venture]
    nouns: [startup, company, portco]
    names: [Lumeth Bio, Paperkite, Nine Lives Energy, Tallyhop, Open Furrow, Kestrel AI, Zed42]
    attributes:
      valuation: {spellings: [post_money, lastValuation], range: [1000000, 900000000], nouns: [valuation, post-money], says: ["is valued at {}", "is worth {}"], high: [valuable], low: [cheap]}
      founded: {spellings: [inception_year, vintage], range: [2005, 2025], nouns: [founding year], says: ["was founded in {}", "launched in {}"], high: [young, new], low: [old]}
      sector: {spellings: [vertical, space], values: [fintech, biotech, climate, agtech, SaaS], nouns: [sector, space, vertical], says: ["is in {}", "plays in {}"]}
      headcount: {spellings: [employees, fte], range: [2, 900], nouns: [headcount, team size], says: ["employs {} people"], high: [big], low: [lean, small]}
      profitable: {spellings: [is_profitable, cashPositive], when_true: [is profitable, is in the black], when_false: [is loss-making, is in the red]}
  Investor:
    spellings: [vc_firm, Backer]
    nouns: [investor, VC, firm, backer]
    names: [Longwater Capital, First Light Ventures, Tern Partners, Basalt Growth, 7th Floor Angels]
    attributes:
      aum: {spellings: [assets_managed, fundSize], range: [10000000, 2000000000], nouns: [AUM, assets under management], says: ["manages {}"], high: [big, deep-pocketed], low: [small]}
      founded: {spellings: [established, start_year], range: [1975, 2022], nouns: [founding year], says: ["was set up in {}"], high: [new], low: [old, established]}
  Person:
    spellings: [individual, people]
    nouns: [person, individual]
    names: [Leila Hartog, Sam Oyelaran, Vik Dastur, Clara Wend, Joon Marsden, Esme Roig]
relations:
  INVESTED_IN:
    spellings: [backed, investment, funds]
    source: Investor
    target: Startup
    verbs: [invested in, backed, put money into]
    verbs_back: [raised from, is backed by]
    source_nouns: [backer, investor]
    target_nouns: [portfolio company]
    edge_nouns: [investment, cheque, ticket]
    attributes:
      amount_usd: {spellings: [ticket_size, cheque], range: [50000, 60000000], nouns: [amount, ticket size], says: ["was for {}"], high: [big], low: [small]}
      round: {spellings: [stage, funding_round], values: [Seed, Series A, Series B, Series C], nouns: [round, stage], says: ["was at {}"]}
  FOUNDER_OF: {spellings: [started, cofounded], source: Person, target: Startup, verbs: [founded, started, set up], verbs_back: [was founded by], source_nouns: [founder]}
  ON_BOARD_OF: {spellings: [director_of, boardSeat], source: Person, target: Startup, verbs: [sits on the board of, is a director of], verbs_back: [has on its board], source_nouns: [director, board member], edge_nouns: [board seat]}
  COMPETES_WITH: {spellings: [rival, competitor_of], source: Startup, target: Startup, two_way: true, verbs: [competes with, is up against], target_nouns: [competitor, rival]}
