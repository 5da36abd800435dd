# Model-written.
version: 1
writer: browser
kinds:
  Town:
    spellings: [Place, settlement, city]
    nouns: [town, place]
    names: [Brexley, Aldwater, Long Marrow, Tornby, St Orrin, Hallam Bridge, Nether Cope, Fairsea, Quenby Moor]
    attributes:
      code: {spellings: [short_name, abbr], values: [BRX, ALW, LMW, TNB, STO, HLB, NCP, FSE, QBM], unique: true, nouns: [code, abbreviation]}
      population: {spellings: [pop, inhabitants, residents], range: [300, 240000], nouns: [population, people, residents, inhabitants], says: ["has {} people", "is home to {} people"], high: [big, large, populous], low: [small, tiny]}
      county: {spellings: [region, shire], values: [Merrow, Dunvale, Ashshire], nouns: [county], says: ["is in {}", "lies in {}"]}
      founded: {spellings: [established, charter_year], range: [900, 1950], nouns: [founding year], says: ["was founded in {}", "dates from {}"], high: [new, young], low: [old, ancient]}
      coastal: {spellings: [on_coast, isSeaside], when_true: [is by the sea, is on the coast], when_false: [is inland]}
relations:
  ROAD:
    source: Town
    target: Town
    spellings: [CONNECTED_TO, highway, link]
    two_way: true
    verbs: [is next to, has a road to, connects to, is linked to]
    target_nouns: [neighbour]
    edge_nouns: [road]
    attributes:
      length_km: {spellings: [distance_km, km], range: [2, 95], nouns: [length, distance], says: ["is {} long"], high: [long], low: [short]}
