# Model-written.
version: 1
writer: researcher
kinds:
  language:
    spellings: [Lect, tongue, languoid]
    nouns: [language, tongue, variety]
    names: [Old Varnic, Teshmi, Highland Oru, Kalawe, Middle Sarnish, Nuvari, Coast Pidgin, Ixtal]
    attributes:
      iso: {spellings: [iso_code, langCode], values: [qvn, qts, qho, qkw, qms, qnv, qcp, qix], unique: true, nouns: [code, language code]}
      speakers: {spellings: [speaker_count, L1_population], range: [10, 42000000], nouns: [number of speakers], says: ["is spoken by {} people"], high: [widely spoken, large], low: [small]}
      wordorder: {spellings: [basic_order, constituentOrder], values: [SOV, SVO, VSO, free], nouns: [word order], says: ["has {} order"]}
      tonal: {spellings: [has_tone, isTonal], when_true: [is tonal, has lexical tone], when_false: [lacks tone, is non-tonal]}
      ncases: {spellings: [case_count, cases], range: [0, 18], nouns: [number of cases], says: ["distinguishes {} cases"]}
      attested: {spellings: [first_attested, earliestRecord], range: [600, 1980], nouns: [year of first attestation], says: ["is first attested in {}", "was first written down in {}"], high: [late], low: [early]}
  region:
    spellings: [Territory, province]
    nouns: [region, territory, province]
    names: [Upper Sarn, The Salt Coast, Oru Plateau, District 9A, Three Rivers, Kala Islands]
    attributes:
      population: {spellings: [inhabitants, pop], range: [4000, 60000000], nouns: [population], says: ["has {} inhabitants"], high: [populous]}
  script:
    spellings: [WritingSystem, orthography]
    nouns: [script, writing system]
    names: [Varnic runes, Temple Hand, Round Script, Mission Alphabet, Knot Signs]
    attributes:
      scripttype: {spellings: [type, system_type], values: [alphabet, abjad, syllabary, logography], nouns: [type], says: ["is of the {} type"]}
relations:
  descendsfrom: {spellings: [PARENT_LANGUAGE, derived_from], source: language, target: language, one: target, verbs: [descends from, developed out of], verbs_back: [gave rise to], source_nouns: [daughter language], target_nouns: [parent language]}
  borrowedfrom:
    spellings: [LOANS_FROM, took_words_from]
    source: language
    target: language
    verbs: [borrowed from, took words from]
    verbs_back: [lent words to]
    source_nouns: [recipient]
    target_nouns: [donor]
    attributes:
      loanwords: {spellings: [n_loans, wordCount], range: [3, 5000], nouns: [number of loanwords], says: ["amounts to {} words"]}
  spokenin: {spellings: [USED_IN, area], source: language, target: region, verbs: [is spoken in], verbs_back: [is home to]}
  officialin: {spellings: [OFFICIAL_LANGUAGE_OF, has_status_in], source: language, target: region, verbs: [is official in, has official status in], verbs_back: [officially recognises], source_nouns: [official language]}
  writtenin: {spellings: [USES_SCRIPT, script_id], source: language, target: script, verbs: [is written in], verbs_back: [is used to write]}
