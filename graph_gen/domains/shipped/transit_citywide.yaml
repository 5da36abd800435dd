# Model-written.
version: 1
writer: newcomer
kinds:
  station:
    nouns: [station, metro station, stop]
    names: [Almeda, Botanic Garden, Central Post, Doravel, East Bazaar, Fontera, Grand Stadium, Hanuri, Independence, Jasmin Hill, Korvat, Lotus Lake, Medical City, Novigrad Road, Port Gate, Radio Tower, San Telvo, Textile Park]
    attributes:
      zone: {spellings: [tariff_zone, fareRing], range: [1, 5], nouns: [zone, tariff zone], says: ["is in zone {}"], high: [far out], low: [central]}
      elevator: {spellings: [has_elevator, lift], nouns: [elevator, lift], when_true: [has an elevator, has a lift], when_false: [has no elevator]}
      toilets: {spellings: [restrooms, hasWC], nouns: [toilets, restroom], when_true: [has toilets, has a restroom], when_false: [has no toilets]}
      district: {spellings: [area, cityDistrict], values: [Centro, Marina, New Town, Belgora], nouns: [district, area], says: ["is in {}"]}
      exits: {spellings: [exit_count, entrances], range: [1, 14], nouns: [exits], says: ["has {} exits"]}
      passengers: {spellings: [daily_passengers, ridership], range: [1500, 210000], nouns: [passengers], says: ["has {} passengers"], high: [busy], low: [quiet]}
      latitude: {range: [36.60, 36.88], nouns: [latitude], high: [northern, far north], low: [southern, far south]}
      longitude: {range: [28.10, 28.48], nouns: [longitude], high: [eastern, far east], low: [western, far west]}
  line:
    nouns: [line, metro line]
    names: [M2, M5, "3", "11", Violet, Coral]
    attributes:
      mode: {spellings: [transport_type, vehicle], values: [monorail, tram, subway], nouns: [mode, type], says: ["is a {}"]}
      opened: {spellings: [year_opened, since], range: [1961, 2024], nouns: [opening year], says: ["opened in {}"], high: [new], low: [old]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is beside]
    target_nouns: [neighbor, neighbor station]
    edge_nouns: [section, link]
    attributes:
      minutes: {spellings: [time, travel_minutes], range: [1, 8], nouns: [travel time], says: ["takes {}"], high: [slow], low: [fast]}
  transfer:
    source: station
    target: station
    two_way: true
    verbs: [has a walking transfer to, has a corridor to]
    edge_nouns: [transfer, walking passage]
