# Model-written.
version: 1
writer: researcher
kinds:
  ward:
    spellings: [Unit, hospital_ward]
    nouns: [ward, unit]
    names: [Larch Ward, 4B, Intensive Care, Bramley Suite, Acute Medical Unit, Ward 11]
    attributes:
      n_beds: {spellings: [beds, bedCapacity], range: [6, 42], nouns: [number of beds, capacity], says: ["has {} beds"], high: [large], low: [small]}
      floor: {spellings: [storey, level], range: [0, 8], nouns: [floor, storey], says: ["is on floor {}"], high: [high], low: [low]}
      specialty: {spellings: [service, dept], values: [cardiology, orthopaedics, oncology, geriatrics, respiratory medicine], nouns: [specialty], says: ["specialises in {}"]}
  pt:
    spellings: [Patient, inpatient]
    nouns: [patient, inpatient, case]
    names: [Harold Imrie, Zofia Penhale, Amadou Treece, Lucy Varnham, Gwen Okoro-Platt, Stefan Mulcahey, Ida Renwold]
    attributes:
      mrn: {spellings: [record_number, hospitalNo], values: [H20417, H20988, H31502, H33760, H40125, H41873, H52009], unique: true, nouns: [record number, hospital number]}
      age: {spellings: [age_yrs, patientAge], range: [18, 99], nouns: [age], says: ["is aged {}", "is {} years old"], high: [old, elderly], low: [young]}
      adm_date: {spellings: [admitted, admissionDate], range: [2024-01-01, 2025-12-01], nouns: [admission date], says: ["was admitted on {}", "came in during {}"], high: [recently admitted], low: [long-staying]}
      dx: {spellings: [diagnoses, conditions], values: [pneumonia, diabetes, heart failure, hip fracture, sepsis], several: true, nouns: [diagnosis, condition], says: ["has {}", "suffers from {}"]}
      isolated: {spellings: [in_isolation, barrierNursed], when_true: [is in isolation, is isolated], when_false: [is not isolated]}
  clinician:
    spellings: [Staff, practitioner]
    nouns: [clinician, member of staff, practitioner]
    names: [Farida Blackwood, Tomas Egwu, Helen Strake, Arjun Devlin, Niamh Castellan]
    attributes:
      role: {spellings: [job, staffType], values: [consultant, registrar, nurse, physiotherapist], nouns: [role, profession], says: ["is a {}"]}
relations:
  admitted_to: {spellings: [ward_id, STAYS_ON], source: pt, target: ward, one: target, verbs: [is admitted to, is staying on, occupies a bed on], verbs_back: [accommodates], source_nouns: [occupant]}
  treats: {spellings: [CARES_FOR, attending], source: clinician, target: pt, verbs: [treats, cares for, attends], verbs_back: [is treated by, is under the care of]}
  rostered_on:
    spellings: [WORKS_ON, covers]
    source: clinician
    target: ward
    verbs: [is rostered on, works on, covers]
    verbs_back: [is staffed by]
    edge_nouns: [shift]
    attributes:
      shift: {spellings: [shift_type, rota], values: [day, night, weekend], nouns: [shift], says: ["is a {} shift"]}
  corridor:
    spellings: [ADJOINS, connectedTo]
    source: ward
    target: ward
    two_way: true
    verbs: [adjoins, is next to]
    target_nouns: [neighbour]
    edge_nouns: [corridor]
    attributes:
      transfer_minutes: {spellings: [walk_minutes, trolleyMinutes], range: [1, 12], nouns: [transfer time], says: ["takes {}"]}
