# Model-written.
version: 1
writer: analyst
kinds:
  dentists:
    spellings: [dp_provider, CLINICIAN]
    nouns: [dentist, clinician, practitioner]
    names: [Iris Maddox, Karl Oyen, Sana Brill, Hugh Lacey]
    attributes:
      spec_desc: {spellings: [specialty, field], values: [general, orthodontics, endodontics, surgery], nouns: [specialty, field], says: ['specialises in {}']}
      room_no: {spellings: [surgery_no, room], range: [1, 9], nouns: [room number, room], says: ['works in room {}']}
      qual_yr: {spellings: [year_qualified, grad_year], range: [1982, 2023], nouns: [year qualified, graduation year], says: ['qualified in {}'], high: [junior], low: [senior]}
  patients:
    spellings: [dp_pat, PATIENT_MSTR]
    nouns: [patient, client]
    names: [Edie Garth, Noel Sharpe, Zoya Kell, Barry Munt, Clio Webb, Otis Rudd]
    attributes:
      pat_no: {spellings: [patient_id, chart_no], range: [100, 9000], nouns: [patient number, id], says: ['has the number {}']}
      pat_gname: {spellings: [first_name, given], values: [Edie, Noel, Zoya, Barry, Clio, Otis], nouns: [first name, given name], says: ['has the first name {}']}
      pat_email: {spellings: [email, e_mail], values: [edie@post.example, ns@mail.example, zk@post.example, bm@web.example], nouns: [email, email address], says: ['has the email {}']}
      plan_typ: {spellings: [cover, payment_plan], values: [private, state, insurance], nouns: [plan type, payment plan], says: ['is on the {} plan']}
      smoker_flg: {spellings: [smokes, is_smoker], values: [T, F], nouns: [smoker flag], says: ['has the smoker flag {}']}
  appts:
    spellings: [appointment, dp_visit]
    nouns: [appointment, visit]
    names: [appointment 3, appointment 16, appointment 41, appointment 58]
    attributes:
      appt_dt: {spellings: [visit_date, date_seen], range: [2022-01-01, 2025-12-01], nouns: [appointment date, date], says: ['was on {}'], high: [recent, late], low: [early]}
      tot_chg: {spellings: [bill, total_charge], range: [20, 1400], nouns: [charge, bill, cost], says: ['was billed at {}', 'cost {}'], high: [expensive], low: [cheap]}
  ref_procedures:
    spellings: [treatment_type, PROC]
    nouns: [procedure, treatment]
    names: [Scale and Polish, Root Canal, Crown Fitting, Extraction, Filling]
    attributes:
      list_fee: {spellings: [std_price, tariff], range: [25, 800], nouns: [list fee, price], says: ['is priced at {}'], high: [expensive, dear], low: [cheap]}
relations:
  dentist_id:
    spellings: [provider_no, SEEN_BY]
    source: appts
    target: dentists
    one: target
    verbs: [was with, was handled by]
    verbs_back: [handled, conducted]
    target_nouns: [dentist]
  patient_id:
    spellings: [pat_fk, FOR_PATIENT]
    source: appts
    target: patients
    one: target
    verbs: [was for, was booked by]
    verbs_back: [had, attended, booked]
    target_nouns: [patient]
  appt_procs:
    spellings: [visit_lines, INCLUDES]
    source: appts
    target: ref_procedures
    verbs: [included, involved]
    verbs_back: [was performed in, was done at]
    edge_nouns: [procedure record]
    attributes:
      tooth_cnt: {spellings: [teeth, num_teeth], range: [1, 8], nouns: [number of teeth, tooth count], says: ['covered {} teeth']}
