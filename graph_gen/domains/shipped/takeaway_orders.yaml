# Model-written.
version: 1
writer: browser
kinds:
  Diner:
    spellings: [Customer, user, account]
    nouns: [customer, person, diner]
    names: [Rob Tansy, Aisha Merrow, Finn Calloway, Dot Ferreira, Ken Ashby, Lena Okoye]
    attributes:
      area: {spellings: [district, neighbourhood], values: [Dockside, Old Town, Fernhill], nouns: [area, neighbourhood], says: ["lives in {}"]}
  Order:
    spellings: [Ticket, delivery]
    nouns: [order, delivery]
    names: [T-801, T-815, T-822, T-860, T-904, T-931, T-977]
    attributes:
      ordered_on: {spellings: [date, createdAt], range: [2023-01-01, 2025-11-30], nouns: [date], says: ["was placed on {}"], high: [recent, late], low: [early, old]}
      bill: {spellings: [total, amount], range: [6.0, 95.0], nouns: [bill, total], says: ["came to {}", "cost {}"], high: [big, expensive], low: [small, cheap]}
      wait_minutes: {spellings: [delivery_minutes, etaMinutes], range: [10, 110], nouns: [wait, delivery time], says: ["took {}"], high: [slow], low: [quick, fast]}
  Dish:
    spellings: [MenuItem, food]
    nouns: [dish, meal, food]
    names: [Fish and Chips, Lamb Bhuna, Egg Fried Rice, Veggie Burger, Hot Wings, Garlic Bread, Big Breakfast]
    attributes:
      price: {spellings: [cost, menu_price], range: [2.0, 19.0], nouns: [price], says: ["costs {}"], high: [expensive, dear], low: [cheap]}
      kcal: {spellings: [calories, energy], range: [150, 1800], nouns: [calories], says: ["has {} calories"], high: [fattening], low: [light]}
      heat: {spellings: [spice_level, chillies], range: [0, 5], nouns: [spice level, heat], says: ["has {} chillies"], high: [hot, spicy], low: [mild]}
      allergens: {spellings: [contains, allergy_info], values: [nuts, gluten, egg, milk], several: true, nouns: [allergen], says: ["contains {}", "has {} in it"]}
  Outlet:
    spellings: [Restaurant, shop, vendor]
    nouns: [takeaway, shop, restaurant, place]
    names: [Golden Wok, Harbour Fry, Spice Yard, Eat Up, Mama Rina]
    attributes:
      score: {spellings: [rating, stars], range: [1.0, 5.0], nouns: [rating, stars], says: ["is rated {}"], high: [good, well rated], low: [bad]}
  Courier:
    spellings: [Rider, driver]
    nouns: [driver, rider, courier]
    names: [Zed Malik, Polly Grange, Ivan Teague]
relations:
  PLACED:
    source: Diner
    target: Order
    spellings: [customer_id, MADE]
    one: source
    verbs: [placed, made]
    verbs_back: [was placed by, is for]
    source_nouns: [customer]
  HAS:
    source: Order
    target: Dish
    spellings: [CONTAINS, line]
    verbs: [has, includes, contains]
    verbs_back: [is in, is on]
    attributes:
      qty: {spellings: [quantity, portions], range: [1, 6], nouns: [quantity, portions], says: ["has {} portions"]}
  MENU:
    source: Outlet
    target: Dish
    spellings: [OFFERS, serves]
    one: source
    verbs: [sells, does, serves, makes]
    verbs_back: [is sold by, comes from]
    source_nouns: [seller]
  DELIVERED:
    source: Courier
    target: Order
    spellings: [courier_id, CARRIED]
    one: source
    verbs: [delivered, brought, dropped off]
    verbs_back: [was delivered by]
    source_nouns: [driver]
