# Model-written.
version: 1
writer: analyst
kinds:
  DONOR:
    spellings: [donors, bd_donor]
    nouns: [donor, blood donor, volunteer]
    names: [Elsa Corrin, Mo Brandt, Petra Sayle, Ivan Dace, Lucy Amadi, Finn Rowe]
    attributes:
      DNR_FNAME: {spellings: [first_name, given_nm], values: [Elsa, Mo, Petra, Ivan, Lucy, Finn], nouns: [first name], says: ['has the first name {}']}
      BLD_GRP: {spellings: [blood_type, abo], values: [A, B, AB, O], nouns: [blood group, blood type], says: ['has blood group {}', 'is type {}']}
      DNR_AGE: {spellings: [age, age_years], range: [17, 70], nouns: [age], says: ['is {} years old'], high: [old], low: [young]}
      WT_KG: {spellings: [weight, body_wt], range: [50, 125], nouns: [weight], says: ['weighs {} kilos'], high: [heavy], low: [light]}
      DNR_SEX: {spellings: [gender, sex], values: [F, M], nouns: [sex, gender], says: ['is of sex {}']}
  CENTRE:
    spellings: [clinics, bd_centre]
    nouns: [centre, clinic, donation centre]
    names: [Mill Road Centre, Civic Hall, Eastside Unit, Old Infirmary]
    attributes:
      CTR_CD: {spellings: [centre_code, site_cd], values: [MRC, CVH, ESU, OIN], unique: true, nouns: [centre code, code], says: ['has the code {}']}
      NO_BEDS: {spellings: [beds, couch_cnt], range: [3, 24], nouns: [number of beds, bed count], says: ['has {} beds'], high: [large, big], low: [small]}
      DISTRICT: {spellings: [area, zone_nm], values: [Riverside, Uptown, Garside], nouns: [district, area], says: ['is in {}']}
  DONATION:
    spellings: [donations, bd_draw]
    nouns: [donation, draw, collection]
    names: [donation 5, donation 31, donation 32, donation 68, donation 114]
    attributes:
      VOL_ML: {spellings: [volume, amount_ml], range: [200, 750], nouns: [volume, amount], says: ['came to {} ml'], high: [large, big], low: [small]}
      DON_DT: {spellings: [date_given, drawn_on], range: [2020-01-01, 2025-10-31], nouns: [donation date, date], says: ['was made on {}'], high: [recent], low: [early]}
      DON_TYP: {spellings: [component, type_cd], values: [whole blood, plasma, platelets], nouns: [donation type, component], says: ['was of {}']}
      USABLE_YN: {spellings: [passed_screen, ok_flag], values: [Y, N], nouns: [usable flag], says: ['has the usable flag {}']}
relations:
  DNR_ID:
    spellings: [donor_no, GIVEN_BY]
    source: DONATION
    target: DONOR
    one: target
    verbs: [was given by, came from]
    verbs_back: [gave, made]
    target_nouns: [donor]
  CTR_ID:
    spellings: [centre_no, TAKEN_AT]
    source: DONATION
    target: CENTRE
    one: target
    verbs: [was collected at, was made at]
    verbs_back: [collected, took]
    target_nouns: [centre]
