# Model-written.
version: 1
writer: analyst
kinds:
  lm_lifts:
    spellings: [elevator, ASSET]
    nouns: [lift, elevator]
    names: [Lift 1A, Lift 2C, Goods Lift 4, Tower Car 7, Annex Lift]
    attributes:
      max_load_kg: {spellings: [capacity, rated_load], range: [300, 4000], nouns: [maximum load, capacity], says: ['carries up to {} kilos'], high: [strong, big], low: [small]}
      drive_typ: {spellings: [drive, mechanism], values: [traction, hydraulic, screw], nouns: [drive type, drive], says: ['has a {} drive']}
      instl_yr: {spellings: [year_installed, installed], range: [1968, 2024], nouns: [installation year], says: ['was installed in {}'], high: [new, modern], low: [old]}
      in_svc: {spellings: [in_service, active_flg], values: [T, F], nouns: [in-service flag], says: ['has the in-service flag {}']}
  lm_bldgs:
    spellings: [building, PROPERTY]
    nouns: [building, property]
    names: [Corvid House, Maple Court, Exchange Tower, Linden Mall]
    attributes:
      num_flrs: {spellings: [floors, storeys], range: [2, 48], nouns: [number of floors, storeys], says: ['has {} floors'], high: [tall], low: [low]}
      use_cd: {spellings: [usage, building_type], values: [office, housing, retail], nouns: [use, building type], says: ['is used for {}']}
      addr_line: {spellings: [address, street_addr], values: [4 Kiln Street, 19 Park Rise, 220 Wharf Road, 7 Elder Street], nouns: [address, street address], says: ['is at {}']}
  lm_engineers:
    spellings: [technician, FITTERS]
    nouns: [engineer, technician, mechanic]
    names: [Stan Ferrow, Mei Alder, Jon Prosser, Dara Quint]
    attributes:
      cert_lvl: {spellings: [level, certification], range: [1, 5], nouns: [certification level, level], says: ['is certified at level {}'], high: [senior], low: [junior]}
  lm_callouts:
    spellings: [service_call, FAULT_LOG]
    nouns: [callout, service call, repair]
    names: [callout 14, callout 29, callout 66, callout 71, callout 93]
    attributes:
      fault_cd: {spellings: [fault, problem], values: [doors, motor, buttons, alarm], nouns: [fault, fault code], says: ['was about the {}']}
      down_hours: {spellings: [outage_hours, DowntimeHours], range: [1, 96], nouns: [downtime, outage], says: ['lasted {}'], high: [long], low: [short]}
      parts_cost: {spellings: [cost, parts_amt], range: [0, 7000], nouns: [parts cost, cost], says: ['cost {} in parts'], high: [expensive, costly], low: [cheap]}
relations:
  bldg_id:
    spellings: [property_no, INSTALLED_IN]
    source: lm_lifts
    target: lm_bldgs
    one: target
    verbs: [is in, is installed in]
    verbs_back: [has, contains]
    target_nouns: [building]
  lift_id:
    spellings: [asset_no, CALL_FOR]
    source: lm_callouts
    target: lm_lifts
    one: target
    verbs: [was for, concerned]
    verbs_back: [had, needed]
    target_nouns: [lift]
  eng_id:
    spellings: [tech_no, ATTENDED_BY]
    source: lm_callouts
    target: lm_engineers
    one: target
    verbs: [was attended by, was handled by]
    verbs_back: [attended, handled]
    target_nouns: [engineer]
