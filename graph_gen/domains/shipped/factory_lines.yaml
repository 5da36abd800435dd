# Model-written.
version: 1
writer: manager
kinds:
  PROD_LINE:
    spellings: [ProductionLine, work_cell]
    nouns: [line, production line, cell]
    names: [Line 1, Line 4, Bottling East, Final Assembly, Paint Shop, Cell C]
    attributes:
      OEE: {spellings: [efficiency, oee_pct], range: [35, 95], nouns: [OEE, efficiency], says: ["runs at {} percent"], high: [efficient], low: [inefficient]}
      SCRAP_PCT: {spellings: [reject_rate, waste], range: [0.1, 12.0], nouns: [scrap rate, reject rate], says: ["scraps {} percent"], high: [wasteful]}
  MACHINE:
    spellings: [equipment, Asset]
    nouns: [machine, asset, piece of kit]
    names: [Press 200T, Big Bertha, CNC-05, Labeller B, Robot Arm 2, Shrink Tunnel, Oven 7]
    attributes:
      DOWNTIME_HOURS: {spellings: [lost_hours, stoppageHours], range: [0, 300], nouns: [downtime, lost time], says: ["was down for {}"], high: [unreliable], low: [reliable]}
      INSTALLED: {spellings: [install_year, commissioned], range: [1982, 2025], nouns: [installation year], says: ["was installed in {}", "went in in {}"], high: [new], low: [old]}
      MAKER: {spellings: [manufacturer, oem], values: [Dornhoff, Takemi, Brandt-Ferro, Ulvik], nouns: [maker, OEM, make], says: ["was made by {}"]}
      UNDER_WARRANTY: {spellings: [inWarranty, covered], when_true: [is under warranty, is still covered], when_false: [is out of warranty]}
  OPERATOR:
    spellings: [worker, Operative]
    nouns: [operator, operative, worker]
    names: [Stan Wojcik, Precious Dube, Lee Harnett, Marta Olival, Gus Thackray, Hana Ito]
    attributes:
      CREW: {spellings: [shift_team, rota], values: [days, nights, weekends], nouns: [crew, shift], says: ["works {}"]}
  PART:
    spellings: [component, Item]
    nouns: [part, component]
    names: [Hinge Bracket, Door Panel, Drive Unit, M8 Spacer, Housing 44, End Cap]
    attributes:
      CYCLE_SECONDS: {spellings: [cycleTimeSeconds, takt_seconds], range: [3, 600], nouns: [cycle time], says: ["takes {} to make"], high: [slow], low: [quick]}
relations:
  INSTALLED_ON: {spellings: [line_id, partOfLine], source: MACHINE, target: PROD_LINE, one: target, verbs: [is on, sits on], verbs_back: [has, uses]}
  TRAINED_ON: {spellings: [certified_for, canRun], source: OPERATOR, target: MACHINE, verbs: [is trained on, can run, is signed off on], verbs_back: [can be run by]}
  SUPERVISES: {spellings: [in_charge_of, lineLead], source: OPERATOR, target: PROD_LINE, one: source, verbs: [supervises, is in charge of], verbs_back: [is supervised by], source_nouns: [supervisor, line lead]}
  MAKES:
    spellings: [produces, output]
    source: PROD_LINE
    target: PART
    verbs: [makes, turns out, produces]
    verbs_back: [comes off, is made on]
    attributes:
      DAILY_UNITS: {spellings: [throughput, unitsPerDay], range: [20, 9000], nouns: [daily output, throughput], says: ["turns out {} a day"]}
  GOES_INTO: {spellings: [component_of, bom], source: PART, target: PART, verbs: [goes into, is used in], verbs_back: [is built from, needs], source_nouns: [subcomponent], target_nouns: [parent assembly]}
