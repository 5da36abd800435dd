# Model-written.
version: 1
writer: clerk
kinds:
  PCN:
    spellings: [tickets, penalty_notice]
    nouns: [ticket, fine, penalty notice]
    names: [ticket 9001, ticket 9014, ticket 9120, ticket 9377, ticket 9402]
    attributes:
      PCN_AMT: {spellings: [fine_amt, amount], range: [25, 160], nouns: [amount, fine amount], says: ['is for {}', 'came to {}'], high: [large, high], low: [small, low]}
      ISSUE_DT: {spellings: [date_issued, issued_on], range: [2022-01-01, 2025-11-30], nouns: [issue date, date], says: ['was issued on {}'], high: [recent, new], low: [old]}
      OFFENCE_CD: {spellings: [contravention, reason], values: [no ticket, overstay, double yellow, bus lane], nouns: [offence, offence code, reason], says: ['was given for {}']}
      PAID_IND: {spellings: [paid_yn, settled], values: [Y, N], nouns: [paid indicator, paid flag], says: ['has the paid flag {}']}
  WARDENS:
    spellings: [officer, tbl_ceo]
    nouns: [warden, officer, attendant]
    names: [Bev Orchard, Nils Payton, Carla Dune, Femi Wilde]
    attributes:
      BADGE_NO: {spellings: [badge, warden_id], range: [10, 99], nouns: [badge number, badge], says: ['wears badge {}']}
      SHIFT_CD: {spellings: [shift, rota], values: [AM, PM, NIGHT], nouns: [shift], says: ['works the {} shift']}
      ANN_SAL: {spellings: [salary, pay], range: [19000, 34000], nouns: [salary, pay], says: ['earns {}', 'is paid {}'], high: [well-paid], low: [low-paid]}
  STREETS:
    spellings: [road, tbl_street]
    nouns: [street, road]
    names: [Cable Street, Fenn Road, Market Row, Abbey Lane, Quarry Road]
    attributes:
      ZONE_CD: {spellings: [zone, cpz], values: [Z1, Z2, Z3], nouns: [zone, zone code], says: ['is in zone {}']}
      NUM_BAYS: {spellings: [bays, spaces], range: [4, 120], nouns: [number of bays, parking spaces], says: ['has {} bays'], high: [large], low: [small]}
relations:
  WARDEN_ID:
    spellings: [issued_by, officer_no]
    source: PCN
    target: WARDENS
    one: target
    verbs: [was issued by, was written by]
    verbs_back: [issued, wrote]
    target_nouns: [issuer]
  STREET_ID:
    spellings: [road_no, ISSUED_ON]
    source: PCN
    target: STREETS
    one: target
    verbs: [was issued in, was given on]
    verbs_back: [is the location of, saw]
    target_nouns: [location]
  SUPERVISOR_ID:
    spellings: [mgr_id, reports_to]
    source: WARDENS
    target: WARDENS
    one: target
    verbs: [reports to, is supervised by]
    verbs_back: [supervises, manages]
    source_nouns: [subordinate]
    target_nouns: [supervisor, manager]
