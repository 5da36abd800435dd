# Model-written.
version: 1
writer: reader
kinds:
  Game:
    spellings: [title, video_game]
    nouns: [game, video game, title]
    names: [Dig Deeper, One More Life, Goose Patrol 2, Keep Left, The Floor Is Yours, Starhaul, Don't Wake the Baron, Zero Hour Farm]
    attributes:
      rel_date: {spellings: [released, launchDate], range: [1984-01-01, 2024-12-31], nouns: [release date], says: ["came out in {}", "launched on {}"], high: [new, recent], low: [old, early]}
      score: {spellings: [review_score, critic_rating], range: [22, 98], nouns: [review score, rating], says: ["scored {}"], high: [good, well reviewed], low: [bad, badly reviewed]}
      playtime_hours: {spellings: [length_hours, timeToBeatHours], range: [1, 140], nouns: [playtime, length], says: ["takes {} to finish"], high: [long], low: [short]}
      genre: {spellings: [category, game_type], values: [puzzle, racing, platformer, shooter, strategy], nouns: [genre], says: ["is a {} game"]}
      mp: {spellings: [multiplayer, has_multiplayer], when_true: [has multiplayer, can be played with friends], when_false: [is single-player only]}
  Studio:
    spellings: [company, dev]
    nouns: [studio, company]
    names: [Wet Paint Games, Hexmoor, Tiny Anvil, Studio Kumori, Eighth Bit]
    attributes:
      staff: {spellings: [employees, headcount], range: [2, 2400], nouns: [staff, number of employees], says: ["employs {} people"], high: [big], low: [small]}
      country: {spellings: [based_in, hq_country], values: [Japan, Finland, Canada, Poland, Brazil], nouns: [country], says: ["is based in {}"]}
  Console:
    spellings: [Platform, system]
    nouns: [console, platform, system]
    names: [Vega 64, PocketPal, Orbit One, GX-2, Megalith]
    attributes:
      units_sold: {spellings: [install_base, sales], range: [300000, 120000000], nouns: [sales], says: ["sold {} units"], high: [best-selling], low: [worst-selling]}
      handheld: {spellings: [portable, is_handheld], when_true: [is a handheld, is portable], when_false: [is a home console]}
relations:
  developer_id: {spellings: [DEVELOPED_BY, made_by], source: Game, target: Studio, one: target, verbs: [was developed by, was made by], verbs_back: [developed, made], target_nouns: [developer, maker]}
  publisher_id: {spellings: [PUBLISHED_BY, distributor], source: Game, target: Studio, one: target, verbs: [was published by], verbs_back: [published], target_nouns: [publisher]}
  runs_on: {spellings: [AVAILABLE_ON, platforms], source: Game, target: Console, verbs: [runs on, is on, came out on], verbs_back: [runs, plays]}
  remake_of: {spellings: [REMAKES, original_id], source: Game, target: Game, one: target, verbs: [is a remake of], verbs_back: [was remade as], source_nouns: [remake], target_nouns: [original]}
