# Model-written.
version: 1
writer: manager
kinds:
  fund:
    spellings: [Portfolio, investment_vehicle]
    nouns: [fund, portfolio, product]
    names: [Global Income, Steady Growth, Frontier Alpha, Target 2045, Green Horizon, Short Duration Plus]
    attributes:
      netAssets: {spellings: [aum, fund_size], range: [20000000, 9000000000], nouns: [net assets, AUM, size], says: ["has {} under management"], high: [big, large], low: [small]}
      expenseRatio: {spellings: [ter, ongoing_charge], range: [0.05, 2.2], nouns: [expense ratio, fee, charge], says: ["charges {} percent"], high: [expensive, dear], low: [cheap, low-cost]}
      ytdReturn: {spellings: [performance, return_pct], range: [-18.0, 34.0], nouns: [return, performance], says: ["returned {} percent"], high: [high-performing], low: [lagging]}
      inception: {spellings: [launch_date, startedOn], range: [1990-01-01, 2024-12-31], nouns: [inception date, launch date], says: ["launched in {}"], high: [new], low: [old]}
      isPassive: {spellings: [index_tracker, passive], when_true: [is passive, is a tracker], when_false: [is actively managed]}
  security:
    spellings: [Instrument, asset]
    nouns: [security, holding, name, instrument]
    names: [Orlan Mining, Vantry Software, Treasury 2034, Kelso Foods, Nimbus Towers, Arcwright Motors, Delta Grid]
    attributes:
      ticker: {spellings: [symbol, code], values: [ORLM, VNTY, T34, KLSF, NMBT, ARCW, DGRD], unique: true, nouns: [ticker, symbol]}
      assetClass: {spellings: [type, instrument_type], values: [equity, bond, property], nouns: [asset class], says: ["is classed as {}"]}
  portfolioManager:
    spellings: [PM, fund_manager]
    nouns: [portfolio manager, PM, manager]
    names: [Edith Carnaby, Raj Thevar, Lars Okonedo, Mina Farouk, Philip Zane]
    attributes:
      qualifications: {spellings: [credentials, designations], values: [CFA, MBA, PhD], several: true, nouns: [qualification, credential], says: ["holds a {}"]}
  index:
    spellings: [Benchmark, market_index]
    nouns: [index, benchmark]
    names: [World 900, Core Bond Composite, Emerging Select, Clean Economy 50, Cash Plus Two]
    attributes:
      ytdReturn: {spellings: [index_return, perf], range: [-12.0, 25.0], nouns: [return, performance], says: ["returned {} percent"]}
relations:
  holds:
    spellings: [POSITION, invests_in]
    source: fund
    target: security
    verbs: [holds, owns, has exposure to]
    verbs_back: [is held by]
    source_nouns: [holder]
    target_nouns: [holding]
    edge_nouns: [position]
    attributes:
      weight: {spellings: [allocation_pct, pctOfFund], range: [0.1, 15.0], nouns: [weight, allocation], says: ["makes up {} percent"], high: [big, heavy], low: [small]}
  manages: {spellings: [RUNS, pm_of], source: portfolioManager, target: fund, verbs: [manages, runs], verbs_back: [is run by], source_nouns: [manager, PM]}
  benchmark: {spellings: [MEASURED_AGAINST, index_id], source: fund, target: index, one: target, verbs: [is benchmarked to, is measured against], verbs_back: [is the benchmark for], target_nouns: [benchmark]}
