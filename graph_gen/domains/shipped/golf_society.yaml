# Model-written.
version: 1
writer: calibrator
kinds:
  Golfer:
    spellings: [player, member]
    nouns: [golfer, player, member]
    names: [Len Hatchard, Dev Ranaweer, Sue Yarrow, Rob Tennick, Isla Cardew, Meera Joss, Dario Fenn]
    attributes:
      handicap: {spellings: [hcp, index], range: [1, 36], nouns: [handicap], says: ["plays off {}"]}
      age: {spellings: [age_years], range: [17, 84], nouns: [age], says: ["is {} years old"], high: [old], low: [young]}
      left_handed: {spellings: [lefty], when_true: [is left-handed], when_false: [is right-handed]}
  Course:
    spellings: [golf_course, venue]
    nouns: [course]
    names: [Gorse Hill, Saltings, Withy Park, High Leys, Nettlebed Downs]
    attributes:
      par: {spellings: [course_par], range: [66, 73], nouns: [par], says: ["is a par {}"]}
      green_fee: {spellings: [visitor_rate, price], range: [20, 180], nouns: [green fee, price], says: ["costs {}"], high: [expensive], low: [cheap]}
      terrain: {spellings: [course_type], values: [links, parkland, heathland], nouns: [type], says: ["is {}"]}
      buggies: {spellings: [cart_hire], when_true: [has buggies], when_false: [is walking only]}
  Trophy:
    spellings: [competition, cup]
    nouns: [trophy, competition]
    names: [Spring Salver, Founders Jug, Autumn Shield, Winter Spoon]
relations:
  PLAYED:
    spellings: [round_at, scorecard]
    source: Golfer
    target: Course
    verbs: [played]
    verbs_back: [was played by]
    edge_nouns: [round]
    attributes:
      strokes: {spellings: [gross_score, shots], range: [68, 118], nouns: [score], says: ["shot {}"]}
      played_on: {spellings: [date], range: [2021-03-01, 2025-10-31], nouns: [date], says: ["was on {}"], high: [recent], low: [early]}
  WON: {spellings: [holder_of, winner], source: Golfer, target: Trophy, verbs: [won], verbs_back: [was won by], source_nouns: [winner]}
  HOSTS: {spellings: [venue_for, stages], source: Course, target: Trophy, one: source, verbs: [hosts], verbs_back: [is held at], source_nouns: [venue]}
