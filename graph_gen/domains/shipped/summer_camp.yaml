# Model-written.
version: 1
writer: clerk
kinds:
  Campers:
    spellings: [child, tbl_camper]
    nouns: [camper, child, kid]
    names: [Milo Arden, Suri Blake, Teo Marr, Hattie Cole, Zak Penny, Lena Frost]
    attributes:
      Fname: {spellings: [first_name, given_name], values: [Milo, Suri, Teo, Hattie, Zak, Lena], nouns: [first name], says: ['has the first name {}']}
      LName: {spellings: [last_name, surname], values: [Arden, Blake, Marr, Cole, Penny, Frost], nouns: [last name, surname], says: ['has the last name {}']}
      Age_Yrs: {spellings: [age, camper_age], range: [7, 16], nouns: [age], says: ['is {} years old', 'is aged {}'], high: [old], low: [young]}
      Home_Twn: {spellings: [hometown, city_cd], values: [Ferris, Oakhaven, Brill, Stanmoor], nouns: [home town, town], says: ['comes from {}', 'lives in {}']}
      Can_Swim: {spellings: [swimmer_yn, swim_flag], values: [Y, N], nouns: [swim flag], says: ['has the swim flag {}']}
  Cabins:
    spellings: [lodge, tbl_hut]
    nouns: [cabin, hut, lodge]
    names: [Otter Lodge, Pine Hut, Badger Den, Heron Cabin]
    attributes:
      Bunk_Cnt: {spellings: [beds, capacity], range: [4, 16], nouns: [number of bunks, capacity], says: ['sleeps {}', 'has {} bunks'], high: [big, large], low: [small]}
      Area_Cd: {spellings: [area, location], values: [lakeside, forest, meadow], nouns: [area, location], says: ['is in the {} area']}
  Activities:
    spellings: [tbl_act, PASTIME]
    nouns: [activity, class]
    names: [Archery, Canoeing, Pottery, Orienteering, Drama]
    attributes:
      Extra_Fee: {spellings: [fee, surcharge], range: [0, 60], nouns: [fee, extra fee], says: ['costs {}'], high: [expensive], low: [cheap]}
      Min_Age: {spellings: [age_limit, youngest_allowed], range: [7, 14], nouns: [minimum age, age limit], says: ['is for ages {} and up']}
  Counsellors:
    spellings: [leader, tbl_staff]
    nouns: [counsellor, leader]
    names: [Bo Haskell, Nadia Roe, Carl Ennis, Pia Stroud]
    attributes:
      Seasons: {spellings: [summers_worked, experience], range: [1, 12], nouns: [number of seasons, experience], says: ['has worked {} seasons'], high: [experienced], low: [inexperienced]}
relations:
  Cabin_No:
    spellings: [hut_id, SLEEPS_IN]
    source: Campers
    target: Cabins
    one: target
    verbs: [sleeps in, stays in]
    verbs_back: [houses, sleeps]
    source_nouns: [occupant]
    target_nouns: [cabin]
  Signed_Up:
    spellings: [camper_activity, TAKES_PART_IN]
    source: Campers
    target: Activities
    verbs: [signed up for, takes part in, does]
    verbs_back: [is taken by]
    source_nouns: [participant]
    edge_nouns: [sign-up]
    attributes:
      Skill_Lvl: {spellings: [level, ability], values: [beginner, improver, advanced], nouns: [skill level, level], says: ['is at {} level']}
  Leader_ID:
    spellings: [staff_no, LED_BY]
    source: Activities
    target: Counsellors
    one: target
    verbs: [is led by, is run by]
    verbs_back: [leads, runs]
    target_nouns: [leader]
