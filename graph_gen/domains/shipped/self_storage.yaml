# Model-written.
version: 1
writer: clerk
kinds:
  tblUnit:
    spellings: [storage_units, locker]
    nouns: [unit, storage unit, locker]
    names: [Unit A1, Unit A9, Unit B4, Unit C12, Unit D3]
    attributes:
      SqFt: {spellings: [floor_area, size_sqft], range: [10, 300], nouns: [floor area, size], says: ['has {} square feet'], high: [large, big], low: [small]}
      FloorNo: {spellings: [level, storey], range: [0, 4], nouns: [floor, level], says: ['is on floor {}'], high: [high], low: [low]}
      ClimCtl: {spellings: [climate_yn, heated], values: [Y, N], nouns: [climate control flag], says: ['has the climate flag {}']}
      WkRate: {spellings: [weekly_rate, price], range: [6, 110], nouns: [weekly rate, price], says: ['costs {} a week'], high: [expensive], low: [cheap]}
  tblFacility:
    spellings: [depot, sites]
    nouns: [facility, depot, site]
    names: [Canal Yard, Ringway Store, Foundry Lofts, Southgate Box]
    attributes:
      StateCd: {spellings: [region, province], values: [NV, EA, WS, SO], nouns: [state, state code], says: ['is in {}']}
      MgrName: {spellings: [manager, site_mgr], values: [Pam Elvin, Dev Sarkis, Lou Tennant], nouns: [manager, manager name], says: ['is managed by {}']}
      OpenYr: {spellings: [year_opened, since], range: [1990, 2024], nouns: [opening year], says: ['opened in {}'], high: [new], low: [old]}
  tblRenter:
    spellings: [customers, lessee]
    nouns: [renter, customer, tenant]
    names: [Greta Moss, Ali Fenwick, Tom Ziegler, Rosa Imrie, Wes Cobb]
    attributes:
      RenterLName: {spellings: [last_name, surname], values: [Moss, Fenwick, Ziegler, Imrie, Cobb], nouns: [last name, surname], says: ['has the last name {}']}
      PayMthd: {spellings: [payment_method, pay_cd], values: [card, cash, transfer], nouns: [payment method], says: ['pays by {}']}
      Arrears: {spellings: [owed, overdue_amt], range: [0, 900], nouns: [arrears, debt], says: ['owes {}']}
relations:
  FacilityID:
    spellings: [site_no, LOCATED_IN]
    source: tblUnit
    target: tblFacility
    one: target
    verbs: [is in, belongs to]
    verbs_back: [has, contains]
    target_nouns: [facility]
  tblLease:
    spellings: [renter_unit, RENTS]
    source: tblRenter
    target: tblUnit
    verbs: [rents, leases]
    verbs_back: [is rented by, is leased to]
    source_nouns: [renter]
    edge_nouns: [lease, contract]
    attributes:
      DateFrom: {spellings: [start_date, lease_start], range: [2018-01-01, 2025-11-01], nouns: [start date], says: ['started on {}'], high: [recent, new], low: [old]}
      TermMths: {spellings: [months, term], range: [1, 36], nouns: [term, number of months], says: ['runs for {} months'], high: [long], low: [short]}
      DiscPct: {spellings: [discount, rebate], range: [0, 30], nouns: [discount], says: ['has a discount of {} percent']}
