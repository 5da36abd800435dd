# Model-written.
version: 1
writer: clerk
kinds:
  ps_clients:
    spellings: [customer, ACCOUNTS]
    nouns: [client, customer, account]
    names: [Bexley Cycles, Orchid Dental, Tamar Choir, Fox and Fiddle, Nimbus Toys]
    attributes:
      cl_sector: {spellings: [industry, business_type], values: [retail, health, charity, hospitality], nouns: [sector, industry], says: ['is in the {} sector']}
      cl_contact: {spellings: [contact_name, contact], values: [Joy Amsel, Pete Lorne, Suki Vane, Max Dorey], nouns: [contact, contact person], says: ['has the contact {}']}
      terms_days_net: {spellings: [credit_terms, net_terms], range: [7, 90], nouns: [payment terms, credit terms], says: ['has terms of {}']}
  ps_jobs:
    spellings: [print_job, WORK_ORDER]
    nouns: [job, print job, order]
    names: [job 510, job 522, job 547, job 561, job 603]
    attributes:
      job_no: {spellings: [order_id, wo_num], range: [500, 699], nouns: [job number, id], says: ['has the number {}']}
      prod_cd: {spellings: [product, item_type], values: [flyer, poster, booklet, business card], nouns: [product, product type], says: ['is for a {}']}
      run_qty: {spellings: [copies, quantity], range: [50, 50000], nouns: [quantity, number of copies], says: ['is for {} copies'], high: [large, big], low: [small]}
      inv_amt: {spellings: [invoice_total, price], range: [30, 6000], nouns: [invoice amount, price], says: ['was invoiced at {}'], high: [expensive, valuable], low: [cheap]}
      due_dt: {spellings: [deadline, date_due], range: [2024-01-01, 2026-03-31], nouns: [due date, deadline], says: ['is due on {}'], high: [late], low: [early]}
      rush_ind: {spellings: [urgent, is_rush], values: [Y, N], nouns: [rush indicator, rush flag], says: ['has the rush flag {}']}
  ps_papers:
    spellings: [stock, PAPER_REF]
    nouns: [paper, paper stock]
    names: [Silk 130, Gloss 170, Kraft Brown, Laid Ivory, Eco White]
    attributes:
      gsm: {spellings: [weight, grammage], range: [70, 400], nouns: [weight, grammage], says: ['weighs {} gsm'], high: [heavy, thick], low: [light, thin]}
      mill_nm: {spellings: [supplier, mill], values: [Arden Mill, Papyra, Stoneleaf], nouns: [mill, supplier], says: ['comes from {}']}
relations:
  client_id:
    spellings: [cust_no, ORDERED_BY]
    source: ps_jobs
    target: ps_clients
    one: target
    verbs: [was ordered by, is for]
    verbs_back: [ordered, placed]
    target_nouns: [client]
  job_paper:
    spellings: [paper_usage, USES]
    source: ps_jobs
    target: ps_papers
    verbs: [uses, is printed on]
    verbs_back: [is used in, is used for]
    edge_nouns: [usage record]
    attributes:
      sheets_used: {spellings: [sheets, sheet_cnt], range: [20, 30000], nouns: [number of sheets, sheets used], says: ['used {} sheets']}
