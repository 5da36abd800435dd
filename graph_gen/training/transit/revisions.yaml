# Model-written. Where the grammar's questions get another label than their version 1 plan.

# The first that fits gives the plan. `words` is sought in the question, with @ for each name.
# X and Y are its two names, in the order said; where `words` is given, the origin is X.
plans:
  - families: [same_line]
    words: &ride 'chang|transfer|direct|\bstay|remain|seat|straight|swap|switch|sit tight|get off|alight|@(?![^@]*(also go|extend))[^@]*\bto (the |station )?@|\b(to|reach) (the |station )?@.* from |(reached|reachable|accessible) from'
    plan: X.distance(Y, by="changes") == 0
  - families: [shared_lines]
    words: *ride
    plan: all("line").where(X.distance(Y, only=it) is not None)
  - families: [interchanges]
    words: &change '\b(chang(e|ing)|transfer(?! (point|station|stop))|transferring|switch|swap|hop|jump|cross over|trade|get off|onto|interchange from)\b'
    needs_transfers: true
    plan: X.follow("@on") & (Y.follow("@on") | Y.follow("@on").follow("transfer"))
  - families: [interchange_count]
    words: *change
    needs_transfers: true
    plan: (X.follow("@on") & (Y.follow("@on") | Y.follow("@on").follow("transfer"))).count()
  - families: [lines_meet]
    words: *change
    needs_transfers: true
    plan: (X.follow("@on") & (Y.follow("@on") | Y.follow("@on").follow("transfer"))).exists()
  - families: [longer_of_two]
    plan: (X | Y).highest(it.follow("@on").count())
  - families: [one_apart]
    plan: X.count_between(Y) == 1

# Questions about one link, in lower case, with @ for each station and # for any other name.
# Those with `one_way` words and no `either_way` words take a direction from what stands just
# before each station. They are left out where that tells nothing, or disagrees.
directions:
  families: [adjacent, adjacent_on_line, neighbours, neighbours_on_line, neighbour_count]
  either_way: '\b(before|after|preced\w+|follow\w*|previous|prev|successors?|predecessors?),? (or|and|/) |\bor (\w+ ){0,3}(after|before)|(each|every|any|either|both|of|or|ignoring) directions?|(either|each|both) (way|side|approach)|up or down|(after|behind) (the )?other|each other|one another|the other''s|adjacen|adjoin|neighbo|next to\b|next.door|beside|consecutive|successive|(?<!line )\b(join|link|tie|connect)(s|ing)? @ (to|with)'
  one_way: '\b(next|after|before|follow\w*|preced\w+|succeeded|successor|predecessor|previous|prior|first|last|past|beyond|short of|shy of|reach\w*|accessible|into|leav\w+|out of|ride|rode|riding|go|went|travel|lead\w*|then|ahead|get to|(get|take|land|bring) me|(lands|puts) me)\b|\bto @'
  before_origin: '\b(after|from|leaving|leave|departing|out of|follows?|past|beyond|successor of|preceded( \w+)? by|(i''m|i am|we''re|get on|hop on|jump on|board|close|shut) at)'
  before_destination: '\b(before|precedes?|(followed|succeeded)( \w+)? by|short of|shy of|predecessor of|(previous|preceding|prior) \w+ to|into)|@ to'

# The headings in unanswerable.txt of what is no question about the graph.
no_question: [Commands, Small talk, Other subjects, Fragments, Gibberish, Travel matters outside the graph]
# Those under which no lacking words are sought.
unmarked: [Commands, Small talk, Other subjects, Fragments, Gibberish, Two questions at once]

# These ask for something that can be given, beside what is lacking. They are left out.
partly_answerable: '(find a|which|many) routes? from|itinerary|where can I get to| and near|^how do I get (from|to)'

# The families in which a yes or no that the network lacks leaves nothing to answer.
about_a_flag: [has_value, has_facility, stations_where, count_where, line_where, line_count_where, any_on_line, all_on_line, nearest_where]
# Amenities that have a near synonym among the others, so that a network may not truly lack them.
synonymous: 'access|step|wheel|barrier|board|lift|elevator|ramp|toilet|restroom|park|bike|cycle|rail|caf|coffee|atm|cash|seat|bench|shel|canopy|cover|shop|store|kiosk|staff|mann|gate|luggage|inform|help|heat|air|light|lit\b|water|charg|power|cctv|monit|secur|guard|patrol|reno|refurb|modern|upgrad|dog|pet|hist|listed|protect|contactless|underground|sunken|solar|flood'

# Words for what no generated network has. An unanswerable wording with none of them is left out.
lacking:
  - ^why
  - (?<=^who )(designed|built|named|chose|decided|invented|drives|manages|cleans)
  - named after
  - how often
  - how frequently
  - what time
  - (next|last|first) (train|departure)s?(?= (from|at|to|out of|leave|due))
  - trains (an hour|per hour|a day)
  - (fares?|prices?|costs?|refund|discount|budget|revenue|rent)
  - (timetable|opening hours|departure times|headway|frequency)
  - (delays|delayed|cancellations|cancelled|breakdowns|complaints|thefts|crime|accidents)
  - (weather|speed limit|top speed|history|phone number|postcode|photos|reviews)
  - (hotels?|pubs?|museums?|schools|drivers|rolling stock|carriages?)
  - (which|what) platform
  - (pronounce|famous for|get its name|named for|favourite|recommend|do you (like|prefer))
  - worth (a visit|visiting|seeing|the trip|getting off at)
  - (nicer|nicest|prettier|prettiest|ugliest|posher|most beautiful|funniest|strangest)
  - (cheap|cheaper|cheapest|cheaply|dearer|(more |least )?expensive|pounds|dollars|euros|fiver|tenner)
  - ((?<!got )(?<!bought my )tickets?(?! (machine|office|gate|barrier|window))|day pass|pay|paid|money|funding|profit|profitable)
  - (walking distance|walking time|minute walk|on foot)
  - (?:(?<=can I )|(?<=do I )|(?<=should I ))(walk|drive|cycle|swim)(?! to from)
  - (by (car|bike|taxi|road)|(walking|driving|cycling) (directions|routes|distance)|taxi(?! rank))
  - ((good|decent|cheap) (restaurants?|supermarket)|cemetery|golf course|attractions|sights|landmarks|tourists)
  - my (house|home|flat|office|current location|location)
  - (delayed|disrupted|disruptions?|engineering works|strike|on time|punctual|punctuality|incidents)
  - (rush hour|at peak times|in the peak|on Sundays?|on bank holidays|Christmas( Day)?|at weekends|match days)
  - (originally|formerly|used? to be|in the old days|back then|before the (war|extension|refurbishment|rebuild))
  - (last (year|century|summer)|(ten|twenty|fifty) years ago|a (decade|century) ago|yesterday)
  - (next (year|spring)|in (the )?future|in ten years|(by|in) 20[345][05]|after the (upgrade|extension|works))
  - (demolished|renamed|bombed|evacuated|caught fire|out of order|wifi password|raining|snowing)
  - (open|closed|shut|running|working|operating|busy|crowded|packed) (today|tonight|tomorrow|right now|now|this weekend|at the moment|late)
  - (departures|train times|live arrivals|closing time|wait time|waiting time|signalling)
  - (population|mayor|councillor|residents|house prices|carbon footprint|calories|electricity)
  - (centrality|PageRank|clustering coefficient|planar|bipartite|spanning tree|Hamiltonian)
  - (percentage|percent|proportion|fraction|ratio|probability|correlation|standard deviation|variance)
