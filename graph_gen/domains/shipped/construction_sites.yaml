# Model-written.
version: 1
writer: manager
kinds:
  Site:
    spellings: [job, building_project, Scheme]
    nouns: [site, job, scheme, project]
    names: [Foundry Quarter, Plot 17, St Brannock School, Ring Road Bridge, Weir View Phase 2, Tower K]
    attributes:
      contract_sum: {spellings: [budget, contractValue], range: [400000, 90000000], nouns: [contract sum, budget, value], says: ["is budgeted at {}"], high: [big], low: [small]}
      cost_to_date: {spellings: [actuals, spent], range: [100000, 80000000], nouns: [cost to date, spend], says: ["has spent {}"], high: [costly]}
      pct_complete: {spellings: [progress, completion], range: [0, 100], nouns: [progress, completion], says: ["is {} percent done"], high: [advanced, far along]}
      handover: {spellings: [completion_date, pcDate], range: [2025-01-01, 2029-12-31], nouns: [handover date, finish date], says: ["hands over in {}"], high: [late], low: [early]}
      accidents: {spellings: [safety_incidents, lti_count], range: [0, 14], nouns: [accident count, safety incidents], says: ["has had {} accidents"], high: [dangerous], low: [safe]}
  Subcontractor:
    spellings: [subbie, trade_firm]
    nouns: [subcontractor, subbie, firm]
    names: [Garrity Groundworks, Volt Brothers, A1 Scaffold, Topline Roofing, Mistry & Daughters, Clearflow]
    attributes:
      trade: {spellings: [discipline, speciality], values: [electrical, plumbing, roofing, groundworks, scaffolding], nouns: [trade, discipline], says: ["does {}"]}
      insured: {spellings: [has_cover, insuranceValid], when_true: [is insured, has cover], when_false: [is uninsured]}
  SiteManager:
    spellings: [foreman, superintendent]
    nouns: [site manager, foreman]
    names: [Declan Moy, Aisha Trent, Bogdan Ilie, Sue Hallam, Kofi Brennan]
  Crane:
    spellings: [lifting_plant, Hoist]
    nouns: [crane, rig]
    names: [TC-1, TC-2, Long Tom, Crawler 80, Mobile 5]
    attributes:
      reach_metres: {spellings: [jib_metres, radiusMetres], range: [15, 85], nouns: [reach, jib length], says: ["reaches {}"], high: [long], low: [short]}
relations:
  WORKS_ON:
    spellings: [subcontract, appointedTo]
    source: Subcontractor
    target: Site
    verbs: [works on, is appointed on]
    verbs_back: [uses, has appointed]
    edge_nouns: [package, subcontract]
    attributes:
      package_value: {spellings: [order_value, awarded], range: [8000, 6000000], nouns: [package value], says: ["is worth {}"], high: [big], low: [small]}
  TENDERED_FOR: {spellings: [bid_on, quotedFor], source: Subcontractor, target: Site, verbs: [tendered for, bid on, priced], verbs_back: [had a bid from], source_nouns: [bidder], edge_nouns: [bid, tender]}
  RUNS: {spellings: [manager_id, inChargeOf], source: SiteManager, target: Site, one: source, verbs: [runs, is in charge of], verbs_back: [is run by], source_nouns: [site manager]}
  DEPLOYED_AT: {spellings: [site_id, erectedAt], source: Crane, target: Site, one: target, verbs: [is deployed at, is up at], verbs_back: [has on site], target_nouns: [location]}
