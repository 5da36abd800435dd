# Model-written.
version: 1
writer: clerk
kinds:
  TOOLS:
    spellings: [hire_item, tblTool]
    nouns: [tool, hire item, piece of equipment]
    names: [Floor Sander, Mini Digger, Tile Cutter, Hedge Trimmer, Breaker 30, Petrol Auger]
    attributes:
      TOOL_CD: {spellings: [item_code, sku], values: [FS-01, MD-14, TC-07, HT-22, BR-30, PA-05], unique: true, nouns: [tool code, code], says: ['has the code {}']}
      CAT_DESC: {spellings: [category, tool_group], values: [garden, flooring, demolition, groundwork], nouns: [category, group], says: ['is in the {} category']}
      DLY_RATE: {spellings: [day_rate, price_per_day], range: [8, 190], nouns: [daily rate, price, day rate], says: ['costs {} a day', 'is hired out at {}'], high: [expensive, costly], low: [cheap]}
      QTY_OH: {spellings: [stock_qty, on_hand], range: [0, 25], nouns: [quantity on hand, stock], says: ['has {} in stock'], high: [plentiful], low: [scarce]}
  CUSTOMERS:
    spellings: [cust, hirer]
    nouns: [customer, hirer, client]
    names: [Abe Norcott, Lila Renn, Marco Vesey, Una Prowse, Kit Dalby]
    attributes:
      CUST_NO: {spellings: [customer_id, acct_no], range: [1000, 9999], nouns: [customer number, customer id], says: ['has the number {}']}
      CUST_PCODE: {spellings: [postcode, zip], values: [KB1, KB4, LN7, TR9], nouns: [postcode, postal code], says: ['lives in {}']}
      TRADE_FLG: {spellings: [is_trade, trade_acct], values: [T, F], nouns: [trade flag], says: ['has the trade flag {}']}
      CR_LIMIT: {spellings: [credit_limit, max_credit], range: [100, 5000], nouns: [credit limit], says: ['has a limit of {}']}
  LOANS:
    spellings: [hire_txn, rental]
    nouns: [loan, hire, rental]
    names: [loan 12, loan 13, loan 27, loan 48, loan 90]
    attributes:
      LOAN_ID: {spellings: [hire_no, txn_id], range: [1, 99], nouns: [loan id, id], says: ['has the id {}']}
      DATE_OUT: {spellings: [start_dt, issued], range: [2021-01-04, 2025-09-30], nouns: [date out, start date], says: ['went out on {}', 'began on {}'], high: [recent, late], low: [early, old]}
      DEP_AMT: {spellings: [deposit, bond], range: [10, 500], nouns: [deposit, deposit amount], says: ['had a deposit of {}'], high: [large], low: [small]}
      STATUS_CD: {spellings: [state, loan_status], values: [open, returned, overdue], nouns: [status, status code], says: ['is {}']}
relations:
  TOOL_ID:
    spellings: [item_id, FOR_TOOL]
    source: LOANS
    target: TOOLS
    one: target
    verbs: [is for, covers]
    verbs_back: [went out on, was lent on]
    target_nouns: [tool]
  CUST_ID:
    spellings: [hirer_id, TAKEN_BY]
    source: LOANS
    target: CUSTOMERS
    one: target
    verbs: [was taken out by, was made to]
    verbs_back: [took out, made]
    target_nouns: [borrower]
