# Model-written.
version: 1
writer: clerk
kinds:
  hr_employees:
    spellings: [emp, STAFF]
    nouns: [employee, staff member, worker]
    names: [Jana Pollitt, Rhys Odell, Amara Finn, Gus Latimer, Wen Sorley, Eve Tarrant]
    attributes:
      emp_num: {spellings: [employee_id, payroll_no], range: [1000, 4999], nouns: [employee number, id], says: ['has the number {}']}
      emp_fn: {spellings: [first_name, fname], values: [Jana, Rhys, Amara, Gus, Wen, Eve], nouns: [first name], says: ['has the first name {}']}
      emp_ln: {spellings: [last_name, lname], values: [Pollitt, Odell, Finn, Latimer, Sorley, Tarrant], nouns: [last name, family name], says: ['has the last name {}']}
      job_cd: {spellings: [job_title, position], values: [fitter, packer, planner, driver], nouns: [job, job title], says: ['works as a {}']}
      base_sal: {spellings: [salary, wage], range: [21000, 68000], nouns: [salary, wage], says: ['earns {}', 'is paid {}'], high: [well-paid, highly paid], low: [low-paid]}
      pt_flag: {spellings: [part_time, is_pt], values: [Y, N], nouns: [part-time flag], says: ['has the part-time flag {}']}
  hr_depts:
    spellings: [department, DIVISION]
    nouns: [department, division]
    names: [Dispatch, Maintenance, Quality, Purchasing]
    attributes:
      dept_bldg: {spellings: [building, block], values: [East Block, West Block, Annex], nouns: [building], says: ['is housed in {}']}
      trn_budget: {spellings: [budget, training_budget], range: [2000, 60000], nouns: [training budget, budget], says: ['has a budget of {}'], high: [well-funded], low: [poorly funded]}
  hr_workshops:
    spellings: [training_course, module]
    nouns: [workshop, training course, course]
    names: [First Aid, Forklift Basics, Fire Marshal, Safe Lifting, Spreadsheets 1]
    attributes:
      len_hours: {spellings: [duration_hours, ContactHours], range: [1, 40], nouns: [length, duration], says: ['lasts {}', 'takes {}'], high: [long], low: [short]}
      provider_nm: {spellings: [vendor, trainer], values: [SkillForge, Redwell, In-house], nouns: [provider, trainer], says: ['is run by {}']}
relations:
  dept_code:
    spellings: [dept_no, WORKS_IN]
    source: hr_employees
    target: hr_depts
    one: target
    verbs: [works in, belongs to]
    verbs_back: [employs, has]
    source_nouns: [member]
    target_nouns: [department]
  head_emp_id:
    spellings: [dept_head, HEADED_BY]
    source: hr_depts
    target: hr_employees
    one: target
    verbs: [is headed by, is led by]
    verbs_back: [heads, leads]
    target_nouns: [head]
  emp_workshop:
    spellings: [attendance, ATTENDED]
    source: hr_employees
    target: hr_workshops
    verbs: [attended, took]
    verbs_back: [was attended by, was taken by]
    source_nouns: [attendee, participant]
    edge_nouns: [attendance, enrolment]
    attributes:
      test_score: {spellings: [mark, result_pct], range: [20, 100], nouns: [score, mark], says: ['scored {}'], high: [good], low: [bad]}
      compl_dt: {spellings: [completed_on, date_done], range: [2020-01-01, 2025-11-01], nouns: [completion date], says: ['was completed on {}'], high: [recent], low: [early]}
