# Model-written.
version: 1
writer: engineer
kinds:
  Account:
    spellings: [user, Profile, member]
    nouns: [account, user, person]
    names: [Lena Fairweather, Idris Cole, Pia Montrose, moss_boss, Hugo Tanabe, Zed99, Nell Adeyemi]
    attributes:
      handle: {spellings: [username, screen_name], values: [lenaf, icole, piam, mossb, htanabe, zed, nella], unique: true, nouns: [handle, username]}
      age: {spellings: [age_years, userAge], range: [16, 80], nouns: [age], says: ["is {} years old"], high: [old], low: [young]}
      city: {spellings: [location, hometown], values: [Leeds, Porto, Osaka, Nairobi, Denver], nouns: [city, location], says: ["lives in {}", "is from {}"]}
      verified: {spellings: [is_verified, hasBadge], when_true: [is verified, has a checkmark], when_false: [is unverified]}
      createdAt: {spellings: [signup_date, joined], range: [2012-01-01, 2025-10-31], nouns: [signup date], says: ["signed up in {}"], high: [new], low: [long-standing]}
  Post:
    spellings: [status_update, Message]
    nouns: [post, update]
    names: [Monday Again, My New Desk, p-55102, p-55980, Sourdough Fail, Hot Take]
    attributes:
      impressions: {spellings: [views, reach], range: [5, 2000000], nouns: [impressions, views, reach], says: ["got {} views"], high: [viral, widely seen]}
      hashtags: {spellings: [tags, topics], values: [food, travel, diy, music, cats], several: true, nouns: [hashtag, tag], says: ["is tagged {}"]}
      createdAt: {spellings: [posted_on, timestamp], range: [2020-01-01, 2025-10-31], nouns: [posting date], says: ["was posted on {}"], high: [recent], low: [old]}
relations:
  FOLLOWS: {spellings: [subscribes_to, following], source: Account, target: Account, verbs: [follows, subscribes to], verbs_back: [is followed by], source_nouns: [follower, subscriber], edge_nouns: [follow]}
  FRIENDS_WITH:
    spellings: [friend, knows]
    source: Account
    target: Account
    two_way: true
    verbs: [is friends with, knows]
    target_nouns: [friend]
    edge_nouns: [friendship]
    attributes:
      since: {spellings: [year_added, friendsSince], range: [2012, 2025], nouns: [start year], says: ["began in {}"], high: [new], low: [old]}
  POSTED: {spellings: [author_of, wrote], source: Account, target: Post, one: source, verbs: [posted, wrote], verbs_back: [was posted by], source_nouns: [author, poster]}
  LIKED: {spellings: [favourited, reacted_to], source: Account, target: Post, verbs: [liked, hearted], verbs_back: [was liked by], source_nouns: [liker], edge_nouns: [like]}
