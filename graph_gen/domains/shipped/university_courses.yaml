# Model-written.
version: 1
writer: citizen
kinds:
  Module:
    spellings: [course, Unit, classes]
    nouns: [module, course, class]
    names: [Thinking with Numbers, Organic Chemistry II, Medieval Europe, Academic Writing, Soil and Water, Introduction to Logic, Law 101]
    attributes:
      code: {spellings: [course_code, catalogueNo], values: [MA105, CH220, HI140, EN100, GE215, PH110, LW101], unique: true, nouns: [code]}
      credits: {spellings: [ects, creditPoints], range: [5, 40], nouns: [credits, points], says: ["is worth {} credits", "carries {} points"]}
      fee: {spellings: [tuition, price], range: [150, 2400], nouns: [fee, price], says: ["costs {}"], high: [expensive, dear], low: [cheap]}
      term: {spellings: [semester, offered_in], values: [autumn, spring, summer], several: true, nouns: [term, semester], says: ["runs in {}"]}
      online: {spellings: [is_remote, distanceLearning], when_true: [is online, can be taken from home], when_false: [is in person, is on campus]}
      session_minutes: {spellings: [class_length_minutes, lectureMinutes], range: [45, 240], nouns: [session length], says: ["lasts {} minutes"], high: [long], low: [short]}
  Lecturer:
    spellings: [instructor, Faculty_Member]
    nouns: [lecturer, tutor, teacher]
    names: [Agnes Thorold, Vikram Desh, Noor Elhami, Peter Quayle, Chiara Bonetto]
    attributes:
      rank: {spellings: [title, position], values: [professor, reader, teaching fellow], nouns: [rank, title], says: ["is a {}"]}
  Student:
    spellings: [learner, enrollee]
    nouns: [student, learner]
    names: [Tomasz Wrobel, Aisha Garba, Ben Sallow, Linh Dao, Carmen Ruiz Vela, Josh Pinnock]
    attributes:
      year_of_study: {spellings: [level, studyYear], range: [1, 4], nouns: [year], says: ["is in year {}"]}
  Department:
    spellings: [school, dept]
    nouns: [department, faculty]
    names: [Natural Sciences, Humanities, Lifelong Learning, Mathematics, Legal Studies]
relations:
  TEACHES: {spellings: [instructor_of, delivers], source: Lecturer, target: Module, verbs: [teaches, gives, lectures on], verbs_back: [is taught by], source_nouns: [teacher, tutor]}
  ENROLLED_IN:
    spellings: [takes, registration]
    source: Student
    target: Module
    verbs: [is enrolled in, takes, signed up for]
    verbs_back: [is taken by]
    edge_nouns: [enrolment, registration]
    attributes:
      mark: {spellings: [grade, final_score], range: [10, 98], nouns: [mark, grade, result], says: ["got {}"], high: [good], low: [poor]}
  REQUIRES: {spellings: [prerequisite, depends_on], source: Module, target: Module, verbs: [requires, builds on], verbs_back: [is needed for, leads on to], target_nouns: [prerequisite]}
  OFFERED_BY: {spellings: [dept_id, ownedBy], source: Module, target: Department, one: target, verbs: [is offered by, is run by], verbs_back: [offers, runs]}
