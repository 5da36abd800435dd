# Model-written.
version: 1
writer: student
kinds:
  stop:
    spellings: [CoachStation, terminal, depot]
    nouns: [stop, coach station, place, town]
    names: [Kelmouth, Darrow Cross, Port Ansel, Wickering, Upper Sall, Menby, Old Harbour, Tarn End]
    attributes:
      code: {spellings: [stop_code, ref], values: [KLM, DRX, PAN, WCK, USL, MNB, OHB, TRE], unique: true, nouns: [code]}
      passengers: {spellings: [footfall, yearly_users], range: [4000, 3000000], nouns: [passengers, footfall], says: ["handles {} passengers", "sees {} people a year"], high: [busy], low: [quiet]}
      bays: {spellings: [stands, num_bays], range: [1, 30], nouns: [bays, stands], says: ["has {} bays"], high: [big, large], low: [small]}
      province: {spellings: [region, area], values: [Northmark, Sallow, Westreach], nouns: [province, region], says: ["is in {}"]}
      facilities: {spellings: [amenities, services], values: [toilets, cafe, lockers, wifi], several: true, nouns: [facility, amenity], says: ["has {}", "offers {}"]}
relations:
  coach_to:
    source: stop
    target: stop
    spellings: [SERVICE, runs_to, LEG]
    verbs: [has a coach to, goes to, runs to]
    verbs_back: [has a coach from, is served from]
    source_nouns: [origin]
    target_nouns: [destination]
    edge_nouns: [coach, service, trip]
    attributes:
      distance_miles: {spellings: [miles, length_miles], range: [8, 320], nouns: [distance, length, mileage], says: ["covers {}", "is {} long"], high: [long], low: [short]}
      fare: {spellings: [price, ticket_cost], range: [3, 60], nouns: [fare, price], says: ["costs {}"], high: [expensive, dear], low: [cheap]}
      operator: {spellings: [company, run_by], values: [Greyline, Swift Coaches, Redtop], nouns: [operator, company], says: ["is run by {}"]}
