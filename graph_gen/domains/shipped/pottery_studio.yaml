# Model-written.
version: 1
writer: examiner
kinds:
  potter:
    spellings: [member, maker]
    nouns: [potter, member]
    names: [Wren Askew, Tomasz Bielak, Yuki Harlan, Delphine Roe, Abe Cutler, Marisol Teague]
    attributes:
      level: {spellings: [experience], values: [beginner, intermediate, advanced], nouns: [level], says: ["is {}"]}
      member_since: {spellings: [joined], range: [2008, 2025], nouns: [year joined], says: ["joined in {}"], high: [new], low: [long-standing]}
  piece:
    spellings: [pot, ware]
    nouns: [piece, pot]
    names: [Moon Jar, Fat Teapot, Ripple Bowl, Heron Vase, Tuesday Mug, Big Platter, Squat Jug, Fern Dish]
    attributes:
      clayBody: {spellings: [clay], values: [stoneware, porcelain, terracotta], nouns: [clay], says: ["is made of {}"]}
      heightCm: {spellings: [height], range: [3, 60], nouns: [height], says: ["is {} cm tall"], high: [tall], low: [short]}
      askingPrice: {spellings: [price], range: [8, 400], nouns: [price], says: ["costs {}"], high: [expensive], low: [cheap]}
      sold: {spellings: [isSold], when_true: [is sold], when_false: [is unsold]}
  glaze:
    nouns: [glaze]
    names: [Oatmeal, Pond Green, Rust Speckle, Midnight, Milk Satin]
    attributes:
      foodSafe: {spellings: [dinnerware_safe], when_true: [is food safe], when_false: [is not food safe]}
      finish: {spellings: [surface], values: [matte, gloss, crackle], nouns: [finish], says: ["comes out {}"]}
  kiln:
    nouns: [kiln]
    names: [Bertha, Little Dragon, Shed Kiln]
    attributes:
      maxTemp: {spellings: [top_temperature], range: [1000, 1350], nouns: [top temperature], says: ["goes up to {}"], high: [hot], low: [cool]}
relations:
  made: {source: potter, target: piece, one: source, verbs: [made, threw], verbs_back: [was made by], source_nouns: [maker]}
  glazedWith:
    source: piece
    target: glaze
    verbs: [is glazed with]
    verbs_back: [is on]
    attributes:
      coats: {range: [1, 4], nouns: [coats], says: ["has {} coats"]}
  firedIn: {source: piece, target: kiln, one: target, verbs: [was fired in], verbs_back: [fired]}
  mentors: {source: potter, target: potter, one: source, verbs: [mentors, teaches], verbs_back: [learns from], source_nouns: [mentor, teacher], target_nouns: [student]}
