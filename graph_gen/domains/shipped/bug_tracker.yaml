# Model-written.
version: 1
writer: engineer
kinds:
  Ticket:
    spellings: [issue, Bug, defects]
    nouns: [ticket, bug, issue]
    names: [BUG-101, BUG-233, BUG-870, Crash on resume, Blank invoice, Wrong time zone, Save button dead]
    attributes:
      STATUS: {spellings: [state, workflow_step], values: [open, in progress, resolved, wontfix], nouns: [status, state], says: ["is {}"]}
      SEVERITY: {spellings: [sev, impact], values: [critical, major, minor, cosmetic], nouns: [severity, sev], says: ["is {}"]}
      CREATED: {spellings: [filed_on, createdAt], range: [2020-01-01, 2025-10-01], nouns: [filing date], says: ["was filed in {}", "was logged on {}"], high: [new, recent], low: [old]}
      EST_HOURS: {spellings: [estimate_hours, effortHours], range: [0.5, 80.0], nouns: [estimate, effort], says: ["is estimated at {}", "takes {} to fix"], high: [big], low: [quick]}
      VOTES: {spellings: [upvotes, thumbs_up], range: [0, 300], nouns: [votes, upvotes], says: ["has {} votes"], high: [upvoted, wanted]}
      REGRESSION: {spellings: [is_regression, workedBefore], when_true: [is a regression, used to work], when_false: [is not a regression]}
  User:
    spellings: [account, Person]
    nouns: [user, person, dev]
    names: [Talia Brook, Emeka Sandor, Joss Whitlow, Mina Karras, qa_bot, Lev Ostrand]
    attributes:
      DEPT: {spellings: [department, org_unit], values: [QA, Backend, Frontend, Support], nouns: [department, team], says: ["works in {}"]}
  Component:
    spellings: [module, product_area]
    nouns: [component, module, area]
    names: [Sync, Editor, Billing, Login Flow, PDF Export]
relations:
  ASSIGNEE: {spellings: [assigned_to, ownerId], source: Ticket, target: User, one: target, verbs: [is assigned to, sits with], verbs_back: [is working on, owns], target_nouns: [assignee, owner]}
  REPORTER: {spellings: [reported_by, createdBy], source: Ticket, target: User, one: target, verbs: [was reported by, was filed by], verbs_back: [filed, reported, logged], target_nouns: [reporter]}
  BLOCKS: {spellings: [is_blocking, blocker_of], source: Ticket, target: Ticket, verbs: [blocks, holds up], verbs_back: [is blocked by, is waiting on], source_nouns: [blocker]}
  COMPONENT: {spellings: [component_id, filedAgainst], source: Ticket, target: Component, one: target, verbs: [is filed against, is in], verbs_back: [has]}
