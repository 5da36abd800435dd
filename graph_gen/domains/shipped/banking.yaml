# Model-written.
version: 1
writer: student
kinds:
  Client:
    spellings: [customer, Holder, party]
    nouns: [client, customer, person]
    names: [Rosa Denholm, Tariq Ambler, Gwen Sato, Felix Orrin, Ada Mbeki-Lowe, Neil Carraway]
    attributes:
      age: {spellings: [ageYears, client_age], range: [18, 92], nouns: [age], says: ["is {}", "is {} years old"], high: [old], low: [young]}
      occupation: {spellings: [job, profession], values: [teacher, nurse, plumber, farmer, student], nouns: [job, occupation], says: ["is a {}", "works as a {}"]}
  Account:
    spellings: [acct, BankAccount]
    nouns: [account]
    names: [AC-1001, AC-1017, AC-2040, AC-2213, AC-3305, Rainy Day, House Fund]
    attributes:
      balance: {spellings: [funds, currentBalance], range: [-2000, 90000], nouns: [balance, money], says: ["holds {}", "has {} in it"], high: [big, large, full], low: [small]}
      opened: {spellings: [open_date, createdOn], range: [1995-01-01, 2025-06-30], nouns: [opening date], says: ["was opened in {}", "dates from {}"], high: [new, recent], low: [old]}
      product: {spellings: [account_type, kind_of_account], values: [savings, current, business], nouns: [type, kind], says: ["is a {} account"]}
      frozen: {spellings: [is_blocked, suspended], when_true: [is frozen, is blocked], when_false: [is active, is not frozen]}
  Branch:
    spellings: [Office, outlet]
    nouns: [branch]
    names: [Market Street, Corn Exchange, Eastgate, Pelham Cross]
    attributes:
      code: {spellings: [branch_code, sortRef], values: [MKS, CEX, EGT, PLX], unique: true, nouns: [code]}
relations:
  HAS:
    source: Client
    target: Account
    spellings: [OWNS, holder_of]
    verbs: [has, owns, holds]
    verbs_back: [belongs to, is owned by, is held by]
    source_nouns: [owner, holder]
  AT:
    source: Account
    target: Branch
    spellings: [branch_id, HELD_AT]
    one: target
    verbs: [is at, is held at, is kept at]
    verbs_back: [keeps, looks after]
    target_nouns: [branch]
  TRANSFER:
    source: Account
    target: Account
    spellings: [PAID, sent_to, payment]
    verbs: [paid, sent money to, transferred to]
    verbs_back: [was paid by, got money from, received from]
    source_nouns: [payer, sender]
    target_nouns: [payee, recipient]
    edge_nouns: [payment, transfer]
    attributes:
      amount: {spellings: [value, sum], range: [5, 20000], nouns: [amount, size], says: ["was for {}"], high: [big, large], low: [small]}
      made_on: {spellings: [date, valueDate], range: [2023-01-01, 2025-11-30], nouns: [date], says: ["was made on {}", "went through in {}"], high: [recent, late], low: [early, old]}
