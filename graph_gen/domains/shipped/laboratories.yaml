# Model-written.
version: 1
writer: researcher
kinds:
  Lab:
    spellings: [laboratory, ResearchGroup]
    nouns: [laboratory, lab, group]
    names: [Soft Matter Lab, Photonics Unit, Room B12, Cold Atoms, Cell Mechanics Group]
    attributes:
      biosafety_level: {spellings: [bsl, containment], range: [1, 4], nouns: [biosafety level, containment level], says: ["operates at containment level {}"]}
      annual_budget: {spellings: [budget, funding], range: [40000, 3500000], nouns: [budget, funding], says: ["receives {} a year"], high: [well funded, rich], low: [poorly funded]}
  Scientist:
    spellings: [staff, Person, researchers]
    nouns: [scientist, researcher, member of staff]
    names: [Anneke Dorrestein, Yusuf Calloway, Mei-Lin Ostrander, Pavel Nkemelu, Ruth Santangelo, Idris Halvorsen, Bea Quintrell]
    attributes:
      position: {spellings: [job_title, grade], values: [professor, postdoc, doctoral student, technician], nouns: [position, post], says: ["is a {}", "is employed as a {}"]}
      hired_on: {spellings: [start_date, appointed], range: [1992-01-01, 2025-09-01], nouns: [date of appointment], says: ["was appointed in {}", "joined in {}"], high: [new, recent], low: [long-serving]}
  Instrument:
    spellings: [equipment, Device, assets]
    nouns: [instrument, apparatus, piece of equipment]
    names: [Confocal 2, Big Magnet, UC-90 centrifuge, Mass Spec East, Old Betsy, Cryostat 5]
    attributes:
      asset_tag: {spellings: [inventory_no, tag], values: [A-0172, A-0233, A-0410, A-0588, A-0019, A-0761], unique: true, nouns: [asset tag, inventory number]}
      purchase_price: {spellings: [cost, price], range: [3000, 1900000], nouns: [price, cost], says: ["cost {}", "was bought for {}"], high: [expensive, costly], low: [cheap, inexpensive]}
      last_calibrated: {spellings: [calibration_date, calibratedOn], range: [2019-01-01, 2025-11-30], nouns: [date of last calibration], says: ["was last calibrated in {}"]}
      in_service: {spellings: [operational, isWorking], when_true: [is operational, is in working order], when_false: [is out of order, is broken]}
relations:
  member_of: {spellings: [WORKS_IN, lab_id], source: Scientist, target: Lab, one: target, verbs: [works in, belongs to], verbs_back: [employs], source_nouns: [member]}
  head: {spellings: [LED_BY, director], source: Lab, target: Scientist, one: target, verbs: [is led by, is directed by], verbs_back: [leads, directs], target_nouns: [head, director]}
  supervises: {spellings: [ADVISOR_OF, mentors], source: Scientist, target: Scientist, one: source, verbs: [supervises, advises], verbs_back: [is supervised by, works under], source_nouns: [supervisor, adviser], target_nouns: [supervisee]}
  installed_in: {spellings: [location, HOUSED_AT], source: Instrument, target: Lab, one: target, verbs: [is installed in, is kept in], verbs_back: [houses, is equipped with]}
  booked:
    spellings: [RESERVED, hasBooking]
    source: Scientist
    target: Instrument
    verbs: [booked, reserved]
    verbs_back: [was booked by]
    edge_nouns: [booking, reservation]
    attributes:
      duration_hours: {spellings: [booked_hours, slotHours], range: [1, 72], nouns: [duration, time booked], says: ["lasts {}"], high: [long], low: [short]}
