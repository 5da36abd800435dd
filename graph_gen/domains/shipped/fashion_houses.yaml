# Model-written.
version: 1
writer: reader
kinds:
  house:
    spellings: [Brand, maison]
    nouns: [fashion house, house, brand, label]
    names: [Maison Verrault, Orsolo, Plain Jane, Atelier 21, Kessler and Roe, Nuvola Nera]
    attributes:
      yearfounded: {spellings: [founded, est_year], range: [1850, 2018], nouns: [founding year], says: ["was founded in {}", "opened its doors in {}"], high: [young], low: [old]}
      hq: {spellings: [headquarters, base_city], values: [Paris, Milan, London, Tokyo, Antwerp], nouns: [headquarters, base], says: ["is based in {}"]}
      turnover: {spellings: [revenue, annualSales], range: [2000000, 900000000], nouns: [turnover, revenue], says: ["makes {} a year"], high: [rich, big], low: [small]}
      usesfur: {spellings: [fur, sells_fur], when_true: [uses fur], when_false: [is fur-free]}
  designer:
    spellings: [Couturier, creative]
    nouns: [designer, couturier]
    names: [Odile Verrault, Massimo Tedde, Aiko Brandreth, Lucan Pryor, Femi Adalo, Sabine Kroll]
  collection:
    spellings: [Show, runway_show]
    nouns: [collection, show]
    names: [Black on Black, After the Rain, Sunday Best, Nothing to Wear, AW19, Borrowed Time, The Garden Party]
    attributes:
      season: {spellings: [fashion_season, ssn], values: [spring, autumn, resort], nouns: [season], says: ["is for {}"]}
      showyear: {spellings: [year, shown_in], range: [1950, 2024], nouns: [year], says: ["was shown in {}"], high: [recent], low: [early]}
      looks: {spellings: [outfit_count, numLooks], range: [12, 95], nouns: [number of looks, outfits], says: ["had {} looks"], high: [large], low: [small]}
      fabrics: {spellings: [materials, textiles], values: [silk, tweed, denim, lace, leather], several: true, nouns: [fabric, material], says: ["used {}"]}
  model:
    spellings: [Mannequin, runway_model]
    nouns: [model, supermodel]
    names: [Anouk Delis, Zuri Mbatho, Katya Renn, Bo Linden, Imogen Tace]
    attributes:
      heightcm: {spellings: [height, stature_cm], range: [165, 195], nouns: [height], says: ["is {} tall"], high: [tall], low: [short]}
relations:
  founder: {spellings: [FOUNDED_BY, started_by], source: house, target: designer, verbs: [was founded by], verbs_back: [founded, set up, started], target_nouns: [founder]}
  workedat:
    spellings: [EMPLOYED_BY, tenure]
    source: designer
    target: house
    verbs: [worked at, was at]
    verbs_back: [employed, hired]
    edge_nouns: [stint, spell]
    attributes:
      years: {spellings: [tenure_length, yearsThere], range: [1, 35], nouns: [years], says: ["stayed {} years"], high: [long], low: [brief]}
  presented: {spellings: [SHOWED, house_id], source: house, target: collection, one: source, verbs: [presented, showed], verbs_back: [was shown by]}
  designed: {spellings: [CREATED, designer_id], source: designer, target: collection, one: source, verbs: [designed, created, was behind], verbs_back: [was designed by], source_nouns: [designer]}
  walkedin: {spellings: [MODELLED_IN, cast_in], source: model, target: collection, verbs: [walked in, modelled in], verbs_back: [was modelled by, featured]}
