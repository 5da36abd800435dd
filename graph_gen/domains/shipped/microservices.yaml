# Model-written.
version: 1
writer: engineer
kinds:
  service:
    spellings: [Microservice, app, workload]
    nouns: [service, svc, microservice]
    names: [checkout-api, auth-gateway, ledger, cart, mailer, search-indexer, pricing-v2, Night Porter]
    attributes:
      lang: {spellings: [language, runtime], values: [Go, Java, Python, Rust, Kotlin], nouns: [language, stack], says: ["is written in {}"]}
      replicas: {spellings: [podCount, instances], range: [1, 40], nouns: [replicas, pods, instances], says: ["runs {} pods"]}
      p99Latency: {spellings: [latency_p99, responseTime], range: [5, 2500], nouns: [p99, latency, response time], says: ["responds in {} ms"], high: [slow, laggy], low: [fast, snappy]}
      isPublic: {spellings: [internet_facing, external], when_true: [is public, is internet facing, is exposed], when_false: [is internal, is private]}
      lastDeployed: {spellings: [deployed_at, lastRollout], range: [2023-01-01, 2025-09-30], nouns: [last deploy], says: ["was last deployed on {}", "last shipped in {}"], high: [recently deployed], low: [stale]}
  team:
    spellings: [Squad, owner_group]
    nouns: [team, squad]
    names: [Payments, Platform, Growth, Red Pandas, Core Infra]
    attributes:
      headcount: {spellings: [team_size, numEngineers], range: [2, 18], nouns: [headcount, size], says: ["has {} engineers"], high: [big], low: [small]}
  datastore:
    spellings: [Database, db_instance]
    nouns: [datastore, database, db]
    names: [orders-db, sessions, pg-main, Cold Store, kv-07]
    attributes:
      engine: {spellings: [db_type, technology], values: [postgres, redis, mysql, cassandra], nouns: [engine, db type], says: ["runs {}"]}
      sizeGb: {spellings: [storage_gb, diskUsed], range: [1, 4000], nouns: [size, disk usage], says: ["holds {} gb"], high: [big], low: [small]}
relations:
  calls:
    spellings: [INVOKES, sends_requests_to]
    source: service
    target: service
    verbs: [calls, hits, sends requests to]
    verbs_back: [is called by, gets traffic from]
    source_nouns: [caller, client]
    target_nouns: [callee]
    edge_nouns: [call, call edge]
    attributes:
      rps: {spellings: [requests_per_sec, qps], range: [1, 9000], nouns: [rps, traffic, request rate], says: ["carries {} rps"], high: [busy, hot], low: [quiet]}
  ownedBy: {spellings: [team_id, OWNER], source: service, target: team, one: target, verbs: [is owned by, belongs to], verbs_back: [owns, runs], target_nouns: [owner]}
  readsFrom: {spellings: [READS, queries], source: service, target: datastore, verbs: [reads from, queries], verbs_back: [is read by], source_nouns: [reader]}
  writesTo: {spellings: [WRITES, persists_to], source: service, target: datastore, verbs: [writes to, updates], verbs_back: [is written by], source_nouns: [writer]}
