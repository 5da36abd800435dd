# Model-written.
version: 1
writer: researcher
kinds:
  Planet:
    spellings: [exoplanet, pl, worlds]
    nouns: [planet, exoplanet, world]
    names: [Varro-12 b, Varro-12 c, HX 4471 b, Tessaly, OKR-903 d, Cinder, Mirren's World, LQ 88 e]
    attributes:
      pl_mass: {spellings: [mass, earthMasses], range: [0.3, 900.0], nouns: [mass], says: ["has {} Earth masses", "weighs {} Earths"], high: [massive, heavy], low: [light]}
      radius_km: {spellings: [pl_rad_km, radiusKm], range: [2500, 98000], nouns: [radius, size], says: ["has a radius of {}"], high: [large, big], low: [small]}
      period_hours: {spellings: [orbital_period_hours, orbitHours], range: [9.0, 9000.0], nouns: [orbital period, period], says: ["completes an orbit in {}"]}
      disc_year: {spellings: [discovered, yearFound], range: [1996, 2025], nouns: [year of discovery], says: ["was discovered in {}", "was found in {}"], high: [recently discovered], low: [long-known]}
      disc_method: {spellings: [technique, detection], values: [transit, radial velocity, microlensing, direct imaging], nouns: [detection method, technique], says: ["was detected by {}"]}
      hz_flag: {spellings: [habitable, inHabitableZone], when_true: [lies in the habitable zone, is potentially habitable], when_false: [lies outside the habitable zone]}
      atmos: {spellings: [molecules, atmosphere], values: [water, methane, sodium, carbon dioxide, helium], several: true, nouns: [atmospheric constituent, atmosphere], says: ["has {} in its atmosphere", "shows {}"]}
  Star:
    spellings: [host, sun, st]
    nouns: [star, host star, sun]
    names: [Varro-12, HX 4471, OKR-903, Lantern Minor, LQ 88, Beta Fornix]
    attributes:
      st_teff: {spellings: [temperature, effectiveTemp], range: [2600, 9500], nouns: [effective temperature, temperature], says: ["has a temperature of {} kelvin"], high: [hot], low: [cool, cold]}
      sy_dist: {spellings: [parsecs, distance_pc], range: [2.0, 1800.0], nouns: [distance], says: ["lies {} parsecs away"], high: [distant, remote], low: [near, close]}
      spectype: {spellings: [spectral_class, spType], values: [F, G, K, M], nouns: [spectral type, spectral class], says: ["is of type {}"]}
  Facility:
    spellings: [telescope, Observatory]
    nouns: [facility, telescope, observatory]
    names: [Cerro Alto Array, WIDEFIELD, Skylark, North Dome, PLT-2]
    attributes:
      in_space: {spellings: [spaceborne, isOrbital], when_true: [is space-based, is in orbit], when_false: [is ground-based]}
relations:
  orbits: {spellings: [hostname, CIRCLES], source: Planet, target: Star, one: target, verbs: [orbits, circles, revolves around], verbs_back: [hosts, is orbited by], target_nouns: [host, parent star]}
  disc_facility: {spellings: [DISCOVERED_BY, foundWith], source: Planet, target: Facility, one: target, verbs: [was discovered by, was first detected with], verbs_back: [discovered, found], target_nouns: [discoverer]}
  confirmed_by: {spellings: [FOLLOW_UP, validatedBy], source: Planet, target: Facility, verbs: [was confirmed by, was validated by], verbs_back: [confirmed, validated], edge_nouns: [confirmation]}
  companion: {spellings: [BINARY_WITH, pairedWith], source: Star, target: Star, two_way: true, verbs: [is a companion of, forms a binary with], target_nouns: [companion]}
