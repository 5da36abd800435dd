# Model-written.
version: 1
writer: student
kinds:
  Traveller:
    spellings: [Customer, guest, tourist]
    nouns: [traveller, person, customer, holidaymaker]
    names: [Bev Linacre, Kwame Doyle, Sunita Rell, Harry Voss, Elke Brandon, Jo Quarrie]
  Booking:
    spellings: [Reservation, trip]
    nouns: [booking, trip, holiday]
    names: [H-3101, H-3145, H-3220, H-3278, H-3304, H-3391, H-3412]
    attributes:
      depart: {spellings: [start_date, checkIn], range: [2021-01-01, 2026-09-30], nouns: [departure date, date], says: ["starts on {}", "was in {}"], high: [recent, late], low: [early]}
      nights: {spellings: [stay_length, numNights], range: [2, 28], nouns: [nights, length], says: ["lasts {} nights"], high: [long], low: [short]}
      paid: {spellings: [total_cost, amount], range: [150, 7000], nouns: [cost, price], says: ["cost {}", "came to {}"], high: [expensive, dear], low: [cheap]}
  Hotel:
    spellings: [Accommodation, property]
    nouns: [hotel, place to stay]
    names: [Sea View, The Blue Door, Casa Lumen, Pine Lodge, Good Night Inn, Hotel Marisol]
    attributes:
      stars: {spellings: [class, star_rating], range: [1, 5], nouns: [stars, star rating], says: ["has {} stars", "is {} star"], high: [posh, fancy], low: [basic]}
      nightly: {spellings: [room_rate, pricePerNight], range: [30, 520], nouns: [price, room rate], says: ["costs {} a night"], high: [expensive], low: [cheap]}
      pool: {spellings: [has_pool, swimmingPool], when_true: [has a pool], when_false: [has no pool]}
  Resort:
    spellings: [Destination, town]
    nouns: [resort, destination, town]
    names: [Playa Serin, Monte Alvo, Kalessa Bay, Lindenbad, Coral Point]
    attributes:
      avg_temp: {spellings: [temperature, summerHigh], range: [12, 38], nouns: [temperature], says: ["gets to {} degrees"], high: [hot, warm], low: [cold, cool]}
  Country:
    spellings: [Nation, land]
    nouns: [country]
    names: [Valdoria, Esmark, Telmar Isles]
relations:
  BOOKED:
    source: Traveller
    target: Booking
    spellings: [MADE, lead_guest]
    one: source
    verbs: [booked, made]
    verbs_back: [was booked by, belongs to]
  AT:
    source: Booking
    target: Hotel
    spellings: [hotel_id, FOR]
    one: target
    verbs: [is at, is for]
    verbs_back: [has]
    target_nouns: [hotel]
  IN:
    source: Hotel
    target: Resort
    spellings: [resort_id, LOCATED_IN]
    one: target
    verbs: [is in, is at]
    verbs_back: [has]
    target_nouns: [location]
  PART_OF:
    source: Resort
    target: Country
    spellings: [country_id, WITHIN]
    one: target
    verbs: [is in, is part of]
    verbs_back: [has, includes]
    target_nouns: [country]
