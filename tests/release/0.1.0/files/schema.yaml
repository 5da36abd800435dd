version: 1
attributes:
  wifi: [true, false]
  operator:
    values: [northrail, citywide, Åland]
    weights: [3, 1, 1]
    missing: 0.2
  zone:
    values: [1, 1.5, 2]
    rings: true
