# Model-written.
version: 1
writer: analyst
kinds:
  COWS:
    spellings: [animal, dh_cattle]
    nouns: [cow, animal]
    names: [Bramble, Clover 3, Dotty, Heather, Juniper, Mabel]
    attributes:
      EAR_TAG: {spellings: [tag_no, animal_id], values: [UK4101, UK4188, UK5023, UK5310, UK6007, UK6442], unique: true, nouns: [ear tag, tag], says: ['has the tag {}']}
      BREED_CD: {spellings: [breed, breed_name], values: [Holstein, Jersey, Ayrshire, Guernsey], nouns: [breed], says: ['is a {}']}
      LIVE_WT: {spellings: [weight, wt_kg], range: [350, 780], nouns: [weight, live weight], says: ['weighs {}'], high: [heavy], low: [light]}
      BIRTH_DT: {spellings: [dob, born], range: [2013-01-01, 2023-12-31], nouns: [birth date, date of birth], says: ['was born on {}'], high: [young], low: [old]}
      IN_CALF: {spellings: [pregnant_yn, preg_flag], values: [Y, N], nouns: [in-calf flag], says: ['has the in-calf flag {}']}
  FARMS:
    spellings: [holding, dh_farm]
    nouns: [farm, holding]
    names: [High Garth, Low Meadow, Withy Bank, Crowtrees]
    attributes:
      CNTY: {spellings: [county, shire], values: [Aldshire, Brennock, Corve], nouns: [county], says: ['is in {}']}
      HECT: {spellings: [hectares, land_area], range: [20, 600], nouns: [area, size], says: ['covers {} hectares'], high: [large, big], low: [small]}
      ORG_CERT: {spellings: [organic, is_organic], when_true: [is organic, is certified organic], when_false: [is not organic, is conventional]}
  MILK_TESTS:
    spellings: [recording, dh_sample]
    nouns: [milk test, test, sample]
    names: [test 8, test 21, test 35, test 36, test 70]
    attributes:
      YLD_L: {spellings: [litres, yield], range: [5, 55], nouns: [yield, milk yield], says: ['gave {} litres'], high: [high-yielding], low: [low-yielding]}
      FAT_PCT: {spellings: [butterfat, fat], range: [2.8, 6.2], nouns: [fat percentage, butterfat], says: ['had {} percent fat'], high: [rich, creamy], low: [thin]}
      TEST_DT: {spellings: [sampled_on, date], range: [2024-01-01, 2025-11-30], nouns: [test date], says: ['was taken on {}'], high: [recent], low: [early]}
relations:
  FARM_ID:
    spellings: [holding_no, KEPT_AT]
    source: COWS
    target: FARMS
    one: target
    verbs: [is kept at, lives on]
    verbs_back: [keeps, has]
    target_nouns: [farm]
  COW_ID:
    spellings: [animal_no, SAMPLE_OF]
    source: MILK_TESTS
    target: COWS
    one: target
    verbs: [was taken from, is of]
    verbs_back: [had, was sampled in]
    target_nouns: [cow]
  DAM_ID:
    spellings: [mother_id, CALF_OF]
    source: COWS
    target: COWS
    one: target
    verbs: [is a calf of, was born to]
    verbs_back: [is the mother of, gave birth to]
    source_nouns: [calf, daughter]
    target_nouns: [dam, mother]
