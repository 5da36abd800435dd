# Model-written.
version: 1
writer: engineer
kinds:
  job:
    spellings: [Task, dag, etl_job]
    nouns: [job, task, pipeline]
    names: [load_orders, dedupe_users, Nightly Rollup, fx_rates_pull, sessionize, Month End Close, export_crm]
    attributes:
      runtime_minutes: {spellings: [duration_minutes, avgRunMinutes], range: [1, 480], nouns: [runtime, duration], says: ["takes {}", "runs for {}"], high: [slow, long], low: [quick, fast]}
      schedule: {spellings: [cadence, frequency], values: [hourly, daily, weekly, monthly], nouns: [schedule, cadence], says: ["runs {}"]}
      retries: {spellings: [max_retries, retryLimit], range: [0, 8], nouns: [retries], says: ["retries {} times"]}
      paused: {spellings: [is_paused, suspended], when_true: [is paused, is switched off], when_false: [is live, is switched on]}
      cost_usd: {spellings: [costPerRun, spend], range: [0.05, 400.0], nouns: [cost, spend], says: ["costs {} dollars"], high: [expensive, pricey], low: [cheap]}
  dataset:
    spellings: [Table, data_asset]
    nouns: [dataset, table]
    names: [raw_orders, dim_customer, fct_revenue, clickstream, stg_fx, Churn Report, tmp_0423]
    attributes:
      row_count: {spellings: [num_rows, records], range: [100, 900000000], nouns: [rows, records, row count], says: ["has {} rows"], high: [big, large], low: [small]}
      format: {spellings: [file_type, storageFormat], values: [parquet, csv, avro, json], nouns: [format], says: ["is stored as {}"]}
      has_pii: {spellings: [containsPII, personal_data], when_true: [has pii, holds personal data], when_false: [has no pii]}
      refreshed: {spellings: [last_updated, loadedAt], range: [2024-01-01, 2025-11-30], nouns: [last refresh], says: ["was refreshed on {}"], high: [fresh], low: [stale]}
relations:
  input: {spellings: [CONSUMES, reads], source: job, target: dataset, verbs: [reads, consumes], verbs_back: [feeds, is read by], source_nouns: [consumer], target_nouns: [input, source]}
  output: {spellings: [PRODUCES, writes], source: job, target: dataset, one: source, verbs: [writes, builds, populates], verbs_back: [is built by], source_nouns: [producer], target_nouns: [output]}
  triggers: {spellings: [KICKS_OFF, runs_before], source: job, target: job, verbs: [triggers, kicks off], verbs_back: [is triggered by, waits for], source_nouns: [upstream job], target_nouns: [downstream job]}
