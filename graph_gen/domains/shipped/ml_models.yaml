# Model-written.
version: 1
writer: engineer
kinds:
  Model:
    spellings: [checkpoint, registered_model]
    nouns: [model, checkpoint, ckpt]
    names: [wren-small, wren-large, Otter 2, spamnet-v3, Quiet Heron, tagger-xs, ranker-0917]
    attributes:
      n_params: {spellings: [parameters, paramCount], range: [1000000, 70000000000], nouns: [params, parameter count, size], says: ["has {} params"], high: [big, large], low: [small, tiny]}
      task: {spellings: [problem_type, pipelineTag], values: [classification, translation, ranking, detection, speech], nouns: [task], says: ["does {}"]}
      train_hours: {spellings: [gpu_hours, trainingHours], range: [0.5, 9000.0], nouns: [training time], says: ["trained for {}"]}
      in_prod: {spellings: [deployed, isServing], when_true: [is in prod, is deployed, is live], when_false: [is not deployed, is shelved]}
      created: {spellings: [registered_on, createdAt], range: [2020-01-01, 2025-10-31], nouns: [creation date], says: ["was registered in {}"], high: [new], low: [old]}
  Dataset:
    spellings: [corpus, data_set]
    nouns: [dataset, corpus]
    names: [StreetSigns, mail-2m, Kitchen Audio, holdout-b, TinyLegal, Shop Clicks]
    attributes:
      n_examples: {spellings: [num_samples, rows], range: [800, 40000000], nouns: [examples, samples], says: ["has {} examples"], high: [big], low: [small]}
      langs: {spellings: [languages, locales], values: [English, German, Hindi, Swahili, Korean], several: true, nouns: [language], says: ["covers {}"]}
      synthetic: {spellings: [is_generated, artificial], when_true: [is synthetic, is generated], when_false: [is real]}
  Researcher:
    spellings: [owner, Scientist]
    nouns: [researcher, scientist, person]
    names: [Ida Perrault, Sunil Garth, Maeve Okonta, Tomas Riel, Bo Hallam]
relations:
  trained_on: {spellings: [TRAINING_DATA, fitOn], source: Model, target: Dataset, verbs: [was trained on, learned from], verbs_back: [was used to train], target_nouns: [training set, training data]}
  evaluated_on:
    spellings: [TESTED_ON, benchmark]
    source: Model
    target: Dataset
    verbs: [was evaluated on, was tested on]
    verbs_back: [was used to test]
    target_nouns: [test set]
    edge_nouns: [eval, evaluation]
    attributes:
      accuracy: {spellings: [acc, score], range: [0.3, 0.99], nouns: [accuracy, score], says: ["scored {}"], high: [good, accurate], low: [poor]}
  base_model: {spellings: [FINETUNED_FROM, parent_id], source: Model, target: Model, one: target, verbs: [was fine-tuned from, derives from], verbs_back: [is the base of], source_nouns: [finetune, derivative], target_nouns: [base, parent]}
  built: {spellings: [CREATED, author_of], source: Researcher, target: Model, verbs: [built, made], verbs_back: [was built by], source_nouns: [author, creator]}
