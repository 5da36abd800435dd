# Model-written.
version: 1
writer: reader
kinds:
  Photo:
    spellings: [image, photographs]
    nouns: [photo, photograph, picture, shot]
    names: [Boy on a Wall, The Morning After, Last Bus Home, Three Nuns Running, IMG_4471, Look Both Ways, Snow on the Pier, Closing Time]
    attributes:
      takenOn: {spellings: [capture_date, shot_at], range: [1930-01-01, 2024-12-31], nouns: [date taken], says: ["was taken in {}", "was shot on {}"], high: [recent], low: [old, early]}
      exposureSeconds: {spellings: [shutter_seconds, exposure_time_seconds], range: [0.01, 600.0], nouns: [exposure, shutter time], says: ["was exposed for {}"], high: [long], low: [short]}
      monochrome: {spellings: [is_bw, blackAndWhite], when_true: [is black and white], when_false: [is in colour]}
      subjects: {spellings: [keywords, tags], values: [children, birds, ships, crowds, mountains], several: true, nouns: [subject], says: ["shows {}", "is of {}"]}
  Person:
    spellings: [people, individual]
    nouns: [person]
    names: [Dorrit Vale, Emeka Strand, Lucia Ferrante-Moss, Wim Hooglund, Noor Basri, Arthur Penhale]
    attributes:
      agency: {spellings: [represented_by, photoAgency], values: [Lumen, Northpress, Atlas Pictures], nouns: [agency], says: ["is with {}"]}
  Camera:
    spellings: [camera_model, Body]
    nouns: [camera]
    names: [Lektor M3, Pocket Wren, Okari F-100, Boxmaster, Halden 6x6]
    attributes:
      weightGrams: {spellings: [weight, mass_g], range: [180, 3200], nouns: [weight], says: ["weighs {} grams"], high: [heavy], low: [light]}
      digital: {spellings: [is_digital, hasSensor], when_true: [is digital], when_false: [takes film]}
  Prize:
    spellings: [award, Competition]
    nouns: [prize, award]
    names: [Golden Shutter, Picture of the Year, The Aldane Medal, Open Eye Award]
relations:
  TOOK: {spellings: [photographer, shotBy], source: Person, target: Photo, one: source, verbs: [took, shot, snapped], verbs_back: [was taken by], source_nouns: [photographer]}
  DEPICTS: {spellings: [sitter, shows_person], source: Photo, target: Person, verbs: [shows, is of], verbs_back: [appears in, posed for, is in], target_nouns: [sitter]}
  SHOT_WITH: {spellings: [camera_id, equipment], source: Photo, target: Camera, one: target, verbs: [was shot with, was taken on], verbs_back: [was used for]}
  WON:
    spellings: [awarded, prize_won]
    source: Photo
    target: Prize
    verbs: [won, was awarded]
    verbs_back: [went to, was won by]
    source_nouns: [winner]
    edge_nouns: [win]
    attributes:
      year: {spellings: [award_year, wonIn], range: [1950, 2024], nouns: [year], says: ["won in {}"], high: [recent], low: [early]}
