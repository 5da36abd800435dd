# Model-written.
version: 1
writer: reader
kinds:
  show:
    spellings: [Podcast, feed]
    nouns: [podcast, show, pod]
    names: [Ask Me Later, Dead Letters, Two Dads Baking, The Long Way Round the Block, Is This Normal, Footnote 9]
    attributes:
      subs: {spellings: [subscribers, followerCount], range: [300, 2500000], nouns: [subscribers, followers, audience], says: ["has {} subscribers"], high: [popular, big], low: [obscure, small]}
      topic: {spellings: [category, subject], values: [history, comedy, true crime, science, food], nouns: [topic, subject], says: ["is about {}", "covers {}"]}
  episode:
    spellings: [Ep, instalment]
    nouns: [episode, ep, instalment]
    names: [The One About Eels, Starting Over, Live from the Shed, What Went Wrong, Episode 100, Burnt Toast, Goodbye for Now]
    attributes:
      aired: {spellings: [pub_date, releasedOn], range: [2012-01-01, 2024-12-31], nouns: [air date, release date], says: ["aired on {}", "went out in {}", "dropped in {}"], high: [recent, new], low: [early, old]}
      dur_minutes: {spellings: [length_minutes, runtimeMinutes], range: [8, 210], nouns: [length, duration], says: ["lasts {}"], high: [long], low: [short]}
      dl_count: {spellings: [downloads, listens], range: [100, 900000], nouns: [downloads, listens], says: ["was downloaded {} times"], high: [downloaded, popular], low: [unpopular]}
      explicit: {spellings: [adult_content, isExplicit], when_true: [is explicit, has swearing in it], when_false: [is clean]}
  person:
    spellings: [Speaker, talent]
    nouns: [person, speaker]
    names: [Jo Pemberly, Kwame Ashitey, Dr Lena Voskuil, Marty Quill, Saoirse Dunphey, Raj Tamboli]
    attributes:
      job: {spellings: [occupation, profession], values: [comedian, historian, chef, journalist, doctor], nouns: [job, occupation], says: ["is a {}", "works as a {}"]}
  sponsor:
    spellings: [Advertiser, brand]
    nouns: [sponsor, advertiser, brand]
    names: [Snoozewell, Crate and Carrot, VaultKey, Sock Club, Brew 42]
relations:
  show_id: {spellings: [EPISODE_OF, podcast], source: episode, target: show, one: target, verbs: [is an episode of, is from], verbs_back: [has, put out], source_nouns: [episode]}
  hosts: {spellings: [PRESENTS, host_id], source: person, target: show, verbs: [hosts, presents], verbs_back: [is hosted by], source_nouns: [host, presenter]}
  guest_on: {spellings: [APPEARED_ON, interviewee], source: person, target: episode, verbs: [was a guest on, was interviewed on], verbs_back: [featured, had on], source_nouns: [guest], edge_nouns: [appearance]}
  backs:
    spellings: [SPONSORS, advertisesOn]
    source: sponsor
    target: show
    verbs: [sponsors, advertises on, backs]
    verbs_back: [is sponsored by]
    source_nouns: [sponsor, backer]
    edge_nouns: [sponsorship, deal]
    attributes:
      fee: {spellings: [amount, deal_value], range: [200, 90000], nouns: [fee], says: ["pays {}"], high: [lucrative], low: [cheap]}
