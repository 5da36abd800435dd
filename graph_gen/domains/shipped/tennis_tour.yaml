# Model-written.
version: 1
writer: fan
kinds:
  player:
    spellings: [Pro, tennisPlayer]
    nouns: [player, pro]
    names: [Mirela Stoyan, Anouk Dessel, Tess Kirkbride, Yuna Hoshide, Paloma Ferreiro, Bea Lindqvist-Roe, Nadia Orlu]
    attributes:
      rankingPoints: {spellings: [tour_points, PTS], range: [120, 9800], nouns: [ranking points, points], says: ["has {} points"], high: [highly ranked], low: [lowly]}
      leftHanded: {spellings: [is_lefty, southpaw], when_true: [is left-handed, is a lefty], when_false: [is right-handed, is a righty]}
      country: {spellings: [nation, flag], values: [Spain, Japan, Sweden, Canada, Romania], nouns: [country, nationality], says: ["is from {}", "plays for {}"]}
      heightCm: {spellings: [height, stature], range: [158, 191], nouns: [height], says: ["stands {} tall"], high: [tall], low: [short]}
      turnedPro: {spellings: [pro_since, debut_year], range: [2004, 2024], nouns: [year of turning pro], says: ["turned pro in {}"], high: [new], low: [seasoned]}
  tournament:
    spellings: [Event, tour_stop]
    nouns: [tournament, event, tourney]
    names: [Lakeshore Open, Copa del Faro, Ashgrove Classic, Winter Masters, Port Elma 250, The Orchard Cup]
    attributes:
      surface: {spellings: [court_type, courtSurface], values: [clay, grass, hard, carpet], nouns: [surface, court type], says: ["is played on {}"]}
      prizeMoney: {spellings: [purse, prize_fund], range: [60000, 5000000], nouns: [prize money, purse, pot], says: ["pays out {}"], high: [rich, lucrative], low: [stingy]}
      country: {spellings: [host_nation, heldIn], values: [Spain, Japan, Sweden, Canada, Romania], nouns: [country], says: ["is held in {}"]}
  coach:
    spellings: [Trainer, coaching_staff]
    nouns: [coach, trainer]
    names: [Gus Halloran, Petra Vint, Emil Sarkany, Lorna Teague, Ravi Menezes]
relations:
  entered:
    spellings: [PLAYED_IN, in_draw]
    source: player
    target: tournament
    verbs: [entered, played, showed up at]
    verbs_back: [featured, had in its draw]
    source_nouns: [entrant]
    edge_nouns: [entry]
    attributes:
      aces: {spellings: [ace_count, acesServed], range: [0, 60], nouns: [aces], says: ["served {} aces"]}
  champion:
    spellings: [WON_BY, winner_id]
    source: tournament
    target: player
    one: target
    verbs: [was won by, went to]
    verbs_back: [won, lifted the trophy at]
    target_nouns: [champion, winner, champ]
    source_nouns: [title]
  beat:
    spellings: [DEFEATED, has_win_over]
    source: player
    target: player
    verbs: [beat, knocked out, saw off]
    verbs_back: [lost to, was beaten by]
    edge_nouns: [win]
  coachedBy:
    spellings: [coach_id, TRAINS_WITH]
    source: player
    target: coach
    one: target
    verbs: [is coached by, works with]
    verbs_back: [coaches, trains]
    source_nouns: [pupil, charge]
