# Model-written.
version: 1
writer: fan
kinds:
  Player:
    spellings: [footballer, squad_member]
    nouns: [player, footballer, lad]
    names: [Dario Fenwick, Kofi Marchetti, Sam Oyelaran, Luka Tindall, Zezito, Callum Prewitt, Idris van Hoek]
    attributes:
      goals: {spellings: [goals_scored, GLS], range: [0, 34], nouns: [goals, goal tally], says: ["scored {}", "has banged in {} goals"], high: [prolific], low: [goal-shy]}
      position: {spellings: [pos, playingRole], values: [goalkeeper, defender, midfielder, striker], nouns: [position, role], says: ["plays as a {}", "is a {}"]}
      date_of_birth: {spellings: [dob, birthDate], range: [1986-01-01, 2007-12-31], nouns: [date of birth, birthday], says: ["was born in {}"], high: [young], low: [old]}
      weekly_wage: {spellings: [salary, wagePerWeek], range: [800, 90000], nouns: [wage, pay], says: ["earns {}", "is on {} a week"], high: [well-paid], low: [cheap]}
      injured: {spellings: [is_injured, onInjuryList], when_true: [is injured, is crocked, is sidelined], when_false: [is fit, is healthy]}
  Club:
    spellings: [team, FootballClub]
    nouns: [club, team, side]
    names: [Harbury Town, Athletic Dunmere, Saltcote Rovers, Wexley United, FC Norrby 09, Pellam Wanderers]
    attributes:
      points: {spellings: [pts, league_points], range: [8, 92], nouns: [points, points total], says: ["is on {} points", "has picked up {} points"], high: [successful], low: [struggling]}
      founded: {spellings: [year_formed, est], range: [1870, 2005], nouns: [founding year], says: ["was formed in {}"], high: [new], low: [old]}
  Stadium:
    spellings: [ground, Venue]
    nouns: [stadium, ground]
    names: [Tanner's Lane, The Kiln, Quayside Park, Foundry Road, Northgate Arena]
    attributes:
      capacity: {spellings: [seats, maxAttendance], range: [2500, 52000], nouns: [capacity, size], says: ["holds {}", "seats {}"], high: [big, roomy], low: [small, poky]}
relations:
  PLAYS_FOR:
    spellings: [current_club, signedTo]
    source: Player
    target: Club
    one: target
    verbs: [plays for, turns out for, is on the books at]
    verbs_back: [fields, has on its books]
    source_nouns: [player, squad member]
    target_nouns: [club, team]
  LOANED_TO:
    spellings: [loan_spell, hadLoanAt]
    source: Player
    target: Club
    verbs: [was loaned to, had a loan spell at]
    verbs_back: [borrowed, took on loan]
    source_nouns: [loanee]
    edge_nouns: [loan, loan spell]
    attributes:
      appearances: {spellings: [apps, games_played], range: [0, 44], nouns: [appearances, games], says: ["played {} games"]}
  HOME_GROUND:
    spellings: [stadium_id, playsAt]
    source: Club
    target: Stadium
    one: target
    verbs: [plays at, is based at]
    verbs_back: [is home to, hosts]
    target_nouns: [home ground, home]
  RIVAL_OF:
    spellings: [derby_with, rivals]
    source: Club
    target: Club
    two_way: true
    verbs: [is a rival of, has a derby with]
    target_nouns: [rival, sworn enemy]
    edge_nouns: [rivalry, derby]
