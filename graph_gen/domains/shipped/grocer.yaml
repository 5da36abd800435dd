# Model-written.
version: 1
writer: student
kinds:
  Item:
    spellings: [Article, goods, sku]
    nouns: [item, product, thing]
    names: [Plum Jam, Oat Crackers, Smoked Cheddar, Green Tea, Rye Loaf, Apple Juice, Sea Salt Crisps, Wild Honey]
    attributes:
      unit_cost: {spellings: [price, retailPrice], range: [0.4, 14.0], nouns: [price, cost], says: ["costs {}", "sells for {}", "is priced at {}"], high: [expensive, dear, pricey], low: [cheap, inexpensive]}
      on_hand: {spellings: [stock, qtyAvailable], range: [0, 300], nouns: [stock, stock level], says: ["has {} left", "has {} in stock"]}
      organic: {spellings: [is_organic, bio], when_true: [is organic], when_false: [is not organic]}
  Aisle:
    spellings: [Section, product_group]
    nouns: [aisle, section, category]
    names: [Bakery, Dairy, Drinks, Snacks, Pantry]
  Producer:
    spellings: [Maker, vendor, brand]
    nouns: [producer, maker, supplier, brand]
    names: [Fenwick Farms, Tolly and Sons, Blue Churn, Harrowgate Mills, Sunmere]
    attributes:
      county: {spellings: [region, based_in], values: [Ashshire, Merrow, Dunvale, Eastmarch], nouns: [county], says: ["is in {}", "is based in {}", "is from {}"]}
  Shopper:
    spellings: [Client, buyer, account]
    nouns: [shopper, customer, buyer, person]
    names: [Olive Marsh, Dev Karuna, Tilly Brack, Hugh Sandoval, Mina Roake]
    attributes:
      village: {spellings: [town, home], values: [Upper Cray, Nettlebed Cross, Saltby, Oxlow], nouns: [village], says: ["lives in {}", "is from {}"]}
  Basket:
    spellings: [Order, sale, receipt]
    nouns: [order, basket, purchase]
    names: [B-1041, B-1042, B-1077, B-1100, B-1136, B-1158]
    attributes:
      placed_on: {spellings: [date, orderedAt], range: [2022-01-01, 2025-11-30], nouns: [date, order date], says: ["was placed on {}", "was made in {}"], high: [recent, new, late], low: [old, early]}
      amount: {spellings: [total, billValue], range: [2.0, 180.0], nouns: [total, bill, amount], says: ["came to {}", "was worth {}"], high: [big, large], low: [small]}
relations:
  PAID_FOR:
    source: Shopper
    target: Basket
    spellings: [PLACED, customer_id]
    one: source
    verbs: [placed, paid for, made]
    verbs_back: [was placed by, belongs to]
    source_nouns: [customer, buyer]
  CONTAINS:
    source: Basket
    target: Item
    spellings: [line_item, INCLUDES]
    verbs: [contains, includes, has]
    verbs_back: [is in, is on]
    edge_nouns: [order line]
    attributes:
      quantity: {spellings: [qty, units], range: [1, 12], nouns: [quantity], says: ["has {} of"]}
  MADE_BY:
    source: Item
    target: Producer
    spellings: [producer_id, SOURCED_FROM]
    one: target
    verbs: [is made by, comes from, is supplied by]
    verbs_back: [makes, supplies, produces, sells]
    target_nouns: [maker, supplier]
  IN:
    source: Item
    target: Aisle
    spellings: [aisle_id, SHELVED_IN]
    one: target
    verbs: [is in, is kept in, is found in]
    verbs_back: [has, holds, stocks]
    target_nouns: [aisle, section]
