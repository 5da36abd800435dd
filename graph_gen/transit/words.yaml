# Model-written word lists for names and random attribute schemas.
ordinary: [
  bank, angel, oval, temple, monument, pudding, seven, sisters, elephant, castle, airport,
  university, abbey, academy, acorn, acre, admiral, almond, altar, amber, anchor, ancient, anvil,
  apple, apricot, aqueduct, arch, archer, arena, armoury, arrow, artisan, ash, aspen, assembly,
  asylum, attic, auction, autumn, aviary, badger, baker, balcony, ballad, balloon, banner, barber,
  barge, barley, baron, barracks, barrel, barrow, basin, bastion, bath, battery, battle, bazaar,
  beach, beacon, bean, bear, beech, beehive, beetle, belfry, bench, berry, birch, bird, bishop,
  black, blackbird, blacksmith, blanket, bleak, blue, bluebell, boar, boat, bone, bonfire, boot,
  border, botanic, boulder, boundary, bow, bowl, bramble, branch, brass, brave, bread, breeze,
  briar, brick, bridge, bridle, bright, broken, bronze, brook, broom, bucket, buffalo, bugle, bull,
  burnt, bush, butcher, butter, butterfly, cabbage, cabin, cable, cactus, calm, camp, campus, canal,
  candle, canoe, canopy, canyon, cape, capital, caravan, cardinal, cargo, carnival, carpenter, cart,
  cascade, casino, cathedral, causeway, cave, cavern, cedar, cellar, chain, chalk, chamber,
  champion, channel, chapel, charity, charter, cheese, chestnut, chimney, choir, church, cinder,
  cinema, cinnamon, citadel, city, clay, clear, cliff, clinic, clock, cloud, clover, coach, coal,
  cobble, coffee, coin, cold, college, comet, commerce, common, compass, convent, cooper, copper,
  coral, cork, corner, cottage, cotton, council, county, cove, cradle, crane, crater, crescent,
  cricket, crimson, crocus, crooked, crown, crystal, cuckoo, curlew, cypress, dagger, dairy, daisy,
  dale, dancer, dark, dawn, deacon, deer, delta, depot, desert, dew, distillery, ditch, dock,
  doctor, dolphin, donkey, dove, dragon, drake, dream, drift, drum, dry, duchess, duke, dune, dusk,
  dusty, earl, early, echo, eel, eight, elder, eleven, elm, embassy, ember, emperor, empire, engine,
  estate, estuary, exchange, exhibition, fable, factory, fair, faith, fallow, farm, farmer, feather,
  fence, fennel, fern, ferry, festival, field, fig, finch, fir, first, fish, fisher, five, flag,
  flame, flat, fleet, flint, flour, flower, flute, folly, foot, forest, forge, fortune, forum,
  fossil, foundry, fountain, four, free, freedom, friar, friendship, frontier, frost, furnace,
  gable, gallery, garden, garland, garnet, garrison, gazelle, general, gentle, giant, ginger, glade,
  glass, glen, globe, glory, goat, gold, golden, goose, gorse, governor, grace, grain, granary,
  grape, grass, gravel, green, griffin, grotto, grove, guard, guild, half, hall, hamlet, hammer,
  hangar, happy, harbour, hare, harmony, harvest, hatch, haven, hawk, hawthorn, hazel, head, heart,
  hearth, heather, hedge, helmet, hemlock, herald, heritage, hermit, heron, herring, hidden, high,
  highland, hive, hollow, holy, home, honey, hook, hope, horn, horse, horseshoe, hospital, hotel,
  hound, hundred, hunter, ice, independence, industry, ink, inn, institute, iron, ivory, ivy,
  jackdaw, jade, jasmine, jetty, jewel, journey, judge, juniper, keeper, kennel, kestrel, kettle,
  key, king, kingfisher, kitchen, kite, knight, lace, ladder, lady, lagoon, lamb, lamp, lance,
  landing, lantern, lark, last, laundry, laurel, lavender, leaf, leather, lemon, leopard, liberty,
  light, lighthouse, lilac, lily, linden, linen, lion, lobster, lock, lodge, lonely, long, lookout,
  loom, lord, lotus, low, lucky, lumber, magnolia, magpie, maiden, mallard, malt, mansion, maple,
  marble, marigold, mariner, market, marsh, martyr, mason, mayor, maze, meadow, medical, memorial,
  mercy, mermaid, merry, middle, midnight, milk, mill, miller, mine, minster, mirror, mission,
  misty, mitre, mole, monastery, monk, moon, moor, mosaic, moss, moth, mountain, muddy, mulberry,
  museum, mustard, myrtle, narrow, navy, needle, nest, nettle, nightingale, nine, nursery, nutmeg,
  oak, oasis, observatory, ocean, olive, onion, opal, orange, orchard, orchid, osprey, oven, owl,
  ox, oyster, paddle, pagoda, painter, palace, palm, paradise, parish, parliament, parrot, parsley,
  partridge, pasture, patience, pavilion, peace, peacock, peak, pear, pearl, pelican, penny, people,
  pepper, pheasant, phoenix, pigeon, pike, pilgrim, pillar, pine, pioneer, piper, plain, planet,
  plough, plum, poet, pond, pony, poplar, poppy, porter, post, powder, prairie, priest, primrose,
  prince, priory, prison, progress, prospect, puzzle, pyramid, quail, quarry, quartz, quiet, quill,
  quince, rabbit, racecourse, ranch, ranger, rapid, raven, rectory, reed, reef, regent, republic,
  reservoir, rich, ridge, ring, river, robin, rocket, rook, rope, rose, rosemary, round, rowan,
  royal, ruby, saddle, saffron, sage, sail, sailor, salt, sand, sapphire, sawmill, school, science,
  second, senate, shadow, sheep, shepherd, shield, ship, shore, short, silent, silver, six, slate,
  small, snow, soldier, spice, spindle, spire, spring, spruce, stable, stadium, stag, star, steeple,
  stone, stork, storm, strawberry, sugar, summer, summit, sun, sunny, swallow, swan, sweet,
  sycamore, tall, tannery, tavern, ten, theatre, third, thistle, three, thunder, tide, tiger,
  timber, toll, torch, tower, town, trade, tree, trinity, trout, trumpet, tunnel, turtle, twelve,
  twin, unicorn, valley, velvet, viaduct, vicar, victory, vine, vineyard, violet, wagon, walnut,
  warren, watch, water, weaver, whale, wheat, wheel, whistle, wild, willow, windmill, winter, wolf,
  wool, wren, yellow, yew]
prefixes: [
  north, south, east, west, upper, lower, old, new, st, saint, mount, mt, great, little, port, fort,
  high, low, middle, inner, outer, far, near, nether, over, long, broad, royal, grand, central,
  lake, cape, glen, point, market, castle, kings, queens, bishops, greater]
suffixes: [
  street, road, park, cross, square, junction, green, hill, av, blvd, plaza, central, east, heights,
  west, north, south, avenue, boulevard, st, rd, ave, sq, lane, way, drive, place, court, terrace,
  gardens, grove, gate, bridge, common, heath, fields, wood, vale, valley, town, village, city,
  centre, center, market, circus, corner, end, row, walk, parade, broadway, parkway, highway, quay,
  wharf, docks, harbour, pier, bay, beach, point, island, lake, falls, springs, creek, brook, mills,
  farm, manor, hall, house, palace, church, abbey, college, hospital, stadium, terminal,
  interchange, halt, crossing, loop, yard, rise, ridge, meadows, crescent, estate]
endings: [
  ham, ton, ford, bury, wick, by, thorpe, field, ley, leigh, worth, stead, stow, chester, caster,
  cester, borough, burgh, bourne, brook, bridge, mouth, pool, port, gate, wood, hurst, den, don,
  combe, dale, well, wich, minster, stone, holm, thwaite, mere, moor, marsh, land, side, ville,
  burg, haven, croft, cott, shaw, ington, hithe]
given_names: [
  ada, adam, adela, ahmed, aiko, aisha, akira, albert, alejandro, alice, amara, amelia, amir, ana,
  anders, andrei, anika, anna, antonio, arjun, arthur, astrid, aylin, beatriz, benjamin, bianca,
  bjorn, boris, bruno, camille, carlos, carmen, catherine, chandra, charles, chidi, chloe, clara,
  dalia, daniel, daria, david, deepa, diego, dmitri, edith, eduardo, edward, elena, elif, elizabeth,
  emeka, emil, emma, enrique, erik, esther, eva, farah, fatima, felix, fernando, finn, florence,
  francesca, francis, freya, gabriel, george, giovanni, grace, greta, gustav, hana, hannah, harriet,
  haruto, hassan, helen, henry, hiroshi, hugo, ibrahim, ida, imani, ines, ingrid, irina, isaac,
  isabel, ivan, jacob, james, jamal, jan, javier, jean, jin, joanna, john, jorge, josef, juan,
  julia, kamala, karim, katarzyna, kenji, kofi, kwame, lars, layla, leila, leon, lucia, luis, magda,
  malik, marco, margaret, maria, marta, martin, mary, mateo, mehmet, mei, miguel, mina, miriam,
  nadia, naomi, nelson, nikolai, nia, noor, olga, oliver, omar, oscar, pablo, pedro, pierre, priya,
  rafael, ravi, rosa, samuel, sanjay, sean, sofia, thomas, victor, wei, william, yara, yuki, yusuf,
  zofia]
surnames: [
  abbott, abe, acosta, adams, adeyemi, aguilar, ahmed, ali, allen, almeida, alvarez, andersen,
  anderson, arslan, aydin, bailey, banerjee, barnes, bauer, becker, bell, bennett, berg, bernard,
  bianchi, blanc, brooks, brown, campbell, carter, castillo, castro, celik, chan, chang, chaudhry,
  chen, choi, clark, cohen, collins, conti, cook, costa, cruz, dabrowski, das, davies, davis, demir,
  diallo, diaz, dimitrov, douglas, dubois, dupont, durand, edwards, eriksson, esposito, evans,
  farouk, fernandez, ferrari, ferreira, fischer, fitzgerald, flores, fontaine, foster, franklin,
  fraser, fujita, garcia, gomez, gonzalez, gordon, graham, grant, greco, gupta, haddad, hamilton,
  hansen, harris, hashimoto, hayes, hernandez, hoffmann, horvat, hossain, howard, huang, hughes,
  hussein, ito, ivanov, iyer, jackson, jansen, jensen, jimenez, johansson, johnson, jones, kamau,
  kaplan, kato, kaya, keller, kelly, kennedy, khan, kim, klein, kobayashi, koch, kovacs, kowalski,
  kumar, lambert, larsen, laurent, lee, lefebvre, levy, lewis, li, lindqvist, liu, lopez, macdonald,
  mahlangu, marino, martinez, mbeki, mendoza, mensah, meyer, mitchell, molina, moore, morales,
  moreau, morgan, morris, murphy, murray, mwangi, nagy, nakamura, nasser, navarro, nguyen, nielsen,
  novak, nowak, "o'brien", "o'connor", okafor, okoro, oliveira, olsen, ortiz, osei, owen, patel,
  pereira, perez, petrov, pham, popescu, rahman, ramirez, reddy, reyes, ricci, richter, rivera,
  roberts, robinson, rodriguez, romano, rossi, ruiz, russo, sahin, sanchez, santos, sato, schmidt,
  schneider, sharma, silva, singh, smith, sokolov, suzuki, tanaka, taylor, thompson, torres, tran,
  vargas, wagner, walker, wang, weber, yilmaz, zhang]
foreign: [
  plaza, calle, avenida, paseo, puerta, puente, estación, glorieta, jardín, río, montaña, colón,
  príncipe, república, constitución, unión, ciudad, barrio, mercado, iglesia, fuente, alameda,
  peñón, cañada, águila, héroes, niños, san, santa, nuevo, viejo, norte, gare, rue, porte, pont,
  château, église, hôtel, mairie, musée, théâtre, école, université, cité, marché, forêt, rivière,
  vallée, île, côte, quai, boulevard, chemin, faubourg, liberté, étoile, lycée, hôpital, préfecture,
  sainte, vieux, champs, moulin, straße, platz, bahnhof, hauptbahnhof, brücke, tor, markt, rathaus,
  kirche, schloss, allee, weg, gasse, ring, damm, ufer, hafen, garten, wald, berg, mühle, süd, nord,
  ost, groß, königs, schön, höhe, grün, friedhof, universität, dorf, piazza, piazzale, via, viale,
  corso, ponte, porta, stazione, chiesa, duomo, castello, giardini, città, libertà, università,
  ospedale, mercato, fontana, lago, monte, colle, borgo, campo, torre, vecchio, nuova, "sant'anna",
  unità, teatro, palazzo, marina, praça, rua, estação, largo, travessa, são, joão, conceição,
  jardim, parque, cais, ribeira, igreja, mosteiro, colégio, aeroporto, liberdade, união, estádio,
  lagoa, praia, chácara, três, irmãos, nações, paço, alto, vila, bairro, saúde, pátio, ulica, plac,
  aleja, rondo, dworzec, most, rynek, brama, kościół, zamek, ogród, osiedle, główny, zachodni,
  wschodni, północ, południe, stary, nowy, świętego, wolności, młyn, góra, łąka, źródło, szkoła,
  szpital, pole, wzgórze, książęca, żabia, cadde, caddesi, sokak, meydan, meydanı, köprü, kapı,
  çarşı, cami, mahalle, mahallesi, bulvarı, iskele, liman, bahçe, tepe, köy, yeni, eski, büyük,
  küçük, çeşme, saray, kule, göl, dağ, şehir, üniversite, hastane, güneş, yıldız, eki, mae, dōri,
  chō, machi, bashi, kōen, jinja, tera, yama, kawa, shima, hara, saka, dai, higashi, nishi, minami,
  kita, chūō, shin, hon, ōhashi, daigaku, kūkō, onsen, jingū, minato, sakura, matsu]
line_words: [
  red, blue, green, yellow, orange, purple, pink, brown, black, white, grey, gray, silver, gold,
  violet, indigo, teal, cyan, magenta, crimson, scarlet, amber, lime, olive, maroon, navy,
  turquoise, coral, emerald, ruby, sapphire, bronze, copper, lavender, aqua, jade, circle, central,
  jubilee, express, local, limited, harbour, northern, southern, eastern, western, metropolitan,
  district, city, crosstown, downtown, uptown, midtown, airport, coastal, river, valley, lakeside,
  bay, island, mountain, forest, park, garden, canal, ring, loop, orbital, radial, inner, outer,
  main, branch, shuttle, rapid, regional, suburban, urban, commuter, link, connector, spur, trunk,
  union, liberty, heritage, millennium, centennial, olympic, royal, crown, capital, university,
  market, castle, port, ocean, seaside, highland, lowland, meadow, prairie, desert, sunrise, sunset,
  star, comet, arrow, falcon, eagle, pioneer, frontier, horizon, skyline, waterfront, riverside,
  northeast, northwest, southeast, southwest, alpha]
amenities: [
  toilets, wifi, bike racks, ticket office, car park, lifts, elevators, escalators, ramps,
  restrooms, parking, bike parking, bike hire, bike lockers, cycle storage, ticket machines,
  ticket gates, ticket barriers, waiting room, seating, benches, shelter, canopy, heating,
  air conditioning, cafe, coffee shop, restaurant, bar, bakery, kiosk, newsstand, shops,
  supermarket, pharmacy, florist, bookshop, food court, vending machines, water fountain,
  drinking water, cash machine, atm, currency exchange, post box, parcel lockers, luggage lockers,
  left luggage, luggage trolleys, lost property, information desk, help point, customer service,
  tourist information, departure boards, information screens, audio announcements, hearing loop,
  tactile paving, braille signs, platform doors, level boarding, wheelchair access,
  step-free access, disabled access, accessible toilets, wide gates, baby changing, nursing room,
  play area, prayer room, quiet room, lounge, showers, first aid, defibrillator, cctv,
  security staff, police post, emergency phone, payphones, mobile signal, charging points,
  power sockets, usb ports, ev charging, taxi rank, bus stop, bus interchange, park and ride,
  drop-off zone, car hire, car sharing, scooter parking, motorcycle parking, ferry pier, footbridge,
  underpass, stairs, moving walkway, handrails, recycling bins, litter bins, smoking area,
  public art, murals, sculptures, piano, clock, garden, green roof, solar panels, skylights,
  fountain, library, book swap, gallery, photo booth, dry cleaner, barber, shoe repair, gym,
  meeting point, meeting rooms, workspace, picnic tables, viewing deck, roof terrace, street map,
  card readers, contactless payment, top-up machines, bike pump, repair stand, pet area,
  umbrella hire, hand sanitiser, ceiling fans, windbreaks, night lighting, fire alarms, sprinklers,
  flood barriers, rail connection, national rail, travel centre, gift shop, convenience store,
  buskers, concourse]
qualities: [
  staffed, underground, listed, air-conditioned, accessible, step-free, elevated, covered, heated,
  sheltered, gated, manned, unstaffed, automated, electrified, renovated, refurbished, modernised,
  historic, protected, monitored, patrolled, guarded, fenced, enclosed, open-air, floodlit,
  well-lit, ventilated, soundproofed, tiled, painted, decorated, landscaped, signposted,
  wheelchair-accessible, barrier-free, bike-friendly, dog-friendly, family-friendly, pet-friendly,
  smoke-free, cashless, contactless, solar-powered, carbon-neutral, flood-proof, fireproof,
  temporary, permanent, seasonal, private, public, leased, sponsored, certified, inspected,
  licensed, haunted, scenic, rural, suburban, coastal, sunken, glazed, vaulted, curved, supervised,
  secure, upgraded]
quantities: [
  platforms, exits, entrances, tracks, lifts, escalators, elevators, gates, staircases, levels,
  floors, benches, shops, kiosks, ticket machines, ticket windows, parking spaces, bike stands,
  lockers, cameras, help points, screens, clocks, shelters, turnstiles]
codes: [
  zone, sector, fare band, tier, fare zone, band, ring, tariff zone, fare stage, grade, class,
  level, category, group, division, section, area code, price band, travel zone, phase]
places: [
  borough, district, neighbourhood, ward, county, municipality, parish, quarter, region, suburb,
  town, city, province, precinct, township, locality, area, commune, canton, prefecture]
categories:
  operator: [metrolux, citywide, transvale, northrail, urbanway, swiftline]
  decor: [plain, ornate, minimalist, retro, rustic, colourful]
  lighting: [bright, dim, harsh, soft, natural, gloomy]
  crowding: [empty, quiet, moderate, busy, packed]
  cleanliness: [spotless, clean, dusty, grubby, dirty, filthy]
  size: [tiny, small, medium-sized, large, huge]
  noise: [silent, hushed, noisy, loud, deafening]
  temperature: [freezing, cold, cool, mild, warm, hot]
  safety: [safe, secure, risky, unsafe, dangerous]
  depth: [surface, shallow, deep, very deep]
  age: [ancient, old, recent, new, brand-new]
  popularity: [obscure, unpopular, known, popular, famous]
  comfort: [spartan, basic, comfortable, cosy, luxurious]
  humidity: [arid, dry, damp, humid, dripping]
  width: [cramped, narrow, wide, broad, spacious]
  reliability: [erratic, patchy, steady, reliable, flawless]
  friendliness: [hostile, aloof, polite, friendly, welcoming]
  tidiness: [messy, cluttered, neat, tidy, immaculate]
  greenery: [bare, sparse, leafy, lush, overgrown]
  importance: [minor, secondary, major, principal, vital]
  wind: [still, draughty, breezy, windy, gusty]
  steepness: [flat, gentle, sloping, steep, sheer]
  architecture: [victorian, modernist, brutalist, gothic, art deco, baroque, futuristic]
  music: [jazz, classical, rock, folk, pop, electronic, reggae]
  colour: [red, blue, green, yellow, white, grey, purple]
  material: [brick, concrete, steel, glass, timber, stone]
  flooring: [tiled, wooden, carpeted, marble, rubber, paved]
  roof: [domed, pitched, arched, glazed, thatched, open]
  condition: [pristine, good, fair, worn, shabby, derelict]
  layout: [linear, stacked, staggered, circular, split]
  structure: [elevated, underground, at-grade, sunken, embanked]
  setting: [urban, suburban, rural, coastal, industrial, alpine]
  atmosphere: [calm, lively, tense, cheerful, eerie, sleepy]
  smell: [fresh, musty, floral, smoky, oily, sweet]
  theme: [nautical, botanical, literary, cosmic, sporting, medieval]
  artwork: [abstract, figurative, mosaic, sculptural, photographic]
  signage: [bilingual, digital, enamel, faded, illuminated]
  ownership: [municipal, private, federal, cooperative, charitable]
  staffing: [full-time, part-time, occasional, remote, unattended]
  ticketing: [paper, magnetic, contactless, mobile, token]
  ventilation: [stuffy, airy, mechanical, passive, filtered]
  acoustics: [echoing, muffled, crisp, resonant, tinny]
  era: [georgian, edwardian, interwar, postwar, contemporary]
  facade: [rendered, mirrored, painted, sandstone, clad, ivy-covered]
  shape: [square, round, oval, triangular, hexagonal, curved]
  power: [solar, diesel, electric, hydro, geothermal]
  heating type: [gas, radiant, underfloor, steam, unheated]
  platform type: [island, side, bay, through, terminal]
  entrance type: [ramped, stepped, revolving, sliding, turnstile]
  seating type: [padded, metal, folding, perch, slatted]
  wall finish: [polished, plastered, panelled, rough, whitewashed]
  land use: [residential, commercial, retail, agricultural, mixed, recreational]
  terrain: [hilly, marshy, rocky, sandy, wooded, level]
  view: [panoramic, limited, riverside, rooftop, blocked]
  rating: [excellent, decent, average, poor, terrible]
  priority: [low, normal, high, urgent, critical]
  maintenance: [routine, overdue, intensive, deferred, minimal]
  security: [light, standard, enhanced, strict, maximum]
  flood risk: [negligible, slight, elevated, severe, extreme]
  air quality: [pure, acceptable, stale, hazy, polluted]
  signal strength: [dead, weak, variable, strong, full]
  language: [english, french, spanish, welsh, german, japanese]
  cuisine: [italian, indian, thai, mexican, greek, lebanese]
  mascot: [fox, owl, otter, badger, heron, bear]
  sponsor: [brightbank, quillfone, sunfizz, oakmutual, zephyrair]
  gauge: [narrow, standard, broad, metre, dual]
  signalling: [manual, semaphore, automatic, computerised, radio]
  pattern: [striped, chequered, dotted, zigzag, swirled, solid]
  character: [quaint, grand, sleek, gritty, quirky, bland]
  accessibility: [complete, partial, assisted, restricted, inaccessible]
degrees:
  crowding: crowded
  lighting: bright
  cleanliness: clean
  size: big
  noise: noisy
  temperature: warm
  safety: safe
  depth: deep
  age: old
  popularity: popular
  comfort: comfortable
  humidity: humid
  width: wide
  reliability: reliable
  friendliness: friendly
  tidiness: tidy
  greenery: leafy
  importance: important
  wind: windy
  steepness: steep
