# Model-written.
version: 1
writer: manager
kinds:
  Consultant:
    spellings: [fee_earner, Resource, staff]
    nouns: [consultant, resource, team member]
    names: [Imogen Sayle, Tunde Akerele, Max Rothko-Lane, Wen Jiao, Carlos Urrutia, Freya Nyland, Dev Kothari]
    attributes:
      Grade: {spellings: [level, job_rank], values: [analyst, associate, principal, partner], nouns: [grade, level], says: ["is at {} level"]}
      DayRate: {spellings: [bill_rate, chargeOut], range: [500, 5000], nouns: [day rate, charge-out rate], says: ["bills {} a day"], high: [expensive], low: [cheap]}
      Utilisation: {spellings: [util_pct, chargeability], range: [20, 100], nouns: [utilisation, chargeability], says: ["is {} percent utilised"], high: [busy, stretched], low: [underused]}
      Languages: {spellings: [speaks, language_skills], values: [German, Spanish, Mandarin, French], several: true, nouns: [language], says: ["speaks {}"]}
  Engagement:
    spellings: [project, case, assignment]
    nouns: [engagement, project, case]
    names: [Project Falcon, Cost Reset, ERP Blueprint, Day One Readiness, ENG-512, Pricing Sprint]
    attributes:
      Fee: {spellings: [contract_value, fees], range: [30000, 4000000], nouns: [fee, contract value], says: ["is worth {}"], high: [big, lucrative], low: [small]}
      RagStatus: {spellings: [health, rag], values: [red, amber, green], nouns: [status, RAG], says: ["is {}"]}
      Deadline: {spellings: [due_date, endDate], range: [2025-01-01, 2027-06-30], nouns: [deadline, end date], says: ["wraps up in {}", "is due in {}"], high: [late], low: [early]}
  Client:
    spellings: [customer, account]
    nouns: [client, account]
    names: [Aldwick Water, Sunda Airlines, Merrow Retail, Hexley Pharma, County of Tarn]
    attributes:
      PublicSector: {spellings: [is_government, govt], when_true: [is public sector, is a government body], when_false: [is private sector]}
relations:
  StaffedOn:
    spellings: [ASSIGNED_TO, works_on]
    source: Consultant
    target: Engagement
    verbs: [is staffed on, works on]
    verbs_back: [has on its team]
    source_nouns: [team member]
    edge_nouns: [assignment, allocation]
    attributes:
      BilledHours: {spellings: [hours, time_booked_hours], range: [4, 900], nouns: [hours, time booked], says: ["logged {}"]}
  Leads: {spellings: [HEADS_UP, engagement_lead], source: Consultant, target: Engagement, one: source, verbs: [leads, heads up, runs], verbs_back: [is led by], source_nouns: [lead]}
  DeliveredFor: {spellings: [client_id, SOLD_TO], source: Engagement, target: Client, one: target, verbs: [is for], verbs_back: [commissioned, is paying for], target_nouns: [client]}
  Mentors: {spellings: [COACHES, career_counsellor_of], source: Consultant, target: Consultant, one: source, verbs: [mentors, coaches], verbs_back: [is coached by], source_nouns: [mentor, coach], target_nouns: [mentee]}
