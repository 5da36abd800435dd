# Model-written.
version: 1
writer: researcher
kinds:
  mission:
    spellings: [Spacecraft, probe, flights]
    nouns: [mission, probe, spacecraft]
    names: [Farsight 2, Quiet Horizon, TERN, Dustwalker, Halcyon 7, Ice Lantern, OMX-1]
    attributes:
      launch_date: {spellings: [launched, liftoffDate], range: [1968-01-01, 2025-11-30], nouns: [launch date], says: ["was launched in {}", "lifted off on {}"], high: [recent], low: [early, old]}
      cost_musd: {spellings: [cost, budgetMillions], range: [40, 5200], nouns: [cost, budget], says: ["cost {} million dollars"], high: [expensive, costly], low: [cheap, economical]}
      mass_kg: {spellings: [launch_mass, wetMass], range: [90, 28000], nouns: [mass, launch mass], says: ["weighs {} kilograms"], high: [heavy, massive], low: [light]}
      crewed: {spellings: [has_crew, isManned], when_true: [is crewed, carried astronauts], when_false: [is robotic, is uncrewed]}
      outcome: {spellings: [result, status], values: [success, failure, ongoing], nouns: [outcome], says: ["has the outcome {}"]}
      payload: {spellings: [instruments, sensors], values: [camera, spectrometer, magnetometer, radar, drill], several: true, nouns: [instrument, payload], says: ["carries a {}"]}
  agency:
    spellings: [Operator, space_agency]
    nouns: [agency, operator, organisation]
    names: [Northern Space Office, Austral Orbital Authority, Kestrel Aerospace, Joint Planetary Institute, Sahel Space Council]
    attributes:
      abbrev: {spellings: [acronym, shortName], values: [NSO, AOA, KA, JPI, SSC], unique: true, nouns: [abbreviation, acronym]}
  rocket:
    spellings: [LaunchVehicle, launcher]
    nouns: [rocket, launcher, launch vehicle]
    names: [Condor IV, Longbow, Taiga Heavy, LV-3, Morning Star]
    attributes:
      height_metres: {spellings: [height, lengthMetres], range: [18.0, 115.0], nouns: [height], says: ["stands {} tall"], high: [tall], low: [short]}
      reusable: {spellings: [is_reusable, recoverable], when_true: [is reusable, can be flown again], when_false: [is expendable]}
  body:
    spellings: [CelestialBody, destination]
    nouns: [body, celestial body, destination]
    names: [Ardenne, Vesper Minor, Thessa, Korrin, the Pale Moon, Comet Ashby]
relations:
  operator: {spellings: [RUN_BY, agency_id], source: mission, target: agency, verbs: [is operated by, is run by], verbs_back: [operates, runs], target_nouns: [operator]}
  launch_vehicle: {spellings: [LAUNCHED_ON, rocketId], source: mission, target: rocket, one: target, verbs: [was launched on, flew on], verbs_back: [launched, lifted], target_nouns: [launcher]}
  flew_by:
    spellings: [FLYBY, passed]
    source: mission
    target: body
    verbs: [flew past, flew by]
    verbs_back: [was passed by]
    edge_nouns: [flyby]
    attributes:
      closest_km: {spellings: [closest_approach_km, minAltitudeKm], range: [25, 90000], nouns: [closest approach], says: ["came within {}"], high: [distant], low: [close]}
  landed_on: {spellings: [TOUCHED_DOWN, landingTarget], source: mission, target: body, verbs: [landed on, touched down on], source_nouns: [lander], edge_nouns: [landing]}
  successor_of: {spellings: [FOLLOWS, predecessor_id], source: mission, target: mission, one: target, verbs: [succeeded, followed on from], verbs_back: [was succeeded by], source_nouns: [successor], target_nouns: [predecessor]}
