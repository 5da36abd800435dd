# Model-written.
version: 1
writer: fan
kinds:
  Player:
    spellings: [athlete, roster_entry]
    nouns: [player, hooper, guy]
    names: [DeShawn Tolliver, Marko Vesnic, Ty Okonjo, Jalen Birdsall, Rudy Castellan, Bo Whitaker III, Amari Loomis]
    attributes:
      ppg: {spellings: [points_per_game, scoringAvg], range: [1.5, 33.0], nouns: [points per game, scoring average], says: ["drops {} a night", "averages {} points"], high: [high-scoring], low: [low-scoring]}
      rpg: {spellings: [rebounds_per_game, boards], range: [0.5, 14.5], nouns: [rebounds, boards], says: ["grabs {} boards a game"]}
      pos: {spellings: [position, spot], values: [guard, forward, center], nouns: [position], says: ["plays {}"]}
      ht_in: {spellings: [height, heightInches], range: [70, 88], nouns: [height], says: ["is {} inches tall"], high: [tall], low: [short]}
      all_star: {spellings: [isAllStar, allstar_flag], when_true: [is an All-Star, made the All-Star team], when_false: [is no All-Star]}
  Franchise:
    spellings: [team, ball_club]
    nouns: [team, franchise, squad]
    names: [Tulsa Drillmen, Bay City Fog, Akron Anvils, Reno Aces High, Duluth Freeze, Mesa Scorpions]
    attributes:
      conf: {spellings: [conference, league_half], values: [East, West], nouns: [conference], says: ["plays in the {}"]}
      titles: {spellings: [championships, rings], range: [0, 12], nouns: [titles, championships, banners], says: ["has won {} titles"], high: [decorated]}
  College:
    spellings: [school, University]
    nouns: [college, school]
    names: [Carver State, St. Brannock, Lake Plains Tech, UNV, Holloway A&M]
    attributes:
      enrollment: {spellings: [students, studentCount], range: [1800, 48000], nouns: [enrollment, student body], says: ["has {} students"], high: [big], low: [small]}
relations:
  SIGNED_WITH:
    spellings: [plays_for, contract]
    source: Player
    target: Franchise
    one: target
    verbs: [plays for, suits up for, is signed with]
    verbs_back: [has on its roster]
    edge_nouns: [contract, deal]
    attributes:
      salary: {spellings: [annual_pay, capHit], range: [900000, 48000000], nouns: [salary, paycheck], says: ["makes {}"], high: [expensive], low: [cheap]}
  DRAFTED:
    spellings: [picked, selected_in_draft]
    source: Franchise
    target: Player
    one: source
    verbs: [drafted, picked, took]
    verbs_back: [was drafted by]
    target_nouns: [draft pick, pick]
  ALMA_MATER:
    spellings: [attended, college_id]
    source: Player
    target: College
    one: target
    verbs: [went to, played college ball at, came out of]
    verbs_back: [produced, turned out]
    source_nouns: [alum]
    target_nouns: [alma mater]
