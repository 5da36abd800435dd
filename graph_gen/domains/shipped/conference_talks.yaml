# Model-written.
version: 1
writer: calibrator
kinds:
  Talk:
    spellings: [session, Presentation]
    nouns: [talk, session]
    names: [Taming Backlogs, Small Is Fast, Beyond Dashboards, Hiring Slowly, Fonts That Work, The Quiet Launch, Undo Everything]
    attributes:
      track: {spellings: [stream, topic], values: [design, data, leadership, security], nouns: [track, topic], says: ["is about {}"]}
      day: {spellings: [weekday], values: [Wednesday, Thursday, Friday], nouns: [day], says: ["is on {}"]}
      lengthMinutes: {spellings: [duration_minutes], range: [10, 120], nouns: [length], says: ["lasts {}"], high: [long], low: [short]}
      recorded: {spellings: [has_video, filmed], when_true: [is recorded], when_false: [isn't recorded]}
      signups: {spellings: [registrations, rsvp_count], range: [5, 600], nouns: [sign-ups], says: ["has {} sign-ups"], high: [popular], low: [unpopular]}
  Speaker:
    spellings: [presenter, Person]
    nouns: [speaker, presenter]
    names: [Nora Whitlam, Felix Arden, Gita Rowe, Barney Stoll, Imogen Pike, Raf Delacey]
    attributes:
      country: {spellings: [based_in], values: [Canada, India, Spain, Kenya], nouns: [country], says: ["is from {}"]}
  Room:
    spellings: [hall, venue]
    nouns: [room, hall]
    names: [Main Hall, Loft, Room B2, Atrium]
    attributes:
      seats: {spellings: [capacity], range: [30, 700], nouns: [seats, capacity], says: ["seats {}"], high: [big], low: [small]}
  Company:
    spellings: [employer, org]
    nouns: [company, employer]
    names: [Brightfold, Norrel Labs, Tessary, Quillpoint]
relations:
  PRESENTS: {spellings: [gives, speaks_at], source: Speaker, target: Talk, verbs: [presents, gives], verbs_back: [is given by], source_nouns: [speaker]}
  HELD_IN: {spellings: [room_id, location], source: Talk, target: Room, one: target, verbs: [is in], verbs_back: [hosts]}
  WORKS_FOR: {spellings: [employed_by, affiliation], source: Speaker, target: Company, one: target, verbs: [works for], verbs_back: [employs]}
