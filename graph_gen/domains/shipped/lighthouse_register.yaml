# Model-written.
version: 1
writer: analyst
kinds:
  lighthouse:
    spellings: [lights, tbl_lighthouse]
    nouns: [lighthouse, light, beacon]
    names: [Gannet Head, Skerry Point, Old Maw, Cape Torrin, Long Ledge, Bell Ness]
    attributes:
      LH_ID: {spellings: [light_no, id], range: [1, 400], nouns: [id, light number], says: ['has the id {}']}
      Ht_metres: {spellings: [tower_height_metres, HeightMetres], range: [8, 70], nouns: [height, tower height], says: ['is {} tall', 'stands {} high'], high: [tall, high], low: [short, low]}
      Range_miles: {spellings: [reach_miles, NominalRangeMiles], range: [4, 30], nouns: [range, reach], says: ['can be seen from {}', 'has a range of {}'], high: [powerful, far-reaching], low: [weak]}
      First_Lit: {spellings: [yr_lit, commissioned], range: [1760, 1985], nouns: [year first lit, opening year], says: ['was first lit in {}', 'entered service in {}'], high: [new, recent], low: [old]}
      Coast_Rgn: {spellings: [region, coast], values: [Northern, Western, Isles, Channel], nouns: [region, coast], says: ['is in the {} region', 'stands on the {} coast']}
      Constr_Mat: {spellings: [material, built_of], values: [granite, brick, cast iron, concrete], nouns: [material, construction material], says: ['is built of {}', 'is made of {}']}
      Manned_YN: {spellings: [staffed, keeper_flag], values: [Y, N], nouns: [manned flag], says: ['has the manned flag {}']}
      Visitors_PA: {spellings: [annual_visitors, visits], range: [0, 60000], nouns: [number of visitors, yearly visitors], says: ['gets {} visitors a year'], high: [popular, busy], low: [quiet]}
