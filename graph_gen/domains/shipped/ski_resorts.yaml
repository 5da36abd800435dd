# Model-written.
version: 1
writer: fan
kinds:
  Resort:
    spellings: [ski_area, mountain]
    nouns: [resort, ski area, mountain]
    names: [Val Serane, Powder Horn Basin, Obergries, Big Elk, Les Trois Pins, Mount Tamarack]
    attributes:
      dayPass: {spellings: [ticket_price, lift_ticket], range: [35, 240], nouns: [day pass, ticket price], says: ["charges {} a day"], high: [pricey, spendy], low: [cheap]}
      snowDepth: {spellings: [base_depth, snowpack], range: [20, 420], nouns: [snow depth, base], says: ["has a base of {}"], high: [snowy], low: [bare]}
      nightSkiing: {spellings: [floodlit, has_night_skiing], when_true: [has night skiing, stays open after dark], when_false: [shuts at dusk]}
      opensOn: {spellings: [season_start, opening_day], range: [2024-10-20, 2024-12-24], nouns: [opening day], says: ["opens on {}"], high: [late], low: [early]}
  Run:
    spellings: [piste, slope]
    nouns: [run, piste, slope]
    names: [Widowmaker, Bunny Hop, La Face Nord, Home Run, Yard Sale, Piste 14, Easy Does It, Corkscrew]
    attributes:
      colour: {spellings: [difficulty, rating], values: [green, blue, red, black], nouns: [colour, difficulty], says: ["is a {}"]}
      dropMetres: {spellings: [vertical_metres, descent_metres], range: [40, 1500], nouns: [vertical, vert, drop], says: ["drops {}"], high: [big], low: [small]}
      groomed: {spellings: [is_pisted, bashed], when_true: [is groomed, is pisted], when_false: [is ungroomed, is left wild]}
  Lift:
    spellings: [ski_lift, uplift]
    nouns: [lift]
    names: [Eagle Express, Chair 6, Old Rattler, Gipfelbahn, Magic Meadow, Summit Six]
    attributes:
      liftType: {spellings: [type, system], values: [gondola, chairlift, T-bar, cable car], nouns: [type], says: ["is a {}"]}
      rideMinutes: {spellings: [duration_minutes, trip_minutes], range: [2, 24], nouns: [ride time], says: ["takes {}"], high: [slow], low: [quick]}
  Pass:
    spellings: [season_pass, multipass]
    nouns: [season pass, pass]
    names: [Peak Freak, Alpine Plus, Local Hero, Snowbound Gold, Midweek Saver]
relations:
  resortId:
    spellings: [IN_RESORT, part_of]
    source: Run
    target: Resort
    one: target
    verbs: [is at, is in]
    verbs_back: [has]
  serves:
    spellings: [GIVES_ACCESS_TO, drops_at]
    source: Lift
    target: Run
    verbs: [serves, gets you to]
    verbs_back: [is served by, is reached from]
  feedsInto:
    spellings: [LEADS_TO, merges_into]
    source: Run
    target: Run
    verbs: [feeds into, leads onto, spits you out on]
    verbs_back: [is fed by]
  validAt:
    spellings: [COVERS, accepted_at]
    source: Pass
    target: Resort
    verbs: [is valid at, covers, works at]
    verbs_back: [accepts, takes]
    attributes:
      daysIncluded: {spellings: [day_allowance, days], range: [2, 30], nouns: [days, allowance], says: ["gives you {} days"]}
