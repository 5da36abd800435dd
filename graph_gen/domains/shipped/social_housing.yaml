# Model-written.
version: 1
writer: citizen
kinds:
  Dwelling:
    spellings: [property, housing_unit, Home]
    nouns: [home, flat, property, dwelling]
    names: [Flat 3A, 14 Larkspur Walk, Flat 12C, 2 Cobden Close, The Lodge, Unit 507, 61 Beacon Rise]
    attributes:
      Bedrooms: {spellings: [beds, bedroom_count], range: [1, 5], nouns: [bedrooms], says: ["has {} bedrooms"], high: [big], low: [small]}
      WeeklyRent: {spellings: [rent, rent_pw], range: [70, 240], nouns: [rent], says: ["costs {} a week"], high: [expensive, dear], low: [cheap]}
      Floor: {spellings: [storey, level], range: [0, 18], nouns: [floor, storey], says: ["is on floor {}"], high: [high], low: [low]}
      WheelchairAdapted: {spellings: [accessible, is_adapted], when_true: [is wheelchair adapted, is accessible], when_false: [is not adapted]}
  Estate:
    spellings: [development, scheme]
    nouns: [estate, development]
    names: [Beacon Heights, Cobden Green, Sunnyside, Phase 2, Wharf Gardens]
    attributes:
      YearBuilt: {spellings: [completed, construction_year], range: [1930, 2023], nouns: [year built], says: ["was built in {}", "went up in {}"], high: [new, modern], low: [old]}
  Tenant:
    spellings: [resident, household, Customer]
    nouns: [tenant, resident]
    names: [Amina Warsame, Derek Poole, Svetlana Ionescu, Joy Appiah, Len Garrity, Maria Teixeira]
    attributes:
      Arrears: {spellings: [rent_owed, balanceDue], range: [0, 3200], nouns: [arrears, debt], says: ["owes {}", "is {} behind"]}
      HouseholdSize: {spellings: [occupants, family_size], range: [1, 8], nouns: [household size, family size], says: ["has a household of {}"]}
      MovedIn: {spellings: [tenancy_start, since], range: [1985-01-01, 2025-06-30], nouns: [move-in date], says: ["moved in on {}"], high: [new], low: [long-standing]}
  Contractor:
    spellings: [tradesperson, repair_firm]
    nouns: [contractor, repair firm, tradesman]
    names: [Quick Fix, Dunn Plumbing, SafeSpark, Direct Works Team, Top Roof]
relations:
  Rents: {spellings: [occupies, TENANT_OF], source: Tenant, target: Dwelling, one: target, verbs: [rents, lives in], verbs_back: [is let to, is occupied by], source_nouns: [tenant, occupant], target_nouns: [home, address]}
  AppliedFor: {spellings: [bid_on, WAITING_FOR], source: Tenant, target: Dwelling, verbs: [applied for, bid on, asked to move to], verbs_back: [is wanted by], source_nouns: [applicant]}
  OnEstate: {spellings: [estate_id, PART_OF], source: Dwelling, target: Estate, one: target, verbs: [is on, is part of], verbs_back: [includes]}
  Repaired:
    spellings: [work_order, FIXED]
    source: Contractor
    target: Dwelling
    verbs: [repaired, did work at, fixed]
    verbs_back: [was repaired by]
    edge_nouns: [repair, job]
    attributes:
      Cost: {spellings: [invoice_total, charge], range: [40, 7000], nouns: [cost, bill], says: ["cost {}"], high: [expensive], low: [cheap]}
      Fault: {spellings: [problem, defect_type], values: [damp, boiler, wiring, leak], nouns: [fault, problem], says: ["was for {}"]}
