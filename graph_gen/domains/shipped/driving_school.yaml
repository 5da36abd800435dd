# Model-written.
version: 1
writer: analyst
kinds:
  Instructors:
    spellings: [tbl_instr, TUTOR]
    nouns: [instructor, driving instructor, teacher]
    names: [Gwen Astley, Raj Mellor, Bruno Tate, Celia Wray, Hamid Orr]
    attributes:
      instr_grade: {spellings: [grade, band], values: [A, B, trainee], nouns: [grade, band], says: ['has grade {}']}
      hrly_rate: {spellings: [rate_per_hr, fee], range: [22, 55], nouns: [hourly rate, fee], says: ['charges {} an hour'], high: [expensive, dear], low: [cheap]}
      hire_dt: {spellings: [date_hired, started], range: [2005-02-01, 2025-05-01], nouns: [hire date, start date], says: ['was hired on {}'], high: [new, recent], low: [long-serving]}
  Learners:
    spellings: [pupil, LEARNER_MSTR]
    nouns: [learner, pupil, student]
    names: [Tia Boland, Joss Keane, Mina Farrow, Leo Strand, Ada Pym, Ravi Holt]
    attributes:
      lrn_id: {spellings: [learner_no, pupil_id], range: [1, 800], nouns: [learner id, id], says: ['has the id {}']}
      lrn_surname: {spellings: [last_name, lname], values: [Boland, Keane, Farrow, Strand, Pym, Holt], nouns: [surname, last name], says: ['has the surname {}']}
      dob: {spellings: [birth_date, date_of_birth], range: [1970-01-01, 2008-06-30], nouns: [date of birth, birth date], says: ['was born on {}'], high: [young], low: [old]}
      theory_passed: {spellings: [theory_yn, thry_flg], values: [Y, N], nouns: [theory flag], says: ['has the theory flag {}']}
      bal_due: {spellings: [amt_owed, balance], range: [0, 600], nouns: [balance due, amount owed], says: ['owes {}']}
  Lessons:
    spellings: [lesson_log, booking]
    nouns: [lesson, session, driving lesson]
    names: [lesson 101, lesson 102, lesson 140, lesson 177, lesson 203]
    attributes:
      lsn_date: {spellings: [lesson_dt, held_on], range: [2023-01-01, 2025-11-30], nouns: [lesson date, date], says: ['took place on {}'], high: [recent, late], low: [early]}
      dur_minutes: {spellings: [length_minutes, DurationMinutes], range: [45, 150], nouns: [duration, length], says: ['lasted {}'], high: [long], low: [short]}
      lsn_status: {spellings: [status_code, outcome], values: [Completed, Cancelled, Booked], nouns: [status], says: ['is {}']}
      gearbox: {spellings: [trans_type, transmission], values: [manual, automatic], nouns: [gearbox, transmission], says: ['was in a {} car']}
relations:
  instr_id:
    spellings: [staff_no, TAUGHT_BY]
    source: Lessons
    target: Instructors
    one: target
    verbs: [was taught by, was given by]
    verbs_back: [taught, gave]
    target_nouns: [instructor]
  learner_id:
    spellings: [pupil_no, BOOKED_BY]
    source: Lessons
    target: Learners
    one: target
    verbs: [was taken by, was booked by]
    verbs_back: [took, booked, had]
    target_nouns: [learner]
