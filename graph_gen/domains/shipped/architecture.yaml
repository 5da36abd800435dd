# Model-written.
version: 1
writer: reader
kinds:
  Building:
    spellings: [structure, landmarks]
    nouns: [building, landmark]
    names: [The Pencil, One Canal Yard, St Orrin's Church, The Glass House, Meridian Tower, Old Customs Hall, The Stack, 40 Tanner Street]
    attributes:
      height_metres: {spellings: [heightMetres, elevation_metres], range: [8, 420], nouns: [height], says: ["is {} tall", "stands {} high"], high: [tall, high], low: [short, low]}
      storeys: {spellings: [floors, floor_count], range: [1, 95], nouns: [number of storeys, floors], says: ["has {} floors"]}
      completed: {spellings: [year_built, finished], range: [1650, 2024], nouns: [completion year], says: ["was built in {}", "went up in {}"], high: [new, modern], low: [old]}
      style: {spellings: [architectural_style, period], values: [Gothic, Art Deco, Brutalist, Baroque, High-tech], nouns: [style], says: ["is {}"]}
      is_listed: {spellings: [protected, heritageStatus], when_true: [is listed, is protected], when_false: [is unlisted]}
  Architect:
    spellings: [designer, Person]
    nouns: [architect, designer]
    names: [Ilse Marrowby, Teodor Vance, Nkechi Dalloway, Hugo Sandvik, Renata Olmo, Piers Callender]
    attributes:
      birth_year: {spellings: [born, yearOfBirth], range: [1610, 1985], nouns: [year of birth], says: ["was born in {}"], high: [young], low: [old]}
  City:
    spellings: [town, Place]
    nouns: [city, town]
    names: [Port Ansel, Kelderby, San Rufo, New Tarrow, Ulmstadt]
    attributes:
      population: {spellings: [inhabitants, pop], range: [30000, 7000000], nouns: [population], says: ["has {} people"], high: [big, populous], low: [small]}
      latitude: {spellings: [lat, y_coord], range: [44.0, 54.0], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {spellings: [long, x_coord], range: [-3.0, 12.0], nouns: [longitude], high: [easterly], low: [westerly]}
relations:
  designed_by: {spellings: [architect, DESIGNER_ID], source: Building, target: Architect, verbs: [was designed by], verbs_back: [designed, drew up], target_nouns: [architect, designer]}
  restored_by: {spellings: [RENOVATED_BY, restorer], source: Building, target: Architect, verbs: [was restored by], verbs_back: [restored, renovated, did up], target_nouns: [restorer]}
  stands_in: {spellings: [city_id, LOCATED_IN], source: Building, target: City, one: target, verbs: [stands in, is in], verbs_back: [is home to], target_nouns: [location]}
  born_in: {spellings: [birthplace, HOMETOWN], source: Architect, target: City, one: target, verbs: [was born in, comes from], verbs_back: [is the birthplace of], target_nouns: [birthplace, home town]}
  influenced: {spellings: [INSPIRED, influence_on], source: Architect, target: Architect, verbs: [influenced, inspired], verbs_back: [was influenced by], source_nouns: [influence], target_nouns: [follower]}
