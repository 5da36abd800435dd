# Model-written.
version: 1
writer: manager
kinds:
  Dwelling:
    spellings: [property, rental_unit, Home]
    nouns: [property, unit, home]
    names: [12 Alder Row, Flat 4B, The Old Dairy, 88 Canal Wharf, Rose Cottage, Studio 19, 3 Mercer Yard]
    attributes:
      rentpcm: {spellings: [monthly_rent, askingRent], range: [450, 4200], nouns: [rent, monthly rent], says: ["lets for {}", "costs {} a month"], high: [expensive, dear], low: [cheap]}
      beds: {spellings: [bedrooms, num_beds], range: [1, 6], nouns: [bedroom count, bedrooms], says: ["has {} bedrooms"], high: [big], low: [small]}
      furnished: {spellings: [is_furnished, withFurniture], when_true: [is furnished, comes with furniture], when_false: [is unfurnished]}
      district: {spellings: [area, neighbourhood], values: [Northfield, Old Town, Riverside, Elmhurst], nouns: [area, district, patch], says: ["is in {}"]}
  Landlord:
    spellings: [owner, lessor]
    nouns: [landlord, owner]
    names: [Maud Ferris, Oakline Holdings, Sanjay Virk, Two Keys Ltd, Peter Galloway]
    attributes:
      overseas: {spellings: [non_resident, livesAbroad], when_true: [lives abroad, is non-resident], when_false: [is resident]}
  Tenant:
    spellings: [occupier, lessee]
    nouns: [tenant, renter, occupier]
    names: [Chloe Renn, Abdi Warsan, Luca Petrelli, Nina Holt, Owen Tasker, Fay Dunmore]
    attributes:
      arrears: {spellings: [balance_owed, rentOverdue], range: [0, 6000], nouns: [arrears, debt, overdue balance], says: ["owes {}", "is {} behind"], high: [indebted]}
  Negotiator:
    spellings: [property_manager, LettingsOfficer]
    nouns: [negotiator, property manager]
    names: [Kirsty Bell, Dom Achebe, Rhys Calloway, Ana Silvestre, Tim Roke]
relations:
  ownedby: {spellings: [landlord_id, BELONGS_TO], source: Dwelling, target: Landlord, one: target, verbs: [is owned by, belongs to], verbs_back: [owns, lets out], target_nouns: [landlord, owner]}
  managedby: {spellings: [pm_id, LOOKED_AFTER_BY], source: Dwelling, target: Negotiator, one: target, verbs: [is managed by], verbs_back: [manages, looks after], target_nouns: [property manager]}
  tenancy:
    spellings: [RENTS, lease]
    source: Tenant
    target: Dwelling
    one: target
    verbs: [rents, lives in, occupies]
    verbs_back: [is let to, is occupied by]
    source_nouns: [tenant, occupant]
    edge_nouns: [tenancy, lease]
    attributes:
      enddate: {spellings: [lease_expiry, endsOn], range: [2025-01-01, 2028-12-31], nouns: [end date, expiry], says: ["ends in {}", "runs out in {}"], high: [late], low: [early]}
      deposit: {spellings: [bond, security_held], range: [500, 5000], nouns: [deposit, bond], says: ["has a deposit of {}"]}
  viewed: {spellings: [VIEWING, shown_round], source: Tenant, target: Dwelling, verbs: [viewed, looked round], verbs_back: [was viewed by], edge_nouns: [viewing]}
