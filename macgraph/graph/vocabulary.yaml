# Words that every graph answers to, wherever it has the kind or the attribute. Model-written.
version: 1
kinds:
  station: [station, stations, stop, stops]
  line: [line, lines, route, routes]
attributes:
  disabled_access: &access
    [step-free, step-free access, accessible, accessibility, wheelchair, wheelchair access,
     wheelchair accessible, wheelchair accessibility, wheelchair-friendly, disabled access, disabled,
     disability access, disabled-friendly, barrier-free, handicap accessible, ADA accessible]
  wheelchair_boarding: *access
  step_free: *access
  has_rail: &rail
    [rail, national rail, mainline rail, main line rail, mainline, mainline train, rail connection,
     rail link, rail service, rail interchange, rail access, railway, railway connection,
     national rail connection, national rail service, national rail link, national rail interchange,
     national rail train, railroad, commuter rail]
  rail: *rail
  zone: &zone [zone, fare zone, travel zone, travelcard zone]
  zone_id: *zone
  architecture: [architectural, architectural style, architecture style, style, building style, design,
                 architecturally]
  music: [musical, music style, musical style, music genre, genre, tunes]
  size: [big, large, sized]
  cleanliness: [clean, hygiene, tidy, dirty, cleanness]
  colour: [color]
  color: [colour]
values:
  disabled_access: &no_access {"false": [inaccessible]}
  wheelchair_boarding: *no_access
  # A value listed here is a known word even in a graph where no node has it.
  architecture: {victorian: [], modernist: [modern], concrete: [], glass: [], art-deco: [], new: []}
  cleanliness: {clean: [], dirty: [], shabby: [], derilict: [derelict], rat-infested: []}
  music:
    classical: []
    rock n roll: [rock and roll, rock]
    rnb: [R&B]
    electronic: []
    country: []
    swing: []
    pop: []
    none: [no music, silent]
  size: {tiny: [], small: [], medium-sized: [medium, mid-sized], large: [big], massive: [huge]}
  sex: &sexes {female: [F, woman, women], male: [M, man, men]}
  gender: *sexes
