# Model-written.
version: 1
writer: engineer
kinds:
  App:
    spellings: [application, store_listing]
    nouns: [app, application, title]
    names: [Pocket Plan, Sleepy Fox, RunLoop, Split It, "2Do Now", Tide Times, Snapjar, Word Ladder]
    attributes:
      Rating: {spellings: [stars, avg_score], range: [1.0, 5.0], nouns: [rating, stars], says: ["is rated {}", "has {} stars"], high: [well rated, good], low: [badly rated]}
      Installs: {spellings: [downloads, install_base], range: [500, 50000000], nouns: [installs, downloads], says: ["has {} installs"], high: [popular], low: [niche]}
      Price: {spellings: [price_usd, cost], range: [0.0, 19.99], nouns: [price], says: ["costs {}"], high: [expensive], low: [cheap]}
      Category: {spellings: [genre, store_section], values: [games, fitness, finance, productivity, photo], nouns: [category, genre], says: ["is a {} app"]}
      Permissions: {spellings: [perms, entitlements], values: [camera, location, contacts, microphone, bluetooth], several: true, nouns: [permission], says: ["asks for {}"]}
      LaunchYear: {spellings: [released, first_published], range: [2009, 2025], nouns: [launch year], says: ["came out in {}"], high: [new], low: [old]}
      HasAds: {spellings: [ad_supported, showsAds], when_true: [shows ads, has ads], when_false: [is ad free]}
  Publisher:
    spellings: [developer, Studio, vendor]
    nouns: [publisher, studio, developer]
    names: [Blue Kettle, Nine Owls, Hexa Labs, Marit Oyen, TapTap Works]
    attributes:
      Country: {spellings: [hq_country, basedIn], values: [Finland, Brazil, Canada, Vietnam, Poland], nouns: [country], says: ["is based in {}"]}
  Sdk:
    spellings: [third_party_lib, Framework]
    nouns: [sdk, library, framework]
    names: [CrashNet, AdPipe, PayKit, Mapling, Trackr 3, PushBee]
    attributes:
      OpenSource: {spellings: [is_oss, foss], when_true: [is open source], when_false: [is proprietary, is closed source]}
relations:
  Publishes: {spellings: [MADE, developer_of], source: Publisher, target: App, one: source, verbs: [publishes, makes, ships], verbs_back: [is made by, is from], source_nouns: [publisher, maker]}
  Embeds:
    spellings: [USES_SDK, bundles]
    source: App
    target: Sdk
    verbs: [embeds, bundles, uses]
    verbs_back: [is bundled in, is used by]
    edge_nouns: [integration]
    attributes:
      MajorVersion: {spellings: [sdk_version, ver], range: [1, 14], nouns: [version], says: ["is on version {}"]}
  CompetesWith: {spellings: [rival_of, SIMILAR_TO], source: App, target: App, two_way: true, verbs: [competes with, is up against], target_nouns: [competitor, rival, alternative]}
