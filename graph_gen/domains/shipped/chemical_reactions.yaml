# Model-written.
version: 1
writer: researcher
kinds:
  Compound:
    spellings: [substance, Molecule, chemicals]
    nouns: [compound, substance, chemical]
    names: [verranol, methyl tessate, 2-bromolarine, corvic acid, Intermediate 7b, palladium drossate, oxaquinal, DMQ]
    attributes:
      molarMass: {spellings: [mw, molecular_weight], range: [18.0, 780.0], nouns: [molar mass, molecular weight], says: ["has a molar mass of {}"], high: [heavy], low: [light]}
      boilingPoint: {spellings: [bp, boils_at], range: [-40, 390], nouns: [boiling point], says: ["boils at {} degrees"], high: [high-boiling], low: [volatile, low-boiling]}
      physicalState: {spellings: [state, phase_at_rt], values: [solid, liquid, gas], nouns: [physical state], says: ["is a {}"]}
      hazards: {spellings: [hazard_classes, ghs], values: [flammable, corrosive, toxic, oxidising], several: true, nouns: [hazard], says: ["is {}", "is classed as {}"]}
  Reaction:
    spellings: [transformation, rxn]
    nouns: [reaction, transformation, step]
    names: [Halloran coupling, Step 4, RX-208, Cold Reduction, Ibsley rearrangement, Ring Closure B, Marchetto oxidation]
    attributes:
      yieldPct: {spellings: [yield, percent_yield], range: [5, 99], nouns: [yield], says: ["proceeds in {} per cent yield", "gives {} per cent"], high: [efficient, high-yielding], low: [inefficient]}
      durationMinutes: {spellings: [reaction_time_minutes, runMinutes], range: [5, 2880], nouns: [reaction time, duration], says: ["takes {}", "is complete in {}"], high: [slow], low: [fast, rapid]}
      temperature: {spellings: [temp_c, T], range: [-78, 240], nouns: [temperature], says: ["is run at {} degrees"], high: [hot], low: [cold]}
      exothermic: {spellings: [releasesHeat, is_exo], when_true: [is exothermic, releases heat], when_false: [is endothermic, absorbs heat]}
relations:
  consumes:
    spellings: [HAS_REACTANT, input]
    source: Reaction
    target: Compound
    verbs: [consumes, starts from, uses up]
    verbs_back: [is consumed in, is a starting material for]
    target_nouns: [reactant, starting material]
    attributes:
      equivalents: {spellings: [equiv, stoichiometry], range: [1.0, 10.0], nouns: [number of equivalents], says: ["requires {} equivalents"]}
  produces: {spellings: [HAS_PRODUCT, output], source: Reaction, target: Compound, verbs: [produces, affords, gives], verbs_back: [is formed in, is obtained from], target_nouns: [product]}
  catalysedBy: {spellings: [catalyst, CATALYST_ID], source: Reaction, target: Compound, verbs: [is catalysed by, is promoted by], verbs_back: [catalyses, accelerates], target_nouns: [catalyst]}
  isomerOf: {spellings: [ISOMERIC_WITH, isomer], source: Compound, target: Compound, two_way: true, verbs: [is an isomer of, is isomeric with], target_nouns: [isomer]}
