# Model-written.
version: 1
writer: examiner
kinds:
  station:
    nouns: [station, stop, cable car station]
    names: [Alto Verin, Brisca Market, Condor Gate, Dry Ravine, El Tarro, Fuller Steps, Goat Saddle, High Cistern, Isolde Park, Juncal, Kite Hill, Lower Quay, Miravent, Nine Wells, Observatory, Pardo Terrace, Rope Works, Santa Ulma]
    attributes:
      altitude_metres: {spellings: [elevation, height_m], range: [15, 1450], nouns: [altitude, elevation, height], says: ["stands at {}"], high: [high], low: [low]}
      daily_riders: {spellings: [boardings, ridership], range: [300, 24000], nouns: [daily riders, ridership], says: ["has {} riders a day"], high: [busy], low: [quiet]}
      district: {spellings: [quarter, neighbourhood], values: [Riverside, Upper Town, Las Lomas, Eastridge], nouns: [district, area], says: ["is in {}"]}
      opened: {spellings: [year_opened, since], range: [1974, 2024], nouns: [opening year], says: ["opened in {}"], high: [new], low: [old]}
      wheelchair_access: {spellings: [accessible, stepFree], nouns: [wheelchair access], when_true: [is accessible, is step-free], when_false: [is not accessible]}
      has_cafe: {spellings: [cafe, refreshments], nouns: [cafe], when_true: [has a cafe], when_false: [has no cafe]}
      latitude: {range: [41.10, 41.24], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {range: [12.30, 12.48], nouns: [longitude], high: [easterly], low: [westerly]}
  line:
    nouns: [line, cable car, gondola]
    names: [Silver, Crimson, Skyway, Ridge, C3]
    attributes:
      cabin_capacity: {spellings: [seats, personsPerCabin], range: [6, 60], nouns: [cabin capacity, cabin size], says: ["takes {} people a cabin"], high: [roomy], low: [cramped]}
      manufacturer: {spellings: [maker, builtBy], values: [Aerolin, Brugger Seil, Tessaro], nouns: [manufacturer, maker], says: ["was built by {}"]}
      bikes_allowed: {spellings: [bicycles, takesBikes], when_true: [takes bikes], when_false: [does not take bikes]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is one stop from]
    target_nouns: [neighbour]
    edge_nouns: [span, stretch, section]
    attributes:
      time: {spellings: [minutes, ride_minutes], range: [2, 11], nouns: [ride time], says: ["takes {}"], high: [slow], low: [quick]}
      length_km: {spellings: [span_km, distance_km], range: [0.4, 3.2], nouns: [length], says: ["is {} long"], high: [long], low: [short]}
  transfer:
    source: station
    target: station
    two_way: true
    verbs: [has a walkway to, has a walking transfer to]
    edge_nouns: [walkway, transfer]
