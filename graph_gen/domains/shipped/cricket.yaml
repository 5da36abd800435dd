# Model-written.
version: 1
writer: fan
kinds:
  cricketer:
    spellings: [Player, squad_member]
    nouns: [cricketer, player, chap]
    names: [Monty Aldersey, Farhan Qadeer, Clive Braithe, Ned Tolhurst, Sunil Warrier, Jonty Maas, W. G. Plumtree]
    attributes:
      runs: {spellings: [career_runs, runsScored], range: [12, 9400], nouns: [runs, run tally], says: ["has made {} runs", "has knocked up {}"], high: [prolific]}
      wkts: {spellings: [wickets, wickets_taken], range: [0, 480], nouns: [wickets, scalps], says: ["has taken {} wickets"]}
      batavg: {spellings: [batting_average, avg], range: [4.0, 58.0], nouns: [batting average], says: ["averages {} with the bat"]}
      bowlstyle: {spellings: [bowling_type, action], values: [fast, medium pace, off spin, leg spin], nouns: [bowling style], says: ["bowls {}"]}
      debut: {spellings: [first_match, debutDate], range: [2002-04-01, 2024-09-01], nouns: [debut], says: ["made his debut in {}"], high: [new], low: [long-serving]}
  side:
    spellings: [Team, club]
    nouns: [side, team, club]
    names: [Nether Wallow, Loamshire, Old Cloisterians, Eastmarch 2nd XI, The Strollers]
    attributes:
      division: {spellings: [league_tier, section], values: [Premier, Championship, Village], nouns: [division, league], says: ["plays in the {} division"]}
  ground:
    spellings: [Venue, oval]
    nouns: [ground, venue, pitch]
    names: [Glebe Field, The Maltings, Abbey Oval, Cow Corner, Racecourse End]
    attributes:
      floodlit: {spellings: [has_lights, floodlights], when_true: [is floodlit, has lights], when_false: [has no lights]}
      boundary_metres: {spellings: [rope_metres, boundaryMetres], range: [48, 85], nouns: [boundary, boundary size], says: ["has a boundary of {}"], high: [big], low: [small, tiny]}
relations:
  playsfor:
    spellings: [MEMBER_OF, team_id]
    source: cricketer
    target: side
    verbs: [plays for, turns out for]
    verbs_back: [fields, picks]
  captain:
    spellings: [CAPTAINED_BY, skipper_id]
    source: side
    target: cricketer
    one: target
    verbs: [is captained by, is led by]
    verbs_back: [captains, skippers]
    target_nouns: [captain, skipper]
  dismissed:
    spellings: [GOT_OUT, took_wicket_of]
    source: cricketer
    target: cricketer
    verbs: [dismissed, got out, removed]
    verbs_back: [fell to, was dismissed by]
    target_nouns: [victim]
    edge_nouns: [dismissal]
    attributes:
      howout: {spellings: [mode, dismissal_type], values: [bowled, caught, lbw, stumped], nouns: [mode of dismissal], says: ["was out {}"]}
  homeground:
    spellings: [BASED_AT, venue_id]
    source: side
    target: ground
    one: target
    verbs: [plays at, is based at]
    verbs_back: [is home to]
    target_nouns: [home ground, patch]
