# Model-written.
version: 1
writer: manager
kinds:
  sellers:
    spellings: [Merchant, vendor, storefront]
    nouns: [seller, merchant, shop]
    names: [Knot & Needle, gadgetbarn, Retro Rita, Northlight Prints, deals4days, The Tool Loft]
    attributes:
      rating: {spellings: [feedback_score, avgStars], range: [1.0, 5.0], nouns: [rating, feedback score], says: ["is rated {}"], high: [well-rated], low: [poorly rated]}
      verified: {spellings: [kyc_done, isVerified], when_true: [is verified, has passed ID checks], when_false: [is unverified]}
      country: {spellings: [ships_from, market], values: [Canada, Poland, Vietnam, Portugal], nouns: [country, market], says: ["is based in {}"]}
  listings:
    spellings: [Product, offer, item]
    nouns: [listing, item, product]
    names: [Wool Throw, USB Hub 7-Port, Vintage Denim Jacket, City Map Poster, Cordless Drill, L-55902, Phone Stand]
    attributes:
      price: {spellings: [asking_price, listPrice], range: [3.0, 600.0], nouns: [price], says: ["sells for {}", "is priced at {}"], high: [expensive, premium], low: [cheap]}
      page_views: {spellings: [hits, traffic], range: [0, 90000], nouns: [views, traffic], says: ["has {} views"], high: [popular], low: [overlooked]}
      tags: {spellings: [labels, keywords], values: [handmade, vintage, refurbished, gift, clearance], several: true, nouns: [tag, label], says: ["is tagged {}"]}
  buyers:
    spellings: [Shopper, customer]
    nouns: [buyer, shopper, customer]
    names: [Jess Tolland, Omar Quist, bargainhunter88, Lina Sobol, Theo Mbeki-Ross, Carla Vey]
    attributes:
      signup_date: {spellings: [registered, createdAt], range: [2017-01-01, 2025-11-30], nouns: [sign-up date], says: ["signed up in {}"], high: [new], low: [long-standing]}
      country: {spellings: [ships_to, location], values: [Canada, Poland, Vietnam, Portugal], nouns: [country, market], says: ["lives in {}"]}
relations:
  seller_id: {spellings: [LISTED_BY, soldBy], source: listings, target: sellers, one: target, verbs: [is sold by, is listed by], verbs_back: [sells, lists], target_nouns: [seller]}
  purchased:
    spellings: [BOUGHT, orders]
    source: buyers
    target: listings
    verbs: [bought, ordered, purchased]
    verbs_back: [was bought by]
    source_nouns: [buyer]
    edge_nouns: [order, purchase, sale]
    attributes:
      order_value: {spellings: [gmv, amountPaid], range: [3, 1500], nouns: [order value, GMV, spend], says: ["came to {}"], high: [big], low: [small]}
      refunded: {spellings: [was_returned, isRefund], when_true: [was refunded], when_false: [was kept]}
  wishlisted: {spellings: [SAVED, favourites], source: buyers, target: listings, verbs: [saved, wishlisted, favourited], verbs_back: [was saved by]}
  follows: {spellings: [SUBSCRIBES_TO, fan_of], source: buyers, target: sellers, verbs: [follows, subscribes to], verbs_back: [is followed by], source_nouns: [follower]}
