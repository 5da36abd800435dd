# Model-written.
version: 1
writer: clerk
kinds:
  lp_items:
    spellings: [lost_item, FOUND_ARTICLES]
    nouns: [item, lost item, article]
    names: [item 204, item 219, item 230, item 288, item 301, item 355]
    attributes:
      item_ref: {spellings: [ref_no, item_id], range: [200, 399], nouns: [reference number, id], says: ['has the reference {}']}
      item_cat: {spellings: [category, article_type], values: [umbrella, phone, wallet, keys, coat, bag], nouns: [category, type], says: ['is a {}']}
      colr: {spellings: [colour, color_desc], values: [black, red, blue, brown, green], nouns: [colour, color], says: ['is {}']}
      est_val: {spellings: [value, worth_amt], range: [1, 900], nouns: [estimated value, value], says: ['is worth {}', 'is valued at {}'], high: [valuable, expensive], low: [cheap]}
      dt_found: {spellings: [found_on, date_in], range: [2023-01-01, 2025-11-30], nouns: [date found], says: ['was found on {}', 'was handed in on {}'], high: [recent, new], low: [old]}
      found_loc: {spellings: [place, where_found], values: [Ticket Hall, Car Park, Cafe, Waiting Room], nouns: [place found, location], says: ['was found in the {}']}
      claimed_f: {spellings: [is_claimed, returned_yn], values: [Y, N], nouns: [claimed flag], says: ['has the claimed flag {}']}
      shelf_no: {spellings: [shelf, bin], range: [1, 20], nouns: [shelf number, shelf], says: ['is kept on shelf {}']}
      finder_nm: {spellings: [handed_in_by, finder], values: [Orla Finch, Ted Maury, Bea Lomas], nouns: [finder, finder name], says: ['was handed in by {}']}
