# Model-written.
version: 1
writer: calibrator
kinds:
  CUSTOMER:
    spellings: [POLICYHOLDER, insured_party]
    nouns: [customer, policyholder, client]
    names: [Nadia Colbrook, Ezra Quint, Marla Devane, Hugo Penrith, Ife Salako, Dale Rusk]
    attributes:
      CITY_NM: {spellings: [town, ADDR_CITY], values: [Ashmere, Corvale, Dunlow, Port Ennis], nouns: [city, town], says: ["lives in {}"]}
  POLICY:
    spellings: [POL_MASTER, contracts]
    nouns: [policy, cover]
    names: [P-2210, P-2384, P-3051, P-3377, P-4120, P-4468, P-5009]
    attributes:
      LOB_CD: {spellings: [product, policy_type], values: [auto, home, travel, pet], nouns: [type, line of business], says: ["is {} insurance"]}
      PREM_AMT: {spellings: [annual_premium, premium], range: [60, 3200], nouns: [premium, price], says: ["costs {} a year"], high: [expensive], low: [cheap]}
      DEDUCT_AMT: {spellings: [excess, deductible], range: [0, 2000], nouns: [deductible, excess], says: ["has a deductible of {}"]}
      EXP_DT: {spellings: [end_date, expires_on], range: [2025-01-01, 2027-12-31], nouns: [expiry date], says: ["expires in {}"], high: [late], low: [early]}
  CLAIM:
    spellings: [CLM_HDR, claims]
    nouns: [claim, case]
    names: [C7001, C7046, C7113, C7190, C7254, C7302, C7388, C7415]
    attributes:
      CLM_AMT: {spellings: [amount_claimed, loss_amt], range: [80, 60000], nouns: [amount, value], says: ["is for {}"], high: [big], low: [small]}
      STAT_CD: {spellings: [status, claim_state], values: [open, paid, denied, withdrawn], nouns: [status], says: ["is {}"]}
      CAUSE_CD: {spellings: [peril, loss_type], values: [theft, fire, flood, collision, illness], nouns: [cause, reason], says: ["is for {}"]}
      FILED_DT: {spellings: [reported_on, created_at], range: [2021-01-01, 2025-11-30], nouns: [filing date], says: ["was filed in {}"], high: [recent], low: [old]}
      FRAUD_IND: {spellings: [suspicious, fraud_flag], when_true: [is flagged for fraud], when_false: [is not flagged]}
  ADJUSTER:
    spellings: [handlers, CLM_STAFF]
    nouns: [adjuster, handler]
    names: [Tina Marsk, Paolo Grieve, Wen Halloway, Bart Oduya]
relations:
  FK_POLICY_CUSTOMER: {spellings: [CUST_ID, holder_id], source: POLICY, target: CUSTOMER, one: target, verbs: [belongs to], verbs_back: [holds, has], target_nouns: [holder]}
  FK_CLAIM_POLICY: {spellings: [POL_ID, policy_no], source: CLAIM, target: POLICY, one: target, verbs: [was made on], verbs_back: [has]}
  FK_CLAIM_ADJUSTER: {spellings: [ADJ_ID, assigned_to], source: CLAIM, target: ADJUSTER, one: target, verbs: [is assigned to], verbs_back: [handles], target_nouns: [handler]}
