# Model-written.
version: 1
writer: fan
kinds:
  waypoint:
    spellings: [Place, landmark]
    nouns: [waypoint, spot, place]
    names: [Bear Gap, Hag's Tooth, Mirror Tarn, Lot 4, Windy Saddle, Old Sheepfold, Thimble Falls, Lookout Knob]
    attributes:
      elevation_metres: {spellings: [altitude_metres, elevMetres], range: [120, 2900], nouns: [elevation, altitude, height], says: ["is {} up", "sits at {}"], high: [high, lofty], low: [low]}
      has_water: {spellings: [water_source, potable], when_true: [has water, has somewhere to fill a bottle], when_false: [is dry, has no water]}
      feature: {spellings: [place_type, category], values: [summit, lake, pass, trailhead, viewpoint], nouns: [type, feature], says: ["is a {}"]}
  trail:
    spellings: [Hike, walking_route]
    nouns: [trail, hike, walk]
    names: [Drovers Way, Skyline Loop, Three Tarns Round, Huckleberry Trail, LW 71, Miners Track]
    attributes:
      difficulty: {spellings: [grade, rating], values: [easy, moderate, strenuous], nouns: [difficulty], says: ["is rated {}"]}
      length_miles: {spellings: [distance_miles, totalMiles], range: [1.5, 64.0], nouns: [length, mileage], says: ["is {} long"], high: [long], low: [short]}
      dogs_ok: {spellings: [dog_friendly, petsAllowed], when_true: [allows dogs, is dog-friendly], when_false: [bans dogs]}
  hut:
    spellings: [Shelter, bothy]
    nouns: [hut, shelter, bothy]
    names: [Ptarmigan Lodge, The Tin Shack, Shelter 12, Cold Comfort, Ranger's Rest]
    attributes:
      bunks: {spellings: [beds, sleeps], range: [4, 60], nouns: [bunks, beds], says: ["sleeps {}"], high: [big], low: [small, snug]}
      nightly_rate: {spellings: [price, feePerNight], range: [0, 75], nouns: [price, nightly rate], says: ["costs {} a night"], high: [dear], low: [cheap]}
relations:
  footpath:
    spellings: [CONNECTS, segment]
    source: waypoint
    target: waypoint
    two_way: true
    verbs: [connects to, has a path to]
    target_nouns: [neighbour]
    edge_nouns: [path, stretch, leg]
    attributes:
      walk_minutes: {spellings: [time_minutes, hikeMinutes], range: [10, 210], nouns: [walking time], says: ["takes {}"], high: [slow], low: [quick]}
  passes:
    spellings: [GOES_THROUGH, visits]
    source: trail
    target: waypoint
    verbs: [passes, goes by, takes in]
    verbs_back: [is on, lies along]
  stands_at:
    spellings: [waypoint_id, LOCATION]
    source: hut
    target: waypoint
    one: target
    verbs: [stands at, is at]
    verbs_back: [has]
