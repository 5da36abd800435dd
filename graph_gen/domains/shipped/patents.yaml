# Model-written.
version: 1
writer: citizen
kinds:
  Patent:
    spellings: [invention, IPRight, filings]
    nouns: [patent, invention]
    names: [Folding Ladder Hinge, Self-Watering Pot, PT 4471902, Quiet Kettle, Method for Drying Grain, PT 5100238, Magnetic Shoelace]
    attributes:
      filingDate: {spellings: [applied_on, priority_date], range: [1998-01-01, 2024-12-31], nouns: [filing date], says: ["was filed on {}", "was applied for in {}"], high: [new, recent], low: [old]}
      expiryYear: {spellings: [expires, term_end], range: [2018, 2044], nouns: [expiry year], says: ["runs out in {}"]}
      legalStatus: {spellings: [state, standing], values: [granted, pending, lapsed, revoked], nouns: [status], says: ["is {}"]}
      numClaims: {spellings: [claims, claim_count], range: [1, 60], nouns: [number of claims], says: ["makes {} claims"]}
      techField: {spellings: [classification, sector], values: [household, farming, medical, electronics, clothing], nouns: [field, area], says: ["is in {}"]}
  Inventor:
    spellings: [creator, named_person]
    nouns: [inventor, person]
    names: [Walter Ibbotson, Suda Raman, Klaus Eberlin, Fay Oduya, Jin Maddox, Rosa Quintal]
    attributes:
      country: {spellings: [nation, residence], values: [Canada, India, Germany, Kenya, Portugal], nouns: [country], says: ["is from {}"]}
  Company:
    spellings: [assignee, Organisation]
    nouns: [company, firm, business]
    names: [Homewise, Agrimech AG, Bright Ideas Ltd, Novatek 3, Stitch and Sole]
    attributes:
      country: {spellings: [nation, domicile], values: [Canada, India, Germany, Kenya, Portugal], nouns: [country], says: ["is based in {}"]}
      isListed: {spellings: [publicly_traded, on_exchange], when_true: [is on the stock market, is listed], when_false: [is privately held]}
relations:
  inventedBy: {spellings: [inventor, DEVISED_BY], source: Patent, target: Inventor, verbs: [was invented by], verbs_back: [invented, came up with, thought of], target_nouns: [inventor]}
  assignedTo: {spellings: [owner, HELD_BY], source: Patent, target: Company, one: target, verbs: [is assigned to, belongs to], verbs_back: [owns, holds], target_nouns: [owner, holder]}
  licenses:
    spellings: [licensee_of, HAS_LICENCE]
    source: Company
    target: Patent
    verbs: [has a licence for, pays to use]
    verbs_back: [is licensed to]
    source_nouns: [licensee]
    edge_nouns: [licence]
    attributes:
      royaltyPct: {spellings: [royalty, rate], range: [0.5, 15.0], nouns: [royalty], says: ["pays {} per cent"]}
  priorArt: {spellings: [CITES, references], source: Patent, target: Patent, verbs: [cites, mentions, refers to], verbs_back: [is cited by], target_nouns: [prior art], edge_nouns: [citation]}
