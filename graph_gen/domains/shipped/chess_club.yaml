# Model-written.
version: 1
writer: fan
kinds:
  MEMBER:
    spellings: [Player, club_member]
    nouns: [member, player]
    names: [Arthur Pellow, Mina Rostami, Dev Kulkarne, Greta Holm, Big Len, Osric Tan, Wanda Kuzio]
    attributes:
      ELO: {spellings: [rating, grade], range: [800, 2350], nouns: [rating, grade, Elo], says: ["is rated {}", "is graded {}"], high: [strong, highly rated], low: [weak]}
      JUNIOR: {spellings: [is_junior, under18], when_true: [is a junior, is a kid], when_false: [is an adult, is a grown-up]}
      SUBS_PAID: {spellings: [dues_paid, paidUp], when_true: [has paid their subs, is paid up], when_false: [owes subs, is behind on dues]}
      JOIN_YR: {spellings: [joined, memberSince], range: [1975, 2024], nouns: [joining year], says: ["joined in {}"], high: [new], low: [long-serving]}
  OPENING:
    spellings: [chess_opening, Line]
    nouns: [opening, line]
    names: [Marsh Gambit, Crooked Bishop, Tallow Defence, Hedgerow Attack, Old Harbour System, Poisoned Rook]
    attributes:
      SIDE: {spellings: [colour, playedAs], values: [White, Black], nouns: [side, colour], says: ["is for {}"]}
      WIN_PCT: {spellings: [success_rate, winRate], range: [25.0, 70.0], nouns: [win rate, success rate], says: ["wins {} percent of the time"], high: [successful], low: [dodgy]}
  COMP:
    spellings: [Tournament, competition]
    nouns: [competition, tournament, comp]
    names: [Christmas Blitz, Founders Shield, Summer Ladder, Under 1600 Cup, Tuesday Rapid]
    attributes:
      CLOCK_MINUTES: {spellings: [time_control_minutes, minutesEach], range: [3, 120], nouns: [time control, clock time], says: ["gives you {} on the clock"], high: [slow], low: [fast, quick]}
      FEE: {spellings: [entry_fee, cost], range: [0, 30], nouns: [entry fee, price], says: ["costs {} to enter"], high: [dear, pricey], low: [cheap]}
relations:
  MENTORS:
    spellings: [teaches, coach_of]
    source: MEMBER
    target: MEMBER
    one: source
    verbs: [mentors, teaches, shows the ropes to]
    verbs_back: [learns from, is taught by]
    source_nouns: [mentor, teacher]
    target_nouns: [pupil, protege]
  PLAYED:
    spellings: [opponent, has_faced]
    source: MEMBER
    target: MEMBER
    two_way: true
    verbs: [has played, has faced, has sat across from]
    target_nouns: [opponent]
    edge_nouns: [game]
    attributes:
      MOVES: {spellings: [move_count, gameLength], range: [9, 130], nouns: [moves, length], says: ["lasted {} moves"], high: [long], low: [short]}
  REPERTOIRE:
    spellings: [plays_opening, favours]
    source: MEMBER
    target: OPENING
    verbs: [plays, wheels out, uses]
    verbs_back: [is played by]
  ENTERED:
    spellings: [signed_up_for, registeredIn]
    source: MEMBER
    target: COMP
    verbs: [entered, signed up for, is down for]
    verbs_back: [was entered by]
    source_nouns: [entrant]
