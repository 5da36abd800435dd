# Model-written.
version: 1
writer: browser
kinds:
  Model:
    spellings: [Car, vehicle, car_model]
    nouns: [car, model, vehicle]
    names: [Breeze, Ranger Six, City One, Tern GT, Nomad, Family Plus, Spark E, Long Way]
    attributes:
      msrp: {spellings: [list_price, basePrice], range: [9000, 95000], nouns: [price, list price], says: ["costs {}", "sells for {}"], high: [expensive, dear, pricey], low: [cheap, affordable]}
      top_speed: {spellings: [vmax, maxSpeed], range: [85, 190], nouns: [top speed, speed], says: ["does {}", "goes up to {}"], high: [fast, quick], low: [slow]}
      mpg: {spellings: [fuel_economy, efficiency], range: [18, 75], nouns: [mpg, fuel economy], says: ["gets {} to the gallon"], high: [economical, efficient], low: [thirsty]}
      launch_year: {spellings: [introduced, year], range: [1995, 2025], nouns: [year, launch year], says: ["came out in {}", "was launched in {}"], high: [new, recent, late], low: [old]}
      capacity: {spellings: [seats, num_seats], range: [2, 8], nouns: [seats], says: ["seats {}", "fits {} people"], high: [roomy]}
      fuel: {spellings: [powertrain, fuelType], values: [petrol, diesel, electric, hybrid], nouns: [fuel], says: ["runs on {}", "is {}"]}
  Marque:
    spellings: [Manufacturer, make, brand]
    nouns: [brand, maker, make, carmaker]
    names: [Halvard, Tessaro, Kinmoto, Brightwell Motors]
    attributes:
      origin: {spellings: [country, hq_country], values: [Norway, Italy, Japan, Wales], nouns: [country], says: ["is from {}", "is based in {}"]}
  Group:
    spellings: [Parent, holding_company]
    nouns: [group, parent company]
    names: [Axle Holdings, Northern Auto Group, Meridane]
  Dealer:
    spellings: [Showroom, garage, retailer]
    nouns: [dealer, garage, showroom]
    names: [Cobb and Daughter, Ringroad Cars, Valley Autos, Pym's, Top Deal]
    attributes:
      town: {spellings: [city, location], values: [Brexley, Kelmouth, Aldwater], nouns: [town], says: ["is in {}"]}
relations:
  HAS_MODEL:
    source: Marque
    target: Model
    spellings: [MAKES, builds]
    one: source
    verbs: [makes, builds, produces]
    verbs_back: [is made by, is built by]
    source_nouns: [maker, manufacturer]
  PART_OF:
    source: Marque
    target: Group
    spellings: [OWNED_BY, parent_id]
    one: target
    verbs: [is part of, belongs to, is owned by]
    verbs_back: [owns]
    target_nouns: [owner, parent company]
  STOCKS:
    source: Dealer
    target: Model
    spellings: [SELLS, offers, inventory]
    verbs: [sells, stocks, has, carries]
    verbs_back: [is sold by, is sold at]
    source_nouns: [seller, stockist]
    edge_nouns: [offer]
    attributes:
      units: {spellings: [qty, in_stock], range: [1, 25], nouns: [stock, units], says: ["has {} in stock"]}
  REPLACED:
    source: Model
    target: Model
    spellings: [SUCCESSOR_OF, supersedes]
    one: target
    verbs: [replaced, took over from, succeeded]
    verbs_back: [was replaced by]
    source_nouns: [successor, replacement]
    target_nouns: [predecessor]
