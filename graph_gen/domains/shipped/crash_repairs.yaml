# Model-written.
version: 1
writer: analyst
kinds:
  Garages:
    spellings: [body_shop, tbl_repairer]
    nouns: [garage, repairer, body shop]
    names: [Apex Panels, Dent Doctors, Riverside Motors, Kerr and Sons]
    attributes:
      Gar_Town: {spellings: [town, location], values: [Melby, Thorne Cross, Avonlea], nouns: [town, location], says: ['is in {}']}
      Labour_Rt: {spellings: [hourly_rate, labour_rate], range: [35, 110], nouns: [labour rate, hourly rate], says: ['charges {} an hour'], high: [expensive], low: [cheap]}
      Approved_YN: {spellings: [approved, on_panel], values: [Y, N], nouns: [approved flag], says: ['has the approved flag {}']}
  Assessors:
    spellings: [surveyor, tbl_adjuster]
    nouns: [assessor, adjuster, surveyor]
    names: [Vic Harlan, Tess Moule, Omar Reddy, Jill Santer]
    attributes:
      Asr_Surname: {spellings: [last_name, lname], values: [Harlan, Moule, Reddy, Santer], nouns: [surname, last name], says: ['has the surname {}']}
      Auth_Limit: {spellings: [sign_off_limit, authority], range: [2000, 50000], nouns: [authority limit, limit], says: ['can sign off {}']}
  Repair_Cases:
    spellings: [repair_file, tbl_case]
    nouns: [case, repair case, repair]
    names: [case 11, case 24, case 38, case 57, case 82]
    attributes:
      Case_Ref: {spellings: [case_id, file_no], range: [1, 99], nouns: [case reference, id], says: ['has the reference {}']}
      Dmg_Typ: {spellings: [damage, damage_type], values: [collision, hail, flood, vandalism], nouns: [damage type, damage], says: ['is for {} damage']}
      Amt_Est: {spellings: [estimate, estimated_cost], range: [200, 18000], nouns: [estimated amount, estimate], says: ['was estimated at {}'], high: [big], low: [small]}
      Amt_Paid: {spellings: [paid, final_cost], range: [0, 18000], nouns: [amount paid, payout], says: ['paid out {}'], high: [costly, expensive], low: [cheap]}
      Dt_Opened: {spellings: [open_date, reported_on], range: [2021-01-01, 2025-10-31], nouns: [opening date, date opened], says: ['was opened on {}'], high: [recent, new], low: [old]}
      Dt_Closed: {spellings: [close_date, finished_on], range: [2021-02-01, 2025-12-01], nouns: [closing date, date closed], says: ['was closed on {}']}
relations:
  Assessor_ID:
    spellings: [adjuster_no, ASSESSED_BY]
    source: Repair_Cases
    target: Assessors
    one: target
    verbs: [was assessed by, is handled by]
    verbs_back: [assessed, handles]
    target_nouns: [assessor]
  Garage_ID:
    spellings: [repairer_no, REPAIRED_AT]
    source: Repair_Cases
    target: Garages
    one: target
    verbs: [was repaired at, went to]
    verbs_back: [repaired, worked on]
    target_nouns: [repairer]
  Case_Quotes:
    spellings: [quotation, QUOTED_FOR]
    source: Garages
    target: Repair_Cases
    verbs: [quoted for, bid on]
    verbs_back: [got a quote from]
    source_nouns: [bidder]
    edge_nouns: [quote, quotation]
    attributes:
      Quote_Amt: {spellings: [quoted_price, bid], range: [150, 20000], nouns: [quoted amount, quote price], says: ['came to {}'], high: [high], low: [low]}
