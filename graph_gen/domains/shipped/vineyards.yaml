# Model-written.
version: 1
writer: reader
kinds:
  Wine:
    spellings: [bottling, cuvee]
    nouns: [wine, bottle]
    names: [Old Goat, Last Light, Bin 27, Cuvee Marguerite, The Long Lunch, Three Stones, Second Thoughts, Clos Perdu]
    attributes:
      colour: {spellings: [wine_type, color], values: [red, white, rose, orange], nouns: [colour], says: ["is {}"]}
      vintage: {spellings: [harvest_year, yr], range: [1975, 2023], nouns: [vintage, year], says: ["is from {}"], high: [young], low: [old]}
      abv: {spellings: [alcohol, alcoholPct], range: [8.5, 15.5], nouns: [alcohol content, strength], says: ["is {} per cent"], high: [strong, boozy], low: [weak]}
      bottlePrice: {spellings: [price, retail], range: [6, 450], nouns: [price], says: ["costs {}"], high: [dear, expensive], low: [cheap]}
      sparkling: {spellings: [fizzy, is_sparkling], when_true: [is sparkling, is fizzy, has bubbles], when_false: [is still]}
  Vineyard:
    spellings: [Estate, winery]
    nouns: [vineyard, estate, winery, producer]
    names: [Domaine Lasserre, Crooked Gate, Quinta do Melro, Hollow Hill, Weingut Amsel, Finca Dos Lunas]
    attributes:
      hectares: {spellings: [area_ha, plantedArea], range: [2, 320], nouns: [area, size], says: ["covers {} hectares"], high: [big], low: [small]}
      altitudeMetres: {spellings: [elevation_metres, height_metres], range: [15, 1500], nouns: [altitude], says: ["lies at {}"], high: [high], low: [low-lying]}
      organic: {spellings: [is_organic, bio], when_true: [is organic], when_false: [is not organic]}
  Grape:
    spellings: [variety, Varietal]
    nouns: [grape, variety]
    names: [Merlane, Petit Corbeau, Gelbling, Tinta Brava, Sauvanel]
  Region:
    spellings: [appellation, wine_region]
    nouns: [region, wine region, appellation]
    names: [Val d'Orne, Cinder Valley, Alto Sereno, The Chalk Downs]
relations:
  produces: {spellings: [MAKES, producer_id], source: Vineyard, target: Wine, one: source, verbs: [makes, produces], verbs_back: [is made by, comes from], source_nouns: [producer, maker]}
  madeFrom:
    spellings: [BLEND, contains_grape]
    source: Wine
    target: Grape
    verbs: [is made from, contains]
    verbs_back: [goes into, is used in]
    attributes:
      percent: {spellings: [share, blend_pct], range: [5, 100], nouns: [share, percentage], says: ["makes up {} per cent"]}
  inRegion: {spellings: [region, LOCATED_IN], source: Vineyard, target: Region, one: target, verbs: [is in, lies in], verbs_back: [is home to]}
  adjoins: {spellings: [NEXT_TO, neighbour], source: Vineyard, target: Vineyard, two_way: true, verbs: [adjoins, is next door to, borders], target_nouns: [neighbour]}
