# Model-written.
version: 1
writer: fan
kinds:
  Game:
    spellings: [boardgame, Title]
    nouns: [game, board game, box]
    names: [Turnip Barons, Sheep on Strike, Lanterns of Oru, Last Train North, "1763", Who Ate the Vicar, Moss and Stone, Deep Freight]
    attributes:
      play_time_minutes: {spellings: [duration_minutes, playMinutes], range: [10, 300], nouns: [playing time, length], says: ["takes {}", "plays in {}"], high: [long], low: [quick, short]}
      max_players: {spellings: [player_limit, seats], range: [2, 10], nouns: [player limit, player count], says: ["takes up to {} players"]}
      complexity: {spellings: [weight, crunch], range: [1.0, 4.9], nouns: [complexity, weight], says: ["has a weight of {}"], high: [heavy, crunchy, brain-burning], low: [light, simple]}
      mechanics: {spellings: [mechanisms, tags], values: [drafting, worker placement, bluffing, dice rolling, auctions], several: true, nouns: [mechanic], says: ["uses {}"]}
      co_op: {spellings: [cooperative, isCoop], when_true: [is co-op, is cooperative], when_false: [is competitive]}
      year: {spellings: [published, release_year], range: [1985, 2025], nouns: [release year], says: ["came out in {}"], high: [new], low: [old]}
  Person:
    spellings: [people, gamer]
    nouns: [person, gamer]
    names: [Ulrich Tanne, Bex Holloran, Nils Ottery, Camille Druot, Jay Sandhar, Auntie Flo]
  Publisher:
    spellings: [company, imprint]
    nouns: [publisher, company]
    names: [Wonky Die, Red Meeple Press, Tabletop Forge 12, Hedgehog Spiele, Flat Box]
    attributes:
      country: {spellings: [hq, based_in], values: [Germany, France, Britain, Poland], nouns: [country], says: ["is based in {}"]}
relations:
  designer:
    spellings: [DESIGNED_BY, author_id]
    source: Game
    target: Person
    verbs: [was designed by, was dreamed up by]
    verbs_back: [designed, came up with]
    target_nouns: [designer]
  owns:
    spellings: [HAS_COPY_OF, in_collection]
    source: Person
    target: Game
    verbs: [owns, has a copy of]
    verbs_back: [is owned by, is on the shelf of]
    source_nouns: [owner]
  rated:
    spellings: [SCORED, gave_rating]
    source: Person
    target: Game
    verbs: [rated, scored]
    verbs_back: [was rated by]
    edge_nouns: [rating]
    attributes:
      score: {spellings: [marks, out_of_ten], range: [1, 10], nouns: [score, mark], says: ["gave it {}"], high: [well liked], low: [disliked]}
  publisher:
    spellings: [PUBLISHED_BY, label_id]
    source: Game
    target: Publisher
    one: target
    verbs: [is published by, was put out by]
    verbs_back: [publishes, put out]
  expands:
    spellings: [EXPANSION_OF, base_game]
    source: Game
    target: Game
    one: target
    verbs: [expands, is an add-on for]
    verbs_back: [is expanded by]
    source_nouns: [expansion, add-on]
    target_nouns: [base game]
