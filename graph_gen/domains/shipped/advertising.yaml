# Model-written.
version: 1
writer: manager
kinds:
  campaign:
    spellings: [AdCampaign, promo, flights]
    nouns: [campaign, push, promo]
    names: [Back to Basics, Summer Splash, Wake Up Happy, Always On 24, Go Further, CMP-0098, Big Little Things]
    attributes:
      budget: {spellings: [approved_budget, plannedSpend], range: [10000, 3000000], nouns: [budget], says: ["has a budget of {}"], high: [big, expensive], low: [small, cheap]}
      launch_date: {spellings: [start, liveFrom], range: [2021-01-01, 2025-12-01], nouns: [launch date], says: ["launched in {}", "kicked off in {}"], high: [recent, new], low: [old]}
      objective: {spellings: [goal, funnel_stage], values: [awareness, acquisition, retention], nouns: [objective, goal], says: ["is aimed at {}"]}
      active: {spellings: [is_live, running], when_true: [is live, is in market, is running], when_false: [has ended, is dark]}
  brand:
    spellings: [Advertiser, client]
    nouns: [brand, advertiser, client]
    names: [Fizzwell, Norra Bank, Pawsome Pantry, Trailhead Boots, Lumo Mobile]
  media_outlet:
    spellings: [Publisher, media_owner]
    nouns: [outlet, publisher, media partner]
    names: [Metro Screens, The Daily Lantern, Hits 104, Scrollr, Channel Twelve, Podhouse]
    attributes:
      medium: {spellings: [media_type, format], values: [TV, radio, print, social, outdoor], nouns: [medium, media type], says: ["is a {} outlet"]}
      audience: {spellings: [reach, monthlyUniques], range: [50000, 20000000], nouns: [audience, reach], says: ["reaches {} people"], high: [big, popular], low: [niche]}
  agency:
    spellings: [CreativeShop, ad_firm]
    nouns: [agency, shop]
    names: [Moth & Flame, Studio Kilo, Harker Doyle, Plain Speaking, 3rd Act]
relations:
  ran_on:
    spellings: [PLACEMENT, mediaBuy]
    source: campaign
    target: media_outlet
    verbs: [ran on, appeared in, was placed with]
    verbs_back: [carried, ran]
    edge_nouns: [placement, buy]
    attributes:
      spend: {spellings: [media_cost, amountSpent], range: [1000, 600000], nouns: [spend, cost], says: ["cost {}"], high: [expensive], low: [cheap]}
      impressions: {spellings: [imps, views], range: [10000, 50000000], nouns: [impressions, eyeballs], says: ["delivered {} impressions"]}
  promotes: {spellings: [brand_id, ADVERTISES], source: campaign, target: brand, one: target, verbs: [promotes, is for], verbs_back: [is promoted by, commissioned], target_nouns: [client, advertiser]}
  produced: {spellings: [CREATIVE_BY, made], source: agency, target: campaign, one: source, verbs: [produced, did the creative for], verbs_back: [was made by], source_nouns: [creative agency]}
  pitched_for: {spellings: [BID_FOR, pitch], source: agency, target: brand, verbs: [pitched for, went after], verbs_back: [had a pitch from], edge_nouns: [pitch]}
