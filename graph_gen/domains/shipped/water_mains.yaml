# Model-written.
version: 1
writer: engineer
kinds:
  main:
    spellings: [Pipe, pipe_segment]
    nouns: [main, pipe, segment]
    names: [WM-0031, WM-0458, WM-1190, Canal Street Trunk, Old Town Ring, Quarry Spur, Mill Lane]
    attributes:
      diam_mm: {spellings: [diameter, bore], range: [50, 1200], nouns: [diameter, bore], says: ["is {} mm across"], high: [wide, big], low: [narrow]}
      length_metres: {spellings: [len_metres, runMetres], range: [10, 6000], nouns: [length], says: ["is {} long"], high: [long], low: [short]}
      matl: {spellings: [material, pipeType], values: [cast iron, ductile iron, PVC, steel, lead], nouns: [material], says: ["is made of {}"]}
      laid: {spellings: [install_year, yearLaid], range: [1880, 2024], nouns: [install year], says: ["was laid in {}", "went in in {}"], high: [new], low: [old]}
      bursts: {spellings: [break_count, failures], range: [0, 20], nouns: [bursts, breaks], says: ["has burst {} times"], high: [burst-prone], low: [sound]}
      lined: {spellings: [is_relined, hasLiner], when_true: [is lined, has been relined], when_false: [is unlined, is bare]}
  dma:
    spellings: [Zone, district_meter_area]
    nouns: [zone, district, dma]
    names: [Hilltop, Riverside, Z-08, Market Quarter, East Docks]
    attributes:
      props: {spellings: [properties_served, connections], range: [100, 9000], nouns: [properties, homes, customers], says: ["serves {} homes"], high: [big], low: [small]}
      press_bar: {spellings: [pressure, avgPressure], range: [1.0, 8.0], nouns: [pressure], says: ["runs at {} bar"]}
  reservoir:
    spellings: [tank, StorageSite]
    nouns: [reservoir, tank]
    names: [Beacon Hill, Three Oaks, Tower 2, Cold Spring, Upper Ley]
    attributes:
      cap_ml: {spellings: [capacity, volume_megalitres], range: [0.5, 300.0], nouns: [capacity, volume], says: ["holds {} megalitres"], high: [big], low: [small]}
  crew:
    spellings: [gang, RepairTeam]
    nouns: [crew, gang, team]
    names: [Crew A, Crew B, Night Gang, Doyle Civils, Rapid 1]
relations:
  dma_id: {spellings: [IN_ZONE, district], source: main, target: dma, one: target, verbs: [is in, runs through], verbs_back: [contains], target_nouns: [zone]}
  flows_into: {spellings: [FEEDS, discharges_to], source: main, target: main, verbs: [flows into, feeds], verbs_back: [is fed by, draws from], source_nouns: [feeder]}
  supplies: {spellings: [SERVES, source_for], source: reservoir, target: dma, verbs: [supplies, serves], verbs_back: [gets water from], source_nouns: [source, supply]}
  repaired:
    spellings: [FIXED, worked_on]
    source: crew
    target: main
    verbs: [repaired, fixed, patched]
    verbs_back: [was repaired by]
    edge_nouns: [repair, job]
    attributes:
      cost: {spellings: [job_cost, amountGbp], range: [300, 90000], nouns: [cost, bill], says: ["cost {}"], high: [expensive], low: [cheap]}
      done_on: {spellings: [repair_date, completed], range: [2015-01-01, 2025-10-31], nouns: [repair date], says: ["was done on {}"], high: [recent]}
