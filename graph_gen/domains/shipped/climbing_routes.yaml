# Model-written.
version: 1
writer: fan
kinds:
  Route:
    spellings: [climb, line]
    nouns: [route, climb, line]
    names: [Gravity's Lawyer, Left Unsaid, Tea and Terror, The Long Reach, Crimp Shrimp, No More Excuses, Route 9, Dead Man's Mantel]
    attributes:
      grade: {spellings: [difficulty, gradeNum], range: [8, 34], nouns: [grade, difficulty], says: ["goes at {}", "is graded {}"], high: [hard, stiff, gnarly], low: [easy, mellow]}
      lengthMetres: {spellings: [height_metres, len_metres], range: [8, 320], nouns: [length, height], says: ["is {} long"], high: [long], low: [short]}
      bolted: {spellings: [is_sport, has_bolts], when_true: [is bolted, is a sport route], when_false: [is trad, has no bolts]}
      features: {spellings: [tags, style], values: [crack, slab, overhang, arete, chimney], several: true, nouns: [feature], says: ["has a {}"]}
  Crag:
    spellings: [cliff, climbing_area]
    nouns: [crag, cliff, wall]
    names: [Raven Buttress, Sunset Quarry, Coyote Wall, Black Zawn, The Amphitheatre]
    attributes:
      rock: {spellings: [rock_type, geology], values: [granite, limestone, gritstone, sandstone], nouns: [rock, rock type], says: ["is made of {}"]}
      approachMinutes: {spellings: [walk_in_minutes, hike_minutes], range: [2, 120], nouns: [approach, walk-in], says: ["is {} from the car"], high: [remote], low: [handy, roadside]}
  Climber:
    spellings: [person, user]
    nouns: [climber, crusher]
    names: [Juno Aldous, Beto Salcido, Hank Moorcroft, Sasha Lindgrove, Mei Torrance, Rab Geddie]
    attributes:
      startedIn: {spellings: [climbing_since, first_year], range: [1972, 2023], nouns: [starting year], says: ["started climbing in {}"], high: [new], low: [experienced]}
relations:
  atCrag:
    spellings: [crag_id, LOCATED_ON]
    source: Route
    target: Crag
    one: target
    verbs: [is at, goes up]
    verbs_back: [has, offers]
  firstAscent:
    spellings: [FA_BY, established_by]
    source: Route
    target: Climber
    one: target
    verbs: [was put up by, was first climbed by]
    verbs_back: [put up, established]
    target_nouns: [first ascensionist]
  ticked:
    spellings: [SENT, has_climbed]
    source: Climber
    target: Route
    verbs: [ticked, sent, climbed]
    verbs_back: [was sent by]
    edge_nouns: [tick, send, ascent]
    attributes:
      attempts: {spellings: [tries, num_goes], range: [1, 45], nouns: [attempts, goes, burns], says: ["took {} goes"]}
  ropesUpWith:
    spellings: [PARTNER, climbs_with]
    source: Climber
    target: Climber
    two_way: true
    verbs: [ropes up with, climbs with]
    target_nouns: [partner, belay buddy]
