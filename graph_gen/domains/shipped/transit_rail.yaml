# Model-written.
version: 1
writer: planner
kinds:
  station:
    nouns: [station, railway station]
    names: [Ashcombe, Barlow Junction, Carrick, Denholt, Elmsworth, Farley Parkway, Glenmoor, Holt Central, Inverlay, Kelby, Lowther Bay, Marsden Vale, Norwell, Orton Sands, Penhallow, Redmire]
    attributes:
      annual_passengers: {spellings: [entries_exits, patronage, annualUsage], range: [20000, 9000000], nouns: [patronage, usage, passenger volume, footfall], says: ["handles {} passengers"], high: [busy, heavily used], low: [quiet, lightly used]}
      platforms: {spellings: [platform_count, numPlatforms], range: [1, 14], nouns: [platforms, platform count], says: ["has {} platforms"]}
      parking_spaces: {spellings: [car_spaces, carParkCapacity], range: [0, 1200], nouns: [parking spaces, parking capacity], says: ["has {} parking spaces"]}
      county: {spellings: [region, admin_area], values: [Northfold, Wessmark, Aldshire, Lorne], nouns: [county], says: ["is in {}", "lies in {}"]}
      opening_date: {spellings: [opened, dateOpened], range: [1846-01-01, 2022-12-31], nouns: [opening date], says: ["opened in {}", "entered service in {}"], high: [new, recent], low: [old, early]}
      staffed: {spellings: [is_staffed, manned], nouns: [staffing], when_true: [is staffed, has staff], when_false: [is unstaffed, is unmanned]}
      latitude: {range: [53.10, 55.40], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {range: [-3.60, -0.80], nouns: [longitude], high: [easterly], low: [westerly]}
  line:
    nouns: [line, railway line, corridor]
    names: [Coastal, Moorland, Trunk, Estuary, West Valley]
    attributes:
      operator: {spellings: [toc, operatedBy], values: [Norrail, Arrow Trains, Cambrel], nouns: [operator, train company], says: ["is operated by {}", "is run by {}"]}
      electrified: {spellings: [is_electric, wired], nouns: [electrification], when_true: [is electrified], when_false: [is unelectrified, is diesel-worked]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is adjacent to, adjoins]
    target_nouns: [neighbour, adjacent station]
    edge_nouns: [section, segment, link]
    attributes:
      time: {spellings: [minutes, running_minutes], range: [4, 38], nouns: [running time, journey time], says: ["takes {}"], high: [slow], low: [quick]}
      length_km: {spellings: [distance_km, route_km], range: [2.5, 48.0], nouns: [length, track distance], says: ["is {} long"], high: [long], low: [short]}
  transfer:
    source: station
    target: station
    two_way: true
    verbs: [has a pedestrian transfer to, has a walking connection with]
    edge_nouns: [transfer, walking connection]
