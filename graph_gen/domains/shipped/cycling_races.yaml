# Model-written.
version: 1
writer: fan
kinds:
  rider:
    spellings: [Cyclist, racer]
    nouns: [rider, cyclist]
    names: [Wim Daelder, Matteo Scarsi, Oisin Garvey, Jarno Peltomaa, Remy Caudron, Esteban Quiroz, Tad Whitlow]
    attributes:
      speciality: {spellings: [rider_type, style], values: [sprinter, climber, time trialist, domestique], nouns: [speciality, type], says: ["is a {}"]}
      weight_kg: {spellings: [mass, raceWeight], range: [54.0, 86.0], nouns: [weight], says: ["weighs {}", "tips the scales at {}"], high: [heavy], low: [light, skinny]}
      bib: {spellings: [race_number, dossard], values: [B11, B24, B37, B42, B58, B63, B79], unique: true, nouns: [bib, race number]}
  team:
    spellings: [Squad, trade_team]
    nouns: [team, squad, outfit]
    names: [Velox-Brandt, Team Kestrel, Cafe Andino, Nordlys Pro, Dura Tiles]
    attributes:
      budget: {spellings: [annual_budget, funding], range: [2000000, 45000000], nouns: [budget], says: ["has {} to spend"], high: [rich, minted], low: [poor, skint]}
  race:
    spellings: [Event, road_race]
    nouns: [race, classic]
    names: [Ronde van Aalbeek, Giro dei Sassi, Three Valleys, Hell of the Fens, GP Montclair, Coast to Col]
    attributes:
      distance_km: {spellings: [length_km, routeKm], range: [95.0, 295.0], nouns: [distance, length], says: ["is {} long", "covers {}"], high: [long], low: [short]}
      climbing_metres: {spellings: [ascent_metres, vertMetres], range: [200, 5200], nouns: [climbing, ascent, vert], says: ["climbs {}"], high: [hilly, lumpy], low: [flat]}
      cobbled: {spellings: [has_cobbles, pave], when_true: [is cobbled, goes over the cobbles], when_false: [is all tarmac, has no cobbles]}
      race_date: {spellings: [held_on, startDate], range: [2022-02-01, 2024-10-20], nouns: [date], says: ["was held on {}"], high: [recent, late], low: [early]}
relations:
  rides_for:
    spellings: [team_id, CONTRACTED_TO]
    source: rider
    target: team
    one: target
    verbs: [rides for, is signed to]
    verbs_back: [employs, has signed]
  finished:
    spellings: [COMPLETED, has_result]
    source: rider
    target: race
    verbs: [finished, got round, completed]
    verbs_back: [was finished by]
    source_nouns: [finisher]
    edge_nouns: [result, finish]
    attributes:
      time_minutes: {spellings: [elapsed_minutes, finishMinutes], range: [140, 460], nouns: [time, finishing time], says: ["took {}"], high: [slow], low: [fast, quick]}
  abandoned:
    spellings: [DNF, withdrew_from]
    source: rider
    target: race
    verbs: [abandoned, climbed off in, pulled out of]
    verbs_back: [was abandoned by]
    edge_nouns: [abandonment, DNF]
  leads_out:
    spellings: [WORKS_FOR, leadoutFor]
    source: rider
    target: rider
    verbs: [leads out, pulls for]
    verbs_back: [is led out by]
    source_nouns: [lead-out man]
