# Model-written.
version: 1
writer: browser
kinds:
  Port:
    spellings: [Harbour, terminal, quay]
    nouns: [port, harbour, place]
    names: [Skerrin Pier, Mornay Town, Eastvoe, Cape Lorn, Sandhaven, Inner Tolm, Gannet Quay, New Ness]
    attributes:
      locode: {spellings: [code, port_id], values: [SKP, MOT, EVO, CLN, SHV, ITM, GNQ, NNS], unique: true, nouns: [code]}
      traffic: {spellings: [annual_passengers, pax], range: [900, 1800000], nouns: [passengers, traffic], says: ["handles {} passengers"], high: [busy], low: [quiet]}
      berths: {spellings: [docks, num_berths], range: [1, 14], nouns: [berths], says: ["has {} berths"], high: [big, large], low: [small]}
      nation: {spellings: [country, state], values: [Vellany, Corrowen, Esmark], nouns: [country], says: ["is in {}"]}
relations:
  SAILS_TO:
    source: Port
    target: Port
    spellings: [FERRY, crossing, route]
    verbs: [has a ferry to, sails to, has a boat to]
    verbs_back: [has a ferry from, gets boats from]
    target_nouns: [destination]
    source_nouns: [origin]
    edge_nouns: [ferry, crossing, boat, sailing]
    attributes:
      dist_km: {spellings: [distance_km, length_km], range: [3, 420], nouns: [distance, length], says: ["is {} long", "covers {}"], high: [long], low: [short]}
      crossing_minutes: {spellings: [duration_minutes, time_minutes], range: [10, 780], nouns: [crossing time, time], says: ["takes {}"], high: [slow], low: [quick, fast]}
      takes_cars: {spellings: [vehicle_deck, roro], when_true: [takes cars, carries cars], when_false: [is foot passengers only]}
