# Model-written.
version: 1
writer: manager
kinds:
  hotel:
    spellings: [Property, lodging]
    nouns: [hotel, property]
    names: [The Marlowe, Harbour Light Inn, Grand Esker, Number Nine, Cedar Court, Airport Lodge East]
    attributes:
      stars: {spellings: [star_rating, class], range: [1, 5], nouns: [star rating], says: ["has {} stars"], high: [upmarket, luxurious], low: [basic]}
      room_count: {spellings: [keys, numRooms], range: [12, 480], nouns: [room count, key count, size], says: ["has {} rooms", "has {} keys"], high: [big, large], low: [small]}
      amenities: {spellings: [facilities, features], values: [pool, spa, gym, parking, ballroom], several: true, nouns: [amenity, facility], says: ["has a {}", "offers {}"]}
  booking:
    spellings: [Reservation, res, stays]
    nouns: [booking, reservation, stay]
    names: [BK-10442, BK-10587, R88213, R90177, GRP-31, WEB-5520, "774102"]
    attributes:
      check_in: {spellings: [arrival_date, arrives], range: [2023-01-01, 2025-12-31], nouns: [arrival date, check-in date], says: ["arrives on {}", "checks in on {}"], high: [late, recent], low: [early]}
      nights: {spellings: [los, length_of_stay], range: [1, 21], nouns: [length of stay, room nights], says: ["is for {} nights"], high: [long], low: [short]}
      revenue: {spellings: [total_charge, folioAmount], range: [60, 9000], nouns: [revenue, value, spend], says: ["brought in {}", "is worth {}"], high: [valuable, lucrative], low: [cheap]}
      channel: {spellings: [source, bookedVia], values: [direct, OTA, corporate, walk-in], nouns: [channel, source], says: ["came through {}"]}
      cancelled: {spellings: [is_cxl, canceled], when_true: [was cancelled, fell through], when_false: [still stands, was not cancelled]}
  guest:
    spellings: [Customer, traveller]
    nouns: [guest, customer]
    names: [Helena Voss, Idris Makani, Paul Strand, Mei Corrigan, Sofia Brandao, Arun Pell]
    attributes:
      loyalty_tier: {spellings: [tier, memberLevel], values: [Silver, Gold, Platinum], nouns: [tier, loyalty status], says: ["is {}", "has {} status"]}
relations:
  guest_id: {spellings: [BOOKED_BY, lead_guest], source: booking, target: guest, one: target, verbs: [was made by, is in the name of], verbs_back: [made, holds], target_nouns: [guest, booker]}
  hotel_id: {spellings: [AT_HOTEL, property_ref], source: booking, target: hotel, one: target, verbs: [is at, is for], verbs_back: [took, has on the books], target_nouns: [hotel]}
  reviewed:
    spellings: [RATED, guest_feedback]
    source: guest
    target: hotel
    verbs: [reviewed, rated, left feedback on]
    verbs_back: [was reviewed by]
    source_nouns: [reviewer]
    edge_nouns: [review, rating]
    attributes:
      satisfaction: {spellings: [gss, review_score], range: [1, 10], nouns: [satisfaction score, score], says: ["gave {} out of ten"], high: [good, glowing], low: [bad, poor]}
