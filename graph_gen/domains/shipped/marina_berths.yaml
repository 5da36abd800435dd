# Model-written.
version: 1
writer: analyst
kinds:
  boats:
    spellings: [tbl_boat, VESSEL]
    nouns: [boat, vessel, craft]
    names: [Salt Whisper, Dunlin II, Idle Hour, Grey Petrel, Second Wind, Marigold]
    attributes:
      boat_id: {spellings: [bid, vessel_no], range: [100, 999], nouns: [boat id, id], says: ['has the id {}']}
      boat_type: {spellings: [type_cd, craftClass], values: [sloop, ketch, trawler, catamaran, cruiser], nouns: [type, kind, class], says: ['is a {}']}
      loa_metres: {spellings: [len_metres, hull_length], range: [5.0, 28.0], nouns: [length, overall length], says: ['is {} long', 'measures {}'], high: [long, big], low: [short, small]}
      yr_built: {spellings: [build_yr, made], range: [1955, 2024], nouns: [build year, year built], says: ['was built in {}', 'dates from {}'], high: [new, modern], low: [old]}
      insured_yn: {spellings: [ins_flag, is_insured], values: [Y, N], nouns: [insured flag, insurance flag], says: ['has the insured flag {}']}
  owners:
    spellings: [tbl_owner, BOAT_OWNER]
    nouns: [owner, boat owner, proprietor]
    names: [Hedda Marsh, Tomas Quill, Ines Barrow, Owen Falk, Priya Lund]
    attributes:
      own_fname: {spellings: [first_name, forename], values: [Hedda, Tomas, Ines, Owen, Priya], nouns: [first name, given name], says: ['has the first name {}']}
      own_lname: {spellings: [last_name, surname], values: [Marsh, Quill, Barrow, Falk, Lund], nouns: [last name, surname, family name], says: ['has the surname {}']}
      own_city: {spellings: [town, home_city], values: [Saltby, Wick End, Port Ansel, Dunmere], nouns: [city, town], says: ['lives in {}', 'is from {}']}
      own_age: {spellings: [age, age_yrs], range: [21, 88], nouns: [age], says: ['is {} years old', 'is aged {}'], high: [old], low: [young]}
  pontoons:
    spellings: [jetty, DOCKS]
    nouns: [pontoon, jetty, dock]
    names: [Pontoon A, Pontoon B, North Jetty, Fuel Quay]
    attributes:
      num_berths: {spellings: [berth_cnt, capacity], range: [6, 60], nouns: [number of berths, capacity], says: ['has {} berths'], high: [large, big], low: [small]}
      mth_fee: {spellings: [monthly_fee, rent], range: [90, 700], nouns: [monthly fee, rent], says: ['charges {} a month'], high: [expensive, dear], low: [cheap]}
relations:
  owner_id:
    spellings: [own_id, OWNED_BY]
    source: boats
    target: owners
    one: target
    verbs: [is owned by, belongs to]
    verbs_back: [owns, has]
    target_nouns: [owner]
  pontoon_id:
    spellings: [dock_no, MOORED_AT]
    source: boats
    target: pontoons
    one: target
    verbs: [is moored at, is tied up at]
    verbs_back: [holds, berths]
    target_nouns: [mooring]
