# Model-written.
version: 1
writer: researcher
kinds:
  Paper:
    spellings: [article, Publication, works]
    nouns: [paper, article, publication, study]
    names: [On the Limits of Sparse Recall, A Note on Slow Mixing, Counting Without Order, What Noise Remembers, Ten Open Problems in Drift, Towards Stable Tilings, The Cost of Forgetting]
    attributes:
      pubYear: {spellings: [year, published, publication_year], range: [1975, 2024], nouns: [year of publication, publication year], says: ["was published in {}", "appeared in {}", "dates from {}"], high: [recent, new], low: [old, early]}
      pages: {spellings: [pageCount, n_pages], range: [2, 64], nouns: [page count, length, number of pages], says: ["runs to {} pages", "is {} pages long"], high: [long], low: [short, brief]}
      keywords: {spellings: [topics, subject_terms], values: [optimisation, probability, topology, inference, coding theory], several: true, nouns: [keyword, topic, subject], says: ["concerns {}", "is indexed under {}", "deals with {}"]}
      retracted: {spellings: [is_retracted, withdrawn], when_true: [has been retracted, was withdrawn], when_false: [still stands, has not been retracted]}
  Author:
    spellings: [researcher, Person, scholars]
    nouns: [author, researcher, scholar]
    names: [Marit Oyelaran, Dmitri Kasprow, Leila Vantongeren, Hugo Achterberg, Sunniva Rao, T. K. Mbeki-Lund]
    attributes:
      hIndex: {spellings: [h_index, hirsch], range: [1, 85], nouns: [h-index, Hirsch index], says: ["has an h-index of {}"]}
      country: {spellings: [nation, based_in], values: [Norway, Brazil, Japan, Kenya, Canada], nouns: [country], says: ["is based in {}", "works in {}"]}
  Journal:
    spellings: [venue, Periodical]
    nouns: [journal, periodical, venue]
    names: [Annals of Discrete Methods, Stochastic Letters, Northern Review of Analysis, Acta Inferentia, Proof and Practice]
    attributes:
      impactFactor: {spellings: [jif, impact_factor], range: [0.3, 14.0], nouns: [impact factor], says: ["has an impact factor of {}"]}
      openAccess: {spellings: [is_oa, free_to_read], when_true: [is open access, is free to read], when_false: [is paywalled, requires a subscription]}
relations:
  CITES: {spellings: [references, refersTo], source: Paper, target: Paper, verbs: [cites, refers to, references], verbs_back: [is cited by, is referenced in], source_nouns: [citing paper], target_nouns: [reference], edge_nouns: [citation]}
  AUTHORED: {spellings: [wrote, author_of], source: Author, target: Paper, verbs: [wrote, authored], verbs_back: [was written by, is by], source_nouns: [author], target_nouns: [publication]}
  REFEREED: {spellings: [reviewed, peer_reviewed], source: Author, target: Paper, verbs: [refereed, reviewed, assessed], verbs_back: [was refereed by, was reviewed by], source_nouns: [referee, reviewer]}
  PUBLISHED_IN: {spellings: [journal_id, appearsIn], source: Paper, target: Journal, one: target, verbs: [was published in, appeared in], verbs_back: [published, carried], target_nouns: [venue]}
