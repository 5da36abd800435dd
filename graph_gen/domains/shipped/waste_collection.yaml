# Model-written.
version: 1
writer: citizen
kinds:
  street:
    spellings: [Road, thoroughfare]
    nouns: [street, road]
    names: [Acacia Avenue, Tanners Yard, High Street, Kiln Road, The Crescent, 5th Avenue, Back Lane]
    attributes:
      households: {spellings: [num_properties, addresses], range: [6, 420], nouns: [number of households, homes], says: ["has {} homes"], high: [big], low: [small]}
      missed_bins: {spellings: [missed_collections, misses], range: [0, 60], nouns: [missed bins, missed collections], says: ["had {} bins missed"]}
      narrow_access: {spellings: [is_narrow, restrictedWidth], when_true: [is narrow, is hard to get down], when_false: [is wide enough]}
  round:
    spellings: [CollectionRoute, beat, run]
    nouns: [round, route, collection]
    names: [R1, Town Centre Early, Green 4, Villages North, R12, Market Sweep]
    attributes:
      weekday: {spellings: [collection_day, dow], values: [Monday, Tuesday, Wednesday, Thursday, Friday], nouns: [day, bin day], says: ["goes out on {}"]}
      waste_type: {spellings: [stream, binType], values: [general, recycling, garden, food], nouns: [type of waste], says: ["picks up {} waste"]}
      length_km: {spellings: [distance_km, routeKm], range: [4.0, 75.0], nouns: [length], says: ["is {} km long"], high: [long], low: [short]}
  truck:
    spellings: [Vehicle, rcv, fleet]
    nouns: [truck, lorry, dustcart]
    names: [Dusty, BX21 KLM, Lorry 8, Bin There, Compactor 3]
    attributes:
      electric: {spellings: [is_ev, zeroEmission], when_true: [is electric], when_false: [runs on diesel]}
      payload: {spellings: [capacity_tonnes, maxLoad], range: [3.0, 26.0], nouns: [payload, capacity], says: ["carries {} tonnes"], high: [big], low: [small]}
  facility:
    spellings: [DisposalSite, tip]
    nouns: [facility, tip, dump, site]
    names: [Moor End Landfill, Greenacre Composting, Transfer Station B, Quarry Road Tip, EcoSort]
    attributes:
      accepts: {spellings: [materials, takes_in], values: [glass, batteries, paint, mattresses, rubble], several: true, nouns: [material], says: ["takes {}"]}
      open_to_public: {spellings: [public_access, residentsAllowed], when_true: [is open to the public], when_false: [is trade only]}
relations:
  serves: {spellings: [COLLECTS_FROM, covers], source: round, target: street, verbs: [serves, collects from, goes down], verbs_back: [is on, is served by]}
  truck_id: {spellings: [vehicle, USES], source: round, target: truck, one: target, verbs: [uses, is done by], verbs_back: [does, works], target_nouns: [vehicle]}
  tips_at:
    spellings: [DELIVERS_TO, destination]
    source: round
    target: facility
    verbs: [tips at, unloads at]
    verbs_back: [receives waste from]
    target_nouns: [destination]
    edge_nouns: [delivery, load]
    attributes:
      tonnes: {spellings: [weight, tonnage], range: [0.5, 24.0], nouns: [weight, tonnage], says: ["weighed {} tonnes"], high: [heavy], low: [light]}
