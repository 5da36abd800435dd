# Model-written.
version: 1
writer: examiner
kinds:
  guest:
    spellings: [invitee, attendee]
    nouns: [guest, person]
    names: [Aunt Philippa, Dev Chaudry, Carla Minns, Uncle Ron, Sophie Alder, Hamish Gault, Nana Joyce, Theo Brandreth, Wanda Kos]
    attributes:
      rsvp: {spellings: [reply], values: [accepted, declined, pending], nouns: [RSVP, reply], says: ["has the reply {}"]}
      side: {values: [bride, groom], nouns: [side], says: ["is on the {} side"]}
      meal: {spellings: [menu_choice], values: [beef, salmon, risotto], nouns: [meal, main course], says: ["is having {}"]}
      age: {range: [2, 94], nouns: [age], says: ["is {}"], high: [old], low: [young]}
      plus_one: {when_true: [has a plus one], when_false: [has no plus one]}
  dining_table:
    nouns: [table]
    names: [Top Table, Willow, Hazel, Rowan]
    attributes:
      seats: {range: [4, 12], nouns: [seats], says: ["seats {}"], high: [big], low: [small]}
  gift:
    nouns: [gift, present]
    names: [Stand Mixer, Picnic Hamper, Linen Set, Record Player, Copper Pans, Hammock]
    attributes:
      value: {spellings: [price], range: [15, 450], nouns: [value, price], says: ["is worth {}"], high: [expensive], low: [cheap]}
      thanked: {spellings: [card_sent], when_true: [has had a thank-you card], when_false: [needs a thank-you card]}
  lodging:
    nouns: [hotel, place to stay]
    names: [The Old Mill, Larch Lodge, Station Inn]
    attributes:
      nightly_rate: {range: [55, 240], nouns: [nightly rate], says: ["costs {} a night"], high: [expensive], low: [cheap]}
relations:
  seated_at: {source: guest, target: dining_table, one: target, verbs: [sits at]}
  gave: {source: guest, target: gift, one: source, verbs: [gave, bought], verbs_back: [is from]}
  staying_at: {source: guest, target: lodging, one: target, verbs: [is staying at]}
  knows: {source: guest, target: guest, two_way: true, verbs: [knows], target_nouns: [acquaintance]}
