# Model-written.
version: 1
writer: calibrator
kinds:
  station:
    nouns: [station, stop, monorail station]
    names: [Aster Quay, Belvane, Civic Dome, Drumlin Park, Expo Gate, Farrowdale, Glass Market, Halcyon Pier, Isley Heights, Juno Square, Kestrel Field, Lumen Mall, Marrow Bridge, Novara, Osprey Point, Pell Street, Quillon, Skyport]
    attributes:
      zone: {spellings: [fare_zone, tariffBand], range: [1, 4], nouns: [zone, fare zone], says: ["is in zone {}"], high: [far out], low: [central]}
      elevator: {spellings: [has_lift, wheelchairAccess], nouns: [elevator, lift], when_true: [has an elevator, is wheelchair accessible], when_false: [has no elevator, is stairs only]}
      restrooms: {spellings: [toilets, has_wc], nouns: [restrooms, bathrooms], when_true: [has restrooms, has a bathroom], when_false: [has no restrooms]}
      bike_racks: {spellings: [cycle_parking, bikeStands], nouns: [bike racks, bike parking], when_true: [has bike racks], when_false: [has no bike parking]}
      district: {spellings: [neighborhood, area], values: [Bayfront, Midvale, Uplands, Old Foundry], nouns: [district, neighborhood, part of town], says: ["is in {}"]}
      opened: {spellings: [year_opened, inServiceSince], range: [1972, 2023], nouns: [opening year], says: ["opened in {}"], high: [new], low: [old]}
      daily_riders: {spellings: [ridership, boardings], range: [400, 48000], nouns: [ridership, riders a day], says: ["gets {} riders a day"], high: [busy], low: [quiet]}
      platforms: {spellings: [platform_count, numPlatforms], range: [1, 6], nouns: [platforms], says: ["has {} platforms"]}
      latitude: {range: [33.10, 33.32], nouns: [latitude], high: [far north], low: [far south]}
      longitude: {range: [131.20, 131.52], nouns: [longitude], high: [far east], low: [far west]}
  line:
    nouns: [line, monorail line]
    names: [Coral, Zephyr, Lagoon, Summit, Meridian]
    attributes:
      color: {spellings: [colour, route_color], values: [red, blue, yellow, green, silver], nouns: [color], says: ["is {}"]}
      driverless: {spellings: [automated, isUnmanned], when_true: [is driverless, is automated], when_false: [has drivers]}
      headway_minutes: {spellings: [interval_minutes, frequencyMinutes], range: [3, 20], nouns: [headway, time between trains], says: ["runs every {}"], high: [infrequent], low: [frequent]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is one stop from]
    target_nouns: [neighbor, adjacent station]
    edge_nouns: [segment, section, hop]
    attributes:
      time: {spellings: [minutes, ride_minutes], range: [1, 8], nouns: [travel time, ride time], says: ["takes {}"], high: [slow], low: [quick]}
      length_km: {spellings: [distance_km, beamKm], range: [0.4, 5.5], nouns: [length, track distance], says: ["is {} long"], high: [long], low: [short]}
  transfer:
    source: station
    target: station
    two_way: true
    verbs: [has a walkway to, has a walking transfer to]
    edge_nouns: [walkway, walking transfer]
