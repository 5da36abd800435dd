# Model-written.
version: 1
writer: citizen
kinds:
  APPLICATION:
    spellings: [permit, PlanningApp, proposals]
    nouns: [application, permit, proposal]
    names: [24/0112/FUL, 23/0870/HH, Tannery Flats Scheme, Rear Dormer Proposal, 22/1409/OUT, New Surgery Car Park, P-5531]
    attributes:
      DECISION: {spellings: [outcome, app_status], values: [approved, refused, pending, withdrawn], nouns: [decision, outcome, status], says: ["was {}", "is {}"]}
      RECEIVED_DT: {spellings: [submitted, dateLodged], range: [2019-01-01, 2025-08-31], nouns: [date received], says: ["came in on {}", "was submitted in {}"], high: [recent, new], low: [old]}
      HEIGHT_METRES: {spellings: [ridge_height_metres, maxHeightMetres], range: [2.0, 45.0], nouns: [height], says: ["is {} metres high"], high: [tall, high], low: [low]}
      DWELLINGS: {spellings: [units, new_homes], range: [0, 140], nouns: [number of homes, number of dwellings], says: ["is for {} homes"], high: [big], low: [small]}
      FEE_PAID: {spellings: [fee, charge_amt], range: [100, 24000], nouns: [fee, charge], says: ["cost {} to submit"], high: [expensive], low: [cheap]}
  SITE:
    spellings: [property, Parcel, premises]
    nouns: [site, property, address, plot]
    names: [12 Alder Row, The Old Tannery, Land off Brook Lane, Plot 7, 88 Chapel Street, Glebe Field]
    attributes:
      WARD: {spellings: [neighbourhood, ward_name], values: [Castle, Riverside, St Anne, Northfield], nouns: [ward], says: ["is in {}"]}
      LISTED: {spellings: [heritage_flag, isProtected], when_true: [is listed, is protected], when_false: [is unlisted]}
  PERSON:
    spellings: [resident, Contact]
    nouns: [person, resident]
    names: [Maureen Platt, Davit Sarkis, Jo Whitlow, Emeka Ibe, Lucia Ferreiro, Stan Hobday]
  OFFICER:
    spellings: [planner, CaseOfficer]
    nouns: [officer, planner, case officer]
    names: [Karen Dray, Imran Sethi, Will Narborough, Oona Teague, Felix Amoah]
    attributes:
      GRADE: {spellings: [level, job_band], values: [assistant, senior, principal], nouns: [grade], says: ["is a {} planner"]}
relations:
  SITE_ID: {spellings: [relates_to, forProperty], source: APPLICATION, target: SITE, one: target, verbs: [is for, concerns], verbs_back: [is the subject of], target_nouns: [site, address]}
  APPLICANT_ID: {spellings: [submitted_by, applicant], source: APPLICATION, target: PERSON, one: target, verbs: [was submitted by], verbs_back: [submitted, put in, applied for], target_nouns: [applicant]}
  OFFICER_ID: {spellings: [assigned_to, handledBy], source: APPLICATION, target: OFFICER, one: target, verbs: [is handled by, is assigned to], verbs_back: [handles, deals with], target_nouns: [case officer]}
  OBJECTED:
    spellings: [opposes, lodged_objection]
    source: PERSON
    target: APPLICATION
    verbs: [objected to, opposed, complained about]
    verbs_back: [was opposed by]
    source_nouns: [objector]
    edge_nouns: [objection]
    attributes:
      GROUNDS: {spellings: [reason, concern], values: [parking, noise, loss of light, flooding], nouns: [grounds, reason], says: ["was about {}"]}
  ADJOINS: {spellings: [next_to, borders], source: SITE, target: SITE, two_way: true, verbs: [adjoins, is next door to, borders], target_nouns: [neighbour]}
