# Model-written.
version: 1
writer: manager
kinds:
  whse:
    spellings: [Warehouse, distribution_centre, DC]
    nouns: [warehouse, DC, site, shed]
    names: [Midlands Hub, DC-07, Ferry Lane, North Cross-Dock, Brackley Two, Overflow B]
    attributes:
      pallet_cap: {spellings: [capacity, palletSpaces], range: [500, 40000], nouns: [capacity, pallet spaces], says: ["holds {} pallets"], high: [big, large], low: [small]}
      chilled: {spellings: [has_cold_store, refrigerated], when_true: [is refrigerated, has cold storage], when_false: [is ambient]}
      opened_yr: {spellings: [year_opened, goLive], range: [1985, 2024], nouns: [opening year], says: ["opened in {}"], high: [new], low: [old]}
  sku:
    spellings: [Product, stock_item]
    nouns: [SKU, item, product, line]
    names: [Oat Milk 1L, Packing Tape, AA Batteries, Desk Fan, Garden Hose 20m, Frozen Peas, Work Gloves]
    attributes:
      item_no: {spellings: [part_number, articleCode], values: [A1001, A1002, B2040, B2077, C3110, C3184, D4009], unique: true, nouns: [item number, code]}
      unit_cost: {spellings: [cost_price, stdCost], range: [0.2, 95.0], nouns: [unit cost, cost], says: ["costs {}"], high: [expensive, costly], low: [cheap]}
      cat: {spellings: [category, product_family], values: [grocery, hardware, electrical, consumables], nouns: [category, family], says: ["comes under {}"]}
  vendor:
    spellings: [Supplier, trade_partner]
    nouns: [vendor, supplier]
    names: [Penrose Trading, Kaito Supply, Greenacre Foods, Bolt & Bracket, Unipak 3000]
    attributes:
      lead_time: {spellings: [leadDays, days_to_deliver], range: [1, 90], nouns: [lead time], says: ["takes {} days to deliver"], high: [slow], low: [fast, quick]}
relations:
  stocks:
    spellings: [HOLDS, inventory]
    source: whse
    target: sku
    verbs: [stocks, holds, carries]
    verbs_back: [is held at, is stocked in]
    edge_nouns: [stock position, holding]
    attributes:
      qty: {spellings: [on_hand, units], range: [1, 12000], nouns: [quantity, units on hand, stock level], says: ["has {} on hand"]}
      last_counted: {spellings: [stocktake_date, countedOn], range: [2023-01-01, 2025-11-30], nouns: [last count date], says: ["was last counted in {}"], high: [recent], low: [stale]}
  supplies: {spellings: [SELLS_US, vendor_item], source: vendor, target: sku, verbs: [supplies, provides, sells us], verbs_back: [is sourced from, comes from], source_nouns: [supplier, source]}
  replenishes: {spellings: [FEEDS, topsUp], source: whse, target: whse, one: source, verbs: [replenishes, feeds, tops up], verbs_back: [is fed by, draws from], source_nouns: [feeder]}
