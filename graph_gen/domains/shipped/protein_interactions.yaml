# Model-written.
version: 1
writer: researcher
kinds:
  protein:
    spellings: [Polypeptide, gene_product, prot]
    nouns: [protein, gene product, polypeptide]
    names: [KLR7, Vestrin, MAPX2, p61, Tandem Kinase B, Ormulin, ZFQ14, Heat Factor 3]
    attributes:
      accession: {spellings: [acc_no, entryId], values: [Q7ZK01, P90V12, O55MX2, Q1P610, P77TK8, A0RM44, Q9ZF14, P31HF3], unique: true, nouns: [accession, accession number]}
      mass_kda: {spellings: [mol_weight, MW], range: [8.0, 420.0], nouns: [molecular mass, molecular weight], says: ["weighs {} kilodaltons"], high: [heavy, massive], low: [light]}
      seq_len: {spellings: [residues, aa_length], range: [70, 3800], nouns: [sequence length, number of residues], says: ["has {} residues", "is {} amino acids long"], high: [long], low: [short]}
      compartment: {spellings: [localisation, subcellular_location], values: [nucleus, cytosol, membrane, mitochondrion], nouns: [compartment, localisation], says: ["localises to the {}", "is found in the {}"]}
      essential: {spellings: [is_essential, lethal_ko], when_true: [is essential, is required for viability], when_false: [is dispensable, is non-essential]}
  pathway:
    spellings: [Process, signalling_route]
    nouns: [pathway, process, cascade]
    names: [Stress Relay, Lipid Salvage, Spindle Checkpoint II, Iron Sensing, Late Repair]
  complex:
    spellings: [Assembly, protein_complex]
    nouns: [complex, assembly]
    names: [VORC, Gate Ring, TRAM-2, Outer Clamp, 44S particle]
    attributes:
      resolution: {spellings: [res_angstrom, structureResolution], range: [1.2, 9.0], nouns: [resolution], says: ["was solved at {} angstroms"]}
relations:
  interacts_with:
    spellings: [BINDS, ppi]
    source: protein
    target: protein
    two_way: true
    verbs: [interacts with, binds, associates with]
    target_nouns: [binding partner, interactor]
    edge_nouns: [interaction]
    attributes:
      confidence: {spellings: [score, combined_score], range: [0.1, 1.0], nouns: [confidence, score], says: ["is scored at {}"], high: [reliable], low: [doubtful]}
      assay: {spellings: [method, detected_by], values: [two-hybrid, pull-down, cross-linking], nouns: [assay, detection method], says: ["was detected by {}"]}
  phosphorylates: {spellings: [KINASE_OF, modifies], source: protein, target: protein, verbs: [phosphorylates, adds a phosphate to], verbs_back: [is phosphorylated by], source_nouns: [kinase], target_nouns: [substrate]}
  participates_in: {spellings: [IN_PATHWAY, involvedIn], source: protein, target: pathway, verbs: [participates in, is involved in, acts in], verbs_back: [involves], source_nouns: [participant]}
  subunit_of: {spellings: [PART_OF, complex_id], source: protein, target: complex, verbs: [is a subunit of, forms part of], verbs_back: [contains, is composed of], source_nouns: [subunit, component]}
