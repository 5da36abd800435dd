# Model-written.
version: 1
writer: citizen
kinds:
  Treaty:
    spellings: [agreement, Instrument, accords]
    nouns: [treaty, agreement, pact, convention]
    names: [Peace of Lorrin, Open Straits Convention, Migratory Birds Accord, Protocol IV, Grain and Timber Pact, Treaty of Two Rivers, Quiet Skies Agreement]
    attributes:
      concluded: {spellings: [year_adopted, madeIn], range: [1880, 2023], nouns: [year], says: ["was concluded in {}", "dates from {}"], high: [recent, new], low: [old]}
      subjects: {spellings: [topics, policyAreas], values: [trade, defence, fishing, extradition, environment], several: true, nouns: [subject, topic], says: ["covers {}", "is about {}"]}
      articles: {spellings: [article_count, numClauses], range: [4, 320], nouns: [number of articles, length], says: ["has {} articles"], high: [long], low: [short]}
      inforce: {spellings: [is_active, operative], when_true: [is in force, still applies], when_false: [has lapsed]}
  State:
    spellings: [country, Party, nations]
    nouns: [country, state, nation]
    names: [Veldania, North Korrow, Republic of Ashmar, Tessaly Isles, Brunmark, Oradesh, San Telvo]
    attributes:
      population: {spellings: [inhabitants, pop], range: [90000, 80000000], nouns: [population], says: ["has {} people"], high: [big, populous], low: [small]}
      isocode: {spellings: [country_code, abbr], values: [VLD, NKW, ASH, TSI, BRM, ORD, STV], unique: true, nouns: [code]}
      landlocked: {spellings: [no_coast, isInland], when_true: [is landlocked, has no coast], when_false: [has a coast, is on the sea]}
relations:
  signatory:
    spellings: [SIGNED, party_to]
    source: State
    target: Treaty
    verbs: [signed, joined, is a party to]
    verbs_back: [was signed by]
    source_nouns: [signatory, party, member]
    edge_nouns: [signature]
    attributes:
      signdate: {spellings: [signed_on, dateOfSignature], range: [1880-01-01, 2024-12-31], nouns: [date of signing], says: ["was made on {}"], high: [late], low: [early]}
      ratified: {spellings: [is_ratified, confirmed], when_true: [is ratified], when_false: [is unratified]}
  depositary: {spellings: [deposited_with, CUSTODIAN], source: Treaty, target: State, one: target, verbs: [is deposited with, is kept by], verbs_back: [keeps the original of], target_nouns: [depositary, custodian]}
  supersedes: {spellings: [replaces, SUCCESSOR_TO], source: Treaty, target: Treaty, verbs: [supersedes, replaced, took the place of], verbs_back: [was replaced by], source_nouns: [successor], target_nouns: [predecessor]}
  borders: {spellings: [neighbour_of, ADJACENT], source: State, target: State, two_way: true, verbs: [borders, is next to], target_nouns: [neighbour], edge_nouns: [border]}
