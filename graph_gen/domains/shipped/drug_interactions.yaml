# Model-written.
version: 1
writer: researcher
kinds:
  Medicine:
    spellings: [drug, Medication, active_substance]
    nouns: [medicine, drug, medication]
    names: [dolvarin, cetraprazine, Nexolid, amvastine, torbicillin, Fenmara XR, lupradol, QT-5512]
    attributes:
      drugClass: {spellings: [category, therapeutic_class], values: [anticoagulant, antibiotic, antidepressant, analgesic, statin], nouns: [class, therapeutic class], says: ["belongs to the {} class", "is classed as {}"]}
      half_life_hours: {spellings: [t_half_hours, halfLifeHours], range: [0.5, 96.0], nouns: [half-life], says: ["has a half-life of {}"], high: [long-acting], low: [short-acting]}
      maxDailyDose: {spellings: [max_dose_mg, dailyLimit], range: [2, 4000], nouns: [maximum daily dose], says: ["may be taken up to {} milligrams a day"]}
      approvalYear: {spellings: [licensed, approved_in], range: [1955, 2025], nouns: [year of approval], says: ["was licensed in {}", "was approved in {}"], high: [new], low: [old]}
      rxOnly: {spellings: [prescription_required, pom], when_true: [requires a prescription, is prescription-only], when_false: [is sold over the counter]}
  Enzyme:
    spellings: [isoenzyme, metabolic_enzyme]
    nouns: [enzyme, isoenzyme]
    names: [HPX3A, HPX2D, esterase K, UGX1, amine oxidase Z]
    attributes:
      organ: {spellings: [tissue, expressedIn], values: [liver, gut, kidney], nouns: [organ], says: ["is expressed in the {}"]}
  SideEffect:
    spellings: [adverse_reaction, ADR]
    nouns: [side effect, adverse reaction]
    names: [drowsiness, nausea, dry mouth, bleeding, skin rash, muscle pain]
relations:
  INTERACTS:
    spellings: [ddi, interactsWith]
    source: Medicine
    target: Medicine
    two_way: true
    verbs: [interacts with, clashes with]
    edge_nouns: [interaction]
    attributes:
      severity: {spellings: [grade, seriousness], values: [minor, moderate, major], nouns: [severity], says: ["is {}"]}
  METABOLISED_BY: {spellings: [substrate_of, clearedBy], source: Medicine, target: Enzyme, verbs: [is metabolised by, is broken down by], verbs_back: [metabolises, breaks down], source_nouns: [substrate]}
  INHIBITS: {spellings: [blocks, inhibitorOf], source: Medicine, target: Enzyme, verbs: [inhibits, blocks], verbs_back: [is inhibited by], source_nouns: [inhibitor]}
  CAUSES:
    spellings: [has_side_effect, mayProduce]
    source: Medicine
    target: SideEffect
    verbs: [causes, produces, gives rise to]
    verbs_back: [is caused by]
    attributes:
      incidence: {spellings: [frequency_pct, rate], range: [0.1, 40.0], nouns: [incidence, frequency], says: ["affects {} per cent of patients"], high: [frequent, common], low: [rare]}
