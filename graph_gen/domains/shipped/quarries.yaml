# Model-written.
version: 1
writer: examiner
kinds:
  Quarry:
    spellings: [pit, site]
    nouns: [quarry, pit]
    names: [Blea Scar, Cold Knuckle, Dunner Edge, Hagg Wood, Raven Delph, Whin Top]
    attributes:
      rock_type: {spellings: [stone], values: [limestone, granite, slate, sandstone], nouns: [rock, stone], says: ["produces {}"]}
      depth_metres: {range: [12, 190], nouns: [depth], says: ["is {} deep"], high: [deep], low: [shallow]}
      annual_tonnes: {spellings: [output], range: [5000, 2000000], nouns: [output, production], says: ["produces {} tonnes a year"], high: [productive], low: [unproductive]}
      active: {spellings: [in_operation], when_true: [is working], when_false: [is disused]}
      permit_expiry: {range: [2026-01-01, 2060-12-31], nouns: [permit expiry], says: ["has a permit until {}"]}
  Operator:
    spellings: [company]
    nouns: [operator, company]
    names: [Garside Stone, Northcrag Minerals, Pell Aggregates]
    attributes:
      employees: {range: [15, 1400], nouns: [staff, employees], says: ["employs {}"], high: [big], low: [small]}
  Customer:
    spellings: [buyer]
    nouns: [customer, buyer]
    names: [Tarrow Roads, Ashlar Homes, Kenwick Cement, Brock Paving, Lindell Roofing]
  Machine:
    spellings: [plant, equipment]
    nouns: [machine, piece of plant]
    names: [EX-14, EX-22, CR-3, DT-40, DT-41, DR-7]
    attributes:
      category: {values: [excavator, crusher, dumper, drill rig], nouns: [type], says: ["is a {}"]}
      year_built: {range: [1992, 2025], nouns: [year built], says: ["was built in {}"], high: [new], low: [old]}
relations:
  operates: {source: Operator, target: Quarry, one: source, verbs: [operates, runs], verbs_back: [is run by], source_nouns: [operator]}
  supplies:
    source: Quarry
    target: Customer
    verbs: [supplies, sells to]
    verbs_back: [buys from]
    source_nouns: [supplier]
    edge_nouns: [contract, supply deal]
    attributes:
      price_per_tonne: {range: [9.0, 240.0], nouns: [price per tonne], says: ["is at {} a tonne"], high: [dear], low: [cheap]}
  deployed_at: {source: Machine, target: Quarry, one: target, verbs: [is at, works at], verbs_back: [has on site]}
