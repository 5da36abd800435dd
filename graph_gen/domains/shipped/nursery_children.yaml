# Model-written.
version: 1
writer: examiner
kinds:
  Child:
    spellings: [pupil, kid]
    nouns: [child, kid, little one]
    names: [Alfie Dunnock, Mina Farrokh, Teddy Oyelaran, Isla Quarrie, Noor Haddin, Bea Lindqvist, Kofi Marsh, Rosa Pellow]
    attributes:
      birth_date: {spellings: [dob, born], range: [2020-09-01, 2024-12-31], nouns: [date of birth, birthday], says: ["was born in {}"], high: [young], low: [old]}
      allergies: {spellings: [allergens], values: [peanuts, egg, dairy, sesame], several: true, nouns: [allergy], says: ["is allergic to {}"]}
      days_per_week: {spellings: [days_booked], range: [1, 5], nouns: [days a week], says: ["comes {} days a week"]}
      toilet_trained: {spellings: [pottyTrained], when_true: [is toilet trained], when_false: [is in nappies]}
  Educator:
    spellings: [staff, practitioner]
    nouns: [educator, staff member, teacher]
    names: [Carys Bell, Dimitra Volou, Owen Sacker, Faith Nkemelu, Jo Tranter]
    attributes:
      first_aider: {spellings: [firstAid], when_true: [is a first aider], when_false: [has no first aid training]}
      hourly_rate: {spellings: [pay, wage], range: [11.5, 22.0], nouns: [hourly rate, pay], says: ["earns {} an hour"], high: [well paid], low: [low paid]}
  Room:
    spellings: [classroom, group]
    nouns: [room, class]
    names: [Ducklings, Acorns, Fireflies, Otters]
    attributes:
      capacity: {spellings: [places], range: [6, 24], nouns: [capacity, places], says: ["has {} places"], high: [big], low: [small]}
  Guardian:
    spellings: [parent, carer]
    nouns: [guardian, parent]
    names: [Helen Dunnock, Reza Farrokh, Sade Oyelaran, Murdo Quarrie, Elin Lindqvist]
    attributes:
      phone: {spellings: [mobile, tel], values: [555-0101, 555-0114, 555-0127, 555-0133, 555-0148], unique: true, nouns: [phone number]}
relations:
  ENROLLED_IN: {source: Child, target: Room, one: target, verbs: [is in], verbs_back: [has]}
  KEY_WORKER_FOR: {source: Educator, target: Child, one: source, verbs: [is key worker for], source_nouns: [key worker, key person]}
  WORKS_IN: {source: Educator, target: Room, verbs: [works in], verbs_back: [is staffed by]}
  GUARDIAN_OF: {source: Guardian, target: Child, verbs: [is a parent of], source_nouns: [parent, guardian]}
