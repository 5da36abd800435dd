# Model-written.
version: 1
writer: engineer
kinds:
  Part:
    spellings: [component, item, SKU]
    nouns: [part, component, chip]
    names: [QX4410, LR-78M, TK32F0, Tiny Buck, CP-0603-104, ZD5V1, Blue Blink, MXA220]
    attributes:
      partType: {spellings: [category, family], values: [resistor, capacitor, regulator, microcontroller, diode], nouns: [type, category], says: ["is a {}"]}
      footprint: {spellings: [package, case_style], values: [SOT-23, QFN, DIP, BGA, SOIC], nouns: [footprint, package], says: ["comes in {}"]}
      vMax: {spellings: [max_voltage, ratedVolts], range: [1.8, 100.0], nouns: [voltage rating, max voltage], says: ["is rated to {} volts"]}
      onHand: {spellings: [stock, qty_in_stock], range: [0, 50000], nouns: [stock, inventory], says: ["has {} in stock"], high: [plentiful], low: [scarce]}
      rohs: {spellings: [lead_free, rohsCompliant], when_true: [is rohs compliant, is lead free], when_false: [is non-compliant]}
      lifecycle: {spellings: [status, life_stage], values: [active, NRND, obsolete], nouns: [lifecycle status], says: ["is {}"]}
  Board:
    spellings: [pcb, Assembly]
    nouns: [board, pcb, assembly]
    names: [Motor Driver, Sensor Hub, PSU rev C, Front Panel, MB-200]
    attributes:
      layers: {spellings: [layer_count, stackup], range: [1, 12], nouns: [layers], says: ["has {} layers"]}
  Supplier:
    spellings: [distributor, vendor]
    nouns: [supplier, distributor, vendor]
    names: [Partsbin, Volta Direct, Shen Trading, Ohm Depot, K and R]
    attributes:
      leadDays: {spellings: [lead_time, deliveryDays], range: [1, 120], nouns: [lead time], says: ["delivers in {} days"], high: [slow], low: [fast, quick]}
relations:
  bomLine:
    spellings: [USES, contains_part]
    source: Board
    target: Part
    verbs: [uses, needs, is populated with]
    verbs_back: [is used on, goes on]
    edge_nouns: [bom line]
    attributes:
      qty: {spellings: [quantity, per_board], range: [1, 60], nouns: [quantity], says: ["needs {} off"]}
  sells:
    spellings: [STOCKS, offers]
    source: Supplier
    target: Part
    verbs: [sells, carries]
    verbs_back: [is sold by, is available from]
    source_nouns: [source, seller]
    edge_nouns: [offer, quote]
    attributes:
      unitPrice: {spellings: [price, cost_each], range: [0.01, 25.0], nouns: [price, unit cost], says: ["costs {}"], high: [expensive], low: [cheap]}
  altFor: {spellings: [EQUIVALENT_TO, substitute], source: Part, target: Part, two_way: true, verbs: [can replace, is interchangeable with], target_nouns: [alternate, substitute, drop-in]}
