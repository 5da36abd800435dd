# Model-written.
version: 1
writer: citizen
kinds:
  FireStation:
    spellings: [firehouse, depot, STN]
    nouns: [fire station, station, firehouse]
    names: [Station 4, Bridge Street, Holloway Cross, Airfield, Netherby Village, East Docks]
    attributes:
      staffed_overnight: {spellings: [is_24h, wholetime], when_true: [is staffed at night, is open round the clock], when_false: [is daytime only]}
      opened: {spellings: [year_built, inServiceSince], range: [1905, 2021], nouns: [opening year], says: ["opened in {}"], high: [new], low: [old]}
  Firefighter:
    spellings: [crew_member, Personnel]
    nouns: [firefighter, crew member, fireman]
    names: [Gail Stroud, Mick Adeleke, Sean Torrance, Bronwen Lisle, Arturo Paz, Dee Hancox]
    attributes:
      years_service: {spellings: [tenure, experienceYrs], range: [0, 34], nouns: [length of service, experience], says: ["has served {} years"], high: [experienced], low: [inexperienced]}
      skills: {spellings: [qualifications, trainedIn], values: [first aid, rope rescue, water rescue, driving], several: true, nouns: [skill, training], says: ["is trained in {}"]}
  Engine:
    spellings: [appliance, Vehicle, apparatus]
    nouns: [engine, fire engine, truck, appliance]
    names: [Pump 41, Ladder 2, Big Red, Rescue One, WT-9, Pump 17]
    attributes:
      tank_litres: {spellings: [water_capacity, tankSize], range: [400, 9000], nouns: [tank size, water capacity], says: ["carries {} litres"], high: [big], low: [small]}
  Incident:
    spellings: [callout, Emergency, jobs]
    nouns: [incident, call-out, emergency]
    names: [INC-2207, Carpet Warehouse Blaze, INC-3148, Mill Lane Flood, Bypass Pile-up, F0932, Scout Hut Fire]
    attributes:
      category: {spellings: [incident_type, nature], values: [house fire, false alarm, flood, road accident, grass fire], nouns: [type, kind], says: ["was a {}"]}
      occurred_on: {spellings: [call_date, reportedAt], range: [2021-01-01, 2025-10-31], nouns: [date], says: ["happened on {}"], high: [recent], low: [early]}
      casualties: {spellings: [injured, personsHurt], range: [0, 12], nouns: [casualties, injuries], says: ["left {} people hurt"]}
relations:
  based_at: {spellings: [home_station, POSTED_TO], source: Firefighter, target: FireStation, one: target, verbs: [is based at, works from], verbs_back: [is staffed by], source_nouns: [crew], target_nouns: [base]}
  housed_at: {spellings: [station_id, GARAGED_AT], source: Engine, target: FireStation, one: target, verbs: [is housed at, is kept at], verbs_back: [houses, has]}
  attended:
    spellings: [responded_to, DISPATCHED_TO]
    source: Engine
    target: Incident
    verbs: [attended, went to, was sent to]
    verbs_back: [was attended by]
    edge_nouns: [response, turnout]
    attributes:
      response_minutes: {spellings: [arrival_minutes, timeToSceneMinutes], range: [2.0, 28.0], nouns: [response time], says: ["took {} minutes"], high: [slow], low: [quick, fast]}
  commanded: {spellings: [officer_in_charge, LED], source: Firefighter, target: Incident, one: source, verbs: [commanded, was in charge at], verbs_back: [was led by], source_nouns: [commander, officer in charge]}
  backs_up: {spellings: [covers_for, STANDBY_FOR], source: FireStation, target: FireStation, verbs: [backs up, covers for], verbs_back: [is covered by], source_nouns: [backup]}
