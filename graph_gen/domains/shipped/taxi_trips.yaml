# Model-written.
version: 1
writer: analyst
kinds:
  trip_log:
    spellings: [rides, TRIPS]
    nouns: [trip, ride, journey]
    names: [trip 1001, trip 1017, trip 1042, trip 1108, trip 1250, trip 1333]
    attributes:
      trip_id: {spellings: [ride_no, id], range: [1000, 1999], nouns: [trip id, id], says: ['has the id {}']}
      drv_name: {spellings: [driver, cabbie], values: [Ossie Vale, Rina Kemp, Walt Dunne, Farah Loy], nouns: [driver, driver name], says: ['was driven by {}']}
      pu_zone: {spellings: [pickup, from_zone], values: [Old Town, Docks, University, Airfield], nouns: [pickup zone, origin], says: ['started in {}', 'was picked up in {}']}
      do_zone: {spellings: [dropoff, to_zone], values: [Old Town, Docks, University, Airfield], nouns: [drop-off zone, destination], says: ['ended in {}', 'went to {}']}
      dist_km: {spellings: [distance_km, TripKm], range: [0.6, 48.0], nouns: [distance, length], says: ['covered {}'], high: [long], low: [short]}
      fare_amt: {spellings: [fare, price], range: [4, 130], nouns: [fare, price], says: ['cost {}'], high: [expensive], low: [cheap]}
      tip_amt: {spellings: [tip, gratuity], range: [0, 25], nouns: [tip, gratuity], says: ['got a tip of {}'], high: [generous], low: [stingy]}
      pax_cnt: {spellings: [passengers, num_pax], range: [1, 6], nouns: [number of passengers, passenger count], says: ['carried {} passengers'], high: [full, crowded], low: [empty]}
      pmt_typ: {spellings: [payment, pay_method], values: [cash, card, account], nouns: [payment type, payment method], says: ['was paid by {}']}
      prebkd: {spellings: [prebooked_yn, booked_flag], values: [Y, N], nouns: [prebooked flag], says: ['has the prebooked flag {}']}
      trip_dt: {spellings: [date, ride_date], range: [2024-01-01, 2025-11-30], nouns: [date, trip date], says: ['was made on {}'], high: [recent, late], low: [early]}
