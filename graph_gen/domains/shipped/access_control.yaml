# Model-written.
version: 1
writer: engineer
kinds:
  Principal:
    spellings: [user, Identity, accounts]
    nouns: [user, account, person]
    names: [Asha Lindqvist, Rob Teague, svc-backup, Dana Oyelaran, Felix Marr, jchu, Greta Voll]
    attributes:
      enabled: {spellings: [is_active, accountEnabled], when_true: [is enabled, is active], when_false: [is disabled, is locked, is suspended]}
      lastLogin: {spellings: [last_seen, lastSignIn], range: [2022-01-01, 2025-11-30], nouns: [last login, last sign-in], says: ["last logged in on {}"], high: [recently seen], low: [dormant]}
      failedAttempts: {spellings: [bad_pwd_count, loginFailures], range: [0, 25], nouns: [failed logins, bad passwords], says: ["has {} failed logins"]}
      employment: {spellings: [worker_type, userType], values: [employee, contractor, intern, robot], nouns: [account type], says: ["is a {}"]}
  Group:
    spellings: [security_group, Role]
    nouns: [group, role]
    names: [Admins, Read Only, sre-oncall, Finance Approvers, All Staff, Break Glass]
    attributes:
      session_minutes: {spellings: [timeoutMinutes, ttl_minutes], range: [15, 720], nouns: [session length, timeout], says: ["times out after {}"]}
  Resource:
    spellings: [asset, protected_object]
    nouns: [resource, system, asset]
    names: [payroll-db, Wiki, prod-cluster, Audit Logs, s3-exports, VPN]
    attributes:
      classification: {spellings: [sensitivity, dataClass], values: [public, internal, confidential, restricted], nouns: [classification, sensitivity], says: ["is classed as {}"]}
relations:
  memberOf: {spellings: [IN_GROUP, has_role], source: Principal, target: Group, verbs: [is in, belongs to], verbs_back: [includes, has], source_nouns: [member], edge_nouns: [membership]}
  inheritsFrom: {spellings: [parent_group, EXTENDS], source: Group, target: Group, verbs: [inherits from, extends], verbs_back: [is inherited by], source_nouns: [child group], target_nouns: [parent]}
  canAccess:
    spellings: [GRANTED, has_permission_on]
    source: Group
    target: Resource
    verbs: [can access, has rights on, can get into]
    verbs_back: [is open to]
    edge_nouns: [grant, permission]
    attributes:
      level: {spellings: [privilege, access_level], values: [read, write, admin], nouns: [access level, privilege], says: ["gives {} access"]}
      expires: {spellings: [valid_until, expiryDate], range: [2025-01-01, 2028-12-31], nouns: [expiry], says: ["expires on {}", "runs out in {}"]}
  dataOwner: {spellings: [owner_id, OWNED_BY], source: Resource, target: Principal, one: target, verbs: [is owned by], verbs_back: [owns, is responsible for], target_nouns: [owner]}
