# Model-written.
version: 1
writer: clerk
kinds:
  plot_holders:
    spellings: [tenant, tblGardener]
    nouns: [plot holder, gardener, tenant]
    names: [Nora Teague, Sam Ibbot, Yusuf Crane, Della Voss, Piet Harrow]
    attributes:
      ph_first: {spellings: [fname, given], values: [Nora, Sam, Yusuf, Della, Piet], nouns: [first name, forename], says: ['has the first name {}']}
      ph_last: {spellings: [lname, family_name], values: [Teague, Ibbot, Crane, Voss, Harrow], nouns: [last name, surname], says: ['has the last name {}']}
      dt_joined: {spellings: [join_date, member_since], range: [1995-03-01, 2025-06-01], nouns: [joining date, date joined], says: ['joined on {}'], high: [new, recent], low: [long-standing, early]}
      sex: {spellings: [gender, sex_cd], values: [F, M], nouns: [sex, gender], says: ['is of sex {}']}
  plots:
    spellings: [allotment, PLOT_MSTR]
    nouns: [plot, allotment, patch]
    names: [Plot 4A, Plot 7, Plot 11B, Plot 19, Plot 23]
    attributes:
      area_sqm: {spellings: [size, plot_area], range: [40, 320], nouns: [area, size], says: ['covers {} square metres'], high: [large, big], low: [small]}
      ann_rent: {spellings: [rent, yearly_fee], range: [15, 140], nouns: [annual rent, rent], says: ['costs {} a year', 'rents for {}'], high: [expensive], low: [cheap]}
      soil_cd: {spellings: [soil_type, ground], values: [clay, loam, sand, peat], nouns: [soil, soil type], says: ['has {} soil', 'is on {}']}
      has_shed: {spellings: [shed_yn, shed], values: [Y, N], nouns: [shed flag], says: ['has the shed flag {}']}
  crops:
    spellings: [ref_crops, vegetable]
    nouns: [crop, vegetable]
    names: [Leek, Runner Bean, Beetroot, Kale, Garlic, Marrow]
    attributes:
      crop_fam: {spellings: [family, plant_family], values: [allium, legume, brassica, root, gourd], nouns: [family, plant family], says: ['belongs to the {} family']}
      wks_to_harvest: {spellings: [grow_weeks, maturity], range: [6, 36], nouns: [weeks to harvest, growing time], says: ['takes {} weeks to grow'], high: [slow], low: [quick, fast]}
relations:
  holder_id:
    spellings: [tenant_no, LET_TO]
    source: plots
    target: plot_holders
    one: target
    verbs: [is let to, is rented by]
    verbs_back: [rents, holds, works]
    target_nouns: [holder, tenant]
  plot_crop:
    spellings: [plantings, GROWS]
    source: plots
    target: crops
    verbs: [grows, is planted with]
    verbs_back: [is grown on, is planted on]
    edge_nouns: [planting]
    attributes:
      yield_kg: {spellings: [harvest_kg, crop_wt], range: [1, 90], nouns: [yield, harvest], says: ['yielded {} kilos'], high: [heavy, productive], low: [light, poor]}
      sown_yr: {spellings: [season, year_sown], range: [2018, 2025], nouns: [sowing year, season], says: ['was sown in {}'], high: [recent], low: [early]}
