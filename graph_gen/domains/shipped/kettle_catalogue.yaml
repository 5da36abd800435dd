# Model-written.
version: 1
writer: analyst
kinds:
  kettle_models:
    spellings: [products, KETTLE]
    nouns: [kettle, model, kettle model]
    names: [Aqua 200, Brisk Mini, Copperline, Duo Temp, Ember XL, Flow 9]
    attributes:
      brand_nm: {spellings: [make, manufacturer], values: [Halden, Norvik, Tessaro, Quillon], nouns: [brand, maker], says: ['is made by {}']}
      cap_l: {spellings: [capacity, volume_l], range: [0.5, 2.5], nouns: [capacity, volume], says: ['holds {} litres'], high: [large, big], low: [small]}
      pwr_w: {spellings: [watts, wattage], range: [800, 3100], nouns: [power, wattage], says: ['draws {} watts'], high: [powerful], low: [weak]}
      rrp: {spellings: [price, list_price], range: [12, 180], nouns: [price, retail price], says: ['costs {}', 'sells for {}'], high: [expensive, costly], low: [cheap, affordable]}
      body_mtl: {spellings: [material, casing], values: [steel, glass, plastic, ceramic], nouns: [material, body material], says: ['is made of {}']}
      boil_seconds: {spellings: [boil_time_seconds, BoilSeconds], range: [45, 300], nouns: [boil time], says: ['boils in {}'], high: [slow], low: [fast, quick]}
      discont: {spellings: [discontinued_flag, eol], values: [T, F], nouns: [discontinued flag], says: ['has the discontinued flag {}']}
      rel_yr: {spellings: [launch_year, introduced], range: [2010, 2025], nouns: [release year, launch year], says: ['came out in {}', 'was released in {}'], high: [new, recent], low: [old]}
      avg_rtg: {spellings: [stars, review_score], range: [1.5, 5.0], nouns: [rating, review score], says: ['is rated {}'], high: [good, highly rated], low: [bad, poorly rated]}
