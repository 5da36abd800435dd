# Model-written.
version: 1
writer: engineer
kinds:
  SUBSTATION:
    spellings: [bus, GridNode, switching_station]
    nouns: [substation, sub, bus]
    names: [Alder Cross, Kiln Road, Westmoor, Ferry Point, SS-14, High Tarn, Saltings]
    attributes:
      VOLT_KV: {spellings: [voltage, nominalKv], range: [11, 400], nouns: [voltage], says: ["runs at {} kv"], high: [high voltage], low: [low voltage]}
      PEAK_MW: {spellings: [peak_demand, maxLoad], range: [2.0, 900.0], nouns: [peak load, demand], says: ["peaks at {} mw"], high: [heavily loaded], low: [lightly loaded]}
      COMM_YR: {spellings: [commissioned, yearBuilt], range: [1950, 2024], nouns: [commissioning year], says: ["was built in {}", "went live in {}"], high: [new], low: [old]}
  PLANT:
    spellings: [generator, PowerStation]
    nouns: [plant, generator, power station]
    names: [Gull Bank, Blackwater B, Sunny Acre, Tarn Falls, Unit 7, Long Reach]
    attributes:
      FUEL: {spellings: [technology, energy_source], values: [wind, solar, gas, hydro, nuclear], nouns: [fuel, technology], says: ["runs on {}"]}
      CAP_MW: {spellings: [capacity, nameplate], range: [5, 2400], nouns: [capacity, output, rating], says: ["can put out {} mw"], high: [big, powerful], low: [small]}
      COMM_YR: {spellings: [commissioned, online_year], range: [1960, 2025], nouns: [commissioning year], says: ["came online in {}"], high: [new], low: [old]}
      BLACK_START: {spellings: [blackStartCapable, self_start], when_true: [can black start], when_false: [needs grid power to start]}
  OPERATOR:
    spellings: [utility, Company]
    nouns: [operator, utility, company]
    names: [Northfen Lines, Estuary Power, GridCo 3, Fell Energy, Civic Light]
relations:
  TIE_LINE:
    spellings: [circuit, CONNECTS, branch]
    source: SUBSTATION
    target: SUBSTATION
    two_way: true
    verbs: [is tied to, has a line to]
    target_nouns: [neighbour]
    edge_nouns: [line, circuit]
    attributes:
      length_km: {spellings: [route_km, lengthKm], range: [1.0, 180.0], nouns: [length], says: ["is {} long"], high: [long], low: [short]}
      BURIED: {spellings: [underground, isCable], when_true: [is underground, is buried], when_false: [is overhead]}
  FEEDS: {spellings: [injects_at, connectionPoint], source: PLANT, target: SUBSTATION, one: target, verbs: [feeds, exports to], verbs_back: [is fed by], target_nouns: [connection point]}
  RUNS: {spellings: [operates, OWNS], source: OPERATOR, target: PLANT, one: source, verbs: [runs, operates], verbs_back: [is run by], source_nouns: [operator]}
