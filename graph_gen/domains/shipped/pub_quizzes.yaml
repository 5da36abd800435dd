# Model-written.
version: 1
writer: examiner
kinds:
  Team:
    nouns: [team, quiz team]
    names: [Wild Guessers, Pint Sized, Table Nine, The Late Answers, Mostly Harmonicas, Crisp Packet XI]
    attributes:
      formed: {spellings: [founded], range: [1998, 2025], nouns: [year formed], says: ["started in {}"], high: [new], low: [old]}
      subs_paid: {spellings: [paidUp], when_true: [has paid its subs], when_false: [owes its subs]}
  Player:
    nouns: [player, quizzer]
    names: [Baz Holroyd, Nisha Kamat, Fergal Dunne, Trudy Spink, Leon Achebe, Maggie Voss, Stu Parry]
    attributes:
      specialism: {spellings: [best_subject], values: [sport, music, history, science, geography], nouns: [specialist subject], says: ["is good at {}"]}
  Pub:
    spellings: [venue]
    nouns: [pub, venue]
    names: [The Bent Trumpet, The Drowsy Ox, The Ferry Bell, The Tin Lantern]
    attributes:
      town: {values: [Haddle, Crowmere, Sutley], nouns: [town], says: ["is in {}"]}
      serves_food: {when_true: [serves food], when_false: [has no food]}
  Quiz:
    spellings: [event, quiz_night]
    nouns: [quiz, quiz night]
    names: [Spring Opener, Halloween Special, Xmas Bumper, Charity Cup, Midsummer Muddle, Grand Final]
    attributes:
      held_on: {spellings: [date], range: [2023-01-01, 2025-12-20], nouns: [date], says: ["was held in {}"], high: [recent], low: [early]}
      prize_pot: {spellings: [jackpot], range: [20, 500], nouns: [prize, jackpot], says: ["had a prize of {}"], high: [big], low: [small]}
relations:
  PLAYS_FOR: {source: Player, target: Team, one: target, verbs: [plays for], source_nouns: [member]}
  ENTERED:
    source: Team
    target: Quiz
    verbs: [entered, took part in]
    edge_nouns: [entry, result]
    attributes:
      points: {spellings: [score], range: [12, 100], nouns: [score, points], says: ["scored {}"], high: [good], low: [poor]}
  HELD_AT: {source: Quiz, target: Pub, one: target, verbs: [was held at], target_nouns: [venue]}
  COMPERED: {source: Player, target: Quiz, one: source, verbs: [compered, read the questions at], source_nouns: [quizmaster]}
