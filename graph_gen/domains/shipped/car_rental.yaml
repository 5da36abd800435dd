# Model-written.
version: 1
writer: manager
kinds:
  VEHICLE:
    spellings: [car, FleetUnit]
    nouns: [vehicle, car, unit]
    names: [Unit 114, Unit 207, Silver Estate, Van 9, Blue Compact, Exec Saloon 3]
    attributes:
      PLATE: {spellings: [registration, reg_no], values: [KX21 TRV, LM70 PDA, WN19 ZUC, BD22 HHK, YR68 OLE, FG23 NNS], unique: true, nouns: [plate, registration, reg]}
      ODOMETER_KM: {spellings: [mileage_km, distanceKm], range: [500, 190000], nouns: [mileage, odometer reading], says: ["has done {}", "has {} on the clock"], high: [high-mileage], low: [low-mileage]}
      DAY_RATE: {spellings: [daily_price, tariff], range: [25, 240], nouns: [day rate, price], says: ["goes out at {} a day", "costs {}"], high: [expensive, dear], low: [cheap]}
      FUEL: {spellings: [powertrain, fuelType], values: [petrol, diesel, hybrid, electric], nouns: [fuel, powertrain], says: ["is {}", "runs on {}"]}
      MODEL_YR: {spellings: [year, built], range: [2015, 2025], nouns: [model year], says: ["is a {} model"], high: [new], low: [old]}
  BRANCH:
    spellings: [depot, rental_location]
    nouns: [branch, depot, location]
    names: [Airport T2, City Central, Dockside, Westgate Retail Park, Kelby Station]
    attributes:
      OPEN_24H: {spellings: [alwaysOpen, round_the_clock], when_true: [is open round the clock, never closes], when_false: [closes overnight]}
  RENTER:
    spellings: [customer, Hirer]
    nouns: [renter, customer, driver]
    names: [Colin Ashby, Zara Naidoo, Emil Rask, Tessa Okoye, Juan Pellicer, Ingrid Sole]
    attributes:
      AGE: {spellings: [driver_age, ageYears], range: [19, 80], nouns: [age], says: ["is {} years old"], high: [old], low: [young]}
relations:
  RENTED:
    spellings: [hired, rental_agreement]
    source: RENTER
    target: VEHICLE
    verbs: [rented, hired, took out]
    verbs_back: [was rented by, went out to]
    edge_nouns: [rental, hire]
    attributes:
      CHARGE: {spellings: [billed, invoice_total], range: [30, 3200], nouns: [charge, bill, rental income], says: ["was billed at {}"], high: [big], low: [small]}
      START_DT: {spellings: [pickup_date, dateOut], range: [2023-01-01, 2025-10-31], nouns: [pickup date, start date], says: ["started in {}"], high: [recent], low: [early]}
  HOME_BRANCH: {spellings: [basedAt, owning_depot], source: VEHICLE, target: BRANCH, one: target, verbs: [is based at, belongs to], verbs_back: [owns, is home to], target_nouns: [home branch, base]}
  PARKED_AT: {spellings: [current_location, nowAt], source: VEHICLE, target: BRANCH, one: target, verbs: [is parked at, is sitting at], verbs_back: [has on the lot], target_nouns: [current location]}
