# Model-written.
version: 1
writer: visitor
kinds:
  station:
    nouns: [stop, station, tram stop]
    names: [Old Bridge, Opera, Fish Market, Belvar, Castle Gate, Zoo, Lindora, Mirov Square, Salt Tower, Vinara, Dorrin, Glass Museum, North Baths, Ketterhof, Sant Elo, University]
    attributes:
      district: {spellings: [quarter, cityDistrict], values: [Old Town, Riverside, Novara, Upper Hill], nouns: [district, quarter, part of the city], says: ["is in {}"]}
      tariffZone: {spellings: [zone, fare_area], values: [A, B, C], nouns: [zone, tariff zone], says: ["is in zone {}"]}
      ticketMachine: {spellings: [has_tvm, ticket_vending], nouns: [ticket machine], when_true: [has a ticket machine, sells tickets], when_false: [has no ticket machine]}
      barrierFree: {spellings: [accessible, level_boarding], nouns: [wheelchair access], when_true: [is barrier-free, is wheelchair accessible], when_false: [is not accessible]}
      elevation_metres: {spellings: [altitude_metres, height_metres], range: [4, 310], nouns: [elevation, altitude, height], says: ["is {} above the sea"], high: [high], low: [low]}
      dailyBoardings: {spellings: [passengers, boardings_per_day], range: [150, 24000], nouns: [passengers, boardings], says: ["has {} passengers a day"], high: [busy, much used], low: [quiet, calm]}
      latitude: {range: [47.01, 47.14], nouns: [latitude], high: [northern, far north], low: [southern, far south]}
      longitude: {range: [15.30, 15.52], nouns: [longitude], high: [eastern, far east], low: [western, far west]}
  line:
    nouns: [line, tram, tram line]
    names: ["4", "17", T2, Ring, Panorama]
    attributes:
      colour: {spellings: [color, lineColour], values: [red, blue, yellow, green, white], nouns: [colour], says: ["is {}"]}
      heritage: {spellings: [is_historic, vintageCars], when_true: [is historic, uses old-time trams], when_false: [is modern]}
      since: {spellings: [opened, first_year], range: [1891, 2019], nouns: [opening year], says: ["opened in {}", "has run since {}"], high: [new, young], low: [old]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is beside, is adjacent to]
    target_nouns: [neighbour, neighbour stop]
    edge_nouns: [section, link]
    attributes:
      length_km: {spellings: [distance_km, track_km], range: [0.2, 2.4], nouns: [length, distance], says: ["is {} long"], high: [long], low: [short]}
