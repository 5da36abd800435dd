# Model-written.
version: 1
writer: examiner
kinds:
  Artist:
    spellings: [tattooist]
    nouns: [artist, tattooist]
    names: [Roxy Calder, Ivo Stent, Mako Ren, Lena Thorsby, Dutch Amory, Pilar Quint]
    attributes:
      styles: {values: [blackwork, fine line, realism, traditional, watercolour], several: true, nouns: [style], says: ["does {}"]}
      ratePerHour: {spellings: [hourly_rate], range: [50, 220], nouns: [hourly rate], says: ["charges {} an hour"], high: [expensive], low: [cheap]}
      yearsExperience: {range: [1, 32], nouns: [experience], says: ["has {} years of experience"], high: [experienced], low: [inexperienced]}
  Studio:
    spellings: [shop, parlour]
    nouns: [studio, shop]
    names: [Iron Magpie, Sore Thumb, Velvet Needle, Anchor Lane]
    attributes:
      city: {values: [Port Ellery, Stanmoor, Wick Cross], nouns: [city], says: ["is in {}"]}
      walkIns: {when_true: [takes walk-ins], when_false: [is appointment only]}
      rating: {spellings: [stars], range: [2.5, 5.0], nouns: [rating], says: ["is rated {}"], high: [well rated], low: [badly rated]}
  Client:
    nouns: [client, customer]
    names: [Jade Morrow, Callum Pike, Esi Boateng, Rafe Linley, Tam Nguyet]
  Tattoo:
    spellings: [piece]
    nouns: [tattoo, piece]
    names: [Koi Sleeve, Paper Crane, Two Swallows, Moth and Moon, Compass Rose, Sleeping Fox, Thistle]
    attributes:
      placement: {spellings: [body_part], values: [arm, back, leg, chest, hand], nouns: [placement], says: ["is on the {}"]}
      duration_hours: {range: [1, 30], nouns: [time taken], says: ["took {}"], high: [long], low: [quick]}
      cost: {range: [60, 3500], nouns: [cost, price], says: ["cost {}"], high: [expensive], low: [cheap]}
relations:
  RESIDENT_AT: {source: Artist, target: Studio, one: target, verbs: [works at]}
  INKED: {source: Artist, target: Tattoo, one: source, verbs: [inked, did], verbs_back: [was done by]}
  WEARS: {source: Client, target: Tattoo, one: source, verbs: [has, wears]}
  APPRENTICED_UNDER: {source: Artist, target: Artist, one: target, verbs: [apprenticed under], verbs_back: [trained], source_nouns: [apprentice], target_nouns: [mentor]}
