# Model-written.
version: 1
writer: fan
kinds:
  BOAT:
    spellings: [yacht, Vessel]
    nouns: [boat, yacht]
    names: [Wet Weekend, Halcyon II, Second Mortgage, Petrel, Gone With The Tide, Blue Jinx, Mary Ellen]
    attributes:
      SAIL_NO: {spellings: [sail_number, sailId], values: [GBR 417, IRL 22, USA 9051, GBR 88, NZL 640, FRA 315, GBR 7206], unique: true, nouns: [sail number]}
      LOA_METRES: {spellings: [length_metres, hullMetres], range: [5.5, 21.0], nouns: [length], says: ["is {} long"], high: [long, big], low: [short, little]}
      HULL: {spellings: [construction, hull_material], values: [wood, fibreglass, carbon, steel], nouns: [hull material], says: ["is made of {}"]}
      LAUNCHED: {spellings: [year_built, buildYear], range: [1928, 2024], nouns: [launch year], says: ["was launched in {}", "hit the water in {}"], high: [new], low: [old]}
  SAILOR:
    spellings: [Person, yachtie]
    nouns: [sailor, yachtie]
    names: [Rollo Penhale, Ingrid Saether, Chip Vandermolen, Tamsin Orrock, Yves Kerbrec, Moana Tapsel]
    attributes:
      PRO: {spellings: [is_professional, paidHand], when_true: [is a pro, gets paid to sail], when_false: [is an amateur]}
  REGATTA:
    spellings: [event, RaceWeek]
    nouns: [regatta, event]
    names: [Round the Skerries, Gull Rock Week, Frostbite Series, Commodore's Cup, Herring Run]
    attributes:
      STARTS: {spellings: [start_date, firstGun], range: [2022-03-01, 2025-10-31], nouns: [start date], says: ["starts on {}"], high: [late], low: [early]}
      OFFSHORE: {spellings: [is_offshore, blueWater], when_true: [is offshore, goes out to sea], when_false: [is inshore]}
  CLUB:
    spellings: [yacht_club, SailingClub]
    nouns: [yacht club, club]
    names: [Royal Polwith, Marram Bay YC, Creekside Corinthians, Tern Island SC, Old Quay]
    attributes:
      BERTHS: {spellings: [moorings, n_slips], range: [12, 420], nouns: [berths, moorings], says: ["has room for {} boats"], high: [big], low: [small]}
relations:
  SKIPPER:
    spellings: [helmed_by, captainId]
    source: BOAT
    target: SAILOR
    one: target
    verbs: [is skippered by, is helmed by]
    verbs_back: [skippers, helms]
    target_nouns: [skipper, helm]
  CREWS_ON:
    spellings: [crew_of, sailsAboard]
    source: SAILOR
    target: BOAT
    verbs: [crews on, sails aboard]
    verbs_back: [is crewed by]
    source_nouns: [crew member, hand]
    attributes:
      JOB: {spellings: [role, station], values: [bow, trimmer, navigator, tactician], nouns: [job, role], says: ["is the {}"]}
  RACED_IN:
    spellings: [entry, competedIn]
    source: BOAT
    target: REGATTA
    verbs: [raced in, did, entered]
    verbs_back: [attracted]
    source_nouns: [entrant]
    edge_nouns: [entry, result]
    attributes:
      PENALTIES: {spellings: [penalty_count, infringements], range: [0, 6], nouns: [penalties], says: ["picked up {} penalties"]}
  HOSTED_BY:
    spellings: [organiser, host_club]
    source: REGATTA
    target: CLUB
    one: target
    verbs: [is hosted by, is run by]
    verbs_back: [hosts, lays on]
    target_nouns: [host]
  MOORED_AT:
    spellings: [home_club, keptAt]
    source: BOAT
    target: CLUB
    one: target
    verbs: [is moored at, is kept at, sails out of]
    verbs_back: [is home to]
