# Model-written.
version: 1
writer: plain
kinds:
  Keeper:
    spellings: [beekeeper, Person, members]
    nouns: [keeper, beekeeper, apiarist]
    names: [Ines Varga, Tom Okafor, Priya Lal, Hal Brandt, Mo Sayed, June Abara]
    attributes:
      joined:
        spellings: [join_date, memberSince]
        range: [1995-01-01, 2024-12-31]
        nouns: [joining date]
        says: ["joined in {}", "signed up in {}"]
        high: [new, recent]
        low: [long-standing]
      certified:
        spellings: [is_qualified, hasCertificate]
        when_true: [is certified, is qualified, holds a certificate]
        when_false: [is uncertified, is unqualified]
  Hive:
    spellings: [colony, BeeHive]
    nouns: [hive, colony]
    names: [Old Faithful, Buttercup, North Box, H-12, The Grumbler, Second Chance, Clover, Top Bar]
    attributes:
      honey_kg:
        spellings: [yield, honeyYield, annual_harvest]
        range: [2.0, 60.0]
        nouns: [yield, harvest, honey crop]
        says: ["yields {}", "gave {} kilos"]
        high: [productive]
        low: [unproductive]
      breed:
        spellings: [bee_race, strain]
        values: [Buckfast, Carniolan, Italian, Native black]
        nouns: [breed, strain, kind of bee]
        says: ["is {}", "holds {} bees"]
      treatments:
        spellings: [medication]
        values: [oxalic acid, thymol, formic acid]
        several: true
        nouns: [treatment]
        says: ["was treated with {}"]
  Apiary:
    spellings: [site, bee_yard]
    nouns: [apiary, site, yard]
    names: [Mill Orchard, Heather Bank, School Roof, Long Meadow]
    attributes:
      code:
        spellings: [site_ref]
        values: [MO1, HB2, SR3, LM4]
        unique: true
        nouns: [code, reference]
relations:
  TENDS:
    spellings: [keeps, LOOKS_AFTER, responsibleFor]
    source: Keeper
    target: Hive
    one: source
    verbs: [tends, looks after, keeps]
    verbs_back: [is tended by, belongs to]
    source_nouns: [keeper, owner]
  INSPECTED:
    spellings: [checked, has_inspected]
    source: Keeper
    target: Hive
    verbs: [inspected, checked, looked over]
    verbs_back: [was inspected by]
    source_nouns: [inspector]
    edge_nouns: [inspection, check]
    attributes:
      mites:
        spellings: [varroa_count]
        range: [0, 40]
        nouns: [mite count]
        says: ["found {} mites"]
  located_at:
    spellings: [apiary, IN_YARD, site_id]
    source: Hive
    target: Apiary
    one: target
    verbs: [is at, stands in]
    verbs_back: [holds, is home to]
    target_nouns: [location, site]
