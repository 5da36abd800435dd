# Model-written.
version: 1
writer: manager
kinds:
  Candidate:
    spellings: [applicant, JobSeeker, talent]
    nouns: [candidate, applicant]
    names: [Nadia Ferrow, Kwame Tillery, Oskar Lindahl, Bea Montoro, Ravi Chandrik, Lucy Penhale, Tomas Ekwe]
    attributes:
      expected_salary: {spellings: [salaryAsk, desired_pay], range: [28000, 160000], nouns: [salary expectation, ask, asking salary], says: ["wants {}", "is asking for {}"], high: [expensive, pricey], low: [cheap, affordable]}
      experience: {spellings: [yoe, yearsExperience], range: [0, 30], nouns: [experience, track record], says: ["has {} years of experience"], high: [experienced, seasoned], low: [junior, green]}
      skills: {spellings: [competencies, skill_tags], values: [SQL, payroll, negotiation, Python, forecasting], several: true, nouns: [skill, competency], says: ["knows {}", "is skilled in {}"]}
      needs_visa: {spellings: [requiresSponsorship, visa_flag], when_true: [needs a visa, needs sponsorship], when_false: [has the right to work, needs no sponsorship]}
  Vacancy:
    spellings: [requisition, JobOpening, positions]
    nouns: [vacancy, role, req, opening]
    names: [Head of Growth, Payroll Lead, REQ-2041, Data Analyst II, Office Manager, Field Sales North]
    attributes:
      posted: {spellings: [date_opened, postedOn], range: [2022-01-01, 2025-06-30], nouns: [posting date, opening date], says: ["was posted in {}", "went live in {}"], high: [new, recent], low: [old, stale]}
      department: {spellings: [dept, business_function], values: [Finance, Marketing, Operations, Engineering], nouns: [department, function], says: ["is in {}", "sits in {}"]}
      remote: {spellings: [is_remote, wfh], when_true: [is remote, can be done from home], when_false: [is office-based, is on site]}
  Recruiter:
    spellings: [talent_partner, Headhunter]
    nouns: [recruiter, talent partner]
    names: [Gail Ostrander, Femi Adisa, Piet Vandal, Carmen Ruel, Jo Whitlam]
relations:
  APPLIED_FOR:
    spellings: [application, appliedTo]
    source: Candidate
    target: Vacancy
    verbs: [applied for, put in for, went for]
    verbs_back: [attracted, had an application from]
    source_nouns: [applicant]
    edge_nouns: [application]
    attributes:
      score: {spellings: [screening_score, rating], range: [1, 100], nouns: [score, screening score], says: ["scored {}"], high: [strong], low: [weak]}
  SHORTLISTED_FOR: {spellings: [on_shortlist, finalist], source: Candidate, target: Vacancy, verbs: [is shortlisted for, made the cut for], verbs_back: [has on its shortlist], source_nouns: [finalist]}
  OWNS_REQ: {spellings: [recruiter_id, handles], source: Recruiter, target: Vacancy, one: source, verbs: [owns, handles, is hiring for], verbs_back: [is owned by, is handled by], source_nouns: [owner, recruiter]}
  REFERRED: {spellings: [recommended, introduced], source: Candidate, target: Candidate, one: source, verbs: [referred, put forward], verbs_back: [was referred by], source_nouns: [referrer], target_nouns: [referral]}
