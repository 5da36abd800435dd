# Model-written.
version: 1
writer: browser
kinds:
  medicine:
    spellings: [Drug, product, medication]
    nouns: [medicine, drug, medication]
    names: [Calmerol, Dormivex, Sinuclear, Tussanol, Ferrovita, Achex Forte, Gastrolin]
    attributes:
      pack_price: {spellings: [cost, price], range: [1.5, 90.0], nouns: [price, cost], says: ["costs {}", "sells for {}"], high: [expensive, dear], low: [cheap]}
      strength_mg: {spellings: [dose_mg, strengthMg], range: [5, 1000], nouns: [strength, dose], says: ["is {} mg"], high: [strong], low: [weak, mild]}
      treats: {spellings: [indications, used_for], values: [headache, cough, hay fever, heartburn, insomnia], several: true, nouns: [use], says: ["treats {}", "is for {}", "helps with {}", "is good for {}"]}
      rx_only: {spellings: [prescription_required, isPom], when_true: [needs a prescription, is prescription-only], when_false: [is sold over the counter, needs no prescription]}
  patient:
    spellings: [Customer, client]
    nouns: [patient, person, customer]
    names: [Edna Crowle, Yusuf Brannock, Lily Ostrow, Marek Penn, Joy Attah, Stan Welby]
    attributes:
      dob: {spellings: [birth_date, dateOfBirth], range: [1935-01-01, 2018-12-31], nouns: [date of birth, birthday], says: ["was born in {}", "was born on {}"], high: [young], low: [old]}
  doctor:
    spellings: [Prescriber, gp]
    nouns: [doctor, GP, prescriber]
    names: [Dr Anwen Kyte, Dr Paul Sorrel, Dr Meera Holt, Dr Ivo Lasker]
  prescription:
    spellings: [Script, rx]
    nouns: [prescription, script]
    names: [RX-2201, RX-2218, RX-2240, RX-2307, RX-2355, RX-2391]
    attributes:
      issued: {spellings: [issue_date, writtenOn], range: [2021-01-01, 2025-11-30], nouns: [date, issue date], says: ["was written on {}", "was issued in {}"], high: [recent, new], low: [old]}
      collected: {spellings: [picked_up, isDispensed], when_true: [was picked up, has been collected], when_false: [is waiting, has not been collected]}
  company:
    spellings: [Manufacturer, lab]
    nouns: [company, maker, manufacturer, firm]
    names: [Veltra Labs, Norwood Pharma, Ambix, Kestrel Health]
    attributes:
      country: {spellings: [hq, nation], values: [Ireland, India, Sweden, Canada], nouns: [country], says: ["is based in {}", "is in {}"]}
relations:
  issued_to:
    source: prescription
    target: patient
    spellings: [patient_id, FOR]
    one: target
    verbs: [is for, was issued to]
    verbs_back: [has, was given]
    target_nouns: [patient]
  signed_by:
    source: prescription
    target: doctor
    spellings: [prescriber_id, WRITTEN_BY]
    one: target
    verbs: [was written by, was signed by]
    verbs_back: [wrote, signed, issued]
    target_nouns: [prescriber]
  lists:
    source: prescription
    target: medicine
    spellings: [ITEM, drug_id]
    verbs: [lists, includes, is for]
    verbs_back: [is on, is listed on]
  manufactures:
    source: company
    target: medicine
    spellings: [MAKES, mfr]
    one: source
    verbs: [makes, manufactures, produces]
    verbs_back: [is made by, comes from]
    source_nouns: [maker, manufacturer]
