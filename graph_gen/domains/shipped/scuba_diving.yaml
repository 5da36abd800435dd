# Model-written.
version: 1
writer: calibrator
kinds:
  DiveSite:
    spellings: [spot, dive_location]
    nouns: [dive site, spot, dive]
    names: [Anchor Gully, The Chimney, Parrot Ledge, SS Corvina, Blue Stairs, Lantern Cave, Turtle Shelf]
    attributes:
      maxDepthMetres: {spellings: [depth_metres, bottom_metres], range: [6, 55], nouns: [depth], says: ["goes down to {}"], high: [deep], low: [shallow]}
      siteType: {spellings: [category, terrain], values: [reef, wreck, wall, cave], nouns: [type], says: ["is a {}"]}
      shoreEntry: {spellings: [from_beach, walk_in], when_true: [can be dived from the shore], when_false: [needs a boat]}
      marineLife: {spellings: [sightings, species_seen], values: [turtles, sharks, rays, octopus, seahorses], several: true, nouns: [marine life, wildlife], says: ["has {}"]}
  Diver:
    spellings: [member, Person]
    nouns: [diver, person]
    names: [Cleo Banner, Matteo Ruhl, Yara Denholm, Finn Oakes, Suki Larrabee, Greg Tolland]
    attributes:
      certification: {spellings: [cert_level, qualification], values: [open water, advanced, rescue, instructor], nouns: [certification, level], says: ["is certified as {}"]}
      age: {spellings: [years_old], range: [14, 72], nouns: [age], says: ["is {}"], high: [old], low: [young]}
  DiveCentre:
    spellings: [operator, dive_shop]
    nouns: [dive centre, shop, operator]
    names: [Bubble Junction, Deep Ellery, Reefline, Salt and Fin]
    attributes:
      dayPrice: {spellings: [trip_cost, rate], range: [55, 220], nouns: [price], says: ["charges {} a day"], high: [expensive], low: [cheap]}
      nitrox: {spellings: [enriched_air], when_true: [offers nitrox], when_false: [has no nitrox]}
relations:
  dived:
    spellings: [LOGGED_DIVE, visited]
    source: Diver
    target: DiveSite
    verbs: [dived, has been to]
    verbs_back: [was dived by]
    edge_nouns: [dive, logged dive]
    attributes:
      date: {spellings: [dive_date, loggedOn], range: [2019-01-01, 2025-10-31], nouns: [date], says: ["was on {}"], high: [recent], low: [early]}
      durationMinutes: {spellings: [bottom_time_minutes], range: [18, 85], nouns: [dive time, length], says: ["lasted {}"], high: [long], low: [short]}
  runsTripsTo: {spellings: [SERVES, goes_to], source: DiveCentre, target: DiveSite, verbs: [runs trips to, goes to], verbs_back: [is offered by]}
  trainedBy: {spellings: [TAUGHT_BY, instructor_id], source: Diver, target: Diver, one: target, verbs: [was trained by], verbs_back: [trained, taught], target_nouns: [teacher], source_nouns: [student]}
