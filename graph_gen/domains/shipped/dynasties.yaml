# Model-written.
version: 1
writer: reader
kinds:
  ruler:
    spellings: [Monarch, sovereigns]
    nouns: [ruler, monarch, sovereign]
    names: [Aldric II, Maud the Unready, Osmund the Fat, Berenike IV, Tancred of Vell, Isaura I, Radomir the Younger, Aldric III]
    attributes:
      acceded: {spellings: [reign_start, accessionYear], range: [1020, 1890], nouns: [year of accession], says: ["came to the throne in {}"], high: [late, recent], low: [early]}
      reign_length: {spellings: [years_reigned, reignYears], range: [1, 64], nouns: [length of reign, reign], says: ["reigned for {} years"], high: [long-reigning], low: [short-reigning]}
      title: {spellings: [rank, royal_style], values: [king, queen, emperor, empress], nouns: [title], says: ["was {}"]}
      cause_of_death: {spellings: [died_of, deathCause], values: [poison, plague, old age, gout, drowning], nouns: [cause of death], says: ["died of {}"]}
      abdicated: {spellings: [gave_up_throne, didAbdicate], when_true: [abdicated, gave up the throne], when_false: [never abdicated]}
  dynasty:
    spellings: [House, royal_family]
    nouns: [dynasty, house, royal family]
    names: [House of Carrow, Vellids, House of Ostmark, Tal Dynasty, Brennings]
    attributes:
      emblem: {spellings: [badge, heraldic_device], values: [lion, thistle, swan, tower, stag], nouns: [emblem, badge], says: ["bears the {}"]}
  realm:
    spellings: [Kingdom, country]
    nouns: [realm, kingdom, country]
    names: [Lothmark, Upper Sarn, Vell, The Two Shores, Caldonne]
    attributes:
      capital: {spellings: [seat, capital_city], values: [Lothburg, Sarnhold, Vellin, Twyport, Aubrec], unique: true, nouns: [capital]}
      area: {spellings: [size, territory], range: [4000, 900000], nouns: [area], says: ["covers {}"], high: [large, big], low: [small]}
relations:
  succeeded: {spellings: [predecessor, CAME_AFTER], source: ruler, target: ruler, one: target, verbs: [succeeded, came after, took over from], verbs_back: [was succeeded by, came before], source_nouns: [successor], target_nouns: [predecessor]}
  child_of: {spellings: [parent, BORN_TO], source: ruler, target: ruler, verbs: [was a child of], verbs_back: [was a parent of], source_nouns: [child], target_nouns: [parent]}
  spouse: {spellings: [MARRIED, wed_to], source: ruler, target: ruler, two_way: true, verbs: [married, was married to], target_nouns: [spouse, consort], edge_nouns: [marriage]}
  house: {spellings: [dynasty_id, MEMBER_OF], source: ruler, target: dynasty, one: target, verbs: [belonged to], verbs_back: [produced, included], source_nouns: [member], target_nouns: [house, family]}
  ruled: {spellings: [REIGNED_OVER, throne], source: ruler, target: realm, verbs: [ruled, reigned over], verbs_back: [was ruled by], source_nouns: [ruler]}
