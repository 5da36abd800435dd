# Model-written.
version: 1
writer: browser
kinds:
  Person:
    spellings: [people, Talent, cast_member]
    nouns: [person]
    names: [Dora Quill, Milo Ashgrove, Tessa Brandvold, Kofi Marlin, Una Pell, Ravi Stroud, Greta Oyelle, Sam Tarrow]
    attributes:
      born: {spellings: [birth_year, yearOfBirth], range: [1935, 2004], nouns: [birth year, year of birth], says: ["was born in {}"], high: [young], low: [old]}
      nationality: {spellings: [country, citizenship], values: [Irish, Canadian, Kenyan, Danish, Welsh], nouns: [nationality], says: ["is {}"]}
  Series:
    spellings: [Show, tv_programme, title]
    nouns: [show, series, programme, TV show]
    names: [Next Door, The Long Weekend, Small Change, Who Knew, Out of Hours, Home by Six, Cold Tea, Second Helpings]
    attributes:
      first_aired: {spellings: [premiere, startYear, year], range: [1975, 2024], nouns: [year, start year], says: ["came out in {}", "started in {}", "first aired in {}"], high: [new, recent, late], low: [old, early]}
      episodes: {spellings: [episode_count, numEpisodes], range: [4, 400], nouns: [episodes, number of episodes], says: ["has {} episodes", "ran for {} episodes"]}
      score: {spellings: [rating, avgStars], range: [2.0, 9.8], nouns: [rating, score], says: ["is rated {}", "scores {}"], high: [good, well rated, highly rated], low: [bad, poorly rated]}
      genres: {spellings: [categories, genre], values: [comedy, crime, drama, romance, fantasy], several: true, nouns: [genre, kind, type], says: ["is a {}", "is a {} show"]}
  Channel:
    spellings: [Network, broadcaster]
    nouns: [channel, network, broadcaster]
    names: [Northlight One, Beacon TV, Channel Twelve, Harbour Plus]
    attributes:
      code: {spellings: [call_sign, abbr], values: [NL1, BTV, C12, HBP], unique: true, nouns: [code, abbreviation]}
relations:
  STARS_IN:
    source: Person
    target: Series
    spellings: [CAST, appears_in, performer]
    verbs: [is in, stars in, acts in, appears in, was in]
    verbs_back: [stars, features, has in its cast]
    source_nouns: [actor, star, cast member]
    edge_nouns: [part, role]
    attributes:
      character: {spellings: [role, plays_as], values: [Nurse Abbot, the Landlord, Aunt Flo, Sergeant Pike], nouns: [character, role, part], says: ["plays {}"]}
  CREATED:
    source: Person
    target: Series
    spellings: [creator_of, devised]
    verbs: [created, came up with, thought up, devised]
    verbs_back: [was created by, was thought up by]
    source_nouns: [creator]
  DIRECTS:
    source: Person
    target: Series
    spellings: [director, helmed]
    verbs: [directed, directs]
    verbs_back: [was directed by]
    source_nouns: [director]
  SCRIPTED:
    source: Person
    target: Series
    spellings: [writer, WROTE_FOR]
    verbs: [wrote, writes for, scripted]
    verbs_back: [was written by]
    source_nouns: [writer, scriptwriter]
  SCORED:
    source: Person
    target: Series
    spellings: [composer, music_by]
    verbs: [did the music for, composed for, scored]
    verbs_back: [has music by]
    source_nouns: [composer]
  AIRS_ON:
    source: Series
    target: Channel
    spellings: [network_id, BROADCAST_BY]
    one: target
    verbs: [is on, airs on, is shown on]
    verbs_back: [shows, airs, broadcasts]
    target_nouns: [channel, broadcaster]
