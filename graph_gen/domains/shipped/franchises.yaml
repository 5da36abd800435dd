# Model-written.
version: 1
writer: manager
kinds:
  Outlet:
    spellings: [store, franchise_unit, Location]
    nouns: [outlet, store, unit, location]
    names: [Store 118, Store 240, Kingsmead Mall, Route 9 Drive-Thru, Union Square Kiosk, Lakeside, Old Market]
    attributes:
      annual_sales: {spellings: [turnover, grossRevenue], range: [150000, 3500000], nouns: [sales, turnover, top line], says: ["turns over {}", "takes {} a year"], high: [high-grossing, strong], low: [weak]}
      opened: {spellings: [opening_date, tradingSince], range: [2002-01-01, 2025-08-31], nouns: [opening date], says: ["opened in {}", "began trading in {}"], high: [new], low: [old]}
      audit_passed: {spellings: [compliant, passedInspection], when_true: [passed its audit, is compliant], when_false: [failed its audit, is non-compliant]}
      region: {spellings: [territory, zone], values: [North, South, Midwest, Coast], nouns: [region, territory], says: ["is in the {}"]}
  Franchisee:
    spellings: [operator, licensee]
    nouns: [franchisee, operator, owner]
    names: [Rita Malhotra, Doyle Brothers LLC, Ken Sorabji, Upland Dining Group, Celia Ndlovu, Frank Abruzzi]
    attributes:
      fees_owed: {spellings: [outstanding, balanceDue], range: [0, 80000], nouns: [outstanding balance, unpaid fees], says: ["owes {}"]}
      region: {spellings: [home_region, basedIn], values: [North, South, Midwest, Coast], nouns: [home region], says: ["is based in the {}"]}
  Chain:
    spellings: [brand, Franchisor, banner]
    nouns: [chain, brand, banner]
    names: [Wrap City, Suds & Go, Bean There, Fit in 30, Mister Mend]
    attributes:
      royalty_pct: {spellings: [royaltyRate, ongoing_fee], range: [3.0, 10.0], nouns: [royalty, royalty rate], says: ["takes {} percent"], high: [expensive], low: [cheap]}
      entry_fee: {spellings: [franchise_fee, buyIn], range: [10000, 90000], nouns: [entry fee, buy-in, upfront fee], says: ["costs {} to join"]}
relations:
  operates: {spellings: [RUNS, franchisee_id], source: Franchisee, target: Outlet, one: source, verbs: [operates, runs, owns], verbs_back: [is run by], source_nouns: [operator, owner]}
  trades_as: {spellings: [BRANDED, chain_id], source: Outlet, target: Chain, one: target, verbs: [trades as, is branded], verbs_back: [has], target_nouns: [brand, banner]}
  licensed_by:
    spellings: [AGREEMENT_WITH, franchiseContract]
    source: Franchisee
    target: Chain
    verbs: [is licensed by, has signed with]
    verbs_back: [licenses]
    source_nouns: [licensee]
    edge_nouns: [agreement, contract, licence]
    attributes:
      renewal_year: {spellings: [expires, termEnd], range: [2025, 2040], nouns: [renewal year], says: ["is up for renewal in {}"], high: [late], low: [early]}
  overlaps_with: {spellings: [SHARES_CATCHMENT, cannibalises], source: Outlet, target: Outlet, two_way: true, verbs: [overlaps with, shares a catchment with]}
