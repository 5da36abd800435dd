# Model-written.
version: 1
writer: fan
kinds:
  Driver:
    spellings: [racer, pilot]
    nouns: [driver, racer]
    names: [Colt Rasmund, Enzo Bellaro, Hattie Voss, Kenji Arakida, Dale Pruitt Jr, Luz Carmody, Thiago Renn]
    attributes:
      champPts: {spellings: [points, season_points], range: [0, 410], nouns: [points, championship points], says: ["has {} points", "has racked up {} points"], high: [successful], low: [unsuccessful]}
      isRookie: {spellings: [rookie, first_season], when_true: [is a rookie, is a newbie], when_false: [is a veteran, is no rookie]}
      abbr: {spellings: [driver_code, TLA], values: [RSM, BLR, VOS, AKD, PRU, CMD, REN], unique: true, nouns: [abbreviation, code]}
  Team:
    spellings: [constructor, Entrant]
    nouns: [team, constructor, crew]
    names: [Ironbark Racing, Scuderia Lupo, Apex 77, Blue Heron Motorsport, Garage Nine]
    attributes:
      sponsors: {spellings: [backers, partner_brands], values: [Zappo Cola, Gripwell, Northbank, Fuelux], several: true, nouns: [sponsor, backer], says: ["is sponsored by {}", "is bankrolled by {}"]}
  Circuit:
    spellings: [track, Raceway]
    nouns: [circuit, track]
    names: [Dry Gulch Speedway, Valmora, Kessel Ring, Harbourfront, Pine Bluff, Monte Sereno]
    attributes:
      lapKm: {spellings: [lap_length_km, trackKm], range: [1.8, 7.2], nouns: [lap length, length], says: ["is {} round"], high: [long], low: [short]}
      turns: {spellings: [corners, n_bends], range: [4, 27], nouns: [turns, corners], says: ["has {} corners"], high: [twisty], low: [simple]}
      street: {spellings: [is_street_circuit, publicRoads], when_true: [is a street circuit, runs on public roads], when_false: [is purpose-built]}
      latitude: {spellings: [lat, geo_lat], range: [30.0, 55.0], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {spellings: [lon, lng], range: [-10.0, 25.0], nouns: [longitude], high: [easterly], low: [westerly]}
  EngineMaker:
    spellings: [power_unit_supplier, Manufacturer]
    nouns: [engine maker, engine supplier]
    names: [Torvald, Mazetti, KRX, Hallam Power, Oshiro]
relations:
  drivesFor:
    spellings: [team_id, RACES_FOR]
    source: Driver
    target: Team
    one: target
    verbs: [drives for, has a seat at]
    verbs_back: [runs, employs]
  racedAt:
    spellings: [STARTED_AT, competed_at]
    source: Driver
    target: Circuit
    verbs: [raced at, has run at]
    verbs_back: [hosted]
    edge_nouns: [start, outing]
    attributes:
      bestLapSeconds: {spellings: [fastest_lap_seconds, lapSeconds], range: [48.0, 125.0], nouns: [best lap, lap time], says: ["lapped in {}"], high: [slow], low: [fast, quick]}
  crashedAt:
    spellings: [HAD_ACCIDENT_AT, wrecked_at]
    source: Driver
    target: Circuit
    verbs: [crashed at, wrecked at, binned it at]
    verbs_back: [caught out]
    edge_nouns: [crash, wreck, shunt]
  supplies:
    spellings: [POWERS, builds_engines_for]
    source: EngineMaker
    target: Team
    one: source
    verbs: [supplies, powers]
    verbs_back: [gets engines from, is powered by]
    target_nouns: [customer]
