# Model-written.
version: 1
writer: hurried local
kinds:
  station:
    nouns: [station, stop, underground station]
    names: [Askew Road, Bramber, Candle Street, Drovers Hill, Elvet Park, Farthing Cross, Gault, Hatchley, Inkwell Lane, Kestrel Green, Lammas, Moorby East, Nuttall Square, Oxbow, Pinner's Gate, Quarrendon, St Ebba, Tallow Bridge]
    attributes:
      zone: {spellings: [fareZone, zone_number], range: [1, 7], nouns: [zone, travel zone], says: ["is in zone {}"], high: [far out], low: [central]}
      has_lift: {spellings: [lift, elevator_access], nouns: [lift], when_true: [has a lift, has lifts], when_false: [has no lift]}
      wifi: {spellings: [has_wifi, wirelessInternet], nouns: [wifi], when_true: [has wifi], when_false: [has no wifi]}
      has_rail: {spellings: [mainline, rail_connection], nouns: [rail connection, mainline trains], when_true: [has a rail connection, has mainline trains], when_false: [has no rail connection]}
      depth_metres: {spellings: [platform_depth_metres], range: [2, 58], nouns: [depth], says: ["is {} deep"], high: [deep], low: [shallow]}
      escalators: {spellings: [escalator_count, numEscalators], range: [0, 18], nouns: [escalators], says: ["has {} escalators"]}
      footfall: {spellings: [passengers, daily_users], range: [800, 140000], nouns: [footfall, passengers], says: ["gets {} passengers"], high: [busy], low: [quiet]}
      latitude: {range: [51.10, 51.38], nouns: [latitude], high: [northerly, far north], low: [southerly, far south]}
      longitude: {range: [-2.40, -1.95], nouns: [longitude], high: [easterly, far east], low: [westerly, far west]}
  line:
    nouns: [line, underground line]
    names: [Crown, Meridian, Garnet, Eastway, Abbey & Docks, Sovereign]
    attributes:
      colour: {spellings: [color, line_colour], values: [maroon, silver, navy, lime, black, gold], nouns: [colour], says: ["is {}"]}
      air_conditioned: {spellings: [aircon, hasAirCon], nouns: [air conditioning], when_true: [has air con, is air-conditioned], when_false: [has no air con]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is one stop from]
    target_nouns: [neighbour, adjacent station]
    edge_nouns: [hop, stretch, link]
    attributes:
      time: {spellings: [minutes, ride_minutes], range: [1, 6], nouns: [journey time, ride time], says: ["takes {}"], high: [slow, long], low: [quick, short]}
  transfer:
    source: station
    target: station
    two_way: true
    verbs: [has a walking transfer to, has a foot tunnel to]
    edge_nouns: [transfer, foot tunnel]
