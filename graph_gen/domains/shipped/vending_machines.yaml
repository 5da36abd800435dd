# Model-written.
version: 1
writer: clerk
kinds:
  vm_machine:
    spellings: [machines, DISPENSER]
    nouns: [machine, vending machine, dispenser]
    names: [VM-Lobby, VM-Canteen, VM-Gym, VM-Platform 2, VM-Ward 6]
    attributes:
      mach_mfr: {spellings: [maker, manufacturer], values: [Vendara, Coinco Nord, Snakmat], nouns: [manufacturer, maker], says: ['was made by {}']}
      inst_yr: {spellings: [year_installed, installed], range: [2008, 2025], nouns: [installation year], says: ['was installed in {}'], high: [new], low: [old]}
      slot_cnt: {spellings: [num_slots, capacity], range: [12, 72], nouns: [number of slots, capacity], says: ['has {} slots'], high: [big, large], low: [small]}
      card_ok: {spellings: [accepts_card, cashless], values: [T, F], nouns: [card flag], says: ['has the card flag {}']}
  vm_product:
    spellings: [items, SNACK]
    nouns: [product, item, snack]
    names: [Salted Crisps, Oat Bar, Cola Zero, Still Water, Mint Gum, Choc Wafer]
    attributes:
      prod_typ: {spellings: [product_type, cat], values: [drink, sweet, savoury], nouns: [product type, category], says: ['is a {} product']}
      unit_prc: {spellings: [price, sell_price], range: [0.5, 3.5], nouns: [price, unit price], says: ['costs {}', 'sells for {}'], high: [expensive, pricey], low: [cheap]}
      kcal: {spellings: [calories, energy], range: [0, 520], nouns: [calories, calorie count], says: ['has {} calories'], high: [calorific, fattening], low: [light]}
  vm_site:
    spellings: [location, PREMISES]
    nouns: [site, location, building]
    names: [Harbour Offices, Elm College, Central Depot, Larch Clinic]
    attributes:
      site_city: {spellings: [town, city], values: [Norwold, Easby, Tamford], nouns: [city, town], says: ['is in {}']}
      comm_pct: {spellings: [commission, host_share], range: [2, 25], nouns: [commission, commission rate], says: ['takes {} percent commission']}
relations:
  site_id:
    spellings: [loc_no, PLACED_AT]
    source: vm_machine
    target: vm_site
    one: target
    verbs: [is installed at, is located at]
    verbs_back: [hosts, has]
    target_nouns: [site, location]
  machine_stock:
    spellings: [vm_slot, STOCKS]
    source: vm_machine
    target: vm_product
    verbs: [stocks, sells, carries]
    verbs_back: [is stocked in, is sold by]
    edge_nouns: [stock record]
    attributes:
      qty_sold: {spellings: [units_sold, sales], range: [0, 900], nouns: [quantity sold, units sold], says: ['sold {} units'], high: [popular], low: [slow]}
      last_fill: {spellings: [refill_dt, restocked], range: [2025-01-01, 2025-12-01], nouns: [last refill date, refill date], says: ['was refilled on {}'], high: [recent], low: [old]}
