# Model-written.
version: 1
writer: commuter
kinds:
  station:
    nouns: [station, stop, tube station]
    names: [Aldwick, Brill Lane, Cobb Cross, Dunmow Park, Eel Wharf, Fenny Gate, Garrow, Hob Hill, Ickley, Jessop Road, Kiln Green, Lark Rise, Mardle, Nether End, Old Mint, St Orrin]
    attributes:
      zone: {spellings: [fare_zone, travelZone], range: [1, 6], nouns: [zone, fare zone], says: ["is in zone {}"], high: [far out], low: [central]}
      step_free: {spellings: [disabled_access, stepFreeAccess, wheelchair_boarding], nouns: [step-free access], when_true: [is step-free, has a lift, is wheelchair accessible], when_false: [has steps, is stairs only]}
      toilets: {spellings: [has_toilets, wc], nouns: [toilets, loos], when_true: [has toilets, has a loo], when_false: [has no toilets]}
      car_park: {spellings: [parking, hasCarPark], nouns: [car park, parking], when_true: [has a car park, has parking], when_false: [has no car park, has nowhere to park]}
      borough: {spellings: [local_authority, council], values: [Harnet, Wexham, Southmere, Tolbury], nouns: [borough, council area], says: ["is in {}"]}
      opened: {spellings: [year_opened, openingYear], range: [1868, 2021], nouns: [opening year], says: ["opened in {}", "dates from {}"], high: [new, recent], low: [old]}
      passengers: {spellings: [footfall, daily_entries], range: [900, 120000], nouns: [passenger numbers, footfall], says: ["gets {} passengers", "is used by {} people"], high: [busy], low: [quiet]}
      latitude: {range: [52.40, 52.62], nouns: [latitude], high: [northerly, far north], low: [southerly, far south]}
      longitude: {range: [-1.45, -1.10], nouns: [longitude], high: [easterly, far east], low: [westerly, far west]}
  line:
    nouns: [line, tube line]
    names: [Amber, Regent, Orbital, Dockside, Heath]
    attributes:
      colour: {spellings: [color, map_colour], values: [orange, purple, teal, brown, pink], nouns: [colour], says: ["is {}", "is {} on the map"]}
      night_service: {spellings: [runs_all_night, nightTrains], nouns: [night service], when_true: [runs all night, has night trains], when_false: [shuts at night, has no night service]}
relations:
  link:
    source: station
    target: station
    two_way: true
    via: line
    verbs: [is next to, is adjacent to, neighbours]
    target_nouns: [neighbour, neighbouring station]
    edge_nouns: [link, stretch, hop]
    attributes:
      time: {spellings: [minutes, run_minutes], range: [1, 7], nouns: [journey time, running time], says: ["takes {}"], high: [slow, long], low: [quick, short]}
  transfer:
    source: station
    target: station
    two_way: true
    verbs: [has a walking transfer to, has a walkway to]
    edge_nouns: [transfer, walking interchange]
