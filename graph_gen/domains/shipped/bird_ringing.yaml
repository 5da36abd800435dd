# Model-written.
version: 1
writer: researcher
kinds:
  bird:
    spellings: [Individual, ringed_bird]
    nouns: [bird, individual]
    names: [AX40217, Blue 7K, TR99310, Old Stumpy, Yellow-Red, LB20554, Wanderer]
    attributes:
      spp: {spellings: [species, commonName], values: [reed warbler, dunlin, blackcap, barn swallow, redwing], nouns: [species], says: ["is a {}"]}
      sex: {spellings: [gender, SEX_CODE], values: [male, female], nouns: [sex], says: ["is {}"]}
      wing_mm: {spellings: [wing_length, wingChord], range: [55, 135], nouns: [wing length, wing chord], says: ["has a wing of {} millimetres"], high: [long-winged], low: [short-winged]}
      wt: {spellings: [weight, mass_g], range: [8.5, 80.0], nouns: [weight, body mass], says: ["weighs {} grams"], high: [heavy], low: [light]}
      ring_dt: {spellings: [date_ringed, bandedOn], range: [2005-03-01, 2025-10-15], nouns: [ringing date], says: ["was ringed in {}", "was banded on {}"], high: [recently ringed], low: [early]}
  ringer:
    spellings: [Bander, volunteer]
    nouns: [ringer, bander]
    names: [Morag Ellesmere, Jens Adeyinka, Fiona Trask, Callum Oduya, Petra Lindqvam]
    attributes:
      permit: {spellings: [licence_class, permitType], values: [trainee, restricted, full], nouns: [permit, licence], says: ["holds a {} permit"]}
  site:
    spellings: [Locality, ringing_station]
    nouns: [site, locality, ringing station]
    names: [Gull Point, Withy Beds, Isle of Sarn, North Lagoon, Net Ride 3, Cape Tern]
    attributes:
      latitude: {spellings: [lat, northing], range: [36.0, 62.0], nouns: [latitude], high: [northerly], low: [southerly]}
      longitude: {spellings: [long, lon], range: [-9.0, 18.0], nouns: [longitude], high: [easterly], low: [westerly]}
      coastal: {spellings: [on_coast, isCoastal], when_true: [is coastal, lies on the coast], when_false: [is inland]}
relations:
  ringed_by: {spellings: [BANDED_BY, ringer_id], source: bird, target: ringer, one: target, verbs: [was ringed by, was banded by], verbs_back: [ringed, banded, marked]}
  ringed_at: {spellings: [FIRST_CAUGHT_AT, origin_site], source: bird, target: site, one: target, verbs: [was ringed at, was first caught at], target_nouns: [ringing site]}
  recovered_at:
    spellings: [RETRAPPED_AT, recapture]
    source: bird
    target: site
    verbs: [was recovered at, was recaptured at, was found again at]
    edge_nouns: [recovery, recapture]
    attributes:
      dist_km: {spellings: [distance_km, movedKm], range: [0, 4200], nouns: [distance travelled], says: ["involved a movement of {}"], high: [distant, long], low: [short]}
      condition: {spellings: [finding_state, fate], values: [alive, dead, injured], nouns: [condition], says: ["was found {}"]}
  trained: {spellings: [TRAINER_OF, mentored], source: ringer, target: ringer, one: source, verbs: [trained, taught], verbs_back: [was trained by], source_nouns: [trainer], target_nouns: [pupil]}
