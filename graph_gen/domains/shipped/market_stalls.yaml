# Model-written.
version: 1
writer: clerk
kinds:
  mkt_trader:
    spellings: [vendors, STALLHOLDER]
    nouns: [trader, stallholder, vendor]
    names: [Bains Fruit, Crusty Cob, Olive and Fig, Knit Wits, Hooper Eggs, Tin Lantern]
    attributes:
      goods_typ: {spellings: [trade, line_of_goods], values: [produce, bakery, crafts, deli], nouns: [type of goods, trade], says: ['sells {}']}
      trd_since: {spellings: [start_yr, first_year], range: [1985, 2025], nouns: [starting year], says: ['has traded since {}'], high: [new], low: [long-established, old]}
      num_staff: {spellings: [employees, staff_cnt], range: [1, 9], nouns: [number of staff, staff size], says: ['employs {} people'], high: [big], low: [small]}
      vat_reg: {spellings: [vat_yn, tax_flag], values: [Y, N], nouns: [VAT flag], says: ['has the VAT flag {}']}
  mkt_market:
    spellings: [markets, FAIR]
    nouns: [market, street market]
    names: [Corn Square Market, Quayside Market, Abbey Green Fair, Night Bazaar]
    attributes:
      mkt_day: {spellings: [weekday, day_of_wk], values: [Tuesday, Friday, Saturday, Sunday], nouns: [market day, day], says: ['is held on {}']}
      footfall: {spellings: [visitors, avg_attendance], range: [300, 15000], nouns: [footfall, attendance], says: ['draws {} visitors'], high: [busy, popular], low: [quiet]}
  mkt_council:
    spellings: [authority, BOROUGH]
    nouns: [council, local authority]
    names: [Harwick Borough, Denby Vale, Selmouth Town]
    attributes:
      cncl_pop: {spellings: [population, residents], range: [12000, 240000], nouns: [population], says: ['has {} residents'], high: [populous, large], low: [small]}
      cncl_cd: {spellings: [council_code, la_code], values: [HWB, DNV, SMT], unique: true, nouns: [council code, code], says: ['has the code {}']}
relations:
  trader_market:
    spellings: [pitches, TRADES_AT]
    source: mkt_trader
    target: mkt_market
    verbs: [trades at, has a stall at]
    verbs_back: [hosts]
    source_nouns: [stallholder]
    edge_nouns: [pitch, stall]
    attributes:
      pitch_fee: {spellings: [rent, stall_fee], range: [10, 95], nouns: [pitch fee, rent], says: ['costs {}'], high: [expensive], low: [cheap]}
      frontage_metres: {spellings: [width_metres, FrontMetres], range: [2, 9], nouns: [frontage, width], says: ['is {} wide'], high: [wide], low: [narrow]}
  council_code:
    spellings: [la_id, RUN_BY]
    source: mkt_market
    target: mkt_council
    one: target
    verbs: [is run by, is licensed by]
    verbs_back: [runs, licenses]
    target_nouns: [council, operator]
