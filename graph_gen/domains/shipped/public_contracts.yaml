# Model-written.
version: 1
writer: citizen
kinds:
  contracts:
    spellings: [Tender, award, procurement]
    nouns: [contract, tender, deal]
    names: [School Meals 2024, Ring Road Resurfacing, Lot 3B, Street Lighting Upkeep, Payroll System, CT-88104, Winter Gritting]
    attributes:
      val: {spellings: [contract_value, amountAwarded], range: [15000, 9000000], nouns: [value, price, cost], says: ["is worth {}", "cost {}"], high: [big, expensive, valuable], low: [small, cheap]}
      start_dt: {spellings: [commencement, startsOn], range: [2016-01-01, 2024-12-31], nouns: [start date], says: ["began on {}", "started in {}"], high: [new, recent], low: [old]}
      end_dt: {spellings: [expiry, endsOn], range: [2025-01-01, 2032-12-31], nouns: [end date, expiry date], says: ["runs out on {}", "expires in {}"]}
      proc: {spellings: [procedure, award_method], values: [open tender, framework, direct award], nouns: [procedure, method], says: ["was let by {}"]}
  suppliers:
    spellings: [Vendor, contractor]
    nouns: [supplier, firm, company, contractor]
    names: [Brightway Ltd, Hollis and Daughters, Tarmex, Good Plate Catering, NorDigital, A1 Groundworks, Verity Group]
    attributes:
      reg_no: {spellings: [company_number, regId], values: [SC40112, SC77310, EN20945, EN31876, EN55002, WA10433, EN90761], unique: true, nouns: [company number, registration number]}
      emp_cnt: {spellings: [headcount, employees], range: [3, 12000], nouns: [number of staff, workforce], says: ["employs {} people"], high: [large], low: [small]}
      is_local: {spellings: [local_firm, basedLocally], when_true: [is local], when_false: [is from outside the area]}
  buyers:
    spellings: [Authority, contracting_body]
    nouns: [buyer, authority, public body]
    names: [Wexcombe Council, Roads Agency, Tane Valley Health Board, Schools Office, Port Authority]
    attributes:
      budget: {spellings: [annual_budget, spendLimit], range: [2000000, 400000000], nouns: [budget], says: ["has {} to spend"], high: [rich], low: [poor]}
relations:
  awarded_to: {spellings: [winner, supplier_id], source: contracts, target: suppliers, one: target, verbs: [was awarded to, went to], verbs_back: [won, holds, got], target_nouns: [winner, holder]}
  issued_by: {spellings: [buyer_id, COMMISSIONED_BY], source: contracts, target: buyers, one: target, verbs: [was issued by, is paid for by], verbs_back: [issued, gave out, commissioned], target_nouns: [buyer]}
  bid_for:
    spellings: [tendered, SUBMITTED_BID]
    source: suppliers
    target: contracts
    verbs: [bid for, tendered for, competed for]
    verbs_back: [had a bid from]
    source_nouns: [bidder]
    edge_nouns: [bid, offer, quote]
    attributes:
      bid_amt: {spellings: [offer_price, quoted], range: [12000, 9500000], nouns: [amount, price offered], says: ["came to {}"], high: [high], low: [low, cheap]}
      score: {spellings: [quality_mark, evalPoints], range: [20, 100], nouns: [score, mark], says: ["scored {}"]}
  owned_by: {spellings: [parent_co, SUBSIDIARY_OF], source: suppliers, target: suppliers, one: target, verbs: [is owned by, is a subsidiary of], verbs_back: [owns], source_nouns: [subsidiary], target_nouns: [parent company, owner]}
