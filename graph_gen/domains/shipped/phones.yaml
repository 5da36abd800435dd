# Model-written.
version: 1
writer: student
kinds:
  Handset:
    spellings: [Phone, device, product]
    nouns: [phone, handset, mobile]
    names: [Pebble 4, Pebble Mini, Arc Pro, Note Nine, Go Lite, Fold Up, Vista X2]
    attributes:
      rrp: {spellings: [price, retail_price], range: [60, 1600], nouns: [price], says: ["costs {}", "sells for {}"], high: [expensive, dear], low: [cheap]}
      screen_inches: {spellings: [display_size, diagonal], range: [4.0, 7.8], nouns: [screen size, screen], says: ["has a {} inch screen"], high: [big, large], low: [small, compact]}
      battery_hours: {spellings: [runtime_hours, standbyHours], range: [8, 60], nouns: [battery life], says: ["lasts {}"], high: [long-lasting]}
      grams: {spellings: [weight_g, mass], range: [110, 290], nouns: [weight], says: ["weighs {} grams"], high: [heavy], low: [light]}
      release_date: {spellings: [launched, availableFrom], range: [2016-01-01, 2025-10-31], nouns: [release date], says: ["came out in {}", "was released in {}"], high: [new, recent, late], low: [old]}
      waterproof: {spellings: [is_waterproof, ip_rated], when_true: [is waterproof], when_false: [is not waterproof]}
  Vendor:
    spellings: [Brand, oem, manufacturer]
    nouns: [brand, maker, company]
    names: [Orrel, Quanta Bell, Nimbo, Tamber Lane]
  Carrier:
    spellings: [Network, operator, provider]
    nouns: [network, carrier, provider]
    names: [Skyreach, Talkwell, Moor Mobile]
  Subscriber:
    spellings: [User, customer]
    nouns: [customer, person, user, subscriber]
    names: [Jade Whitlow, Omar Fenn, Cass Ibarra, Leo Mundy, Priti Sallis, Walt Egan]
    attributes:
      city: {spellings: [town, home_city], values: [Fairsea, Tornby, Menby], nouns: [city], says: ["lives in {}"]}
  Contract:
    spellings: [Plan, subscription]
    nouns: [contract, plan, deal]
    names: [C-501, C-517, C-620, C-644, C-702, C-788]
    attributes:
      monthly: {spellings: [monthly_fee, charge], range: [6, 85], nouns: [monthly cost, bill, price], says: ["costs {} a month"], high: [expensive], low: [cheap]}
      ends: {spellings: [expiry, end_date], range: [2025-01-01, 2028-12-31], nouns: [end date], says: ["ends in {}", "runs out in {}"], high: [late], low: [early]}
relations:
  BRAND:
    source: Handset
    target: Vendor
    spellings: [MADE_BY, vendor_id]
    one: target
    verbs: [is made by, comes from]
    verbs_back: [makes, builds]
    target_nouns: [maker, brand]
  HOLDS:
    source: Subscriber
    target: Contract
    spellings: [SIGNED, HAS]
    one: source
    verbs: [has, signed, holds]
    verbs_back: [belongs to, was signed by]
    source_nouns: [holder]
  INCLUDES:
    source: Contract
    target: Handset
    spellings: [device_id, FOR]
    one: target
    verbs: [comes with, includes]
    verbs_back: [comes on, is included in]
  WITH:
    source: Contract
    target: Carrier
    spellings: [carrier_id, PROVIDED_BY]
    one: target
    verbs: [is with, is on]
    verbs_back: [provides, runs]
    target_nouns: [network]
  CALLED:
    source: Subscriber
    target: Subscriber
    spellings: [rang, PHONED]
    verbs: [called, rang, phoned]
    verbs_back: [was called by, got a call from]
    source_nouns: [caller]
    edge_nouns: [call]
    attributes:
      duration_minutes: {spellings: [length_minutes, talkMinutes], range: [1, 120], nouns: [length, duration], says: ["lasted {}"], high: [long], low: [short]}
