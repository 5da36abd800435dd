# Model-written.
version: 1
writer: student
kinds:
  Learner:
    spellings: [Student, participant, member]
    nouns: [student, learner, person]
    names: [Maud Ellery, Chris Obi, Tamsin Roe, Vik Anand, Greg Pollard, Yara Finch]
    attributes:
      age: {spellings: [age_years, years], range: [17, 84], nouns: [age], says: ["is {}", "is {} years old"], high: [old], low: [young]}
  Enrolment:
    spellings: [Registration, signup]
    nouns: [enrolment, sign-up, registration]
    names: [E-110, E-124, E-131, E-158, E-172, E-190, E-204]
    attributes:
      signed_up: {spellings: [enrolled_on, date], range: [2022-01-01, 2025-10-31], nouns: [sign-up date, date], says: ["was made in {}"], high: [recent], low: [early]}
      mark: {spellings: [grade, score], range: [20, 100], nouns: [mark, score, grade], says: ["got {}"], high: [good, high], low: [bad, low]}
  Course:
    spellings: [Class, module]
    nouns: [class, course]
    names: [Pottery for All, Basic Spanish, Fix Your Bike, Life Drawing, How to Cook, First Aid, Learn to Sew]
    attributes:
      ref: {spellings: [course_code, catalog_no], values: [POT1, SPA1, BIK2, ART3, CKG1, AID1, SEW2], unique: true, nouns: [code]}
      fee: {spellings: [price, tuition], range: [0, 240], nouns: [fee, price], says: ["costs {}"], high: [expensive, dear], low: [cheap]}
      weekday: {spellings: [day, meets_on], values: [Monday, Tuesday, Wednesday, Thursday], nouns: [day, night], says: ["is on {}", "meets on {}"]}
      weeks: {spellings: [num_weeks, term_length], range: [2, 30], nouns: [weeks, length], says: ["runs for {} weeks"], high: [long], low: [short]}
  Tutor:
    spellings: [Teacher, instructor]
    nouns: [teacher, tutor, instructor]
    names: [Inga Marlowe, Paco Reyl, Ruth Denny, Alf Sunderby]
  Venue:
    spellings: [Place, hall]
    nouns: [venue, hall, place]
    names: [Corn Hall, Library Annexe, St Bride's Room, The Shed]
    attributes:
      capacity: {spellings: [seats, max_people], range: [8, 150], nouns: [capacity, seats], says: ["holds {}", "fits {} people"], high: [big, large], low: [small]}
relations:
  HAS:
    source: Learner
    target: Enrolment
    spellings: [learner_id, MADE]
    one: source
    verbs: [has, made]
    verbs_back: [belongs to, was made by]
  FOR:
    source: Enrolment
    target: Course
    spellings: [course_id, IN]
    one: target
    verbs: [is for]
    verbs_back: [has]
  LEADS:
    source: Tutor
    target: Course
    spellings: [TEACHES, instructs]
    one: source
    verbs: [teaches, runs, leads]
    verbs_back: [is taught by, is run by]
    source_nouns: [teacher, tutor]
  AT:
    source: Course
    target: Venue
    spellings: [venue_id, HELD_IN]
    one: target
    verbs: [is at, is held in, meets at]
    verbs_back: [hosts]
    target_nouns: [venue, location]
  REQUIRES:
    source: Course
    target: Course
    spellings: [prerequisite, NEEDS]
    verbs: [requires, needs, builds on]
    verbs_back: [is needed for, leads on to]
    target_nouns: [prerequisite]
    source_nouns: [follow-on class]
