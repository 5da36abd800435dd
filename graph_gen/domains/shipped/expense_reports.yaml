# Model-written.
version: 1
writer: calibrator
kinds:
  emp:
    spellings: [employees, tbl_user]
    nouns: [employee, person]
    names: [Rhona Skelly, Idris Palan, Mei Corwin, Walt Dunphy, Asha Verrin, Tobias Lunt]
    attributes:
      dept_nm: {spellings: [department, cost_ctr], values: [sales, finance, marketing, support], nouns: [department, team], says: ["is in {}"]}
      card_limit: {spellings: [spend_cap, max_amt], range: [500, 10000], nouns: [card limit], says: ["has a limit of {}"]}
  exp_line:
    spellings: [expenses, tbl_spend]
    nouns: [expense, claim]
    names: [E1041, E1058, E1102, E1177, E1203, E1260, E1314, E1399]
    attributes:
      txn_dt: {spellings: [spent_on, exp_date], range: [2023-01-01, 2025-12-31], nouns: [date], says: ["was on {}"], high: [recent], low: [old]}
      cat_cd: {spellings: [category, exp_type], values: [meals, flights, hotels, taxis, software], nouns: [category, type], says: ["was for {}"]}
      amt: {spellings: [gross_amt, total], range: [4, 2400], nouns: [amount, cost], says: ["cost {}"], high: [big], low: [small]}
      has_rcpt: {spellings: [receipt_flag], when_true: [has a receipt], when_false: [has no receipt]}
      stat: {spellings: [status, state_cd], values: [pending, reimbursed, rejected], nouns: [status], says: ["is {}"]}
  merchants:
    spellings: [vendors, payee]
    nouns: [merchant, vendor]
    names: [Larkwing Air, Hotel Ombra, Zippy Cabs, Noodle Yard, Cloudnook]
relations:
  exp_line_emp_id: {spellings: [emp_id, claimant_fk], source: exp_line, target: emp, one: target, verbs: [was submitted by], verbs_back: [submitted, claimed]}
  exp_line_merchant_id: {spellings: [merchant_id, payee_fk], source: exp_line, target: merchants, one: target, verbs: [was paid to], verbs_back: [was paid for]}
  emp_mgr_id: {spellings: [mgr_id, supervisor_fk], source: emp, target: emp, one: target, verbs: [reports to], verbs_back: [manages], target_nouns: [manager, boss]}
