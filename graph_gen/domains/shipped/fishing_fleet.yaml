# Model-written.
version: 1
writer: analyst
kinds:
  vessels:
    spellings: [ff_boat, TRAWLERS]
    nouns: [vessel, boat, fishing boat]
    names: [Northern Maid, Silver Harvest, Good Intent, Kittiwake, Ocean Tern]
    attributes:
      gross_tons: {spellings: [gt, tonnage], range: [8, 900], nouns: [tonnage, gross tonnage], says: ['is of {} tons'], high: [big, large, heavy], low: [small]}
      eng_kw: {spellings: [power, engine_power], range: [40, 1800], nouns: [engine power, power], says: ['has a {} kW engine'], high: [powerful], low: [weak]}
      gear_cd: {spellings: [gear_type, method], values: [trawl, longline, pots, seine], nouns: [gear, gear type, fishing method], says: ['fishes with {}']}
  fishers:
    spellings: [crew_member, ff_person]
    nouns: [fisher, crew member, fisherman]
    names: [Arne Skel, Davy Roke, Maren Toll, Col Whitty, Sunniva Bray]
    attributes:
      f_lname: {spellings: [surname, last_nm], values: [Skel, Roke, Toll, Whitty, Bray], nouns: [last name, surname], says: ['has the surname {}']}
      nat_cd: {spellings: [nationality, country], values: [Norway, Ireland, Iceland, Portugal], nouns: [nationality, country], says: ['comes from {}']}
      yrs_exp: {spellings: [experience, sea_years], range: [0, 45], nouns: [years of experience, experience], says: ['has {} years at sea'], high: [experienced], low: [inexperienced, green]}
  ports:
    spellings: [harbour, ff_port]
    nouns: [port, harbour]
    names: [Skarvik, Inverlea, Porto Calvo, Ballyquay]
    attributes:
      quay_metres: {spellings: [quay_len_metres, berthage_metres], range: [60, 1400], nouns: [quay length], says: ['has {} of quay'], high: [long, large], low: [short, small]}
      has_auction: {spellings: [auction_flag, mkt], when_true: [has an auction, has a fish market], when_false: [has no auction]}
  permits:
    spellings: [licence, ff_permit]
    nouns: [permit, licence]
    names: [permit 7, permit 18, permit 44, permit 52]
    attributes:
      species_nm: {spellings: [fish, target_sp], values: [cod, herring, crab, mackerel], nouns: [species, fish], says: ['is for {}']}
      quota_t: {spellings: [quota, allowance], range: [5, 600], nouns: [quota, allowance], says: ['allows {} tonnes'], high: [large, generous], low: [small]}
      exp_yr: {spellings: [expiry, valid_to], range: [2025, 2032], nouns: [expiry year], says: ['expires in {}'], high: [late], low: [early]}
relations:
  boat_crew:
    spellings: [crew_list, SAILS_ON]
    source: fishers
    target: vessels
    verbs: [sails on, works on, crews]
    verbs_back: [is crewed by, employs]
    source_nouns: [crew member, hand]
    edge_nouns: [crew posting]
    attributes:
      role_cd: {spellings: [position, rank], values: [skipper, mate, deckhand, cook], nouns: [role, position], says: ['is as {}']}
      share_pct: {spellings: [catch_share, pay_share], range: [2, 40], nouns: [share, catch share], says: ['earns a share of {} percent'], high: [large], low: [small]}
  home_port_id:
    spellings: [port_cd, REGISTERED_AT]
    source: vessels
    target: ports
    one: target
    verbs: [is registered at, is based in]
    verbs_back: [is home to]
    target_nouns: [home port]
  has_permit:
    spellings: [vessel_permit, HOLDS]
    source: vessels
    target: permits
    verbs: [holds, has]
    verbs_back: [is held by]
    source_nouns: [holder]
