# Model-written.
version: 1
writer: researcher
kinds:
  specimens:
    spellings: [Fossil, find]
    nouns: [specimen, fossil, find]
    names: [Big Agnes, NHV 2041, The Quarry Skull, PV-77, Little Swimmer, Block 19, RM 5530a]
    attributes:
      length_cm: {spellings: [size, maxLength], range: [0.5, 640.0], nouns: [length], says: ["measures {} centimetres"], high: [long, large], low: [short, small]}
      completeness: {spellings: [pct_complete, preserved], range: [2, 98], nouns: [completeness], says: ["is {} per cent complete"], high: [complete, intact], low: [fragmentary]}
      year_found: {spellings: [excavated, collectionYear], range: [1840, 2023], nouns: [year of excavation], says: ["was unearthed in {}", "was excavated in {}"], high: [recently found], low: [early]}
      is_holotype: {spellings: [holotype, typeSpecimen], when_true: [is a holotype, is the name-bearing specimen], when_false: [is a referred specimen]}
  taxa:
    spellings: [Taxon, clade]
    nouns: [taxon, group, clade]
    names: [Brevidon, Brevidon harkeri, Lacustrapteryx, Tornodontidae, Pelagomorpha, Ceratolimax gracilis]
    attributes:
      taxon_rank: {spellings: [rank, level], values: [species, genus, family, order], nouns: [rank], says: ["is ranked as a {}"]}
  formations:
    spellings: [Stratum, rock_unit]
    nouns: [formation, bed, rock unit]
    names: [Grey Cliff Shale, Orwick Limestone, Red Gully, Bed 12, Lower Tamsin Sands]
    attributes:
      age_ma: {spellings: [age, mya], range: [3, 480], nouns: [age], says: ["is {} million years old"], high: [old, ancient], low: [young]}
      period: {spellings: [geologic_period, system], values: [Devonian, Permian, Triassic, Jurassic, Cretaceous], nouns: [period], says: ["dates from the {}"]}
      thickness_metres: {spellings: [thickness, depthMetres], range: [1, 900], nouns: [thickness], says: ["is {} thick"], high: [thick], low: [thin]}
  museums:
    spellings: [Repository, institution]
    nouns: [museum, repository, institution]
    names: [Varley Museum, Coastal Heritage Centre, Royal Marn Institute, Hall of Deep Time, Dunmarrow College]
relations:
  taxon_id: {spellings: [IDENTIFIED_AS, assignedTo], source: specimens, target: taxa, one: target, verbs: [is assigned to, is referred to, was identified as], verbs_back: [is represented by], target_nouns: [identification]}
  formation_id: {spellings: [FOUND_IN, provenance], source: specimens, target: formations, one: target, verbs: [was recovered from, comes from], verbs_back: [yielded, produced], target_nouns: [provenance]}
  museum_id: {spellings: [HELD_BY, repository], source: specimens, target: museums, one: target, verbs: [is held by, is housed in], verbs_back: [holds, curates], target_nouns: [repository]}
  parent_id: {spellings: [SUBTAXON_OF, parentTaxon], source: taxa, target: taxa, one: target, verbs: [is placed in, is classified under], verbs_back: [includes], source_nouns: [subgroup], target_nouns: [parent taxon]}
  overlies: {spellings: [ABOVE, rests_on], source: formations, target: formations, verbs: [overlies, rests on], verbs_back: [underlies, lies beneath]}
