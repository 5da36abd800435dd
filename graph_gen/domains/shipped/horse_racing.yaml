# Model-written.
version: 1
writer: fan
kinds:
  Horse:
    spellings: [runner, racehorse]
    nouns: [horse, runner, nag]
    names: [Not My Round, Velvet Thunder, Second Helping, Mister Pickwhistle, Over The Odds, Tuppenny Blue, Last Bus Home, Kilbrannock]
    attributes:
      foaled: {spellings: [birth_year, yob], range: [2008, 2022], nouns: [foaling year], says: ["was foaled in {}", "was born in {}"], high: [young], low: [old]}
      coat: {spellings: [colour, coatColor], values: [bay, chestnut, grey, black], nouns: [colour, coat], says: ["is a {}"]}
      winnings: {spellings: [career_earnings, prizeTotal], range: [0, 950000], nouns: [winnings, earnings, prize money], says: ["has earned {}"], high: [lucrative], low: [unprofitable]}
      retired: {spellings: [is_retired, outToGrass], when_true: [is retired, is out to grass], when_false: [is still racing, is in training]}
  Trainer:
    spellings: [handler, yard]
    nouns: [trainer, handler]
    names: [Maeve Corrigal, Hugh Stannard, Bunty Lascelles, Declan Roke, Jo Ambler]
    attributes:
      county: {spellings: [based_in, region], values: [Suffolk, Yorkshire, Kildare, Berkshire], nouns: [county, base], says: ["is based in {}"]}
  Jockey:
    spellings: [rider, pilot]
    nouns: [jockey, rider]
    names: [Finn Mulqueen, Rosie Tarrant, A. J. Sole, Nico Baptiste, Carys Penry]
    attributes:
      apprentice: {spellings: [is_claimer, conditional], when_true: [is an apprentice, is a claimer], when_false: [is a senior jockey]}
  Race:
    spellings: [fixture, contest]
    nouns: [race, contest]
    names: [Brewers Handicap, Midsummer Stakes, Ladywell Chase, The Copper Vase, Novices Plate]
    attributes:
      furlongs: {spellings: [trip, dist_f], range: [5, 32], nouns: [trip, distance], says: ["is run over {} furlongs"], high: [long], low: [short]}
      going: {spellings: [ground, track_condition], values: [firm, good, soft, heavy], nouns: [going, ground], says: ["was run on {} ground"]}
relations:
  sire:
    spellings: [SIRED_BY, father_id]
    source: Horse
    target: Horse
    one: target
    verbs: [was sired by, is by]
    verbs_back: [sired, fathered]
    target_nouns: [sire, dad]
    source_nouns: [foal, offspring]
  trainer_id:
    spellings: [TRAINED_BY, inYardOf]
    source: Horse
    target: Trainer
    one: target
    verbs: [is trained by, is stabled with]
    verbs_back: [trains, saddles]
  has_ridden:
    spellings: [RODE, partnered]
    source: Jockey
    target: Horse
    verbs: [has ridden, has partnered, has been aboard]
    verbs_back: [was ridden by]
    target_nouns: [mount, ride]
  ran_in:
    spellings: [CONTESTED, startedIn]
    source: Horse
    target: Race
    verbs: [ran in, lined up in, went in]
    verbs_back: [featured]
    source_nouns: [runner, starter]
    edge_nouns: [run, outing]
    attributes:
      odds: {spellings: [starting_price, SP], range: [1, 100], nouns: [odds, starting price], says: ["went off at {} to one"], high: [unfancied], low: [fancied]}
