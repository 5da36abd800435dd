# How networks name things: for each style, patterns with their weights. A {field} is a list of
# words.yaml, one of the `fields` below, or one that names.py makes; {stem} is an earlier station.

stations:
  british:
    "{town}": 14
    "{ordinary}": 7
    "{town} {suffixes}": 9
    "{ordinary} {suffixes}": 12
    "{surnames} {suffixes}": 6
    "{ordinary} {ordinary}": 3
    "{prefixes} {town}": 4
    "{prefixes} {ordinary} {suffixes}": 2
    "{prefixes} {stem}": 5
    "{stem} {side}": 5
    "{stem} {suffixes}": 3
    "{ordinary}'s {suffixes}": 2
    "{surnames}'s {suffixes}": 1
    "{saint} {given_names}'s": 1
    "{saint} {given_names}'s {suffixes}": 2
    "{ordinary} {and} {ordinary}": 2
    "{town} {and} {town}": 1
    "{town}{joint}{ordinary}": 2
    "{ordinary} of {town}": 1
    "{stem} ({side})": 1
    "{town} for {ordinary} {suffixes}": 1
    "{town} Terminal {digit}": 1
    "{town} Terminals {digit}, {digit} & {digit}": 1
    "The {ordinary}": 1
  american:
    "{number} {street}": 12
    "{ordinal} {street}": 7
    "{surnames} {street}": 12
    "{ordinary} {street}": 8
    "{town}": 6
    "{ordinary}": 3
    "{ordinary} {suffixes}": 7
    "{surnames} {suffixes}": 4
    "{number} {street}{slash}{number} {street}": 3
    "{number} {street}{slash}{surnames} {suffixes}": 5
    "{ordinal} {street}{slash}{ordinary} {suffixes}": 3
    "{surnames}{slash}{ordinary} {suffixes}": 3
    "{ordinal} {and} {surnames}": 2
    "{surnames} {street} at {ordinal} {street}": 1
    "{point} {number} {street}": 3
    "{prefixes} {stem}": 4
    "{stem} {side}": 3
    "{stem} ({surnames} {street})": 2
    "{given_names} {surnames} {street}": 2
    "{given_names} {letter}. {surnames} {suffixes}": 1
    "{spanish} {given_names}": 2
    "{surnames} International Airport": 1
    "University of {town}": 1
    "{letter}{letter}{letter} {suffixes}": 1
    "Avenue {letter}": 1
    "Terminal {digit}": 1
    "Pier {number}": 1
  continental:
    "{foreign}": 14
    "{accented}": 6
    "{square} {foreign}": 6
    "{square} {of} {foreign}": 6
    "{square} {of} {accented}": 3
    "{foreign} {of} {accented}": 3
    "{given_names} {surnames}": 3
    "{spanish} {given_names}": 2
    "Saint-{given_names}": 1
    "{foreign}{slash}{accented}": 3
    "{invented}{compound}": 5
    "{square} d'{vowel_name}": 1
    "{stem} {quarter}": 4
    "{number} de {foreign}": 1
    "{foreign} T{digit}": 1
    "{foreign}, {invented}{compound}": 1
  invented:
    "{invented}": 10
    "{invented}{endings}": 12
    "{invented} {suffixes}": 20
    "{invented} {invented}": 3
    "{invented} {on} {invented}": 3
    "{prefixes} {invented}": 2
    "{stem} {side}": 2
  japanese:
    "{kanji}{kanji}": 8
    "{kanji}{kanji}{stop}": 8
    "{kanji}{kanji}町{digit}丁目": 3
    "{stem}{stop}": 3
    "{bearing}{stem}": 2
    "{kana}{kana}{kana}{kana}{stop}": 2

lines:
  british:
    "{line_words}{line_ending}": 12
    "{stem}{line_ending}": 5
    "{town}{line_ending}": 2
    "{ordinary}{line_ending}": 2
    "{stem} {and} {line_words}{line_ending}": 3
    "{town} & {town}{line_ending}": 2
    "{prefixes} {town}{line_ending}": 2
    "{town} {railway}": 2
    "{colour}{line_ending}": 2
  american:
    "{colour}{line_ending}": 10
    "{letter}{line_ending}": 5
    "{digit}{line_ending}": 4
    "{number}{letter}": 1
    "{letter}{number}": 1
    "Route {number}": 1
    "{stem} - {stem}": 3
    "{stem} to {town}": 1
    "{stem}{line_ending}": 2
    "{surnames} {street} {service}": 2
    "{line_words} {service}": 2
    "{service}": 1
  continental:
    "{linea} {number}": 6
    "{linea} {letter}": 2
    "{mode}{digit}": 6
    "{number}": 3
    "{stem} - {stem}": 2
    "{foreign}{line_ending}": 1
  invented:
    "{colour} {line_words}{line_ending}": 8
    "{colour} {invented}{line_ending}": 6
    "{invented}{line_ending}": 4
    "{line_words} {ordinary}{line_ending}": 2
    "{stem}{line_ending}": 2
  japanese:
    "{kanji}{kanji}線": 4
    "{stem}線": 2
    "{number}系統": 1

# A network ends all its lines in one of these ways.
line_endings:
  british: [" Line", " Line", ""]
  american: [" Line", ""]
  continental: [""]
  invented: ["", "", " Line"]
  japanese: [""]
  mixed: [" Line", ""]

# Choices are parted by "|".
fields:
  town: "{root}{endings}|{root}{endings}|{root}{endings}|{surnames}"
  root: "Ash|Al|Bar|Beck|Black|Brad|Bram|Brent|Brom|Buck|Cam|Carl|Chel|Chis|Clap|Col|Cran|Dal|\
    Dun|East|Ed|Elm|Fair|Farn|Fen|Glen|Graf|Had|Ham|Har|Hazel|Hol|Hun|Il|Ken|Kil|King|Lang|Lew|\
    Lin|Mar|Mel|Mill|Mor|New|Nor|Oak|Pad|Pen|Pres|Rad|Red|Rich|Rom|Rother|Sand|Shel|Stan|Stock|\
    Strat|Sut|Thorn|Tot|Twy|Wal|War|Wem|Whit|Wil|Win|Wood|Wool|Yar"
  side: "East|West|North|South|Central|Junction|Parkway|Broadway|Town|High Street"
  saint: "St|St.|St.|Saint"
  and: "&|&|and"
  joint: "-on-the-|-by-|-upon-| on | on the | in the |-le-"
  "on": "on|upon|under|of|by"
  street: "St|St|St|Street|St.|Av|Av|Ave|Avenue|Blvd|Rd|Pkwy|Sq|Pl|Hwy"
  slash: "/| / | - | - |-|–"
  point: "E|W|N|S|East|West|Beach|Bay"
  digit: "1|2|3|4|5|6|7|8|9"
  spanish: "San|Santa|Santo|Los|El|La"
  square: "Plaza|Puerta|Avenida|Place|Porte|Gare|Pont|Rue|Piazza|Via|Praça|Parque|Campo|Avda.|Château"
  of: "de|de|del|de la|du|des|di|do|de los|am|an der"
  compound: "straße|platz|brücke|gasse|er Tor|er Allee|plein|gatan|torg|vej|ská|hof"
  quarter: "Norte|Sur|Nord|Süd|Ost|Centro|Centrale|Hbf|Est|Ouest|II"
  accented: "{invented}{accent}|{invented}{accent}{coda}"
  accent: "é|ón|ía|ès|ñez|ão|ü|ö|å|ø|á|ény|ów|ça"
  vowel_name: "A{onset}{vowel}{coda}|I{onset}{vowel}|O{onset}{vowel}{coda}"
  syllables: "{onset}{vowel}{coda}|{onset}{vowel}{coda}|{onset}{vowel}{onset}{vowel}{coda}|\
    {onset}{vowel}{coda}{vowel}{coda}"
  onset: "b|bl|br|c|ch|cl|cr|d|dr|f|fl|fr|g|gl|gr|h|j|k|kn|l|m|n|p|ph|pl|pr|qu|r|s|sc|sh|sk|sl|\
    sm|sn|sp|spr|st|str|sw|t|th|thr|tr|tw|v|w|wh|wr|y|z"
  vowel: "a|a|a|e|e|e|i|i|o|o|o|u|u|y|ai|au|ea|ee|ei|ia|ie|io|oa|oo|ou|ue|uo"
  coda: "b|ck|d|ff|ft|g|gh|k|l|l|ld|ll|lt|m|mp|n|n|nd|ng|nk|nt|p|r|r|rd|rk|rm|rn|rt|s|sh|sk|ss|\
    st|t|tch|th|v|w|x|z"
  kanji: "山|川|田|本|中|大|小|高|新|宮|島|崎|橋|原|野|沢|井|松|竹|桜|石|金|水|日|月|白|黒|青|\
    赤|神|寺|港|浜|谷|森|林|岡|坂|池|泉|長|福|富|吉|清|若|千|八|三|鶴"
  kana: "ア|イ|カ|キ|コ|サ|シ|タ|ト|ナ|ニ|ハ|マ|ミ|モ|ラ|リ|ル|さ|く|ら|み|ど|り"
  stop: "駅前|町|前|入口|公園|団地|通|小学校前|病院前|中央|温泉|台"
  bearing: "東|西|南|北|新|上|下"
  railway: "Light Railway|Overground|Tramway|Branch|Loop|Shuttle"
  service: "Express|Local|Limited|Shuttle|Crosstown|Rapid|Bullet"
  linea: "Línea|Linea|Ligne|Linie|Line|Linha|Tram"
  mode: "U|S|M|L|T|RER |ML"

demo: [
  Market Cross, Guildhall, Old Foundry, Ashford Park, Ashford Park West, Queen's Gate, Larkhill,
  Bramley Green, Fenwick, Orchard Road, Millbrook, Harbour, Lighthouse Point, Castle Hill,
  St Anne's, Cathedral, Weaver Street, Kingsmead, North Kingsmead, Hazelwood, Thornbury,
  Beacon Heath, Exchange, Museum, University, Botanic Gardens, Elmstead, Redcliffe, Sandgate,
  Fox & Hounds, Walton-on-the-Hill, Riverside, Ferry Lane, Tanner's Yard, Canal Street, Oakfield,
  Stanmoor, Stanmoor East, Chapel End, Hollybush, Priory, Corn Hill, Albion Square, Theatre Royal,
  Union Wharf, Whitmore, Cranford, Airport Terminal 1, Airport Terminal 2, Mill Pond, Abbey Fields,
  Southwell, Primrose Vale, Stadium, Langley Junction, Observatory, Woolpack, Marlow Bridge,
  Greyfriars, Heron Quay,
  Crosstown Line, Harbour Line, Meridian Line, Abbey & Castle Line, Garden Line, Regent Line]
