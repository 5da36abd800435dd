# Model-written.
version: 1
writer: engineer
kinds:
  BUILD:
    spellings: [pipeline_run, Run, workflowRun]
    nouns: [build, run]
    names: ["8812", "8813", "9040", nightly-311, rc-2.4, release-77, Hotfix Friday]
    attributes:
      result: {spellings: [conclusion, status], values: [passed, failed, cancelled, timed out], nouns: [result, outcome], says: ["has {}"]}
      dur_seconds: {spellings: [elapsed_seconds, durationSeconds], range: [20, 7200], nouns: [duration, build time], says: ["took {}"], high: [slow, long], low: [fast, quick]}
      queue_seconds: {spellings: [wait_seconds, pendingSeconds], range: [0, 1800], nouns: [queue time, wait], says: ["queued for {}"]}
      run_dt: {spellings: [started_at, runDate], range: [2025-01-01, 2025-11-30], nouns: [run date], says: ["ran on {}"], high: [recent, late], low: [old, early]}
      cov_pct: {spellings: [coverage, lineCoverage], range: [30.0, 99.0], nouns: [coverage], says: ["covers {} percent"]}
  RUNNER:
    spellings: [executor, worker, build_host]
    nouns: [runner, worker, executor]
    names: [linux-xl-1, linux-s-4, mac-mini-2, win-03, Big Iron]
    attributes:
      arch: {spellings: [cpu_arch, architecture], values: [x86, arm64, riscv], nouns: [architecture, arch], says: ["is {}"]}
      self_hosted: {spellings: [onPrem, is_own], when_true: [is self hosted, is on prem], when_false: [is cloud hosted]}
  BRANCH:
    spellings: [git_ref, Ref]
    nouns: [branch, ref]
    names: [main, develop, feat/search, fix/null-ptr, release-2.x]
    attributes:
      protected: {spellings: [is_protected, locked], when_true: [is protected], when_false: [is unprotected]}
  TEST:
    spellings: [test_case, Spec]
    nouns: [test, spec, test case]
    names: [test_login, test_refund, smoke_e2e, Upload Large File, test_tz_rollover, lint_all]
    attributes:
      flaky: {spellings: [is_flaky, intermittent], when_true: [is flaky, fails at random], when_false: [is stable, is reliable]}
relations:
  RAN_ON: {spellings: [runner_id, executedBy], source: BUILD, target: RUNNER, one: target, verbs: [ran on, was picked up by], verbs_back: [ran, picked up]}
  FOR_BRANCH: {spellings: [branch_id, head_ref], source: BUILD, target: BRANCH, one: target, verbs: [built, is for], verbs_back: [was built by, has]}
  BROKE: {spellings: [failed_test, hasFailure], source: BUILD, target: TEST, verbs: [broke, failed on], verbs_back: [failed in, went red in], target_nouns: [failing test], edge_nouns: [test failure]}
  RETRY_OF: {spellings: [rerun_of, previousAttempt], source: BUILD, target: BUILD, one: target, verbs: [is a retry of, reran], verbs_back: [was retried as], source_nouns: [retry, rerun], target_nouns: [original]}
