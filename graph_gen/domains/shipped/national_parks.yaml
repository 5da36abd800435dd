# Model-written.
version: 1
writer: citizen
kinds:
  Park:
    spellings: [reserve, ProtectedArea]
    nouns: [park, national park, reserve]
    names: [Greywater Fells, Painted Canyon, Three Sisters Coast, Elk Hollow, Mount Sorrel]
    attributes:
      area_ha: {spellings: [hectares, size], range: [900, 480000], nouns: [area, size], says: ["covers {} hectares"], high: [big, large], low: [small]}
      entry_fee: {spellings: [admission, ticketPrice], range: [0, 35], nouns: [entry fee, admission], says: ["costs {} to get in"], high: [expensive], low: [cheap]}
      yearly_visitors: {spellings: [attendance, footfall], range: [8000, 3000000], nouns: [visitor numbers], says: ["gets {} visitors a year"], high: [busy, popular, crowded], low: [quiet]}
      dogs_allowed: {spellings: [pet_friendly, dogsOk], when_true: [allows dogs, is dog friendly], when_false: [bans dogs]}
  Campsite:
    spellings: [campground, camp_area]
    nouns: [campsite, camp, campground]
    names: [Otter Pool, High Saddle, Camp 3, Last Chance, Pine Flat, Ranger Bend, Windy Gap]
    attributes:
      pitches: {spellings: [tent_spaces, capacity], range: [4, 180], nouns: [number of pitches], says: ["has room for {} tents"], high: [big], low: [small]}
      elevation_metres: {spellings: [altitude_metres, heightMetres], range: [5, 2600], nouns: [elevation, altitude], says: ["is {} metres up"], high: [high], low: [low]}
      facilities: {spellings: [amenities, services], values: [showers, toilets, drinking water, fire pits], several: true, nouns: [facility], says: ["has {}"]}
  Species:
    spellings: [wildlife, Animal, fauna]
    nouns: [species, animal, creature]
    names: [Pine Marten, Golden Eagle, Brown Bear, Marsh Frog, Red Deer, Sand Lizard]
    attributes:
      endangered: {spellings: [at_risk, isThreatened], when_true: [is endangered, is at risk], when_false: [is not at risk]}
      animal_class: {spellings: [group, taxon], values: [mammal, bird, reptile, amphibian], nouns: [class, sort], says: ["is a {}"]}
relations:
  lies_in: {spellings: [park_id, WITHIN], source: Campsite, target: Park, one: target, verbs: [lies in, is inside], verbs_back: [contains, has]}
  habitat: {spellings: [FOUND_IN, lives_in], source: Species, target: Park, verbs: [lives in, can be seen in], verbs_back: [is home to], source_nouns: [wildlife], target_nouns: [habitat, home]}
  trail:
    spellings: [footpath, PATH_TO]
    source: Campsite
    target: Campsite
    two_way: true
    verbs: [has a trail to, is joined by a path to]
    edge_nouns: [trail, path, walk]
    attributes:
      length_km: {spellings: [distance_km, lengthKm], range: [1.5, 24.0], nouns: [length, distance], says: ["is {} km long"], high: [long], low: [short]}
