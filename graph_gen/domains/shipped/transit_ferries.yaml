# Model-written.
version: 1
writer: careful traveller
kinds:
  station:
    nouns: [pier, stop, wharf, ferry stop, station]
    names: [Auk Point, Brine Steps, Cormorant Quay, Dulse Bay, Eider Island, Fulmar Head, Gull Rock, Herring Slip, Inchmarra, Kelp Cove, Lantern Wharf, Mussel Hard, North Mole, Oyster Reach, Port Sellin, Ropewalk, Skerry Sound, Tern Haven]
    attributes:
      zone: {spellings: [fare_zone, fareBand], range: [1, 4], nouns: [zone, fare zone], says: ["is in zone {}"], high: [far out], low: [central]}
      accessible: {spellings: [wheelchair_access, stepFree], nouns: [wheelchair access], when_true: [is wheelchair accessible, is step-free], when_false: [is not accessible]}
      waiting_room: {spellings: [hasWaitingRoom, indoor_waiting], nouns: [waiting room], when_true: [has a waiting room], when_false: [has no waiting room]}
      cafe: {spellings: [has_cafe, refreshments], nouns: [cafe], when_true: [has a cafe], when_false: [has no cafe]}
      berths: {spellings: [berth_count, numBerths], range: [1, 8], nouns: [berths], says: ["has {} berths"]}
      parish: {spellings: [locality, district], values: [Stroma, Westray Side, Culver, Marram], nouns: [parish], says: ["is in {}"]}
      passengers: {spellings: [weekly_passengers, patronage], range: [60, 45000], nouns: [passengers, passenger numbers], says: ["handles {} passengers"], high: [busy], low: [quiet]}
      latitude: {range: [57.60, 57.95], nouns: [latitude], high: [northerly, far north], low: [southerly, far south]}
      longitude: {range: [-6.30, -5.70], nouns: [longitude], high: [easterly, far east], low: [westerly, far west]}
  line:
    nouns: [line, ferry, ferry route, service]
    names: [F1, F7, Clipper, Harbour, Outer Isles, Seal]
    attributes:
      operator: {spellings: [company, run_by], values: [Tidelink, Bluewater, Macrae Marine], nouns: [operator, ferry company], says: ["is run by {}"]}
      carries_cars: {spellings: [car_ferry, vehiclesAllowed], when_true: [carries cars, is a car ferry], when_false: [is for foot passengers only]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is one stop from]
    target_nouns: [neighbour, neighbouring pier]
    edge_nouns: [crossing, leg, link]
    attributes:
      time: {spellings: [minutes, crossing_minutes], range: [4, 50], nouns: [crossing time, sailing time], says: ["takes {}"], high: [slow], low: [quick]}
