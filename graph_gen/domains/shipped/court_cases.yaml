# Model-written.
version: 1
writer: citizen
kinds:
  case:
    spellings: [Matter, proceedings, lawsuit]
    nouns: [case, lawsuit, matter]
    names: [Dunmore v Ashby Freight, Re Willow Trust, Kestrel Homes v Adeyemi, CV-2291, Pell v Pell, In the matter of Garnet Mill, FAM-0417]
    attributes:
      filedOn: {spellings: [date_issued, lodged], range: [2012-01-01, 2025-05-31], nouns: [filing date], says: ["was filed on {}", "was lodged in {}"], high: [recent, new], low: [old]}
      caseType: {spellings: [area_of_law, division], values: [contract, family, negligence, probate, employment], nouns: [type, area of law], says: ["is a {} case", "is about {}"]}
      damagesAwarded: {spellings: [award, compensation_amt], range: [0, 900000], nouns: [damages, award, payout, compensation], says: ["paid out {}", "ended in an award of {}"], high: [big], low: [small]}
      hearing_hours: {spellings: [court_time_hours, sittingHours], range: [0.5, 90.0], nouns: [hearing time, length], says: ["took {} hours"], high: [long], low: [short, quick]}
      isClosed: {spellings: [concluded, disposed], when_true: [is closed, is finished, is over], when_false: [is still open, is ongoing, is pending]}
  judge:
    spellings: [JudicialOfficer, justice]
    nouns: [judge, justice]
    names: [Miriam Achterberg, Paul Sandoval, Nkechi Rowe, Ivor Plumb, Leila Haddow]
    attributes:
      appointed: {spellings: [year_sworn, onBenchSince], range: [1990, 2022], nouns: [year of appointment], says: ["was appointed in {}"], high: [junior, new], low: [senior]}
  lawyer:
    spellings: [counsel, Advocate, attorney]
    nouns: [lawyer, solicitor, barrister]
    names: [Simon Thackray, Anjali Rook, Piet Vandermolen, Grace Oyelaran, Tess Kimber, Marco Dellow]
    attributes:
      hourlyRate: {spellings: [fee, charge_rate], range: [90, 650], nouns: [rate, fee], says: ["charges {} an hour"], high: [expensive, dear], low: [cheap, affordable]}
      legalAid: {spellings: [takes_legal_aid, public_funding], when_true: [takes legal aid], when_false: [is private only]}
      languages: {spellings: [speaks, langs], values: [English, Polish, Urdu, French, Somali], several: true, nouns: [language], says: ["speaks {}"]}
  court:
    spellings: [venue, Courthouse]
    nouns: [court, courthouse]
    names: [Eastgate County Court, Harwick Crown Buildings, Court 9, Northern Appeals, Old Assize Hall]
relations:
  heardBy: {spellings: [judge_id, PRESIDED_BY], source: case, target: judge, one: target, verbs: [was heard by, came before], verbs_back: [heard, presided over, dealt with], target_nouns: [judge]}
  listedAt: {spellings: [court_id, HELD_IN], source: case, target: court, one: target, verbs: [is listed at, was held at], verbs_back: [handled], target_nouns: [venue]}
  actedIn:
    spellings: [appeared_in, COUNSEL_FOR]
    source: lawyer
    target: case
    verbs: [acted in, appeared in, worked on]
    verbs_back: [was argued by]
    source_nouns: [counsel]
    edge_nouns: [appearance]
    attributes:
      side: {spellings: [acting_for, partyRole], values: [claimant, defendant], nouns: [side], says: ["was for the {}"]}
  cites: {spellings: [refers_to, PRECEDENT], source: case, target: case, verbs: [cites, refers to, relies on], verbs_back: [is cited by], target_nouns: [precedent], edge_nouns: [citation]}
