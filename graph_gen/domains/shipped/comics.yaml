# Model-written.
version: 1
writer: reader
kinds:
  CHARACTER:
    spellings: [Hero, chars]
    nouns: [character]
    names: [Captain Drizzle, The Night Porter, Moth Girl, Doctor Almost, Tin Lizard, Agent 88, Mister Yesterday, Kid Thimble]
    attributes:
      ALIGNMENT: {spellings: [side, allegiance], values: [hero, villain, antihero], nouns: [alignment, side], says: ["is a {}"]}
      POWERS: {spellings: [abilities, superpowers], values: [flight, invisibility, telepathy, super strength, time travel], several: true, nouns: [power, ability], says: ["has {}"]}
      REAL_NAME: {spellings: [secret_identity, alterEgo], values: [Ned Pallis, Otto Grune, Tess Wimbrel, Ivo Snell, Lou Carrack, Pia Dorrit, Abe Fenlow, Milly Tabb], unique: true, nouns: [real name, secret identity, alter ego]}
      MASKED: {spellings: [wears_mask, hasMask], when_true: [wears a mask, is masked], when_false: [goes unmasked]}
  ISSUE:
    spellings: [comic, ComicBook]
    nouns: [issue, comic]
    names: ["Strange Weather #1", "Strange Weather #12", No Way Down, The End of Everything, Summer Special 1984, Out Cold, Look Up]
    attributes:
      COVER_YEAR: {spellings: [year, published], range: [1938, 2024], nouns: [cover year], says: ["came out in {}"], high: [recent], low: [early, old]}
      PRINT_RUN: {spellings: [copies_printed, circulation], range: [1500, 900000], nouns: [print run], says: ["had {} copies printed"], high: [common], low: [rare, scarce]}
  CREATOR:
    spellings: [Person, talent]
    nouns: [creator, person]
    names: [Sal Brodnick, Yumi Tarrant, Dex Okonjo, Marge Pellow, Ruben Achterby]
  TEAM:
    spellings: [group, Squad]
    nouns: [team, group, gang]
    names: [The Late Shift, Sinister Committee, Odd Squadron, League of Spares]
relations:
  APPEARS_IN: {spellings: [appearance, featuredIn], source: CHARACTER, target: ISSUE, verbs: [appears in, turns up in], verbs_back: [features], edge_nouns: [appearance]}
  ENEMY_OF: {spellings: [foe, nemesis], source: CHARACTER, target: CHARACTER, two_way: true, verbs: [is an enemy of, fights], target_nouns: [enemy, foe]}
  SIDEKICK_OF: {spellings: [assists, mentor_id], source: CHARACTER, target: CHARACTER, one: target, verbs: [is the sidekick of], verbs_back: [has as a sidekick], source_nouns: [sidekick]}
  MEMBER_OF: {spellings: [affiliation, inTeam], source: CHARACTER, target: TEAM, verbs: [belongs to, is in], verbs_back: [includes], source_nouns: [member]}
  DREW: {spellings: [penciller, art_by], source: CREATOR, target: ISSUE, verbs: [drew, illustrated], verbs_back: [was drawn by], source_nouns: [artist, illustrator]}
  SCRIPTED: {spellings: [writer, story_by], source: CREATOR, target: ISSUE, verbs: [wrote, scripted], verbs_back: [was written by], source_nouns: [writer]}
