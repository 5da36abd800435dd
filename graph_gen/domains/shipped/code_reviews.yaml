# Model-written.
version: 1
writer: engineer
kinds:
  pull_request:
    spellings: [PullRequest, merge_request, change]
    nouns: [pull request, pr, change]
    names: [Fix flaky login test, Bump parser, Drop old cache, PR-4471, PR-4502, Add dark mode, Retry on timeout]
    attributes:
      state: {spellings: [status, pr_state], values: [open, merged, closed, draft], nouns: [state, status], says: ["is {}"]}
      lines_changed: {spellings: [diffSize, loc], range: [1, 5000], nouns: [diff size, loc, lines changed], says: ["touches {} lines"], high: [big, large], low: [small, tiny]}
      opened_on: {spellings: [created_at, openDate], range: [2023-01-01, 2025-10-31], nouns: [opening date], says: ["was opened on {}", "was raised in {}"], high: [new, recent], low: [old]}
      wait_hours: {spellings: [time_to_review_hours, firstResponseHours], range: [0.1, 120.0], nouns: [wait, time to first review], says: ["waited {} for review"]}
      labels: {spellings: [tags, label_names], values: [bugfix, refactor, breaking, docs, security], several: true, nouns: [label, tag], says: ["is tagged {}"]}
      ci_passed: {spellings: [checksGreen, build_ok], when_true: [is green, passed ci], when_false: [is red, failed ci]}
  engineer:
    spellings: [User, developer, contributor]
    nouns: [engineer, dev, person]
    names: [Noor Haddick, Ben Solvang, Yuki Trent, Carla Mbeki-Ross, dfarrow, Piet Lomas]
    attributes:
      level: {spellings: [seniority, grade], values: [junior, mid, senior, staff], nouns: [level, seniority], says: ["is {}"]}
  repo:
    spellings: [Repository, project]
    nouns: [repo, repository, codebase]
    names: [webapp, infra-tools, billing-core, sdk-ios, Big Mono]
    attributes:
      archived: {spellings: [is_archived, readOnly], when_true: [is archived], when_false: [is active]}
relations:
  author_id: {spellings: [AUTHORED_BY, opened_by], source: pull_request, target: engineer, one: target, verbs: [was opened by, was written by], verbs_back: [opened, wrote, raised], target_nouns: [author]}
  reviewed:
    spellings: [REVIEWS, reviewer_of]
    source: engineer
    target: pull_request
    verbs: [reviewed, looked at]
    verbs_back: [was reviewed by]
    source_nouns: [reviewer]
    edge_nouns: [review]
    attributes:
      verdict: {spellings: [outcome, decision], values: [approved, rejected, commented], nouns: [verdict, outcome], says: ["was {}"]}
      comments: {spellings: [comment_count, numComments], range: [0, 45], nouns: [comments], says: ["left {} comments"]}
  repo_id: {spellings: [IN_REPO, repository], source: pull_request, target: repo, one: target, verbs: [is in, targets], verbs_back: [has, contains]}
