# Model-written.
version: 1
writer: reader
kinds:
  Production:
    spellings: [show, stagings]
    nouns: [production, show, play]
    names: [Mind the Step, A Room Upstairs, Who Goes There, The Last Lodger, Tea for Nobody, Much Obliged, Not Before Noon, Understudy]
    attributes:
      opening_night: {spellings: [opened, premiereDate], range: [1975-01-01, 2024-12-31], nouns: [opening night, premiere], says: ["opened in {}", "premiered on {}"], high: [recent, new], low: [early, old]}
      performances: {spellings: [run_length, perfCount], range: [6, 4200], nouns: [number of performances, run], says: ["ran for {} performances"], high: [long-running], low: [short-lived]}
      form: {spellings: [genre, show_type], values: [musical, farce, tragedy, thriller, pantomime], nouns: [form, kind of show], says: ["is a {}"]}
      is_revival: {spellings: [revival, revived], when_true: [is a revival], when_false: [is an original production]}
  Person:
    spellings: [people, Artiste]
    nouns: [person]
    names: [Cordelia Pask, Rufus Amadi, Winnie Thorold, Jasper Nkemelu, Edith Sarno, Lorcan Bligh, Maya Tolliver]
    attributes:
      awards_won: {spellings: [awards, prizeCount], range: [0, 12], nouns: [number of awards, prizes], says: ["has won {} awards"], high: [decorated]}
  Theatre:
    spellings: [venue, Playhouse]
    nouns: [theatre, venue, playhouse]
    names: [The Corn Hall, Queen Maud Theatre, Studio 2, The Old Ropeworks, The Marigold]
    attributes:
      seats: {spellings: [capacity, seatCount], range: [80, 2300], nouns: [capacity, number of seats], says: ["seats {}", "holds {} people"], high: [big, large], low: [small, intimate]}
relations:
  APPEARED_IN:
    spellings: [cast, performedIn]
    source: Person
    target: Production
    verbs: [appeared in, was in, starred in]
    verbs_back: [starred, featured]
    source_nouns: [actor, cast member, star]
    edge_nouns: [part, appearance]
    attributes:
      character: {spellings: [role, part_name], values: [the Inspector, Aunt Vi, the Ghost, Mr Pym, the Maid], nouns: [character, role, part], says: ["played {}"]}
  STAGED: {spellings: [director_id, directed], source: Person, target: Production, one: source, verbs: [directed, staged], verbs_back: [was directed by], source_nouns: [director]}
  WROTE: {spellings: [playwright, authorOf], source: Person, target: Production, verbs: [wrote, penned], verbs_back: [is by], source_nouns: [playwright, writer, dramatist]}
  RAN_AT: {spellings: [venue_id, playedAt], source: Production, target: Theatre, verbs: [ran at, played at, was on at], verbs_back: [hosted, put on], target_nouns: [venue]}
