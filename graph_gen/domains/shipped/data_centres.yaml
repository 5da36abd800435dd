# Model-written.
version: 1
writer: engineer
kinds:
  Facility:
    spellings: [data_center, DC, site]
    nouns: [data centre, dc, site, facility]
    names: [Harbour East, Coldwater, Pine Flats, Dockside Two, Granite Hall]
    attributes:
      site_code: {spellings: [dc_code, locode], values: [HBE1, CLD1, PNF3, DKS2, GRH1], unique: true, nouns: [site code, code]}
      pue: {spellings: [power_usage_effectiveness, PUE_avg], range: [1.05, 2.1], nouns: [pue], says: ["has a pue of {}"], high: [wasteful, inefficient], low: [efficient]}
      latitude: {spellings: [lat, geo_lat], range: [48.0, 58.0], nouns: [latitude], high: [northern], low: [southern]}
      longitude: {spellings: [lon, lng], range: [-6.0, 14.0], nouns: [longitude], high: [eastern], low: [western]}
  Rack:
    spellings: [cabinet, enclosure]
    nouns: [rack, cabinet, cab]
    names: [A01, A02, B14, C07, Cage 9, Row End]
    attributes:
      draw_kw: {spellings: [power_kw, loadKw], range: [1.0, 30.0], nouns: [power draw, load], says: ["draws {} kw", "pulls {} kw"], high: [power hungry], low: [lightly loaded]}
      free_units: {spellings: [spare_u, freeSlots], range: [0, 42], nouns: [free units, space], says: ["has {} u free"], high: [empty, roomy], low: [full]}
  Server:
    spellings: [host, machine, node]
    nouns: [server, box, host, machine]
    names: [db-prod-01, db-prod-02, gpu-17, Old Betsy, bastion, web-044, build-9]
    attributes:
      cores: {spellings: [cpu_count, vcpus], range: [4, 256], nouns: [cores, cpus], says: ["has {} cores"]}
      ram_gb: {spellings: [memory, memGb], range: [8, 2048], nouns: [ram, memory], says: ["has {} gb of ram"]}
      os: {spellings: [operating_system, distro], values: [Debian, Ubuntu, FreeBSD, Windows], nouns: [os, distro], says: ["runs {}"]}
      purchase_year: {spellings: [bought, yearAcquired], range: [2012, 2025], nouns: [purchase year], says: ["was bought in {}"], high: [new], low: [old]}
      under_warranty: {spellings: [inWarranty, covered], when_true: [is under warranty, is covered], when_false: [is out of warranty]}
relations:
  MOUNTED_IN: {spellings: [rack_id, rackedIn], source: Server, target: Rack, one: target, verbs: [is mounted in, sits in], verbs_back: [holds, houses]}
  HOUSED_AT: {spellings: [facility_id, locatedIn], source: Rack, target: Facility, one: target, verbs: [is at, stands in], verbs_back: [has, houses], target_nouns: [location]}
  FAILS_OVER_TO: {spellings: [dr_site, backupSite], source: Facility, target: Facility, one: target, verbs: [fails over to, falls back to], verbs_back: [backs up, is the fallback for], target_nouns: [dr site, fallback]}
