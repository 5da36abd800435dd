# Model-written.
version: 1
writer: browser
kinds:
  Character:
    spellings: [figure, Persona, char]
    nouns: [character, person]
    names: [Emmeline Thrupp, Captain Harl, Old Nan, Silas Verrin, Jory Pask, Lady Ottoway, The Stranger, Wick]
    attributes:
      allegiance: {spellings: [faction, side], values: [the Crown, the Rebels, the Guild], nouns: [side, faction], says: ["sides with {}", "belongs to {}"]}
      first_chapter: {spellings: [introduced_in, debutChapter], range: [1, 48], nouns: [first chapter], says: ["turns up in chapter {}", "first appears in chapter {}"], high: [late], low: [early]}
      mentions: {spellings: [mention_count, freq], range: [3, 2400], nouns: [mentions], says: ["is mentioned {} times"], high: [prominent], low: [minor]}
      survives: {spellings: [is_alive, aliveAtEnd], when_true: [survives, lives, is alive at the end], when_false: [dies, is dead by the end]}
      age: {spellings: [years_old, ageYears], range: [8, 90], nouns: [age], says: ["is {}", "is {} years old"], high: [old], low: [young]}
relations:
  INTERACTS:
    source: Character
    target: Character
    spellings: [co_occurs, APPEARS_WITH]
    two_way: true
    verbs: [appears with, meets, shares a scene with, interacts with]
    edge_nouns: [pairing]
    attributes:
      weight: {spellings: [scenes, shared_scenes], range: [1, 60], nouns: [scenes together, shared scenes], says: ["share {} scenes"], high: [strong], low: [weak]}
  LOVES:
    source: Character
    target: Character
    spellings: [in_love_with, adores]
    verbs: [loves, is in love with, fancies]
    verbs_back: [is loved by]
    source_nouns: [admirer]
    target_nouns: [love interest, sweetheart]
  KILLS:
    source: Character
    target: Character
    spellings: [murdered, SLAYS]
    one: source
    verbs: [kills, killed, murders]
    verbs_back: [is killed by, was murdered by]
    source_nouns: [killer, murderer]
    target_nouns: [victim]
  BETRAYS:
    source: Character
    target: Character
    spellings: [double_crosses, traitor_to]
    verbs: [betrays, double-crosses, turns on]
    verbs_back: [is betrayed by]
    source_nouns: [betrayer, traitor]
  SERVES:
    source: Character
    target: Character
    spellings: [servant_of, WORKS_FOR]
    one: target
    verbs: [serves, works for]
    verbs_back: [employs, is served by]
    source_nouns: [servant]
    target_nouns: [master, boss]
