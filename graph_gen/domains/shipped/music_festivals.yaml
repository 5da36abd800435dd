# Model-written.
version: 1
writer: reader
kinds:
  Festival:
    spellings: [event, fest]
    nouns: [festival, event]
    names: [Mudlark, End of Summer, Big Field, Loud and Clear, Fenfest, Under the Pylons, Sound 360]
    attributes:
      capacity: {spellings: [max_attendance, crowdSize], range: [800, 180000], nouns: [capacity, crowd], says: ["holds {} people"], high: [big, large], low: [small]}
      ticketPrice: {spellings: [price, weekend_ticket], range: [25, 380], nouns: [ticket price], says: ["costs {}", "charges {}"], high: [dear, pricey], low: [cheap]}
      firstHeld: {spellings: [founded, inaugural_year], range: [1968, 2022], nouns: [first year], says: ["began in {}", "was first held in {}"], high: [new], low: [old, long-running]}
      month: {spellings: [held_in, eventMonth], values: [May, June, July, August, September], nouns: [month], says: ["is held in {}"]}
      hasCamping: {spellings: [campsite, camping_allowed], when_true: [has camping, lets you camp], when_false: [has no camping]}
  Band:
    spellings: [Act, performers]
    nouns: [band, act, group]
    names: [The Spare Keys, Yes Chef, Marnie Volt, Slow Puncture, Them Again, 4 Day Week, Oko Sunrise, Her Majesty's Pigeons]
    attributes:
      genre: {spellings: [style, sound], values: [indie, metal, reggae, techno, folk], nouns: [genre, kind of music], says: ["plays {}"]}
      members: {spellings: [lineup_size, headcount], range: [1, 11], nouns: [number of members], says: ["has {} members"]}
  Site:
    spellings: [Venue, grounds]
    nouns: [site, venue]
    names: [Harrow Farm, Colby Airfield, Denholm Park, Whitsand Dunes]
    attributes:
      county: {spellings: [region, shire], values: [Kent, Devon, Fife, Norfolk], nouns: [county], says: ["is in {}"]}
relations:
  playedAt:
    spellings: [PERFORMED_AT, booking]
    source: Band
    target: Festival
    verbs: [played, played at, was on the bill at]
    verbs_back: [booked, had on the bill]
    source_nouns: [performer]
    edge_nouns: [set, slot]
    attributes:
      setMinutes: {spellings: [set_length_minutes, slotMinutes], range: [20, 180], nouns: [set length], says: ["played for {}"], high: [long], low: [short]}
      stage: {spellings: [stage_name, arena], values: [Main Stage, Big Top, Woodland Stage], nouns: [stage], says: ["was on the {}"]}
  headlined: {spellings: [HEADLINER, topped_bill], source: Band, target: Festival, verbs: [headlined, topped the bill at], verbs_back: [was headlined by], source_nouns: [headliner]}
  heldAt: {spellings: [site_id, TAKES_PLACE_AT], source: Festival, target: Site, one: target, verbs: [is held at, takes place at], verbs_back: [hosts], target_nouns: [venue, home]}
