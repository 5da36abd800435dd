# Model-written. Words for attributes that stations often have; others are worded from their names.
#   says: of a station with the value {}, or of one for which it is true
#   spelt: what stands in the gap for a value   asks, same: questions about {A}, or {A} and {B}
architecture:
  sort: text
  noun: architectural style
  says: ["has {} architecture"]
  spelt: {victorian: Victorian, art-deco: art deco}
  asks: ["What is the architectural style of {A}?", "What kind of architecture does {A} have?"]
cleanliness:
  sort: text
  noun: level of cleanliness
  says: ["is {}"]
  spelt: {derilict: derelict}
  asks: ["How clean is {A}?"]
music:
  sort: text
  noun: kind of music
  says: ["plays {} music"]
  spelt: {none: "no", rnb: R&B, rock n roll: rock and roll}
  asks: ["What music is played at {A}?", "What kind of music does {A} play?"]
  same: ["Do {A} and {B} play the same kind of music?"]
size:
  sort: text
  noun: size
  says: ["is {}"]
  asks: ["How big is {A}?", "What size is {A}?"]
  same: ["Are {A} and {B} the same size?"]
zone: &zone
  noun: zone
  says: ["is in zone {}"]
  bounded: "is in zone {n} or {side}"
  asks: ["Which zone is {A} in?", "What fare zone is {A} in?"]
  same: ["Are {A} and {B} in the same zone?", "Is {A} in the same zone as {B}?"]
zone_id: *zone
disabled_access: &access
  sort: flag
  says: [has disabled access, has step-free access, is wheelchair accessible]
wheelchair_boarding: *access
has_rail:
  sort: flag
  says: [has a rail connection]
