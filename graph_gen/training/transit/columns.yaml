# Model-written. Columns that a generated network may gain.
#   of: what has it (a station, unless given)      chance: that a network has it
#   spellings: names for the column                values: lists, one of which it draws from
#   says: its words in each style of frames.txt    like: columns beside which it would be a double

- of: link
  chance: 0.78
  spellings: [time, time, time, minutes, travel_time, run_minutes, journey_time, duration_seconds, travelTime]
  values: [[1, 2, 3, 4, 5, 7], [1.5, 2.0, 2.5, 3.0, 4.5]]
  says: {time: [time]}
- of: link
  chance: 0.3
  spellings: [length_km, distance_km, km, distance_miles, length_metres, distanceKm]
  values: [[0.4, 0.8, 1.2, 2.5, 6.0]]
  says: {length: [length]}

- chance: 0.75
  spellings: [zone, zone, zone, fare_zone, zone_id, travelZone, tariff_zone]
  values: [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4], [1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 9]]
  says: {zone: &zone [zone, zone, zone, zone, fare zone], code: *zone, attribute: *zone}
  like: zone
- chance: 0.55
  spellings: [passengers, ridership, footfall, daily_entries, annual_passengers, boardings, usage]
  values: [[500, 1000, 2500, 5000, 8000, 12000, 20000, 50000], [100000, 250000, 1000000, 1500000, 4000000]]
  says:
    passengers: [passengers, riders, passengers]
    quantity: [passengers, riders]
    measure: &usage [ridership, footfall, passenger count, usage]
    attribute: *usage
  like: crowd|popular
- chance: 0.4
  spellings: [opened, year_opened, openingYear, built, opening_year]
  values: [[1868, 1890, 1900, 1907, 1925, 1938, 1950, 1969, 1985, 1999, 2000, 2012]]
  says: {opened: [opening year], attribute: [opening year]}
  like: \b(age|era)\b
- chance: 0.4
  spellings: [platforms, platform_count, numPlatforms]
  values: [[1, 2, 3, 4, 6, 8, 10]]
  says: {quantity: [platforms], platforms: [platforms]}
  like: platform
- chance: 0.2
  spellings: [depth, depth_metres, depth_m]
  values: [[5, 10, 12.5, 20, 30, 45]]
  says: {depth: [depth], measure: [depth], attribute: [depth]}
  like: depth
- chance: 0.55
  spellings: [step_free, wheelchair_boarding, accessible, stepFree, disabled_access, ada]
  says:
    quality: [step-free, step free, accessible, wheelchair accessible]
    amenity: [step-free access, wheelchair access, disabled access]
  like: access|step|barrier|wheelchair|level boarding
- chance: 0.35
  spellings: [toilets, has_toilets, wc, restrooms]
  says: {amenity: [toilets, a toilet, restrooms, a loo, a bathroom]}
  like: toilet|restroom
- chance: 0.3
  spellings: [car_park, parking, hasParking]
  says: {amenity: [parking, a car park, a parking lot]}
  like: park
- chance: 0.3
  spellings: [has_rail, rail, national_rail]
  says: {amenity: [national rail, a rail connection, mainline rail]}
  like: rail
- chance: 0.3
  spellings: [borough, local_authority, boroughName]
  values: [[Harnet, Wexham, Tolbury, South Mere], [Bayfront, Eastvale, Little Corfu, Kingsmead]]
  says: {place: [borough], attribute: [borough]}
  like: borough

- of: line
  chance: 0.4
  spellings: [operator, agency, operated_by]
  values: [[Citylink, Norrail, Valley Transit], [MetroCo, Bluebird, Coast Lines]]
  says: {operator: [operator, company], of_line: [operator]}
  like: operator|owner
- of: line
  chance: 0.4
  spellings: [mode, route_type, vehicle_type]
  values: [[tram, bus, ferry], [express, local], [light rail, bus, funicular]]
  says: {mode: [mode], of_line: [mode, type]}
- of: line
  chance: 0.3
  spellings: [night_service, runs_all_night, nightTrains]
  says: {night: [night service]}
  like: night
