# Model-written.
version: 1
writer: student
kinds:
  people:
    spellings: [Contributor, person]
    nouns: [person]
    names: [Hester Vane, Oskar Lindqvale, Bea Tolland, Femi Adair, Colm Rusk, Ida Marchbank, Piers Nandy]
    attributes:
      age: {spellings: [years_old, ageYears], range: [19, 88], nouns: [age], says: ["is {}", "is {} years old"], high: [old], low: [young]}
      hometown: {spellings: [birthplace, from_town], values: [Aldmouth, Kessick, Port Ellery, Dunmarrow], nouns: [home town], says: ["is from {}", "comes from {}", "grew up in {}"]}
  plays:
    spellings: [RadioPlay, drama, Production]
    nouns: [play, radio play, drama]
    names: [A Knock at Night, The Last Bus, Nobody Home, Before the Rain, Two for Tea, What She Said, Low Tide]
    attributes:
      runtime_minutes: {spellings: [duration_minutes, lengthMinutes], range: [15, 120], nouns: [length, running time], says: ["lasts {}", "runs for {}", "is {} long"], high: [long], low: [short]}
      broadcast: {spellings: [air_date, txDate], range: [1960-01-01, 2024-12-31], nouns: [broadcast date, air date], says: ["went out in {}", "came out in {}", "aired on {}"], high: [new, recent, late], low: [old, early]}
      audience: {spellings: [listeners, reach], range: [2000, 900000], nouns: [audience, listeners], says: ["had {} listeners", "was heard by {} people"], high: [popular], low: [unpopular]}
relations:
  voiced:
    source: people
    target: plays
    spellings: [PERFORMED_IN, cast]
    verbs: [is in, acted in, performed in, did a voice in]
    verbs_back: [stars, features]
    source_nouns: [actor, voice actor, performer]
    attributes:
      fee: {spellings: [pay, feePaid], range: [50, 3000], nouns: [fee, pay], says: ["was paid {}", "got {}"], high: [well paid], low: [badly paid]}
  authored:
    source: people
    target: plays
    spellings: [WROTE, script_by]
    one: source
    verbs: [wrote, penned]
    verbs_back: [was written by, is by]
    source_nouns: [writer, author, playwright]
  produced:
    source: people
    target: plays
    spellings: [PRODUCER_OF, producedBy]
    verbs: [produced]
    verbs_back: [was produced by]
    source_nouns: [producer]
  narrated:
    source: people
    target: plays
    spellings: [NARRATOR, reads]
    verbs: [narrated, narrates]
    verbs_back: [is narrated by]
    source_nouns: [narrator]
  critiqued:
    source: people
    target: plays
    spellings: [REVIEW_OF, rated]
    verbs: [reviewed, rated, wrote about]
    verbs_back: [was reviewed by]
    source_nouns: [reviewer, critic]
    edge_nouns: [review]
    attributes:
      stars: {spellings: [rating, score], range: [1, 5], nouns: [stars, rating, score], says: ["gave {} stars"], high: [good, glowing], low: [bad, harsh]}
      verdict: {spellings: [summary, comment], values: [gripping, slow, charming, muddled], nouns: [verdict, comment], says: ["called it {}"]}
