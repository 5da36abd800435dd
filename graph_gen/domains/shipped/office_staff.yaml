# Model-written.
version: 1
writer: browser
kinds:
  Employee:
    spellings: [staff, Worker, personnel]
    nouns: [employee, person, worker, staff member]
    names: [Nadia Thorne, Ben Okoro, Lucy Varrow, Amit Selwyn, Carla Dunmore, Joss Pereira, Wen Halloway, Pat Ingle]
    attributes:
      salary: {spellings: [annual_pay, wage, compensation], range: [21000, 160000], nouns: [salary, pay, wage], says: ["earns {}", "makes {}", "is paid {}", "gets {} a year"], high: [well paid, highly paid], low: [badly paid, low paid]}
      hire_date: {spellings: [startDate, joined], range: [1998-01-01, 2025-06-30], nouns: [start date, hire date], says: ["started in {}", "joined in {}", "was hired in {}"], high: [new, recent], low: [long-serving]}
      job_title: {spellings: [position, role], values: [accountant, designer, clerk, engineer, buyer], nouns: [job, job title, position], says: ["is a {}", "works as a {}"]}
      skills: {spellings: [competencies, knows], values: [Spanish, bookkeeping, first aid, typing, welding], several: true, nouns: [skill], says: ["knows {}", "can do {}"]}
      part_time: {spellings: [isPartTime, pt_flag], when_true: [is part-time, works part time], when_false: [is full-time, works full time]}
  Department:
    spellings: [dept, Unit, team]
    nouns: [department, team, unit]
    names: [Sales, Accounts, Legal, Customer Care, Research]
    attributes:
      budget: {spellings: [annual_budget, funding], range: [50000, 4000000], nouns: [budget], says: ["has a budget of {}"], high: [well funded, rich], low: [poor]}
  Site:
    spellings: [Office, location, premises]
    nouns: [office, site, location]
    names: [Brexley, Hallam Quay, Tornby, West Arden]
    attributes:
      code: {spellings: [site_code, ref], values: [BRX, HLQ, TNB, WAR], unique: true, nouns: [code]}
relations:
  REPORTS_TO:
    source: Employee
    target: Employee
    spellings: [manager_id, supervisedBy]
    one: target
    verbs: [reports to, works for, works under, answers to]
    verbs_back: [manages, supervises, is the boss of, is in charge of]
    source_nouns: [report, direct report, subordinate]
    target_nouns: [boss, manager, supervisor]
  MEMBER_OF:
    source: Employee
    target: Department
    spellings: [dept_id, WORKS_IN]
    one: target
    verbs: [works in, is in, belongs to]
    verbs_back: [employs, has]
    source_nouns: [member]
    target_nouns: [department, team]
  HEADS:
    source: Employee
    target: Department
    spellings: [head_of, LEADS]
    one: source
    verbs: [runs, heads, leads, is in charge of]
    verbs_back: [is run by, is led by]
    source_nouns: [head, boss, chief]
  BASED_AT:
    source: Department
    target: Site
    spellings: [site_id, LOCATED_IN]
    one: target
    verbs: [is at, is based in, is in]
    verbs_back: [houses, is home to]
    target_nouns: [location, office]
