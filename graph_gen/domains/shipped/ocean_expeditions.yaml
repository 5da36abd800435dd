# Model-written.
version: 1
writer: researcher
kinds:
  Cruise:
    spellings: [expedition, Voyage, campaigns]
    nouns: [cruise, expedition, voyage]
    names: [Deep Winter, ABYSS-4, Southern Transect, PX 118, Blue Margin, Long Drift II]
    attributes:
      DepartureDate: {spellings: [sailed_on, start], range: [1988-01-01, 2025-08-31], nouns: [departure date], says: ["sailed in {}", "set out on {}"], high: [recent], low: [early]}
      DaysAtSea: {spellings: [duration, n_days], range: [4, 140], nouns: [duration, number of days at sea], says: ["lasted {} days"], high: [long], low: [short, brief]}
      Disciplines: {spellings: [themes, fields], values: [hydrography, geology, biology, acoustics], several: true, nouns: [discipline, field], says: ["covered {}", "was devoted to {}"]}
  Vessel:
    spellings: [ship, Platform]
    nouns: [vessel, ship]
    names: [RV Petrel Star, Anna Korvald, Meridian II, Sea Lantern, RV Halcyon Bay]
    attributes:
      YearBuilt: {spellings: [launched, built], range: [1965, 2022], nouns: [year of construction], says: ["was built in {}", "was launched in {}"], high: [new, modern], low: [old]}
      Berths: {spellings: [capacity, bunks], range: [8, 90], nouns: [number of berths], says: ["sleeps {}", "accommodates {} people"], high: [capacious]}
      IceClass: {spellings: [ice_strengthened, polar], when_true: [is ice-strengthened, can work in ice], when_false: [is not ice-strengthened]}
  Oceanographer:
    spellings: [scientist, Participant]
    nouns: [oceanographer, scientist, researcher]
    names: [Solveig Amankwah, Rafael Tennick, Noor Haldane, Kenji Marlowe, Ottilie Brasko, Samir Vell]
  SamplingSite:
    spellings: [waypoint, sampling_station]
    nouns: [sampling site, station, location]
    names: [Station Kilo, Harrow Seamount, M-17, Black Vent Field, The Saddle, Ingram Deep]
    attributes:
      DepthMetres: {spellings: [water_depth_metres, bottomDepth], range: [40, 9200], nouns: [depth, water depth], says: ["lies {} down"], high: [deep], low: [shallow]}
      Ocean: {spellings: [basin, sea_area], values: [Atlantic, Pacific, Indian, Arctic], nouns: [ocean, basin], says: ["lies in the {}"]}
relations:
  Aboard: {spellings: [vessel_id, USED_SHIP], source: Cruise, target: Vessel, one: target, verbs: [was carried out aboard, used], verbs_back: [carried, undertook], target_nouns: [ship]}
  ChiefScientist: {spellings: [LED_BY, pi], source: Cruise, target: Oceanographer, one: target, verbs: [was led by], verbs_back: [led, headed], target_nouns: [chief scientist, leader]}
  SailedOn: {spellings: [took_part_in, MEMBER_OF], source: Oceanographer, target: Cruise, verbs: [sailed on, took part in, joined], verbs_back: [was joined by], source_nouns: [participant]}
  Sampled:
    spellings: [visited, OCCUPIED]
    source: Cruise
    target: SamplingSite
    verbs: [sampled, visited, occupied]
    verbs_back: [was sampled by, was visited by]
    edge_nouns: [visit]
    attributes:
      Cores: {spellings: [n_cores, coresTaken], range: [0, 30], nouns: [number of cores], says: ["yielded {} cores"]}
