# Model-written.
version: 1
writer: fan
kinds:
  dog:
    spellings: [Exhibit, canine]
    nouns: [dog, pooch, pup]
    names: [Biscuit, Sir Waggington, Moonlight Sonata at Fernlea, Duchess, Pickle, Talk of the Town, Bramble, Otto]
    attributes:
      sex: {spellings: [gender, dog_sex], values: [male, female], nouns: [sex], says: ["is {}"]}
      whelped: {spellings: [dob, birth_date], range: [2012-01-01, 2024-06-30], nouns: [date of birth, birthday], says: ["was born in {}"], high: [young], low: [old]}
      is_champion: {spellings: [titled, CH], when_true: [is a champion, has been made up], when_false: [is untitled]}
      kc_reg: {spellings: [registration, regNo], values: [AX1093, AX2281, BT3310, BT4475, CW5126, CW6604, DZ7718, DZ8850], unique: true, nouns: [registration number]}
  breed:
    spellings: [DogBreed, variety]
    nouns: [breed]
    names: [Fenland Terrier, Silk Spaniel, Tarn Hound, Miniature Drover, Harbour Retriever, Pocket Spitz]
    attributes:
      breed_group: {spellings: [group, category], values: [toy, gundog, hound, terrier, pastoral], nouns: [group], says: ["is in the {} group"]}
      typical_kg: {spellings: [avg_weight, weightKg], range: [2.0, 55.0], nouns: [typical weight], says: ["weighs about {}"], high: [heavy, hefty], low: [light, dainty]}
  person:
    spellings: [Human, member]
    nouns: [person]
    names: [Marjorie Thrupp, Colin Abernay, Dee Kowalik, Lady Fanshott, Hector Bloom, Suki Marlin]
  show:
    spellings: [Event, dog_show]
    nouns: [show, dog show]
    names: [Three Counties Open, Paws in the Park, Northern Championship, Bark Fest 24, Wexcombe Fair]
    attributes:
      rings: {spellings: [ring_count, numRings], range: [1, 30], nouns: [rings], says: ["has {} rings"], high: [big], low: [small]}
      indoors: {spellings: [is_indoor, underCover], when_true: [is indoors, is under cover], when_false: [is outdoors]}
relations:
  breed_id:
    spellings: [IS_A, ofBreed]
    source: dog
    target: breed
    one: target
    verbs: [is a, belongs to]
    verbs_back: [includes]
  owner_id:
    spellings: [OWNED_BY, belongsTo]
    source: dog
    target: person
    one: target
    verbs: [is owned by, belongs to]
    verbs_back: [owns, has]
    target_nouns: [owner]
  breeder_id:
    spellings: [BRED_BY, bredBy]
    source: dog
    target: person
    one: target
    verbs: [was bred by]
    verbs_back: [bred]
    target_nouns: [breeder]
  dam_id:
    spellings: [MOTHER, outOf]
    source: dog
    target: dog
    one: target
    verbs: [is out of, was born to]
    verbs_back: [is the mother of, whelped]
    source_nouns: [puppy, offspring]
    target_nouns: [dam, mum, mother]
  shown_at:
    spellings: [EXHIBITED_AT, enteredIn]
    source: dog
    target: show
    verbs: [was shown at, competed at]
    verbs_back: [featured]
    edge_nouns: [entry, outing]
    attributes:
      rosette: {spellings: [award, ribbon], values: [Best in Show, Best of Breed, Reserve, Commended], nouns: [rosette, ribbon, award], says: ["took {}"]}
  judged:
    spellings: [OFFICIATED_AT, judge_of]
    source: person
    target: show
    verbs: [judged, officiated at]
    verbs_back: [was judged by]
    source_nouns: [judge]
