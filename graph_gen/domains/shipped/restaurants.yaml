# Model-written.
version: 1
writer: manager
kinds:
  Restaurant:
    spellings: [venue, outlet, eatery]
    nouns: [restaurant, venue, site]
    names: [Salt & Ember, The Copper Pot, Little Fig, Table 22, Casa Mirela, Upstairs at Noon]
    attributes:
      seats: {spellings: [seating_capacity, numSeats], range: [18, 220], nouns: [seating, capacity], says: ["seats {}"], high: [big], low: [small, intimate]}
      cuisine: {spellings: [concept, food_style], values: [Italian, Thai, grill, Levantine], nouns: [cuisine, concept], says: ["does {} food"]}
      hygieneScore: {spellings: [inspection_rating, fsr], range: [1, 5], nouns: [hygiene score, hygiene rating], says: ["scored {} on hygiene"], high: [clean], low: [dirty]}
      offersDelivery: {spellings: [delivers, has_delivery], when_true: [delivers, does delivery], when_false: [is dine-in only]}
  Dish:
    spellings: [menu_item, Plate]
    nouns: [dish, menu item]
    names: [Short Rib, Green Curry, Burnt Leek Tart, House Burger, Lemon Posset, Crab Linguine, Mezze for Two]
    attributes:
      menuPrice: {spellings: [price, sell_price], range: [5.0, 48.0], nouns: [price], says: ["sells for {}", "costs {}"], high: [expensive, pricey], low: [cheap]}
      marginPct: {spellings: [gp, gross_margin], range: [35, 85], nouns: [margin, GP], says: ["makes {} percent"], high: [profitable], low: [unprofitable]}
      prepMinutes: {spellings: [cook_time_minutes, ticket_minutes], range: [4, 90], nouns: [prep time, ticket time], says: ["takes {} to make"], high: [slow], low: [quick]}
      allergens: {spellings: [contains, allergy_info], values: [gluten, dairy, nuts, shellfish], several: true, nouns: [allergen], says: ["contains {}", "has {} in it"]}
  Chef:
    spellings: [cook, kitchen_staff]
    nouns: [chef, cook]
    names: [Rosa Tamburo, Niall Quigg, Anong Siri, Yusuf Baran, Hattie Cole, Marc Delune]
    attributes:
      hiredOn: {spellings: [start_date, joined], range: [2010-01-01, 2025-09-30], nouns: [start date, hire date], says: ["joined in {}"], high: [new], low: [long-serving]}
relations:
  serves: {spellings: [ON_MENU, menu_listing], source: Restaurant, target: Dish, verbs: [serves, has on the menu, offers], verbs_back: [is on the menu at, is served at]}
  worksAt: {spellings: [EMPLOYED_AT, kitchen_id], source: Chef, target: Restaurant, one: target, verbs: [works at, cooks at], verbs_back: [employs], source_nouns: [chef], target_nouns: [kitchen]}
  created: {spellings: [DEVELOPED, recipe_author], source: Chef, target: Dish, one: source, verbs: [created, came up with, developed], verbs_back: [was created by], source_nouns: [creator]}
