# Model-written.
version: 1
writer: calibrator
kinds:
  pattern:
    spellings: [Design, project]
    nouns: [pattern, design]
    names: [Harbour Gansey, Moss Cowl, Little Wren, Tuesday Socks, Fernhill, Pebble Beanie, Long Dusk]
    attributes:
      garment: {spellings: [item_type, category], values: [sweater, hat, scarf, sock, shawl], nouns: [type, garment], says: ["is a {}"]}
      difficulty: {spellings: [skill_level], values: [easy, medium, hard], nouns: [difficulty, level], says: ["is {}"]}
      price: {spellings: [cost], range: [1.0, 14.0], nouns: [price], says: ["costs {}"], high: [expensive], low: [cheap]}
      downloads: {spellings: [times_downloaded], range: [10, 42000], nouns: [downloads], says: ["has {} downloads"], high: [popular], low: [obscure]}
      published: {spellings: [release_year], range: [2005, 2025], nouns: [year], says: ["came out in {}"], high: [new], low: [old]}
  yarn:
    spellings: [Wool, material]
    nouns: [yarn, wool]
    names: [Cloud Twist, Croft Aran, Silky Four, Bothy Chunky, Meadow DK]
    attributes:
      fibres: {spellings: [content, fiber], values: [merino, alpaca, cotton, silk, acrylic], several: true, nouns: [fibre], says: ["contains {}"]}
      price: {spellings: [ball_price], range: [2.0, 28.0], nouns: [price], says: ["costs {}"], high: [expensive], low: [cheap]}
      machine_washable: {spellings: [superwash], when_true: [is machine washable], when_false: [is hand wash only]}
  designer:
    spellings: [Author, creator]
    nouns: [designer, author]
    names: [Maud Tilling, Olga Prusek, Bisi Adewole, Colm Ferrity]
relations:
  designed: {spellings: [WROTE, created], source: designer, target: pattern, one: source, verbs: [designed, wrote], verbs_back: [is by]}
  calls_for:
    spellings: [USES, suggested_yarn]
    source: pattern
    target: yarn
    verbs: [calls for, uses]
    verbs_back: [is used in]
    attributes:
      skeins: {spellings: [balls, qty], range: [1, 14], nouns: [skeins, balls], says: ["takes {} balls"]}
  based_on: {spellings: [ADAPTED_FROM, variant_of], source: pattern, target: pattern, one: target, verbs: [is based on], verbs_back: [inspired]}
