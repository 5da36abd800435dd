# Model-written.
version: 1
writer: fan
kinds:
  runner:
    spellings: [Athlete, participant]
    nouns: [runner, marathoner, athlete]
    names: [Abeni Walcott, Greg Sundby, Noor Haddadi, Pip Latchford, Tomasz Wren, Marisol Ibarra, Eddie Kiptal]
    attributes:
      age: {spellings: [age_years, runnerAge], range: [18, 79], nouns: [age], says: ["is {} years old"], high: [old], low: [young]}
      pb_minutes: {spellings: [personal_best_minutes, prMinutes], range: [132, 340], nouns: [personal best, PB, PR], says: ["has a best of {}"], high: [slow], low: [fast, speedy]}
      chip_id: {spellings: [timing_chip, tagNo], values: [C-1042, C-2210, C-3077, C-4519, C-5003, C-6128, C-7764], unique: true, nouns: [chip, timing chip]}
  marathon:
    spellings: [Race, event]
    nouns: [marathon, race]
    names: [Seven Bridges, Redwood Coast Marathon, Midnight Sun Run, City of Elmstead, Dust Bowl 26, Loch Arran]
    attributes:
      entry_fee: {spellings: [price, registrationCost], range: [25, 290], nouns: [entry fee, price], says: ["costs {}"], high: [pricey, steep], low: [cheap]}
      held_on: {spellings: [race_day, eventDate], range: [2021-01-10, 2025-11-30], nouns: [date, race day], says: ["was held on {}"], high: [recent], low: [early]}
      terrain: {spellings: [course_type, surface], values: [road, trail, mixed], nouns: [terrain, course type], says: ["is run on {}"]}
      ballot: {spellings: [lottery_entry, hasLottery], when_true: [has a ballot, uses a lottery], when_false: [is first come first served]}
  running_club:
    spellings: [Club, harriers]
    nouns: [running club, club]
    names: [Dawn Plodders, Elmstead Harriers, Run Like Cake, Valley Striders, Track Shack AC]
  charity:
    spellings: [Cause, nonprofit]
    nouns: [charity, good cause]
    names: [Paws Ahead, Clean Wells, Heart Start, Books For All, Harbour Hospice]
relations:
  completed:
    spellings: [RAN, finisher_of]
    source: runner
    target: marathon
    verbs: [ran, finished, did]
    verbs_back: [was run by]
    source_nouns: [finisher]
    edge_nouns: [finish, result]
    attributes:
      finish_minutes: {spellings: [chip_time_minutes, netMinutes], range: [135, 420], nouns: [finish time, time], says: ["clocked {}", "got round in {}"], high: [slow], low: [fast]}
  affiliation:
    spellings: [club_id, RUNS_WITH]
    source: runner
    target: running_club
    one: target
    verbs: [runs with, belongs to]
    verbs_back: [has as a member]
    source_nouns: [member]
  raises_for:
    spellings: [SUPPORTS, fundraisesFor]
    source: runner
    target: charity
    verbs: [raises money for, runs in aid of]
    verbs_back: [is supported by]
    source_nouns: [fundraiser]
    attributes:
      raised: {spellings: [amount, donations_total], range: [50, 12000], nouns: [amount raised, sponsorship], says: ["raised {}"]}
  organises:
    spellings: [HOSTS, puts_on]
    source: running_club
    target: marathon
    one: source
    verbs: [organises, puts on]
    verbs_back: [is put on by]
    source_nouns: [organiser, host]
