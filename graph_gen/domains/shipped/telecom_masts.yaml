# Model-written.
version: 1
writer: engineer
kinds:
  Mast:
    spellings: [tower, cell_site, BaseStation]
    nouns: [mast, tower, site]
    names: [Crow Hill, Gasworks Roof, Windy Gap, St Brides Spire, Junction 12, Long Barrow, Pier Head]
    attributes:
      site_ref: {spellings: [site_id, cellRef], values: [CH001, GW114, WG207, SB033, JN012, LB450, PH078], unique: true, nouns: [site ref, site id]}
      height_metres: {spellings: [agl_metres, heightMetres], range: [8, 120], nouns: [height], says: ["is {} tall"], high: [tall, high], low: [short, low]}
      tech: {spellings: [radio_types, RATs], values: [GSM, UMTS, LTE, NR], several: true, nouns: [technology], says: ["broadcasts {}", "has {}"]}
      battery_hours: {spellings: [backup_hours, autonomyHours], range: [0.25, 48.0], nouns: [battery backup, autonomy], says: ["lasts {} on battery"]}
      lease_end: {spellings: [leaseExpiry, tenancy_until], range: [2025-01-01, 2045-12-31], nouns: [lease end, lease expiry], says: ["is leased until {}"]}
      has_fibre: {spellings: [fibre_fed, fiberBackhaul], when_true: [has fibre, is fibre fed], when_false: [has no fibre]}
      latitude: {spellings: [lat, y_coord], range: [53.0, 54.5], nouns: [latitude]}
      longitude: {spellings: [lon, x_coord], range: [-3.0, -1.0], nouns: [longitude]}
  Carrier:
    spellings: [operator, MNO, network]
    nouns: [carrier, operator, network]
    names: [Skyreach, Bell Tree, Mobi9, Northcall, Orbit One]
    attributes:
      subscribers: {spellings: [customers, subs_count], range: [50000, 20000000], nouns: [subscribers, customers], says: ["has {} customers"], high: [big], low: [small]}
  Rigger:
    spellings: [technician, field_engineer]
    nouns: [rigger, tech, climber]
    names: [Col Hartley, Anya Drewitt, Sef Mabena, Rory Tolland, Jan Pasko]
relations:
  tenant_on:
    spellings: [HOSTED_ON, leases_space]
    source: Carrier
    target: Mast
    verbs: [is a tenant on, has kit on, rents space on]
    verbs_back: [hosts]
    source_nouns: [tenant, sharer]
    edge_nouns: [tenancy]
    attributes:
      rent: {spellings: [annual_fee, rentPerYear], range: [1500, 40000], nouns: [rent, fee], says: ["pays {} a year"], high: [expensive], low: [cheap]}
  owner: {spellings: [OWNED_BY, landlord_id], source: Mast, target: Carrier, one: target, verbs: [is owned by, belongs to], verbs_back: [owns], target_nouns: [owner]}
  mw_link: {spellings: [MICROWAVE_HOP, radioLink], source: Mast, target: Mast, two_way: true, verbs: [has a microwave link to, beams to], target_nouns: [far end], edge_nouns: [microwave link, hop]}
  climbed: {spellings: [SERVICED, visited], source: Rigger, target: Mast, verbs: [climbed, serviced, went up], verbs_back: [was serviced by], edge_nouns: [climb, visit]}
