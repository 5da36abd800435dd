# Model-written.
version: 1
writer: citizen
kinds:
  School:
    spellings: [campus, Establishment]
    nouns: [school, campus]
    names: [Maple Grove Elementary, Hartley High, PS 114, Little Acorns, Cedar Ridge Middle, New Horizons Academy, St Brendan]
    attributes:
      level: {spellings: [phase, school_type], values: [elementary, middle, high], nouns: [level, type], says: ["is a {} school"]}
      enrollment: {spellings: [pupils, student_count], range: [60, 2200], nouns: [enrollment, number of pupils], says: ["has {} students", "teaches {} children"], high: [big, large], low: [small]}
      passRate: {spellings: [exam_pass_pct, attainment], range: [35.0, 99.0], nouns: [pass rate, results], says: ["has a pass rate of {}"], high: [high-achieving], low: [low-achieving]}
      hasBusService: {spellings: [transport_provided, bus], when_true: [has a school bus], when_false: [has no bus]}
      latitude: {spellings: [lat, geo_lat], range: [41.1, 41.5], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {spellings: [lon, lng], range: [-88.6, -88.1], nouns: [longitude], high: [easterly], low: [westerly]}
  District:
    spellings: [school_board, LEA]
    nouns: [district, school district, board]
    names: [Unified 12, Fox Hollow, Lakeshore Consolidated, West Prairie, Twin Forks]
    attributes:
      spendPerPupil: {spellings: [per_student_funding, ppe], range: [7000, 24000], nouns: [spending per pupil, funding], says: ["spends {} a child"], high: [well-funded], low: [poorly funded]}
  Educator:
    spellings: [staff, Employee]
    nouns: [educator, staff member]
    names: [Donna Pruitt, Luis Arrieta, Hannah Voss, Terrence Gbadamosi, Amy Chau, Ken Wojcik]
    attributes:
      hireDate: {spellings: [started, employed_since], range: [1990-08-01, 2024-09-01], nouns: [hire date], says: ["was hired in {}"], high: [new], low: [long-serving]}
      subject: {spellings: [specialism, teaches_subject], values: [math, science, English, music, history], nouns: [subject], says: ["teaches {}"]}
relations:
  inDistrict: {spellings: [district_id, RUN_BY], source: School, target: District, one: target, verbs: [is in, comes under], verbs_back: [runs, includes], target_nouns: [district]}
  teachesAt: {spellings: [works_at, ASSIGNED_TO], source: Educator, target: School, verbs: [teaches at], verbs_back: [is taught in by], source_nouns: [teacher]}
  principal: {spellings: [head_teacher, LED_BY], source: School, target: Educator, one: target, verbs: [is led by], verbs_back: [heads, is in charge of], target_nouns: [principal, head]}
  feedsInto: {spellings: [feeder_for, SENDS_TO], source: School, target: School, verbs: [feeds into, sends pupils on to], verbs_back: [takes pupils from], source_nouns: [feeder school]}
