# Model-written.
version: 1
writer: fan
kinds:
  Recipe:
    spellings: [dish, meal]
    nouns: [recipe, dish]
    names: [Nan's Hotpot, Five Alarm Chili, Lazy Sunday Pancakes, Green Goddess Soup, Midnight Noodles, Sticky Ginger Cake, Fridge Raid Frittata, Bang Bang Cauliflower]
    attributes:
      cookMinutes: {spellings: [total_minutes, time_minutes], range: [5, 300], nouns: [cooking time], says: ["takes {}", "is ready in {}"], high: [slow], low: [quick, speedy]}
      kcal: {spellings: [calories, energy], range: [90, 1200], nouns: [calories], says: ["has {} calories"], high: [fattening, rich], low: [light]}
      serves: {spellings: [portions, yield], range: [1, 12], nouns: [servings, portions], says: ["feeds {}", "serves {}"], high: [big], low: [small]}
      course: {spellings: [meal_type, category], values: [breakfast, starter, main, dessert], nouns: [course], says: ["is a {}"]}
      veggie: {spellings: [is_vegetarian, meatFree], when_true: [is vegetarian, is meat-free], when_false: [has meat in it]}
  Ingredient:
    spellings: [foodstuff, item]
    nouns: [ingredient]
    names: [butter, eggs, garlic, smoked paprika, plain flour, coconut milk, coriander, soy sauce]
    attributes:
      allergens: {spellings: [contains, allergy_info], values: [gluten, dairy, nuts, sesame], several: true, nouns: [allergen], says: ["contains {}"]}
      price: {spellings: [cost, unitPrice], range: [0.3, 9.5], nouns: [price], says: ["costs {}"], high: [dear, pricey], low: [cheap]}
  Cookbook:
    spellings: [book, collection]
    nouns: [cookbook, book]
    names: [One Pan and a Prayer, Feed the Five, Butter Makes It Better, The Skint Gourmet, Supper at Eight]
    attributes:
      pubYear: {spellings: [published, year], range: [1962, 2025], nouns: [publication year], says: ["came out in {}"], high: [new], low: [old]}
relations:
  CALLS_FOR:
    spellings: [uses, has_ingredient]
    source: Recipe
    target: Ingredient
    verbs: [calls for, uses, needs]
    verbs_back: [goes into, is used in]
    target_nouns: [ingredient]
    attributes:
      grams: {spellings: [quantity, amount_g], range: [2, 750], nouns: [amount, quantity], says: ["needs {} grams"]}
  APPEARS_IN:
    spellings: [source_book, printedIn]
    source: Recipe
    target: Cookbook
    one: target
    verbs: [is in, comes from]
    verbs_back: [includes, has]
  STANDS_IN_FOR:
    spellings: [substitute_for, replaces]
    source: Ingredient
    target: Ingredient
    verbs: [stands in for, can replace]
    verbs_back: [can be swapped for, can be replaced by]
    source_nouns: [substitute, swap]
  GOES_WITH:
    spellings: [pairs_with, servedWith]
    source: Recipe
    target: Recipe
    two_way: true
    verbs: [goes with, pairs with]
    edge_nouns: [pairing]
