# Model-written.
version: 1
writer: student
kinds:
  Province:
    spellings: [Region, admin_area, canton]
    nouns: [province, region]
    names: [Northmark, Sallow, Upper Dene, Westreach, Carrow, The Fens, Lorn]
    attributes:
      abbr: {spellings: [code, iso], values: [NMK, SLW, UDN, WRC, CRW, FNS, LRN], unique: true, nouns: [abbreviation, code]}
      land_area: {spellings: [area, size_sq_km], range: [400, 90000], nouns: [area, size], says: ["covers {} square km"], high: [big, large], low: [small]}
      residents: {spellings: [population, pop], range: [30000, 7000000], nouns: [population, people], says: ["has {} people"], high: [populous], low: [sparsely populated]}
      crops: {spellings: [produce, farm_goods], values: [wheat, apples, barley, grapes, hops], several: true, nouns: [crop], says: ["grows {}"]}
  City:
    spellings: [Town, municipality]
    nouns: [city, town]
    names: [Aldmouth, Kessick, Port Ellery, Dunmarrow, Highcross, Saltby, Wenlow, Tarrant]
    attributes:
      residents: {spellings: [population, pop], range: [4000, 1900000], nouns: [population, people, inhabitants], says: ["has {} people", "is home to {}"], high: [big, large], low: [small]}
      altitude_metres: {spellings: [elevation_metres, heightMetres], range: [0, 1600], nouns: [altitude, height], says: ["is {} above sea level"], high: [high], low: [low]}
  Castle:
    spellings: [Fort, monument]
    nouns: [castle, fort]
    names: [Raven Keep, Castle Dray, The Pale Tower, Fort Amity, Stonegarth]
    attributes:
      erected: {spellings: [built, year_built], range: [1020, 1780], nouns: [year built], says: ["was built in {}", "dates from {}"], high: [new], low: [old, ancient]}
      visitors: {spellings: [annual_visits, attendance], range: [500, 800000], nouns: [visitors], says: ["gets {} visitors"], high: [popular, busy], low: [quiet]}
relations:
  CONTAINS:
    source: Province
    target: City
    spellings: [HAS, includes]
    one: source
    verbs: [contains, has, includes]
    verbs_back: [is in, lies in, belongs to]
  SEAT:
    source: City
    target: Province
    spellings: [CAPITAL_OF, governs]
    one: source
    verbs: [is the capital of, is the seat of]
    verbs_back: [is governed from, has as its capital]
    source_nouns: [capital, seat]
  ADJOINS:
    source: Province
    target: Province
    spellings: [BORDERS, adjacent]
    two_way: true
    verbs: [borders, is next to, touches, adjoins]
    target_nouns: [neighbour]
    edge_nouns: [border]
    attributes:
      length_km: {spellings: [border_km, km], range: [5, 600], nouns: [length], says: ["is {} long"], high: [long], low: [short]}
  IN:
    source: Castle
    target: City
    spellings: [LOCATED_IN, city_id]
    one: target
    verbs: [is in, stands in]
    verbs_back: [has]
    target_nouns: [location]
  TWINNED:
    source: City
    target: City
    spellings: [sister_city, TWIN_OF]
    two_way: true
    verbs: [is twinned with]
    target_nouns: [twin town, sister city]
