version: 1
kinds:
  person: [person, people, employee, employees]
relations:
  reports_to: [reports to, works for]
  member_of: [belongs to, in]
