# Model-written.
version: 1
writer: reader
kinds:
  orchestra:
    spellings: [Ensemble, orch]
    nouns: [orchestra, ensemble]
    names: [Varnholm Philharmonic, Eastmere Sinfonia, Lowland Radio Orchestra, Camerata Brisa, The Harbour Players, Ostrel Symphony]
    attributes:
      foundedIn: {spellings: [year_formed, est], range: [1790, 2010], nouns: [founding year], says: ["was formed in {}", "dates from {}"], high: [young, new], low: [old]}
      homeCity: {spellings: [base, city], values: [Leeds, Ghent, Porto, Tartu, Graz], nouns: [home city, base], says: ["is based in {}"]}
  musician:
    spellings: [Person, players]
    nouns: [musician, player, person]
    names: [Oskar Lindqvale, Mirela Dascu, Tobias Wrenn, Hana Kurosame, Felix Adeyomi, Greta Pohlen, Anselm Roke]
    attributes:
      instrument: {spellings: [plays, mainInstrument], values: [violin, cello, oboe, horn, harp, piano], nouns: [instrument], says: ["plays the {}"]}
      birthDate: {spellings: [dob, born_on], range: [1935-01-01, 2003-12-31], nouns: [date of birth, birthday], says: ["was born in {}"], high: [young], low: [old]}
  work:
    spellings: [Piece, composition]
    nouns: [work, piece, composition]
    names: [Symphony No. 4, The Drowned Bell, Three Winter Dances, Night Crossing, Music for an Empty Hall, First Light, Opus 31]
    attributes:
      durationMinutes: {spellings: [length_minutes, playing_time_minutes], range: [5, 110], nouns: [duration, length], says: ["lasts {}", "takes {} to play"], high: [long], low: [short]}
      movements: {spellings: [num_movements, movementCount], range: [1, 7], nouns: [number of movements], says: ["has {} movements"]}
      needsChoir: {spellings: [choral, with_chorus], when_true: [needs a choir, is choral], when_false: [needs no choir, is purely instrumental]}
relations:
  playsIn:
    spellings: [MEMBER_OF, membership]
    source: musician
    target: orchestra
    verbs: [plays in, is a member of]
    verbs_back: [employs, includes]
    source_nouns: [member, player]
    edge_nouns: [membership]
    attributes:
      since: {spellings: [joined, start_year], range: [1970, 2024], nouns: [joining year], says: ["joined in {}"], high: [recent], low: [long-serving]}
  conducts: {spellings: [chief_conductor, DIRECTS], source: musician, target: orchestra, one: source, verbs: [conducts, directs], verbs_back: [is conducted by], source_nouns: [conductor, maestro, music director]}
  composed: {spellings: [composer_id, WROTE], source: musician, target: work, one: source, verbs: [composed, wrote], verbs_back: [is by, was written by], source_nouns: [composer]}
  performed: {spellings: [has_played, REPERTOIRE], source: orchestra, target: work, verbs: [performed, has played], verbs_back: [was performed by], source_nouns: [performer]}
  studiedUnder: {spellings: [pupil_of, teacher], source: musician, target: musician, verbs: [studied under, learned from], verbs_back: [taught], source_nouns: [pupil, student], target_nouns: [teacher]}
