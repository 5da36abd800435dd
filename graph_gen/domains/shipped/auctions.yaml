# Model-written.
version: 1
writer: reader
kinds:
  Lot:
    spellings: [item, auction_lot]
    nouns: [lot, item, piece]
    names: [A Pair of Silver Spoons, The Admiral's Clock, Blue Dragon Vase, Lot 114, Letter to a Friend, Child's Rocking Horse, The Winter Diamond, Map of the Coast]
    attributes:
      hammer_price: {spellings: [sold_for, finalPrice], range: [40, 2500000], nouns: [hammer price, sale price], says: ["fetched {}", "went for {}", "sold for {}"], high: [expensive, dear], low: [cheap]}
      estimate: {spellings: [guide_price, valuation], range: [50, 2000000], nouns: [estimate, guide price], says: ["was valued at {}"]}
      department: {spellings: [category, dept], values: [silver, ceramics, jewellery, clocks, manuscripts, toys], nouns: [department, category], says: ["comes under {}"]}
      restored: {spellings: [has_repairs, isRestored], when_true: [has been restored, has been repaired], when_false: [is in original condition]}
  Client:
    spellings: [Customer, party]
    nouns: [client, collector, person]
    names: [Lady Ferncombe, Anton Riesling, Mei Halloran, Gideon Sarpong, The Tolland Trust, Vera Stanhoe]
    attributes:
      paddle: {spellings: [paddle_no, bidderRef], values: [P17, P42, P108, P233, P305, P611], unique: true, nouns: [paddle number]}
  Sale:
    spellings: [auction, SaleEvent]
    nouns: [sale, auction]
    names: [Spring Fine Art, Out of the Attic, The Country House Sale, Sale 2207, Odds and Ends]
    attributes:
      held_on: {spellings: [sale_date, date], range: [2005-01-01, 2024-12-31], nouns: [date], says: ["was held on {}", "took place in {}"], high: [recent], low: [early]}
      saleroom: {spellings: [location, venue], values: [Geneva, Bath, Hong Kong, Boston], nouns: [saleroom, location], says: ["was held in {}"]}
relations:
  bid_on:
    spellings: [BID, placedBid]
    source: Client
    target: Lot
    verbs: [bid on, bid for, made an offer on]
    verbs_back: [drew a bid from]
    source_nouns: [bidder]
    edge_nouns: [bid, offer]
    attributes:
      amount: {spellings: [bid_value, offer], range: [20, 2400000], nouns: [amount], says: ["offered {}"], high: [high, big], low: [low]}
      method: {spellings: [channel, placed_via], values: [phone, online, in person], nouns: [method], says: ["was made by {}"]}
  buyer: {spellings: [WON_BY, purchaser_id], source: Lot, target: Client, one: target, verbs: [was bought by, went to], verbs_back: [bought, won, snapped up], target_nouns: [buyer, winner]}
  consignor: {spellings: [SOLD_BY, vendor_id], source: Lot, target: Client, one: target, verbs: [was sold by, was consigned by], verbs_back: [sold, put up for sale], target_nouns: [seller, vendor]}
  offered_in: {spellings: [sale_id, PART_OF_SALE], source: Lot, target: Sale, one: target, verbs: [was offered in, came up in], verbs_back: [included, offered]}
