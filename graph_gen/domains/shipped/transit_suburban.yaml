# Model-written.
version: 1
writer: data analyst
kinds:
  station:
    nouns: [station, stop]
    names: [Arden Heights, Bellmoor, Cedar Junction, Dalby North, Eastvale, Fernhurst Road, Glenrock, Hartwell, Ironbark, Kingsmere, Lakeview West, Milbrook, Newlin, Oakridge Park, Prospect Hill, Rosedene, Stanmoor, Union Terminal]
    attributes:
      zone: {spellings: [fare_zone, zone_id], range: [1, 9], nouns: [zone, fare zone], says: ["is in zone {}"], high: [far out], low: [central]}
      ridership: {spellings: [daily_riders, entries], range: [150, 85000], nouns: [ridership, riders], says: ["has {} riders"], high: [busy], low: [quiet]}
      parking_spaces: {spellings: [parkingCapacity, car_spaces], range: [0, 1500], nouns: [parking spaces, parking capacity], says: ["has {} parking spaces"]}
      municipality: {spellings: [town, local_government], values: [Ashford Plains, Corwin, Delmar, Tilden], nouns: [municipality, town], says: ["is in {}"]}
      staffed: {spellings: [is_staffed, hasAgent], nouns: [staffing], when_true: [is staffed], when_false: [is unstaffed]}
      accessible: {spellings: [is_accessible, step_free], nouns: [accessibility], when_true: [is accessible], when_false: [is inaccessible]}
      latitude: {range: [39.20, 39.95], nouns: [latitude], high: [northern, far north], low: [southern, far south]}
      longitude: {range: [-87.10, -86.20], nouns: [longitude], high: [eastern, far east], low: [western, far west]}
  line:
    nouns: [line, route, commuter line]
    names: [S1, S4, S12, Lakeshore, Prairie, North Branch]
    attributes:
      operator: {spellings: [agency, operated_by], values: [Metrolane, Tri-County, RegioStar], nouns: [operator, agency], says: ["is operated by {}"]}
      daily_trains: {spellings: [trains_per_day, dailyServices], range: [12, 180], nouns: [daily trains, trains per day], says: ["runs {} trains a day"], high: [frequent], low: [infrequent]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is adjacent to, connects directly to]
    target_nouns: [neighbor, adjacent station]
    edge_nouns: [segment, link, edge]
    attributes:
      time: {spellings: [minutes, run_time_minutes], range: [2, 16], nouns: [run time, travel time], says: ["takes {}"], high: [slow], low: [fast]}
      length_km: {spellings: [distance_km, track_km], range: [1.1, 14.5], nouns: [length, track length], says: ["is {} long"], high: [long], low: [short]}
  transfer:
    source: station
    target: station
    two_way: true
    verbs: [has a walking transfer to]
    edge_nouns: [transfer, walking transfer]
