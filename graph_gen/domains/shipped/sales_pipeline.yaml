# Model-written.
version: 1
writer: manager
kinds:
  Opportunity:
    spellings: [deal, opps, SalesOpportunity]
    nouns: [deal, opportunity, opp]
    names: [Fleet Renewal, Project Bluebird, OPP-7713, Nordic Rollout, Seat Expansion, Pilot Phase Two, Data Add-On]
    attributes:
      amount: {spellings: [dealValue, acv, contract_value], range: [5000, 2000000], nouns: [value, deal size, amount], says: ["is worth {}"], high: [big, large, valuable], low: [small]}
      stageName: {spellings: [stage, pipeline_status], values: [discovery, proposal, negotiation, closed won, closed lost], nouns: [stage, status], says: ["is at {}", "is in {}"]}
      closeDate: {spellings: [close_dt, expected_close], range: [2023-01-01, 2026-12-31], nouns: [close date], says: ["closes in {}", "lands in {}"], high: [late], low: [early]}
      winProbability: {spellings: [probability, confidence_pct], range: [0, 100], nouns: [win probability, odds, confidence], says: ["has a {} percent chance"], high: [likely, safe], low: [unlikely, shaky]}
  Account:
    spellings: [customer, client_org]
    nouns: [account, customer, client, logo]
    names: [Harlow Plastics, Verdant Mutual, Okoro Freight, Three Pines Health, Quillon AG, Bright & Tarn]
    attributes:
      industry: {spellings: [vertical, sector], values: [manufacturing, insurance, logistics, healthcare], nouns: [industry, vertical, sector], says: ["is in {}"]}
      isStrategic: {spellings: [key_account, named_acct], when_true: [is strategic, is a key account], when_false: [is non-strategic]}
  SalesRep:
    spellings: [account_exec, Seller, AE]
    nouns: [rep, seller, account executive, salesperson]
    names: [Dana Kessel, Marco Ibarra, Yuki Tarrant, Will Osgood, Amara Diallo, Greg Pruitt]
    attributes:
      quota: {spellings: [target, annualQuota], range: [200000, 3000000], nouns: [quota, target, number], says: ["carries a quota of {}"]}
      territory: {spellings: [region, patch], values: [EMEA, APAC, Americas], nouns: [territory, region, patch], says: ["covers {}", "is in {}"]}
relations:
  ownerId: {spellings: [OWNED_BY, assigned_rep], source: Opportunity, target: SalesRep, one: target, verbs: [is owned by, sits with], verbs_back: [owns, is working, is running], target_nouns: [owner]}
  accountId: {spellings: [FOR_ACCOUNT, customer_ref], source: Opportunity, target: Account, one: target, verbs: [is with, is for], verbs_back: [has], target_nouns: [customer, account]}
  managerId: {spellings: [REPORTS_TO, line_manager], source: SalesRep, target: SalesRep, one: target, verbs: [reports to, rolls up to], verbs_back: [manages], source_nouns: [direct report], target_nouns: [manager, boss]}
