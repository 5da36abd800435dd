# Model-written.
version: 1
writer: examiner
kinds:
  PROP:
    nouns: [property, house]
    names: [4 Alder Close, 17 Brewer Row, The Gables, 2 Mill Bank, Corner Pharmacy, 88 Tenter Road, Yew Cottage]
    attributes:
      NUM_WIN: {range: [4, 48], nouns: [windows, number of windows]}
      PRICE_PER_CLN: {range: [8, 95], nouns: [price per clean], high: [expensive], low: [cheap]}
      FREQ_WKS: {range: [2, 12], nouns: [weeks between cleans]}
      LADDER_REQ: {when_true: [needs a ladder], when_false: [needs no ladder]}
      LAST_CLN_DT: {range: [2025-01-01, 2025-11-30], nouns: [last clean date], high: [recent]}
  CUST:
    nouns: [customer]
    names: [Mrs Ogilvy, Mr Tennant, Farida Yusuf, Colm Reddy, Bev Stott]
    attributes:
      PAY_MTHD: {values: [cash, direct debit, card, cheque], nouns: [payment method]}
      ARREARS_AMT: {range: [0, 160], nouns: [arrears]}
  RND:
    nouns: [round]
    names: [Hillside, Town Centre, New Estate, Villages]
    attributes:
      DOW: {values: [Monday, Tuesday, Wednesday, Thursday, Friday], nouns: [day of the week]}
  EMP:
    nouns: [employee, cleaner]
    names: [Kev Marlow, Danny Oduya, Rhi Bowen]
    attributes:
      START_YR: {range: [2005, 2025], nouns: [start year], high: [new]}
relations:
  FK_PROP_CUST: {source: PROP, target: CUST, one: target, verbs: [belongs to]}
  FK_PROP_RND: {source: PROP, target: RND, one: target, verbs: [is on]}
  FK_RND_EMP: {source: RND, target: EMP, one: target, verbs: [is done by]}
