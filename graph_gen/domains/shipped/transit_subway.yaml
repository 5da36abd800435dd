# Model-written.
version: 1
writer: rider
kinds:
  station:
    nouns: [station, stop, subway stop]
    names: [9th St, 47th St, 112th St, Alder Av, Bixby Sq, Corliss, Dutch Slip, Ferris Blvd, Gannet Bay, Hoyle, Ironworks, Kemp Plaza, Lyle Pkwy, Mott Yards, Navy Point, Tech Center]
    attributes:
      ada: {spellings: [accessible, ADA_compliant, hasElevator], nouns: [accessibility, elevator], when_true: [is accessible, has an elevator, is ADA compliant], when_false: [is not accessible, has no elevator]}
      underground: {spellings: [is_underground, belowGrade], when_true: [is underground, is below ground], when_false: [is above ground]}
      neighborhood: {spellings: [nbhd, area], values: [Eastbank, Little Malta, Foundry, Park Heights, Bayfront], nouns: [neighborhood, area], says: ["is in {}"]}
      ridership: {spellings: [weekday_riders, swipes], range: [1200, 150000], nouns: [ridership, riders, traffic], says: ["gets {} riders"], high: [busy], low: [quiet, empty]}
      entrances: {spellings: [num_entrances, exitCount], range: [1, 12], nouns: [entrances, exits], says: ["has {} entrances", "has {} exits"]}
      built: {spellings: [year_built, constructed], range: [1904, 2018], nouns: [year built], says: ["was built in {}"], high: [new], low: [old]}
      latitude: {range: [41.20, 41.45], nouns: [latitude], high: [northern, far north], low: [southern, far south]}
      longitude: {range: [-81.90, -81.55], nouns: [longitude], high: [eastern, far east], low: [western, far west]}
  line:
    nouns: [line, train, subway line]
    names: [K, V, "8", Crosstown, Shore]
    attributes:
      color: {spellings: [route_color, bulletColor], values: [red, green, gray, yellow, blue], nouns: [color], says: ["is {}"]}
      service: {spellings: [service_type, pattern], values: [express, local, shuttle], nouns: [service type], says: ["runs {}", "is {}"]}
      cars: {spellings: [cars_per_train, consistSize], range: [3, 11], nouns: [cars, cars per train], says: ["runs {} cars"]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is adjacent to]
    target_nouns: [neighbor, adjacent stop]
    edge_nouns: [segment, link, hop]
    attributes:
      minutes: {spellings: [time, travel_minutes], range: [1, 8], nouns: [travel time, run time], says: ["takes {}"], high: [slow, long], low: [fast, short]}
  transfer:
    source: station
    target: station
    two_way: true
    verbs: [has a passageway to, has a walking transfer to]
    edge_nouns: [transfer, passageway]
