# Model-written.
version: 1
writer: quiz setter
kinds:
  station:
    nouns: [station, stop, light rail stop]
    names: [Anvil Quay, Birchall, Cooper's Field, Delph Road, Exhibition Centre, Fallowby, Grange North, Harrop, Ivy Cross, Jute Mills, Kirkstead, Limepit Lane, Mossgiel, New Tannery, Ormsby Park, Pendrell, Royal Arcade, Skelder]
    attributes:
      zone: {spellings: [fare_zone, ticketZone], range: [1, 5], nouns: [zone, fare zone], says: ["is in zone {}", "lies in zone {}"], high: [far out], low: [central]}
      opened: {spellings: [year_opened, openingYear], range: [1982, 2023], nouns: [opening year], says: ["opened in {}"], high: [new, young], low: [old]}
      platforms: {spellings: [platform_count, numPlatforms], range: [1, 6], nouns: [platforms], says: ["has {} platforms"]}
      boardings: {spellings: [daily_boardings, riders], range: [120, 38000], nouns: [boardings, passengers], says: ["has {} boardings"], high: [busy], low: [quiet]}
      architect: {spellings: [designed_by, designer], values: [Voss, Haldane, Merriam, Okoro], nouns: [architect, designer], says: ["was designed by {}"]}
      elevated: {spellings: [is_elevated, onViaduct], when_true: [is elevated, stands on a viaduct], when_false: [is at street level]}
      latitude: {range: [54.10, 54.32], nouns: [latitude], high: [northerly, far north], low: [southerly, far south]}
      longitude: {range: [-2.10, -1.72], nouns: [longitude], high: [easterly, far east], low: [westerly, far west]}
  line:
    nouns: [line, light rail line, route]
    names: [Saffron, Indigo, Canal, Airport, Loop, Copper]
    attributes:
      driverless: {spellings: [automated, isDriverless], when_true: [is driverless, is automated], when_false: [has drivers]}
      fleet: {spellings: [vehicles, fleet_size], range: [6, 60], nouns: [fleet size, vehicles], says: ["has {} vehicles"]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is adjacent to, neighbours]
    target_nouns: [neighbour, neighbouring stop]
    edge_nouns: [section, link, hop]
    attributes:
      minutes: {spellings: [time, run_minutes], range: [1, 9], nouns: [running time, journey time], says: ["takes {}"], high: [slow], low: [quick]}
