# Model-written.
version: 1
writer: manager
kinds:
  Port:
    spellings: [harbour, Terminal]
    nouns: [port, harbour]
    names: [Port Averil, Saltmouth, Kharsa, Nova Lenta, Tanjung Biru, Eastholm, Cape Dorran]
    attributes:
      locode: {spellings: [port_code, unCode], values: [XAAVL, XASLT, XBKHA, XBNLE, XCTBI, XAEHM, XCDOR], unique: true, nouns: [code, port code]}
      latitude: {spellings: [lat, y_coord], range: [-35.0, 60.0], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {spellings: [lon, lng], range: [-80.0, 120.0], nouns: [longitude], high: [easterly], low: [westerly]}
  Vessel:
    spellings: [ship, Carrier]
    nouns: [vessel, ship]
    names: [Morning Tern, Coral Venture, MV Halden, Patient Star, Atlas IV]
    attributes:
      teu: {spellings: [capacity, box_capacity], range: [800, 22000], nouns: [capacity, TEU], says: ["holds {} TEU"], high: [big, large], low: [small]}
  Shipment:
    spellings: [consignment, cargo_lot]
    nouns: [shipment, consignment, load]
    names: [SH-4410, SH-4478, BOL 90215, BOL 90388, CN-77, LCL-0312]
    attributes:
      tonnes: {spellings: [gross_weight, mass], range: [1, 900], nouns: [weight, tonnage], says: ["weighs {} tonnes"], high: [heavy], low: [light]}
      hazardous: {spellings: [is_dg, hazmat], when_true: [is hazardous, is dangerous goods], when_false: [is non-hazardous]}
      eta: {spellings: [due_date, expectedArrival], range: [2025-01-01, 2026-06-30], nouns: [ETA, due date], says: ["is due on {}"], high: [late], low: [early]}
      commodity: {spellings: [goods, cargoType], values: [coffee, steel, textiles, chemicals, timber], nouns: [commodity, cargo type], says: ["contains {}"]}
relations:
  origin: {spellings: [LOADED_AT, pol], source: Shipment, target: Port, one: target, verbs: [ships from, was loaded at], verbs_back: [sends out], target_nouns: [origin, load port]}
  destination: {spellings: [BOUND_FOR, pod], source: Shipment, target: Port, one: target, verbs: [is bound for, is headed to], verbs_back: [receives], target_nouns: [destination, discharge port]}
  carries: {spellings: [HAS_ON_BOARD, hauling], source: Vessel, target: Shipment, one: source, verbs: [carries, has on board], verbs_back: [is on, is aboard], target_nouns: [cargo]}
  lane:
    spellings: [SEA_LEG, sailsBetween]
    source: Port
    target: Port
    two_way: true
    verbs: [has a direct lane to, connects with]
    edge_nouns: [lane, leg]
    attributes:
      transit_hours: {spellings: [sailing_hours, durationHours], range: [8, 400], nouns: [transit time, sailing time], says: ["takes {}"], high: [slow, long], low: [fast, quick]}
      rate: {spellings: [freight_cost, pricePerBox], range: [200, 4500], nouns: [rate, freight cost], says: ["costs {}"], high: [expensive], low: [cheap]}
