# Model-written.
version: 1
writer: clerk
kinds:
  bur_graves:
    spellings: [plot, GRAVE_REG]
    nouns: [grave, burial plot]
    names: [grave 17, grave 42, grave 108, grave 215, grave 340]
    attributes:
      sect_cd: {spellings: [section, area], values: [North, South, Chapel, Garden], nouns: [section, area], says: ['is in the {} section']}
      row_no: {spellings: [row, line_no], range: [1, 40], nouns: [row, row number], says: ['is in row {}']}
      hdstone_yn: {spellings: [has_headstone, marker], values: [Y, N], nouns: [headstone flag], says: ['has the headstone flag {}']}
      upkeep_fee: {spellings: [maint_fee, annual_fee], range: [10, 120], nouns: [upkeep fee, maintenance fee], says: ['costs {} a year'], high: [expensive], low: [cheap]}
  bur_persons:
    spellings: [deceased, INTERRED]
    nouns: [person, deceased person]
    names: [Alma Threlfall, Josiah Peck, Winifred Oake, Edmund Sallow, Martha Grice, Ezra Tunney]
    attributes:
      p_forename: {spellings: [first_name, fname], values: [Alma, Josiah, Winifred, Edmund, Martha, Ezra], nouns: [forename, first name], says: ['has the forename {}']}
      p_surname: {spellings: [last_name, lname], values: [Threlfall, Peck, Oake, Sallow, Grice, Tunney], nouns: [surname, family name], says: ['has the surname {}']}
      yr_death: {spellings: [died, death_year], range: [1840, 2020], nouns: [year of death], says: ['died in {}'], high: [recent], low: [early]}
      age_at_dth: {spellings: [age, lifespan], range: [1, 103], nouns: [age at death, age], says: ['died aged {}', 'lived to {}'], high: [old, long-lived], low: [young]}
      occ_desc: {spellings: [occupation, job], values: [weaver, miner, teacher, farmer, nurse], nouns: [occupation, profession], says: ['was a {}', 'worked as a {}']}
  bur_cemeteries:
    spellings: [graveyard, BURIAL_GROUND]
    nouns: [cemetery, graveyard, burial ground]
    names: [Yew Hill, St Orla Churchyard, Moorside, Lark Lane]
    attributes:
      est_yr: {spellings: [founded, opened], range: [1700, 1960], nouns: [year established, founding year], says: ['was established in {}'], high: [new], low: [old]}
      acres: {spellings: [size, area_acres], range: [1, 80], nouns: [acreage, size], says: ['covers {} acres'], high: [large, big], low: [small]}
relations:
  grave_id:
    spellings: [plot_no, BURIED_IN]
    source: bur_persons
    target: bur_graves
    one: target
    verbs: [is buried in, lies in]
    verbs_back: [holds, contains]
    source_nouns: [occupant]
    target_nouns: [grave]
  cem_id:
    spellings: [cemetery_no, LIES_IN]
    source: bur_graves
    target: bur_cemeteries
    one: target
    verbs: [is in, is located in]
    verbs_back: [has, contains]
    target_nouns: [cemetery]
