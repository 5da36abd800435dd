# Model-written.
version: 1
writer: researcher
kinds:
  TRIAL:
    spellings: [Study, clinical_trial]
    nouns: [trial, study]
    names: [HARBOUR-2, CLEAR SKY, PROMPT, Early Steps, ALDER III, RESTORE-HF9, Night Watch]
    attributes:
      REG_NO: {spellings: [registry_id, registrationNumber], values: [CT-40112, CT-40877, CT-41230, CT-42009, CT-42764, CT-43518, CT-44090], unique: true, nouns: [registration number, registry identifier]}
      PHASE: {spellings: [trial_phase, stage], range: [1, 4], nouns: [phase], says: ["is in phase {}", "is a phase {} trial"], high: [advanced], low: [early-phase]}
      ENROLMENT: {spellings: [n_participants, sampleSize], range: [18, 9000], nouns: [enrolment, sample size, number of participants], says: ["enrolled {} participants", "has {} subjects"], high: [large], low: [small]}
      START_DT: {spellings: [start_date, openedOn], range: [2004-01-01, 2025-06-30], nouns: [start date], says: ["began in {}", "opened on {}", "commenced in {}"], high: [recent], low: [early, old]}
      STATUS: {spellings: [state, recruitment_status], values: [recruiting, completed, suspended, terminated], nouns: [status], says: ["is {}", "has been {}"]}
      BLINDED: {spellings: [is_masked, doubleBlind], when_true: [is blinded, is masked], when_false: [is open-label, is unblinded]}
  DRUG:
    spellings: [Intervention, compound]
    nouns: [drug, compound, treatment]
    names: [velocastat, ormezumab, BX-417, tarnolol, quenafine, LP 2290]
    attributes:
      ROUTE: {spellings: [administration, given_by], values: [oral, intravenous, inhaled, topical], nouns: [route of administration], says: ["is given by the {} route", "is {}"]}
  SITE:
    spellings: [Centre, study_site]
    nouns: [site, centre, hospital]
    names: [Eastmere General, St Orla's, Kestrel Clinic, Site 114, Lakeside Institute]
    attributes:
      COUNTRY: {spellings: [nation, ctry], values: [Spain, Poland, India, Chile], nouns: [country], says: ["is in {}", "is located in {}"]}
  SPONSOR:
    spellings: [Funder, organisation]
    nouns: [sponsor, funder]
    names: [Halden Pharma, Brightwell Trust, Novarro Bio, Ashgrove Foundation, M4 Therapeutics]
relations:
  TESTS: {spellings: [evaluates, intervention_id], source: TRIAL, target: DRUG, verbs: [tests, evaluates, investigates], verbs_back: [is tested in, is evaluated in], target_nouns: [study drug]}
  COMPARATOR: {spellings: [control_drug, comparedAgainst], source: TRIAL, target: DRUG, one: target, verbs: [uses as its control, compares against], verbs_back: [serves as the control in], target_nouns: [comparator, control]}
  CONDUCTED_AT:
    spellings: [runs_at, hasSite]
    source: TRIAL
    target: SITE
    verbs: [is conducted at, is run at]
    verbs_back: [hosts, takes part in]
    attributes:
      DROPOUTS: {spellings: [withdrawals, n_lost], range: [0, 60], nouns: [number of dropouts, withdrawals], says: ["lost {} participants"]}
  FUNDS: {spellings: [sponsors, paysFor], source: SPONSOR, target: TRIAL, one: source, verbs: [funds, sponsors, finances], verbs_back: [is funded by, is paid for by], source_nouns: [sponsor, backer]}
