# Model-written.
version: 1
writer: calibrator
kinds:
  tutor:
    spellings: [Teacher, instructor]
    nouns: [tutor, teacher]
    names: [Bev Antrim, Carys Lowe, Dipa Nair, Marcus Hale, Jo Fenwick, Amara Kitts]
    attributes:
      hourlyRate: {spellings: [price, fee], range: [15, 90], nouns: [rate, price], says: ["charges {} an hour"], high: [expensive], low: [cheap]}
      yearsTeaching: {spellings: [experience], range: [1, 35], nouns: [experience], says: ["has taught for {} years"], high: [experienced], low: [inexperienced]}
      online: {spellings: [remote_ok], when_true: [teaches online], when_false: [is in person only]}
      availableDays: {spellings: [availability], values: [Monday, Wednesday, Friday, Saturday, Sunday], several: true, nouns: [availability, free days], says: ["is free on {}"]}
      reviewScore: {spellings: [rating, stars], range: [2.5, 5.0], nouns: [rating], says: ["is rated {}"], high: [well reviewed], low: [badly reviewed]}
  student:
    spellings: [Pupil, learner]
    nouns: [student, pupil]
    names: [Alfie Crane, Mina Osei, Theo Lark, Poppy Vance, Zain Mirza, Elsie Thorne]
    attributes:
      age: {spellings: [age_years], range: [7, 19], nouns: [age], says: ["is {} years old"], high: [old], low: [young]}
      balanceDue: {spellings: [owed, arrears], range: [0, 400], nouns: [balance], says: ["owes {}"]}
  subject:
    spellings: [Topic, discipline]
    nouns: [subject]
    names: [Maths, Physics, French, Chemistry, Piano, English]
relations:
  offers: {spellings: [TEACHES, qualified_in], source: tutor, target: subject, verbs: [teaches, offers], verbs_back: [is taught by]}
  tutors:
    spellings: [HAS_PUPIL, works_with]
    source: tutor
    target: student
    verbs: [tutors, works with]
    verbs_back: [has lessons with]
    attributes:
      lessons: {spellings: [session_count], range: [1, 80], nouns: [lessons], says: ["has had {} lessons"]}
  studies: {spellings: [LEARNING, needs_help_in], source: student, target: subject, verbs: [studies, is learning], verbs_back: [is studied by]}
