# Model-written.
version: 1
writer: manager
kinds:
  ticket:
    spellings: [Incident, support_case]
    nouns: [ticket, case, incident]
    names: [INC-3301, INC-3350, VPN Keeps Dropping, Locked Out Again, "48817", Printer Offline, SR-902]
    attributes:
      priority: {spellings: [severity, urgency], values: [P1, P2, P3, P4], nouns: [priority, severity], says: ["is a {}"]}
      state: {spellings: [status, ticketStatus], values: [open, pending, resolved], nouns: [status, state], says: ["is {}"]}
      created_at: {spellings: [opened, dateLogged], range: [2024-01-01, 2025-12-15], nouns: [creation date, date logged], says: ["was logged on {}", "came in on {}"], high: [new, recent], low: [old]}
      first_response_minutes: {spellings: [frt_minutes, replyMinutes], range: [1, 900], nouns: [first response time, wait], says: ["waited {} for a reply"], high: [slow], low: [fast]}
      sla_breached: {spellings: [missed_sla, isBreach], when_true: [breached SLA, missed its target], when_false: [met SLA, is within SLA]}
      csat: {spellings: [satisfaction, feedback_score], range: [1, 5], nouns: [CSAT, satisfaction score], says: ["was rated {}"]}
  technician:
    spellings: [SupportEngineer, analyst]
    nouns: [technician, tech, engineer]
    names: [Noor Haddon, Ben Tsai, Olga Prewitt, Jamal Reese, Katya Moll]
    attributes:
      shift: {spellings: [rota, work_pattern], values: [early, late, night], nouns: [shift], says: ["works the {} shift"]}
  requester:
    spellings: [end_user, Caller]
    nouns: [requester, user, caller]
    names: [Alan Fosse, Bridget Oyo, Hugo Marchetti, Sunita Rell, Pat Kinsella]
    attributes:
      vip: {spellings: [is_vip, whiteGlove], when_true: [is a VIP], when_false: [is a standard user]}
  queue:
    spellings: [resolver_group, Team]
    nouns: [queue, team, resolver group]
    names: [First Line, Networks, Identity & Access, Desktop, Tier 3]
relations:
  assignee: {spellings: [ASSIGNED_TO, owner_id], source: ticket, target: technician, one: target, verbs: [is assigned to, is with], verbs_back: [handles, is working on], target_nouns: [assignee, owner]}
  raised_by: {spellings: [REPORTED_BY, caller_id], source: ticket, target: requester, one: target, verbs: [was raised by, came from], verbs_back: [raised, logged, reported], target_nouns: [requester]}
  in_queue: {spellings: [ROUTED_TO, group_id], source: ticket, target: queue, one: target, verbs: [is in, was routed to], verbs_back: [holds]}
  blocks: {spellings: [HOLDS_UP, blocker_of], source: ticket, target: ticket, verbs: [blocks, holds up], verbs_back: [is blocked by, is waiting on], source_nouns: [blocker]}
