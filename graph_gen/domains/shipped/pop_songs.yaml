# Model-written.
version: 1
writer: student
kinds:
  Artist:
    spellings: [Musician, act, person]
    nouns: [artist, musician, person]
    names: [Lola Verne, Dex Harlan, Mina Skye, Otis Crane, Birdie Lowe, Kai Sorrell, June Tempest]
    attributes:
      country: {spellings: [nationality, origin], values: [Scotland, Ghana, Chile, Canada], nouns: [country], says: ["is from {}", "comes from {}"]}
      birth_year: {spellings: [born, yob], range: [1945, 2006], nouns: [birth year], says: ["was born in {}"], high: [young], low: [old]}
  Track:
    spellings: [Song, recording, single]
    nouns: [song, track, tune]
    names: [Call Me Later, All of It, One More Bus, Where Were You, Not Today, Summer in a Jar, The Best Part, Stay Up]
    attributes:
      length_seconds: {spellings: [duration_seconds, secs], range: [95, 480], nouns: [length], says: ["lasts {}", "is {} long"], high: [long], low: [short]}
      streams: {spellings: [plays, play_count], range: [1000, 90000000], nouns: [streams, plays, listens], says: ["has {} plays", "was played {} times"], high: [popular, big], low: [obscure]}
      bpm: {spellings: [tempo, beatsPerMin], range: [60, 180], nouns: [tempo, speed], says: ["runs at {} bpm"], high: [fast], low: [slow]}
      year: {spellings: [released, release_year], range: [1970, 2025], nouns: [year], says: ["came out in {}", "is from {}"], high: [new, recent, late], low: [old, early]}
  Playlist:
    spellings: [Mix, collection]
    nouns: [playlist, mix]
    names: [Road Trip, Sunday Morning, Gym, Rainy Days]
relations:
  PERFORMS:
    source: Artist
    target: Track
    spellings: [SINGS, vocals_on]
    verbs: [sings, sang, performs, recorded]
    verbs_back: [is sung by, is by]
    source_nouns: [singer, performer]
  COMPOSED:
    source: Artist
    target: Track
    spellings: [WROTE, songwriter]
    verbs: [wrote, composed]
    verbs_back: [was written by]
    source_nouns: [writer, songwriter, composer]
  PRODUCED:
    source: Artist
    target: Track
    spellings: [producer_of, PROD]
    verbs: [produced]
    verbs_back: [was produced by]
    source_nouns: [producer]
  COVERED:
    source: Artist
    target: Track
    spellings: [did_cover, COVER_OF]
    verbs: [covered, did a cover of]
    verbs_back: [was covered by]
    edge_nouns: [cover]
  REMIXED:
    source: Artist
    target: Track
    spellings: [remix_of, REWORKED]
    verbs: [remixed, did a remix of]
    verbs_back: [was remixed by]
    source_nouns: [remixer]
  CONTAINS:
    source: Playlist
    target: Track
    spellings: [HAS, entry]
    verbs: [has, contains, includes]
    verbs_back: [is on, is in]
    edge_nouns: [entry]
    attributes:
      position: {spellings: [track_no, slot], range: [1, 40], nouns: [position, place, number], says: ["is number {}"]}
