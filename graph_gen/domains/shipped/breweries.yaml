# Model-written.
version: 1
writer: calibrator
kinds:
  Beer:
    spellings: [brew, product]
    nouns: [beer, brew, pint]
    names: [Night Heron, Tin Whistle, Fog Lamp, Old Gaffer, Sun Trap, Double Dare, Mild Peril, Lazy Otter]
    attributes:
      abv: {spellings: [alcohol_pct, strength], range: [0.5, 11.0], nouns: [strength, ABV, alcohol content], says: ["is {} percent"], high: [strong], low: [weak]}
      style: {spellings: [beer_type, category], values: [IPA, stout, lager, sour, porter], nouns: [style, type], says: ["is a {}"]}
      ibu: {spellings: [bitterness], range: [5, 95], nouns: [bitterness, IBU], says: ["has {} IBUs"], high: [bitter], low: [mellow]}
      glutenFree: {spellings: [gf, is_gluten_free], when_true: [is gluten free], when_false: [contains gluten]}
      rating: {spellings: [score, avg_stars], range: [1.5, 5.0], nouns: [rating, score], says: ["is rated {}"], high: [highly rated], low: [poorly rated]}
  Brewery:
    spellings: [brewer, producer]
    nouns: [brewery, brewer]
    names: [Copper Vole, Three Weirs, Saltmarsh Brewing, Odd Anvil, Hallam Yard]
    attributes:
      founded: {spellings: [established, since], range: [1880, 2022], nouns: [founding year], says: ["started in {}"], high: [new], low: [old]}
      town: {spellings: [city, location], values: [Marlby, Eskham, Thorncastle], nouns: [town], says: ["is in {}"]}
  Pub:
    spellings: [bar, venue]
    nouns: [pub, bar]
    names: [The Bent Oar, The Drowsy Fox, Cellar Nine, The Tinker's Rest, Platform Tap]
    attributes:
      beerGarden: {spellings: [outdoor_seating], when_true: [has a beer garden], when_false: [has no garden]}
relations:
  BREWS: {spellings: [makes, produced], source: Brewery, target: Beer, one: source, verbs: [brews, makes], verbs_back: [is made by], source_nouns: [maker]}
  SERVES:
    spellings: [stocks, on_tap]
    source: Pub
    target: Beer
    verbs: [serves, sells, pours]
    verbs_back: [is on tap at]
    attributes:
      price: {spellings: [pint_price, cost], range: [3.2, 8.5], nouns: [price], says: ["costs {}"], high: [expensive], low: [cheap]}
  OWNS: {spellings: [parent_of, controls], source: Brewery, target: Brewery, one: source, verbs: [owns], verbs_back: [is owned by], source_nouns: [owner, parent company], target_nouns: [subsidiary]}
