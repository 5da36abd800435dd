# Model-written.
version: 1
writer: passenger
kinds:
  station:
    nouns: [stop, bus stop, station]
    names: [Acorn Way, Bell Corner, Cattle Market, Dove Street, Elm Parade, Foxhole, Gasworks, Infirmary, Juniper Close, Library, Millpond, Nab Wood, Pump Lane, Retail Park, The Plough, Town Hall]
    attributes:
      shelter: {spellings: [has_shelter, covered], nouns: [shelter], when_true: [has a shelter, is covered, has a roof], when_false: [has no shelter, is open to the weather]}
      seating: {spellings: [bench, hasSeats], nouns: [seating, bench], when_true: [has a bench, has somewhere to sit], when_false: [has no seats]}
      lit: {spellings: [lighting, is_lit], nouns: [lighting], when_true: [is lit, has lights], when_false: [is unlit]}
      ward: {spellings: [locality, suburb], values: [Highfield, Brookside, Cranmer, Westover], nouns: [ward, area, part of town], says: ["is in {}"]}
      stop_code: {spellings: [sms_code, stopRef], values: [AW1, BC2, CM3, DS4, EP5, FX6, GW7, IN8, JC9, LB10, MP11, NW12, PL13, RP14, TP15, TH16], unique: true, nouns: [stop code, code]}
      boardings: {spellings: [passengers, weekly_users], range: [20, 6000], nouns: [boardings, passengers], says: ["has {} people getting on"], high: [busy, popular], low: [quiet]}
      bike_racks: {spellings: [cycle_stands, numRacks], range: [0, 30], nouns: [bike racks, cycle stands], says: ["has {} bike racks"]}
  line:
    nouns: [bus, line, bus route, service]
    names: ["42", "6", X9, 15A, Hopper]
    attributes:
      operator: {spellings: [company, agency], values: [Bluebird, Valley Coaches, Townlink], nouns: [operator, bus company], says: ["is run by {}"]}
      mode: {spellings: [vehicle_type, busType], values: [double-decker, single-decker, minibus], nouns: [kind of bus, vehicle], says: ["is a {}"]}
      electric: {spellings: [zero_emission, isElectric], when_true: [is electric, runs on batteries], when_false: [is diesel]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is one stop from]
    target_nouns: [neighbour, neighbouring stop]
    edge_nouns: [leg, hop, link]
    attributes:
      minutes: {spellings: [time, ride_minutes], range: [1, 12], nouns: [journey time, ride time], says: ["takes {}"], high: [slow, long], low: [quick, short]}
