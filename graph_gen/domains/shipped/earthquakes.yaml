# Model-written.
version: 1
writer: researcher
kinds:
  Event:
    spellings: [earthquake, Quake, seismic_event]
    nouns: [earthquake, event, tremor, shock]
    names: [Port Selwyn earthquake, EV-20931, Ash Wednesday shock, Karvo Bay, EV-18802, Tolmar Ridge, Great Ondine quake]
    attributes:
      mag: {spellings: [magnitude, Mw], range: [2.0, 8.9], nouns: [magnitude, strength], says: ["measured {}", "had a magnitude of {}"], high: [strong, powerful, large], low: [weak, small]}
      depth_km: {spellings: [focal_depth_km, hypocentreKm], range: [1.0, 640.0], nouns: [depth, focal depth], says: ["originated at a depth of {}"], high: [deep], low: [shallow]}
      origin_date: {spellings: [date, occurredOn], range: [1960-01-01, 2025-10-31], nouns: [date], says: ["occurred in {}", "struck on {}"], high: [recent], low: [early]}
      tsunami: {spellings: [tsunamigenic, caused_tsunami], when_true: [generated a tsunami, was tsunamigenic], when_false: [generated no tsunami]}
      fatalities: {spellings: [deaths, deathToll], range: [0, 12000], nouns: [death toll, number of deaths], says: ["killed {} people"], high: [deadly]}
  Fault:
    spellings: [fault_zone, Fracture]
    nouns: [fault, fault zone]
    names: [Ondine Thrust, Black Spur Fault, North Karvo, Segment F3, Miller's Rift]
    attributes:
      mechanism: {spellings: [slip_type, faultStyle], values: [normal, reverse, strike-slip], nouns: [mechanism, style of faulting], says: ["is a {} fault"]}
      slip_rate: {spellings: [mm_per_year, slipRate], range: [0.1, 45.0], nouns: [slip rate], says: ["slips {} millimetres a year"], high: [fast-moving], low: [slow-moving]}
  Seismometer:
    spellings: [sensor, Instrument, seismic_station]
    nouns: [seismometer, station, instrument]
    names: [Crow Hill, Harbour Vault, Mount Essel, Borehole 2, Windy Gap, Old Mine]
    attributes:
      sta: {spellings: [station_code, callSign], values: [CRWH, HBV, MESL, BH02, WGAP, OMIN], unique: true, nouns: [station code, code]}
      latitude: {spellings: [lat, y], range: [-46.0, -36.0], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {spellings: [lon, lng], range: [167.0, 178.0], nouns: [longitude], high: [easterly], low: [westerly]}
relations:
  RUPTURED: {spellings: [on_fault, sourceFault], source: Event, target: Fault, one: target, verbs: [ruptured, occurred on, originated on], verbs_back: [produced, was responsible for], target_nouns: [causative fault]}
  AFTERSHOCK_OF: {spellings: [mainshock_id, triggeredBy], source: Event, target: Event, one: target, verbs: [is an aftershock of, was triggered by], verbs_back: [triggered], source_nouns: [aftershock], target_nouns: [mainshock]}
  RECORDED:
    spellings: [detected, picks]
    source: Seismometer
    target: Event
    verbs: [recorded, detected, registered]
    verbs_back: [was recorded by, was picked up at]
    edge_nouns: [recording, reading]
    attributes:
      pga: {spellings: [peak_acceleration, peakGroundAccel], range: [0.01, 1.8], nouns: [peak ground acceleration, shaking], says: ["reached {} g"], high: [violent]}
