# Model-written.
version: 1
writer: fan
kinds:
  gamer:
    spellings: [Player, pro_player]
    nouns: [player, gamer, pro]
    names: [xNoodle, Fr0stbyte, Lil Turnip, zapdad, Kairo99, mute_button, Sleepy Owl, VEXA]
    attributes:
      kd: {spellings: [kill_death_ratio, KDR], range: [0.5, 2.4], nouns: [K/D, kill ratio], says: ["has a K/D of {}"], high: [deadly, cracked], low: [harmless]}
      followers: {spellings: [fan_count, streamFollowers], range: [900, 4200000], nouns: [followers, following], says: ["has {} followers"], high: [popular, famous], low: [obscure]}
      role: {spellings: [position, playstyle], values: [support, sniper, entry, shotcaller], nouns: [role], says: ["plays {}"]}
      benched: {spellings: [is_sub, inactive], when_true: [is benched, is riding the bench], when_false: [is a starter]}
  org:
    spellings: [Team, organisation]
    nouns: [org, team, squad]
    names: [Null Pointer, Team Wombat, G7 Reapers, Neon Koi, Last Pick, 404 Esports]
    attributes:
      region: {spellings: [server, league_zone], values: [NA, EU, Korea, Brazil, Oceania], nouns: [region], says: ["plays in {}", "is from {}"]}
  title:
    spellings: [Game, videogame]
    nouns: [game, title]
    names: [Breachpoint, Rift Wardens, Turbo Goal 2, Iron Fist Alley, Dropzone Zero]
    attributes:
      genre: {spellings: [category, gameType], values: [shooter, MOBA, fighter, sports], nouns: [genre], says: ["is a {}"]}
      platforms: {spellings: [systems, available_on], values: [PC, console, mobile], several: true, nouns: [platform], says: ["runs on {}"]}
  tourney:
    spellings: [Tournament, event]
    nouns: [tournament, tourney, event]
    names: [Winter Clash, Megabyte Major, Basement Brawl 5, Worlds Edge Invitational, Spring Split]
    attributes:
      prizepool: {spellings: [prize_usd, purse], range: [5000, 3000000], nouns: [prize pool, pot], says: ["has {} up for grabs"], high: [big, rich], low: [small]}
      lan: {spellings: [in_person, isOffline], when_true: [is a LAN, is in person], when_false: [is online]}
relations:
  orgid:
    spellings: [SIGNED_TO, plays_for]
    source: gamer
    target: org
    one: target
    verbs: [is signed to, plays for, reps]
    verbs_back: [has on its roster]
  duos:
    spellings: [QUEUES_WITH, duo_partner]
    source: gamer
    target: gamer
    two_way: true
    verbs: [duos with, queues with]
    target_nouns: [duo, duo partner]
  qualified:
    spellings: [MADE_IT_TO, has_slot_in]
    source: org
    target: tourney
    verbs: [qualified for, made it to]
    verbs_back: [features]
    source_nouns: [qualifier]
  eliminated:
    spellings: [KNOCKED_OUT, sent_home]
    source: org
    target: org
    verbs: [eliminated, knocked out, sent home]
    verbs_back: [was knocked out by]
    edge_nouns: [elimination, knockout]
  gameid:
    spellings: [PLAYED_ON, for_title]
    source: tourney
    target: title
    one: target
    verbs: [is for, is played in]
    verbs_back: [is played at]
