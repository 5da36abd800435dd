# Model-written. The families of transit questions; docs/families.md says what each answer means.
#   plan     in the text form, or null if there is none. Its capital letters are slots:
#            A B C stations   L M lines   K a number   E the first letter of a station's name
#            it.P it.Q it.S it.R conditions, and it.F one on a yes-or-no attribute
#            T a station's attribute, Z one that is a number, N one that is an amount; U a line's
#   says     its wordings. (a|b|) is one of those. The last line is kept for `test_wording`.
#            conditions.py lists the forms of a condition, such as {P.are}.
#   steps    how far each station may lie from one that the question is built around; 0 for A,
#            and near or far for the others, unless given
#   needs    what the network must record: `times` of links, `places` of stations, or `amounts`
#   aboard   whether its stations must be on L
#   numbers  what K may be          weight   how often it is drawn, 1 unless given

# Names and links
exists:
  plan: A.exists()
  weight: 1.5
  says: |
    Is there a station (called|named) {A.bare}?
    Does the network have a station (called|named) {A.bare}?
    Is {A.bare} the name of a station?
line_exists:
  plan: L.exists()
  says: |
    Is there a line (called|named) {L.bare}?
    Does the network have a line (called|named) {L.bare}?
    Is {L.bare} the name of a line?
adjacent:
  plan: (A.follow("link") & B).exists()
  steps: &beside {B: [1]}
  says: |
    Is {A} (next to|adjacent to) {B}?
    Are {A} and {B} (adjacent|next to each other|neighbouring stations)?
    Is {B} one of the stations next to {A}?
adjacent_on_line:
  plan: (A.follow("link", only=L) & B).exists()
  steps: *beside
  aboard: true
  says: |
    Is {A} (next to|adjacent to) {B} on {L}?
    Are {A} and {B} (adjacent|next to each other) on {L}?
    Are {A} and {B} consecutive stops on {L}?
neighbours:
  plan: A.follow("link")
  says: |
    (Which|What) stations are (next to|adjacent to) {A}?
    (List|Name|Show me) the stations (next to|adjacent to) {A}.
    What are the neighbours of {A}?
neighbour_count:
  plan: A.follow("link").count()
  says: |
    How many stations are (next to|adjacent to) {A}?
    How many (neighbours|neighbouring stations) does {A} have?
    Count the stations next to {A}.
neighbour_where:
  plan: A.follow("link").where(it.P)
  steps: &next {A: [1]}
  says: |
    Which stations (next to|adjacent to) {A} {P.are}?
    (List|Name) the stations next to {A} that {P.are}.
    Which of the neighbours of {A} {P.are}?
neighbours_on_line:
  plan: A.follow("link", only=L)
  aboard: true
  says: |
    Which stations are (next to|adjacent to) {A} on {L}?
    On {L}, which stations are next to {A}?
    What are the neighbours of {A} on {L}?
common_neighbour:
  plan: A.follow("link") & B.follow("link")
  steps: {B: [2]}
  says: |
    Which (station is|stations are) (next to|adjacent to) both {A} and {B}?
    Which neighbours do {A} and {B} have in common?
    Name the stations that are adjacent to both {A} and {B}.

# Lines
lines_of:
  plan: A.follow("@on")
  says: |
    (Which|What) lines (serve|stop at|call at|go through) {A}?
    (Which|What) lines is {A} on?
    List the lines that stop at {A}.
line_count:
  plan: A.follow("@on").count()
  says: |
    How many lines (serve|stop at|call at|go through) {A}?
    How many lines is {A} on?
    Count the lines that stop at {A}.
on_line:
  plan: (A.follow("@on") & L).exists()
  says: |
    Is {A} on {L}?
    Does {L} (serve|stop at|call at|go through) {A}?
    Can I catch {L} at {A}?
same_line:
  plan: (A.follow("@on") & B.follow("@on")).exists()
  says: |
    Are {A} and {B} on the same line?
    Is there a line that (serves|stops at) both {A} and {B}?
    Do {A} and {B} have a line in common?
shared_lines:
  plan: A.follow("@on") & B.follow("@on")
  aboard: true
  says: |
    Which lines (serve|stop at|call at) both {A} and {B}?
    Which lines do {A} and {B} (share|have in common)?
    List the lines that go through both {A} and {B}.
lines_of_neighbours:
  plan: A.follow("link").follow("@on")
  says: |
    Which lines (serve|stop at) the stations next to {A}?
    Which lines are the neighbours of {A} on?
    List the lines that stop at any station next to {A}.
line_stations:
  plan: L.follow("@on")
  says: |
    (Which|What) stations are on {L}?
    (List|Name|Show me) (the|all the) stations on {L}.
    Where does {L} stop?
line_size:
  plan: L.follow("@on").count()
  says: |
    How many (stations|stops) are (on|there on) {L}?
    How many stations does {L} (have|serve)?
    Count the stations on {L}.
interchanges:
  plan: L.follow("@on") & M.follow("@on")
  says: |
    Which stations are on both {L} and {M}?
    Which stations does {L} share with {M}?
    At which stations does {L} meet {M}?
interchange_count:
  plan: (L.follow("@on") & M.follow("@on")).count()
  says: |
    How many stations are on both {L} and {M}?
    How many stations does {L} share with {M}?
    At how many stations does {L} meet {M}?
lines_meet:
  plan: (L.follow("@on") & M.follow("@on")).exists()
  says: |
    Do {L} and {M} (share a station|have a station in common)?
    Is there a station that is on both {L} and {M}?
    Does {L} meet {M} anywhere?
line_minus_line:
  plan: L.follow("@on") - M.follow("@on")
  says: |
    Which stations are on {L} but not on {M}?
    (List|Name) the stations on {L} that are not on {M}.
    Where does {L} stop that {M} does not?
crossing_lines:
  plan: L.follow("@on").follow("@on") - L
  says: |
    Which (lines|other lines) share a station with {L}?
    Which lines does {L} meet?
    List the lines that have a station in common with {L}.
termini:
  plan: L.follow("@on").where(it.follow("link", only=L).count() == 1)
  says: |
    What are the (termini|end stations) of {L}?
    Which stations are at the ends of {L}?
    Where does {L} terminate?
longer_line:
  plan: L.follow("@on").count() > M.follow("@on").count()
  says: |
    Does {L} have more (stations|stops) than {M}?
    Are there more stations on {L} than on {M}?
    Does {L} serve more stations than {M} does?
shorter_line:
  plan: L.follow("@on").count() < M.follow("@on").count()
  says: |
    Does {L} have fewer (stations|stops) than {M}?
    Are there fewer stations on {L} than on {M}?
    Does {L} serve fewer stations than {M} does?
longer_of_two:
  plan: (L | M).highest(it.follow("@on").count())
  says: |
    Which has more (stations|stops), {L} or {M}?
    Which of {L} and {M} has more stations?
    Of {L} and {M}, which serves more stations?
longest_line:
  plan: all("line").highest(it.follow("@on").count())
  weight: &rare 0.3
  says: |
    Which line (has|serves) the most stations?
    Name the line with the most stops.
    Which line has the largest number of stations?
shortest_line:
  plan: all("line").lowest(it.follow("@on").count())
  weight: *rare
  says: |
    Which line (has|serves) the fewest stations?
    Name the line with the fewest stops.
    Which line has the smallest number of stations?
most_lines:
  plan: all("station").highest(it.follow("@on").count())
  weight: *rare
  says: |
    Which station is (on|served by) the most lines?
    At which station do the most lines stop?
    Name the station with the most lines.
more_lines:
  plan: A.follow("@on").count() > B.follow("@on").count()
  says: |
    Is {A} (on|served by) more lines than {B}?
    Do more lines stop at {A} than at {B}?
    Does {A} have more lines than {B}?
is_interchange:
  plan: A.follow("@on").count() > 1
  says: |
    Is {A} (on|served by) more than one line?
    Is {A} an interchange?
    Does more than one line stop at {A}?
all_stations:
  plan: all("station")
  weight: *rare
  says: |
    (List|Name|Show me) all the stations.
    What stations are there?
    Which stations does the network have?
all_lines:
  plan: all("line")
  weight: *rare
  says: |
    (List|Name|Show me) all the lines.
    What lines are there?
    Which lines does the network have?
station_total:
  plan: all("station").count()
  weight: *rare
  says: |
    How many stations are there( in total| in the network|)?
    What is the total number of stations?
    How many stations does the network have?
line_total:
  plan: all("line").count()
  weight: *rare
  says: |
    How many lines are there( in total| in the network|)?
    What is the total number of lines?
    How many lines does the network have?

# Attributes
attribute:
  plan: A.T
  weight: 1.5
  says: |
    {T.asks}
    Tell me the {T.one} (of|for) {A}.
    What {T.one} is recorded for {A}?
line_attribute:
  plan: L.U
  says: |
    What is the {U.one} of {L}?
    Tell me the {U.one} of {L}.
    What {U.one} is recorded for {L}?
has_value:
  plan: A.P
  weight: 1.5
  says: |
    {P.does} {A} {P.be}?
    (Is it true that|Do you know whether) {A} {P.is_}?
    Tell me whether {A} {P.is_}.
has_facility:
  plan: A.F
  says: |
    {F.does} {A} {F.be}?
    (Is it true that|Do you know whether) {A} {F.is_}?
    Tell me whether {A} {F.is_}.
same_value:
  plan: A.T == B.T
  steps: {B: [1, 2, 4]}
  says: |
    {T.same}
    Is the {T.one} the same at {A} as at {B}?
    Do {A} and {B} share the same {T.one}?
stations_where:
  plan: all("station").where(it.P)
  weight: &common 1.6
  says: |
    (Which|What) stations {P.are}?
    (List|Name|Show me) (the|all the) {P.stations}.
    Find every {P.station}.
count_where:
  plan: all("station").where(it.P).count()
  weight: *common
  says: |
    How many stations {P.are}?
    Count the {P.stations}.
    What is the number of {P.stations}?
line_where:
  plan: L.follow("@on").where(it.P)
  weight: *common
  says: |
    Which stations on {L} {P.are}?
    (List|Name|Show me) the stations on {L} that {P.are}.
    On {L}, which stations {P.are}?
line_count_where:
  plan: L.follow("@on").where(it.P).count()
  weight: *common
  says: |
    How many (stations|of the stations) on {L} {P.are}?
    Count the stations on {L} that {P.are}.
    On {L}, how many stations {P.are}?
line_distinct:
  plan: L.follow("@on").groups(it.T).count()
  says: |
    How many different {T.many} are there (on|along) {L}?
    How many different {T.many} do the stations on {L} have between them?
    Count the different {T.many} along {L}.
line_values:
  plan: L.follow("@on").groups(it.T)
  says: |
    (Which|What) {T.many} are there (on|along) {L}?
    List the different {T.many} of the stations on {L}.
    Which {T.many} will I find along {L}?
line_with_most:
  plan: all("line").highest(it.follow("@on").where(it.P).count())
  says: |
    Which line (has|serves) the most {P.stations}?
    Name the line with the most {P.stations}.
    Which line has the largest number of {P.stations}?
line_without:
  plan: L.follow("@on").where(not it.P)
  says: |
    Which stations on {L} {P.are_not}?
    (List|Name) the stations on {L} that {P.are_not}.
    On {L}, which stations {P.are_not}?
line_both:
  plan: L.follow("@on").where(it.P and it.Q)
  says: |
    Which stations on {L} {P.are} and {Q.are}?
    (List|Name) the stations on {L} that {P.are} and {Q.are}.
    On {L}, which stations {P.are} and also {Q.are}?
line_count_either:
  plan: L.follow("@on").where(it.P or it.Q).count()
  says: |
    How many stations on {L} (either |){P.are} or {Q.are}?
    Count the stations on {L} that {P.are} or {Q.are}.
    On {L}, how many stations {P.are} or {Q.are}?
line_either:
  plan: L.follow("@on").where(it.P or it.Q)
  says: |
    Which stations on {L} (either |){P.are} or {Q.are}?
    (List|Name) the stations on {L} that {P.are} or {Q.are}.
    On {L}, which stations {P.are} or {Q.are}?
count_both:
  plan: all("station").where(it.P and it.Q).count()
  says: |
    How many stations {P.are} and {Q.are}?
    Count the stations that {P.are} and {Q.are}.
    How many of the {P.stations} also {Q.are}?
count_either:
  plan: all("station").where(it.P or it.Q).count()
  says: |
    How many stations (either |){P.are} or {Q.are}?
    Count the stations that {P.are} or {Q.are}.
    What is the number of stations that {P.are} or {Q.are}?
count_but_not:
  plan: all("station").where(it.P and not it.Q).count()
  says: |
    How many stations {P.are} but {Q.are_not}?
    Count the stations that {P.are} but {Q.are_not}.
    How many of the {P.stations} {Q.are_not}?
all_on_line:
  plan: not L.follow("@on").where(not it.P).exists()
  says: |
    {P.do} all the stations on {L} {P.be_many}?
    {P.does} every station on {L} {P.be}?
    Is it true that every station on {L} {P.is_}?
any_on_line:
  plan: L.follow("@on").where(it.P).exists()
  says: |
    {P.do} any of the stations on {L} {P.be_many}?
    Is there a station on {L} that {P.is_}?
    Does {L} have any {P.stations}?

# Distances and routes
hops:
  plan: A.distance(B)
  says: |
    How many stops is it from {A} to {B}?
    How many stops does it take to get from {A} to {B}?
    Starting at {A}, how many stops away is {B}?
hops_without_station:
  plan: A.distance(B, avoiding=C)
  steps: &astride {A: [1, 2, 3], B: [1, 2, 4], C: [0]}
  says: |
    How many stops is it from {A} to {B} (without going through|if I avoid) {C}?
    If trains cannot pass through {C}, how many stops is it from {A} to {B}?
    Avoiding {C}, how many stops does it take to get from {A} to {B}?
hops_without_line:
  plan: A.distance(B, without=L)
  steps: &around {A: [1, 2, 3], B: [1, 2, 4]}
  says: |
    How many stops is it from {A} to {B} (without using|if I stay off) {L}?
    If {L} is closed, how many stops is it from {A} to {B}?
    Without {L}, how many stops does it take to get from {A} to {B}?
hops_avoiding:
  plan: A.distance(B, avoiding=all("station").where(it.P))
  steps: *around
  says: |
    How many stops is it from {A} to {B} without passing through any {P.station}?
    How many stops is it from {A} to {B} if I avoid {P.stations} on the way?
    If I don't want to pass through {P.stations}, how many stops is it from {A} to {B}?
hops_on_line:
  plan: A.distance(B, only=L)
  aboard: true
  says: |
    How many stops is it from {A} to {B} (on|along) {L}?
    Staying on {L}, how many stops is it from {A} to {B}?
    How many stops does {L} take to get from {A} to {B}?
between:
  plan: A.count_between(B)
  says: |
    How many stations (are|lie|are there) between {A} and {B}?
    How many stations do I pass through on the way from {A} to {B}?
    How many intermediate stations are there from {A} to {B}?
between_avoiding:
  plan: A.count_between(B, avoiding=all("station").where(it.P))
  steps: *around
  says: |
    How many stations are between {A} and {B} on the shortest route that avoids {P.stations}?
    If I avoid {P.stations} on the way, how many stations do I pass between {A} and {B}?
    Going from {A} to {B} without passing through any {P.station}, how many stations are in between?
between_without_station:
  plan: A.count_between(B, avoiding=C)
  steps: *astride
  says: |
    How many stations are between {A} and {B} on the shortest route that avoids {C}?
    If I avoid {C}, how many stations do I pass between {A} and {B}?
    Going from {A} to {B} without passing through {C}, how many stations are in between?
one_apart:
  plan: A.distance(B) == 2
  steps: {B: [2]}
  says: |
    Is {B} exactly two stops from {A}?
    Is there exactly one station between {A} and {B}?
    Does the shortest trip from {A} to {B} take exactly two stops?
exact_distance:
  plan: A.distance(B) == K
  steps: {B: [K]}
  says: |
    Is {B} exactly {K} stops from {A}?
    Is it exactly {K} stops from {A} to {B}?
    Does the shortest trip from {A} to {B} take exactly {K} stops?
within:
  plan: A.within(K).count()
  says: |
    How many (stations|other stations) are within {K} stops of {A}?
    How many other stations can I reach from {A} in {K} stops or fewer?
    Count the other stations that are at most {K} stops from {A}.
within_list:
  plan: A.within(K)
  says: |
    Which stations are within {K} stops of {A}?
    Which stations can I reach from {A} in {K} stops or fewer?
    List the stations that are at most {K} stops from {A}.
within_where:
  plan: A.within(K).where(it.P)
  steps: {A: [1, 2]}
  says: |
    Which stations within {K} stops of {A} {P.are}?
    Which {P.stations} are within {K} stops of {A}?
    List the stations within {K} stops of {A} that {P.are}.
nearest_where:
  plan: A.nearest(all("station").where(it.P))
  steps: &away {A: [2, 3, 5]}
  says: |
    What is the (nearest|closest) station to {A} that {P.is_}?
    Starting from {A}, which is the nearest {P.station}?
    I'm at {A}. Where is the closest {P.station}?
nearest_both:
  plan: A.nearest(all("station").where(it.P and it.Q))
  steps: *away
  says: |
    What is the (nearest|closest) station to {A} that {P.is_} and {Q.is_}?
    Starting from {A}, which is the nearest station that {P.is_} and {Q.is_}?
    I'm at {A}. Where is the closest station that {P.is_} and {Q.is_}?
reachable:
  plan: A.distance(B) is not None
  steps: {B: [any]}
  says: |
    Can I get from {A} to {B}?
    Is there (a route|any way to get) from {A} to {B}?
    Is {B} reachable from {A}?
reachable_without_station:
  plan: A.distance(B, avoiding=C) is not None
  steps: *astride
  says: |
    Can I get from {A} to {B} without (going|passing) through {C}?
    Is there a route from {A} to {B} that avoids {C}?
    If trains cannot pass through {C}, can I still get from {A} to {B}?
reachable_without_line:
  plan: A.distance(B, without=L) is not None
  steps: *around
  says: |
    Can I get from {A} to {B} without (using|taking) {L}?
    Is there a route from {A} to {B} that does not use {L}?
    If {L} is closed, can I still get from {A} to {B}?
route:
  plan: A.route(B)
  says: |
    How do I get from {A} to {B}?
    What is the shortest (route|way) from {A} to {B}?
    Give me directions from {A} to {B}.
route_without_station:
  plan: A.route(B, avoiding=C)
  steps: *astride
  says: |
    How do I get from {A} to {B} without (going|passing) through {C}?
    What is the shortest route from {A} to {B} that avoids {C}?
    Give me directions from {A} to {B}, avoiding {C}.
route_without_line:
  plan: A.route(B, without=L)
  steps: *around
  says: |
    How do I get from {A} to {B} (without using {L}|if {L} is closed)?
    What is the shortest route from {A} to {B} that does not use {L}?
    Give me directions from {A} to {B}, staying off {L}.
route_avoiding:
  plan: A.route(B, avoiding=all("station").where(it.P))
  steps: *around
  says: |
    How do I get from {A} to {B} without passing through any {P.station}?
    What is the shortest route from {A} to {B} that avoids {P.stations}?
    Give me directions from {A} to {B}, avoiding {P.stations} on the way.
changes:
  plan: A.distance(B, by="changes")
  says: |
    How many times do I (have|need) to change to get from {A} to {B}?
    What is the smallest number of changes from {A} to {B}?
    How many changes does it take to get from {A} to {B}?
on_cycle:
  plan: A.on_cycle(along="link").exists()
  weight: 0.5
  says: |
    Is {A} (on|part of) a cycle?
    Does {A} lie on a cycle in the network?
    Is there a cycle of stations that includes {A}?
route_count:
  plan: A.route_count(B)
  steps: {B: [2, 3, 5]}
  weight: *rare
  says: |
    How many different routes are there from {A} to {B}?
    In how many ways can I get from {A} to {B} without visiting a station twice?
    Count the distinct routes from {A} to {B}.

# Any set of stations
set_list:
  plan: all("station").where(it.S)
  weight: *common
  says: |
    (List|Name|Show me|Give me) the {S.stations}.
    Which stations {S.are}?
    I'd like a list of the {S.stations}.
set_count:
  plan: all("station").where(it.S).count()
  weight: *common
  says: |
    How many stations {S.are}?
    Count the {S.stations}.
    Tell me the number of {S.stations}.
set_any:
  plan: all("station").where(it.S).exists()
  says: |
    Are there any {S.stations}?
    Is there a station that {S.is_}?
    Does the network have any {S.stations}?
set_where:
  plan: all("station").where(it.S).where(it.P)
  weight: *common
  says: |
    Which of the {S.stations} {P.are}?
    Which {S.stations} {P.are}?
    Among the {S.stations}, which {P.are}?
set_count_where:
  plan: all("station").where(it.S).where(it.P).count()
  weight: *common
  says: |
    How many of the {S.stations} {P.are}?
    How many {S.stations} {P.are}?
    Among the {S.stations}, how many {P.are}?
set_any_where:
  plan: all("station").where(it.S).where(it.P).exists()
  says: |
    {P.do} any of the {S.stations} {P.be_many}?
    {P.does} any {S.station} {P.be}?
    Among the {S.stations}, is there one that {P.is_}?
set_all:
  plan: not all("station").where(it.S).where(not it.P).exists()
  says: |
    {P.do} all the {S.stations} {P.be_many}?
    {P.does} every {S.station} {P.be}?
    Is it true that all the {S.stations} {P.are}?
set_none:
  plan: not all("station").where(it.S).where(it.P).exists()
  says: |
    Is it true that none of the {S.stations} {P.are}?
    Is it (true|the case) that no {S.station} {P.is_}?
    Am I right that none of the {S.stations} {P.are}?
set_lines:
  plan: all("station").where(it.S).follow("@on")
  says: |
    Which lines serve at least one {S.station}?
    List the lines that serve any {S.station}.
    Which lines have a station that {S.is_}?
set_line_count:
  plan: all("station").where(it.S).follow("@on").count()
  says: |
    How many lines serve at least one {S.station}?
    Count the lines that serve any {S.station}.
    How many lines have a station that {S.is_}?
set_values:
  plan: all("station").where(it.S).groups(it.T)
  says: |
    (Which|What) {T.many} are there among the {S.stations}?
    List the different {T.many} of the {S.stations}.
    Which {T.many} will I find among the {S.stations}?
set_distinct:
  plan: all("station").where(it.S).groups(it.T).count()
  says: |
    How many different {T.many} are there among the {S.stations}?
    Count the different {T.many} among the {S.stations}.
    Among the {S.stations}, how many different {T.many} are there?
set_line_with_most:
  plan: all("line").highest(it.follow("@on").where(it.S).count())
  says: |
    Which line (serves|stops at) the most {S.stations}?
    Which line has the greatest number of {S.stations}?
    On which line are there the most {S.stations}?
set_nearest:
  plan: A.nearest(all("station").where(it.S))
  steps: *away
  says: |
    Which of the {S.stations} is (nearest|closest) to {A}?
    Starting from {A}, which is the nearest {S.station}?
    Of the {S.stations}, which is the fewest stops from {A}?
set_nearest_distance:
  plan: A.distance(all("station").where(it.S))
  steps: *away
  says: |
    How many stops is it from {A} to the (nearest|closest) {S.station}?
    Starting from {A}, how many stops away is the nearest {S.station}?
    I'm at {A}. How many stops is it to the closest {S.station}?
set_more:
  plan: all("station").where(it.S).count() > all("station").where(it.R).count()
  says: |
    Are there more {S.stations} than {R.stations}?
    Does the network have more {S.stations} than {R.stations}?
    Do the {S.stations} outnumber the {R.stations}?
set_fewer:
  plan: all("station").where(it.S).count() < all("station").where(it.R).count()
  says: |
    Are there fewer {S.stations} than {R.stations}?
    Does the network have fewer {S.stations} than {R.stations}?
    Is the number of {S.stations} smaller than the number of {R.stations}?
set_equal:
  plan: all("station").where(it.S).count() == all("station").where(it.R).count()
  weight: 0.5
  says: |
    Are there exactly as many {S.stations} as {R.stations}?
    Does the network have exactly as many {S.stations} as {R.stations}?
    Is the number of {S.stations} equal to the number of {R.stations}?
set_more_than:
  plan: all("station").where(it.S).count() > K
  numbers: &sizes [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50]
  says: |
    Are there (more than|over) {K} {S.stations}?
    Does the network have more than {K} {S.stations}?
    Is the number of {S.stations} greater than {K}?
set_fewer_than:
  plan: all("station").where(it.S).count() < K
  numbers: *sizes
  says: |
    Are there fewer than {K} {S.stations}?
    Does the network have fewer than {K} {S.stations}?
    Is the number of {S.stations} less than {K}?
set_exactly:
  plan: all("station").where(it.S).count() == K
  numbers: [2, 2, 3, 4, 5]
  weight: 0.5
  says: |
    Are there exactly {K} {S.stations}?
    Does the network have exactly {K} {S.stations}?
    Is the number of {S.stations} exactly {K}?

# Journeys
route_via:
  plan: A.route(B, via=C)
  steps: &detour {A: [2, 3, 5], B: [2, 3, 5], C: [0]}
  weight: 0.5
  says: |
    How do I get from {A} to {B} (via|by way of) {C}?
    What is the shortest route from {A} to {B} that goes through {C}?
    Give me directions from {A} to {B}, stopping at {C} on the way.
hops_via:
  plan: A.distance(B, via=C)
  steps: *detour
  weight: 0.5
  says: |
    How many stops is it from {A} to {B} (via|by way of) {C}?
    If I go through {C}, how many stops is it from {A} to {B}?
    How many stops does it take to get from {A} to {B} if I have to call at {C}?
route_fewest_changes:
  plan: A.route(B, by="changes")
  weight: 0.1
  says: |
    How do I get from {A} to {B} with (the fewest changes|as few changes as possible)?
    Which route from {A} to {B} has the fewest changes?
    Give me directions from {A} to {B}, changing as little as possible.
must_change:
  plan: A.distance(B, by="changes") > 0
  says: |
    Do I (have|need) to change (trains|lines) to get from {A} to {B}?
    Does the journey from {A} to {B} require a change?
    Will I have to change on the way from {A} to {B}?
stations_between:
  plan: A.between(B, only=L)
  aboard: true
  says: |
    Which stations (are|lie) between {A} and {B} on {L}?
    Which stations does {L} pass through between {A} and {B}?
    List the stops between {A} and {B} on {L}.
next_stop:
  plan: A.next_stop(B, only=L)
  aboard: true
  says: |
    On {L}, what is the next stop after {A} towards {B}?
    Taking {L} from {A} to {B}, which station do I come to first?
    I'm on {L} at {A}, heading for {B}. What is the next stop?
within_distance:
  plan: A.distance(B) <= K
  steps: {B: [K]}
  says: |
    Is {B} within {K} stops of {A}?
    Can I get from {A} to {B} in {K} stops or fewer?
    Is it at most {K} stops from {A} to {B}?
nearer_of_two:
  plan: (B | C).lowest(A.distance(it))
  says: |
    Which is fewer stops from {A}, {B} or {C}?
    Starting from {A}, which is (nearer|closer), {B} or {C}?
    Which of {B} and {C} can I reach from {A} in fewer stops?
furthest:
  plan: A.within().highest(A.distance(it))
  weight: *rare
  says: |
    Which station is the most stops (from|away from) {A}?
    Starting from {A}, which station takes the most stops to reach?
    Counting stops, which station is furthest from {A}?
line_in_order:
  plan: L.in_order()
  weight: 0.5
  says: |
    (List|Name|Show me) the (stations|stops) on {L} in order.
    What are the stops on {L}, in order?
    Give me the stations of {L} in sequence.
cut_off:
  plan: cut_off(A)
  weight: 0.15
  says: |
    Which stations are cut off if {A} closes?
    If {A} were closed, which stations would be cut off from the rest of the network?
    Which stations would the closure of {A} cut off?

# Where links have times, or stations have coordinates
journey_time:
  needs: times
  plan: A.distance(B, by="time")
  says: |
    How long does it take to get from {A} to {B}?
    How many minutes is it from {A} to {B}?
    What is the journey time from {A} to {B}?
fastest_route:
  needs: times
  plan: A.route(B, by="time")
  says: |
    What is the (fastest|quickest) (route|way) from {A} to {B}?
    How do I get from {A} to {B} as quickly as possible?
    Give me the quickest journey from {A} to {B}.
within_time:
  needs: times
  plan: A.within(K, by="time")
  numbers: [5, 8, 10, 12, 15, 20]
  says: |
    Which stations are within {K} minutes of {A}?
    Which stations can I reach from {A} in {K} minutes or less?
    List the stations that are at most {K} minutes from {A}.
straight_line:
  needs: places
  plan: A.apart(B)
  says: |
    How far is {A} from {B} (as the crow flies|in a straight line)?
    What is the straight-line distance between {A} and {B}?
    As the crow flies, how far apart are {A} and {B}?
further_north:
  needs: places
  plan: A.latitude > B.latitude
  says: |
    Is {A} (north of|further north than) {B}?
    Does {A} lie to the north of {B}?
    Is {B} further south than {A}?

# Rankings, groups and tables
second_longest_line:
  plan: all("line").highest(it.follow("@on").count(), place=2)
  weight: *rare
  says: |
    Which line has the second most (stations|stops)?
    Name the line with the second largest number of stations.
    By number of stations, which is the second longest line?
top_lines:
  plan: all("line").descending(it.follow("@on").count(), count=K)
  weight: 0.5
  says: |
    Which {K} lines have the most (stations|stops)?
    List the {K} lines with the most stations.
    What are the top {K} lines by number of stations?
line_sizes:
  plan: all("line").table(it.follow("@on").count())
  weight: *rare
  says: |
    How many stations does each line have?
    List the lines with the number of stations on each.
    For each line, how many stops are there?
lines_over:
  plan: all("line").where(it.follow("@on").count() > K)
  numbers: [5, 6, 8, 10, 12, 15, 20]
  weight: 0.5
  says: |
    Which lines have (more than|over) {K} (stations|stops)?
    List the lines with more than {K} stations.
    Which lines serve more than {K} stations?
line_interchanges:
  plan: L.follow("@on").where(it.follow("@on").count() > 1)
  says: |
    Which stations on {L} are (interchanges|served by another line too)?
    List the interchanges on {L}.
    Which stations does {L} share with other lines?
lines_not_at:
  plan: all("line") - A.follow("@on")
  weight: 0.5
  says: |
    Which lines (do not|don't) (serve|stop at) {A}?
    List the lines that do not stop at {A}.
    Which lines is {A} not on?
commonest_value:
  plan: L.follow("@on").groups(it.T).highest(it.count())
  says: |
    What is the most common {T.one} (on|among the stations on) {L}?
    Which {T.one} is most common along {L}?
    On {L}, which {T.one} has the most stations?
count_per_value:
  plan: L.follow("@on").groups(it.T).table(it.count())
  says: |
    Count the stations on {L} by {T.one}.
    How many stations on {L} are there for each {T.one}?
    Break down the stations on {L} by {T.one}.
line_table:
  plan: L.follow("@on").table(it.T)
  says: |
    (List|Show me) the stations on {L} with their {T.many}.
    For each station on {L}, give me the {T.one}.
    What is the {T.one} of each station on {L}?
line_maximum:
  plan: L.follow("@on").maximum(it.Z)
  says: |
    What is the highest {Z.one} of any station on {L}?
    Among the stations on {L}, what is the highest {Z.one}?
    Tell me the highest {Z.one} on {L}.
line_highest:
  needs: amounts
  plan: L.follow("@on").highest(it.N)
  says: |
    Which station on {L} has the highest {N.one}?
    Name the station on {L} with the highest {N.one}.
    On {L}, which station has the greatest {N.one}?
line_average:
  needs: amounts
  plan: L.follow("@on").average(it.N)
  says: |
    What is the average {N.one} of the stations on {L}?
    Work out the average {N.one} for the stations on {L}.
    Across the stations on {L}, what is the mean {N.one}?
name_starts:
  plan: L.follow("@on").where(it.name.starts_with(E))
  says: |
    Which stations on {L} (start|begin) with (the letter |){E}?
    List the stations on {L} whose names begin with {E}.
    On {L}, which station names start with {E}?

unsupported:
  plan: null
  says: |
    How much (is a ticket|does it cost to travel) from {A} to {B}?
    When is the (first|last|next) train (from|to) {A}?
    (Are there any delays|Is there a good service|Are there engineering works) on {L} (today|right now|this weekend)?
    (Book me a ticket|Find me a taxi) from {A} to {B}.
    What is the weather like at {A}?
    How often do trains run on {L}?
    Who designed {A}?
