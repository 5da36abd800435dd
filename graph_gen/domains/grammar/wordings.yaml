# Model-written. The frames of the question grammar, one a line.
#   {slot}   filled by the grammar; a frame is used only when all its slots are given
#   (a|b|)   one of these, perhaps nothing      <key>   one of that key's frames
#   a~       "a" or "an"                        3*      three times as likely

# How often each family of questions is drawn: the methods of `Asker`.
asks: |
  13* one_step
  8* chain
  8* by_role
  4* fronted
  26* filtered
  6* two_ways
  3* everything
  excepting
  4* fellows
  9* whether
  3* in_common
  is_there
  2* all_of
  9* attribute
  7* attribute_of_set
  3* about
  3* with_columns
  3* distinct
  11* superlative
  2* which_of_two
  4* top
  4* sorted_by
  8* aggregate
  aggregate_count
  4* per_node
  8* per_value
  9* of_edges
  11* on_edge
  4* path
  26* of_role
  20* of_class
  4* in_class
  3* those_that_do
  16* two_named
  4* side_by_side
  24* across
  6* alongside
  5* twice_tied
  10* same_kind
  11* by_age
  10* by_edge_value
  7* partner
  3* outside
  2* spelt
  4* column_last
  3* common_values
  34* wrong_wh
asks with a head: |
  2* just_these
  4* filtered
  3* one_step
  4* superlative
  3* aggregate
  2* per_node
  2* attribute_of_set
  top
  sorted_by
  distinct
  per_value
  column_last
asks of a loop: |
  4* one_step
  5* by_role
  side_by_side
  superlative
asks of an age: |
  3* which_of_two
  3* filtered
  2* whether
  2* top
  2* sorted_by
  2* superlative
  2* attribute_of_set
asks of an edge value: |
  3* on_edge
  3* per_node
  superlative

# Small words
show: |
  5* list
  3* show
  3* show me
  3* give me
  3* find
  2* return
  name
  get
  display
  (identify|retrieve|fetch|get me|find me|pull up|look up|bring up|print|select|provide)
  tell me
  (can|could) you (list|show me|give me|find|name)
  (I want|I need|I'd like|I'm looking for|I want to see|let me see)
tell: |
  3* give me
  2* tell me
  2* show
  show me
  2* find
  2* return
  (get|report|state|look up|display|provide)
  (I need|I want to know|I'd like to know|can you tell me|do you know)
work out: |
  3* <tell>
  (compute|calculate|work out|determine)
which: |
  3* which
  what
that: |
  3* that
  which
who: |
  3* who
  that
what is: |
  3* what is
  what's
  3* <tell>
what are: |
  what are
  <show>
and: |
  6* and
  and also
but: |
  2* but
  and
name: |
  the {noun} {name}
  {noun} {name}
  the {noun} (called|named) {name}
line name: |
  3* the {name} {noun}
  the {name}
  {name}
on a line: |
  3* is on
  is served by
  lies on
of a line: |
  2* serves
  stops at
  calls at
  passes through
ordinals: |
  second second 2nd
  third third 3rd
  fourth 4th
  fifth 5th
  sixth 6th
months: |
  January
  February
  March
  April
  May
  June
  July
  August
  September
  October
  November
  December
month: |
  4* {month} {year}
  {mon} {year}
  {iso}
day: |
  2* {day} {month} {year}
  2* {month} {day}, {year}
  2* {iso}
  {day} {mon} {year}
gap: |
  3* that {subject} {does}
  2* {subject} {does}
role: |
  3* the {role} of {of}
  2* {s} {role}

# Bounds. `amount` goes before a unit, `level` after a noun, `number` before what is counted.
plain >: |
  more than {n}
  over {n}
plain <: |
  less than {n}
  under {n}
plain ==: |
  {n}
  exactly {n}
amount >: |
  4* more than {n}
  3* over {n}
  (above|in excess of|upwards of|greater than) {n}
amount <: |
  3* less than {n}
  3* under {n}
  (below|fewer than) {n}
amount >=: |
  4* at least {n}
  2* {n} or more
  (no|not) (less|fewer) than {n}
  a minimum of {n}
amount <=: |
  3* at most {n}
  2* (no|no|not) more than {n}
  up to {n}
  {n} or (less|fewer)
  a maximum of {n}
amount ==: |
  2* {n}
  (exactly|exactly|precisely) {n}
amount !=: |
  (anything but|anything other than) {n}
level >: |
  3* (above|over) {n}
  3* (greater|higher|more|larger|bigger) than {n}
  of (more than|over) {n}
  (exceeding|in excess of|>) {n}
level <: |
  3* (below|under) {n}
  3* (less|lower|smaller) than {n}
  of (less than|under) {n}
  < {n}
level >=: |
  3* of at least {n}
  2* of {n} or (more|higher|above|over|greater)
  (no|not) (less|lower) than {n}
  (greater than or equal to|at or above|>=) {n}
  of {n} and (up|above|over)
level <=: |
  3* of at most {n}
  2* of {n} or (less|lower|below|under)
  (no|not) (more|higher|greater) than {n}
  (less than or equal to|at or below|not exceeding|<=) {n}
  of up to {n}
level ==: |
  3* of {n}
  of exactly {n}
  (equal to|=) {n}
level !=: |
  (other than|not equal to|different from) {n}
number >: |
  5* more than {n}
  2* over {n}
number <: |
  3* fewer than {n}
  2* less than {n}
  under {n}
number >=: |
  5* at least {n}
  3* {n} or more
  no (fewer|less) than {n}
  a minimum of {n}
number <=: |
  3* at most {n}
  2* (no|no|not) more than {n}
  {n} or (fewer|less)
  up to {n}
number ==: |
  4* exactly {n}
  2* {n}
  (just|only|precisely) {n}
between: |
  4* between {low} and {high}
  from {low} to {high}
  anywhere from {low} to {high}
time between: |
  4* between {low} and {high}
  2* from {low} (to|to|through|until) {high}
time >: |
  5* after {n}
  later than {n}
time <: |
  5* before {n}
  (earlier than|prior to) {n}
time >=: |
  3* since {n}
  2* {prep} {n} or (later|after)
  {prep} or after {n}
  (no|not) earlier than {n}
  from {n} (on|onwards)
time <=: |
  2* {prep} {n} or (earlier|before)
  2* {prep} or before {n}
  (no|not) later than {n}
  (up to|up to and including|by) {n}
time ==: |
  {prep} {n}
is >: |
  {more} than {other}
is <: |
  {more} than {other}
is >=: |
  at least as {plain} as {other}
  no less {plain} than {other}
is <=: |
  (no|not any) {more} than {other}
  at most as {plain} as {other}
when >: |
  2* after {other}
  (later|more recently) than {other}
when <: |
  2* before {other}
  earlier than {other}
when >=: |
  no earlier than {other}
when <=: |
  no later than {other}
count >: |
  more {many} than {other}
count <: |
  (fewer|fewer|less) {many} than {other}
count >=: |
  2* at least as many {many} as {other}
  no fewer {many} than {other}
count <=: |
  2* no more {many} than {other}
  at most as many {many} as {other}
number than >: |
  (higher|higher|greater|larger|bigger)
number than <: |
  (lower|lower|smaller)
number than >=: |
  no (lower|smaller)
number than <=: |
  no (higher|greater)
time than >: |
  (later|more recent)
time than <: |
  earlier
time than >=: |
  no earlier
time than <=: |
  no later
when of two >: |
  (later|last|more recently)
when of two <: |
  (first|earlier)
the average: |
  2* average
  the (average|mean)

# What follows "has", and what follows a noun
has than: |
  {a_noun} {than} than (that of|) {other}
has than strictly: |
  3* a~ {than} {noun} than {other}
  {a_noun} {than} than (that of|) {other}
has level: |
  6* {a_noun} {level}
  {noun} {level}
has many: |
  3* {bound} {noun}
  {noun} {level}
whose level: |
  4* whose {noun} {be} {is_level}
  where (the|) {noun} {be} {is_level}
has time: |
  {a_noun} {when}
whose time: |
  whose {noun} (is|is|falls|was) {when}
has average: |
  {a_noun} {side} (the|) average
  (an|) above-average {noun} {above}
  (a|) below-average {noun} {below}
  {a_noun} {side} the (mean|overall average)
whose average: |
  whose {noun} {be} {side} (the|) average
has value: |
  2* the {noun} {value}
  2* {noun} {value}
  {value} as (the|) {noun}
  {a_noun} of {value}
has other value: |
  {a_noun} (other than|other than|different from|that is not) {value}
  any {noun} (but|except) {value}
whose value: |
  4* whose {noun} {be} {value}
  where (the|) {noun} (is|equals|=) {value}
whose other value: |
  3* whose {noun} (is not|isn't) {value}
  whose {noun} is (anything but|other than) {value}
  where (the|) {noun} (is not|!=) {value}
has among: |
  {value} as {a_noun}
  the {noun} {value}
  {value} among the {nouns}
whose list value: |
  whose {nouns} include {value}
whose list other value: |
  whose {nouns} (do not|don't) include {value}
two or: |
  2* {pair}
  either {pair}
two and: |
  {pair}
  both {pair}
has missing: |
  2* no {noun} (recorded|listed|on record|given|on file|)
  no (recorded|known) {noun}
  a~ (missing|unknown|blank|empty) {noun}
whose missing: |
  whose {noun} {be} (missing|unknown|not recorded|not known|blank|null|not set|empty)
has recorded: |
  {a_noun} (recorded|listed|on record|on file)
  a~ (known|recorded) {noun}
whose recorded: |
  whose {noun} {be} (known|recorded|not missing|not null|filled in)
starts_with: |
  (starts|starts|begins) with
ends_with: |
  ends (with|with|in)
contains: |
  (contains|contains|includes)
part: |
  3* {part}
  the {sort} {part}
a name that: |
  a~ {noun} that {does}
  a~ {noun} {doing}
whose name: |
  2* whose {noun} {does}
  whose {nouns} {do}

# Related nodes
both: |
  3* both {a} and {b}
  2* {a} and {b}
  {a} (as well as|and also) {b}
either: |
  2* {a} or {b}
  either {a} or {b}
neither: |
  neither {a} nor {b}
but not: |
  3* {a} but not {b}
  {a} and not {b}
subject both: |
  both {a} and {b}
  {a} and {b} both
subject either: |
  (either|) {a} or {b}
some: |
  4* a~ {one}
  2* at least one {one}
  any {one}
  (any|some|one or more|) {many}
none: |
  3* no {many}
  no {one}
  zero {many}
any: |
  3* any {many}
  any {one}
  (a~|a single) {one}
only: |
  4* only {many}
  (nothing but|exclusively|solely) {many}
only name: |
  2* only {name}
  {name} (only|alone|and nothing else|and no other)
same: |
  3* the same {one} as {name}
  (any of|one of|) the same {many} as {name}
at any depth: |
  {name}(,|) directly or indirectly
  {name} (at any depth|transitively|recursively|at any remove)

# Measures
total: |
  4* total
  (combined|combined|summed|aggregate)
average: |
  3* average
  mean
  (average|avg)
maximum: |
  2* maximum
  2* highest
  (max|largest|greatest|biggest)
minimum: |
  2* minimum
  2* lowest
  (min|smallest)
time maximum: |
  (latest|latest|most recent|maximum)
time minimum: |
  (earliest|earliest|minimum)
total after: |
  (in total|altogether|in all|combined|between them|all together)
average after: |
  on average
total over: |
  2* {how} {one} {noun}
  {how} {noun} (of|across|over) {many}
number highest: |
  4* highest
  (largest|greatest|biggest)
number lowest: |
  3* lowest
  smallest
time highest: |
  (latest|most recent)
time lowest: |
  earliest
when highest: |
  {nth} most recently
  {first} (last|latest)
when lowest: |
  {nth} earliest
  {first} first
count highest: |
  5* the {nth} most {many}
  2* the {nth} (largest|highest|greatest) number of {many}
count lowest: |
  4* the {nth} fewest {many}
  the {nth} least {many}
  2* the {nth} (smallest|lowest|least) number of {many}
often highest: |
  3* most
  most (often|frequently)
often lowest: |
  3* least
  least (often|frequently)
co-: |
  3* co-{many}
  fellow {many}
common highest: |
  4* most common
  (most frequent|commonest|most frequently occurring)
common lowest: |
  3* least common
  (rarest|least frequent)

# Questions about sets
phrase list: |
  8* <show> {the}.
  3* <show> (all|all the|) {many}.
  <show> (every|each|any) {one}.
  3* {many}
  all {many}
  2* {wh} are {the}?
  which are {the}?
  what are the names of {the}?
  <show> the (names|name) of (all|) {the}.
  (give me|I need|make|show) a list of {many}.
  names of {many}
phrase count: |
  3* how many {many} (are there|are there|exist|do we have)?
  2* count {the}.
  count (all|the number of|of) {many}.
  2* what is the (total|) number of {many}?
  2* <tell> the number of {many}.
  2* (number of|number of|no. of|total number of) {many}
phrase exists: |
  3* are there (any|any|) {many}?
  3* is there (a~|any|at least one) {one}?
  any {many}?
  do (we|you) have (any {many}|a~ {one})?
  (check|tell me) (if|whether) there are any {many}.
clause list: |
  10* <which> {many} {do}?
  2* <which> {one} {does}?
  9* {wh} {does}?
  7* <which> {many} {inverted}?
  <which> {one} {inverted}?
  5* {wh} {inverted}?
  4* which of {the} {do}?
  (of|among|out of) {the}, which (ones|) {do}?
  (tell me|show me|I want to know|find out|do you know) <which> {many} {do}.
  (tell me|I'd like to know) {wh} {does}.
clause count: |
  8* how many {many} {do}?
  6* how many {many} {inverted}?
  3* how many of {the} {do}?
  (of|among) {the}, how many {do}?
  (tell me|count|find out) how many {many} {do}.
  how many (different|distinct) {many} {do}?
clause exists: |
  3* {auxs} any {many} {bares}?
  2* {aux} any {one} {bare}?
  2* {aux} {anyone} {bare}?
  2* {auxs} any of {the} {bares}?
  (check|tell me) (if|whether) any {many} {do}.
role list: |
  6* {wh} {be} {the}?
  3* <show> {the}.
  2* {role} of {of}
  {s} {role}
  <show> the name(s|) of {the}.
  what {be} {the} called?
  <which> {role} {has}?
role count: |
  5* how many {role} {has}?
  count {the}.
  <what is> the number of {role} of {of}?
  number of {role} (of|for) {of}
  {of} has how many {role}?
fronted question: |
  4* {prep} <which> {noun} {asked}?
  3* {prep} {whom} {asked}?
  8* {where} {asked}?
all list: |
  4* <show> (all|all|all the|the|all of the) {many}.
  <show> (every|each) {one}.
  2* <which> {many} (are there|exist|do we have|do you know about|are in the graph)?
  (all|list of|list of all) {many}
  what are the names of (all|) the {many}?
all count: |
  4* how many {many} (are there|are there in total|exist|do we have|are in the database|are listed|)?
  count (the|all|all the) {many}.
  <what is> the (total|) number of {many}?
  (number of {many}|{one} count|total {many})
except list: |
  3* <show> (all|all the|the) {many} (except|other than|apart from|except for|excluding|besides) {name}.
  (apart from|other than|besides|aside from) {name}, <which> {many} are there?
except count: |
  how many {many} are there (besides|other than|apart from|excluding|not counting) {name}?
  (excluding|not counting|apart from) {name}, count the {many}.

# Yes or no
whether: |
  10* {aux} {name} {bare}?
  is it (true|the case|correct) that {name} {does}?
  2* (tell me|check|do you know|I want to know|find out) (if|whether) {name} {does}.
  {name} {does}(, right|, correct|)?
same value: |
  2* do {a} and {b} (have|share) the same {noun}?
  does {a} have the same {noun} as {b}?
  is {a}'s {noun} the same as {b}'s?
common list: |
  2* <which> {roles} do {a} and {b} (have in common|share)?
  <show> the {roles} (common to|shared by) {a} and {b}.
  <which> {many} {auxs} {a} and {b} both {bares}?
  (common|shared|mutual) {roles} of {a} and {b}
common count: |
  2* how many {roles} do {a} and {b} (have in common|share)?
  how many {many} {auxs} {a} and {b} both {bares}?
common exists: |
  do {a} and {b} (share a~|have the same) {role}?
  do {a} and {b} have a~ {role} in common?
  2* {auxs} {a} and {b} {bares} the same {one}?
  {aux} {a} {bare} the same {one} as {b}?
is there: |
  3* is there a~ {one} (called|named) {name}?
  do (we|you) have a~ {one} (called|named|by the name of) {name}?
  does (the|a~) {one} {name} exist?
  is {name} a~ {one} (in the graph|in the data|you know of|here)?
every: |
  2* {auxs} all (of|) {the} {bares}?
  2* {aux} (every|every|each) {one} {bare}?
  {auxs} {the} all {bares}?
any of: |
  2* {auxs} any of {the} {bares}?
  2* {aux} (any|at least one) {one} {bare}?

# Attributes
value of: |
  5* what {be} the {noun} of {of}?
  3* what {be} {name}'s {noun}?
  3* <tell> the {noun} (of|of|for) {of}.
  <tell> {name}'s {noun}.
  {noun} (of|for) {of}
  {name}('s|) {noun}
  what {noun} does {name} have?
  for {of}, what {be} the {noun}?
  12* when {when}?
  4* (in what|what|in which|which) year {year}?
  7* <which> {noun} {says}?
  6* how {how}?
  14* where {where}?
  12* how many {count}?
  12* how much {much}?
year of: |
  (in what|what|in which|which) year {aux} {of} {bare}?
about: |
  3* tell me (about|about|all about|everything about|more about) {name}.
  what do (you|we) (know|have) (about|on) {name}?
  <tell> (the|all|all the|full) (details|information|info) (of|for|on|about) {name}.
  describe {name}.
  (details|info) (on|for) {name}
  {name} (details|profile|info)
values of: |
  3* what (are|is) the {columns} of {name}?
  2* <tell> the {columns} (of|for) {name}.
  <what are> {name}'s {columns}?
  {columns} (of|for) {name}
  {name}(:|) {columns}
with columns: |
  4* <show> {the} (with|and|along with|together with) their {columns}.
  2* <show> the {columns} (of|for) (each|every) {one}.
  for (each|every) {one}, <tell> the {columns}.
  what is the {columns} of each {one}?
  2* <what are> the {several} of {the}?
  <what are> the (name|names) and {columns} of {the}?
distinct list: |
  3* <what are> the (different|distinct|unique|various) {nouns} (of|among|across) {the}?
  2* <which> (different|) {nouns} do {the} have?
  2* {alone} <which> {nouns} (are there|exist|appear in the data)?
  {alone} <show> all (the|) (different|distinct|) {nouns}.
  (distinct|unique) {nouns} of {many}
distinct count: |
  3* how many (different|distinct|unique) {nouns} (do {the} have|are there among {the})?
  (count the|show the number of|number of) (different|distinct|unique) {nouns} (of|among|across) {the}.
  3* {alone} how many (different|distinct|) {nouns} are there?

# Ranking
the one: |
  5* {wh} is {the}?
  which is {the}?
  {wh}'s {the}?
  4* <show> {the}.
  2* {the}
  <what is> the name of {the}?
most: |
  8* <which> {one} {does}?
  <which> {many} {do}?
  5* {wh} {does}?
  4* which of {the} {does}?
  2* (of|among|out of) {the}, which (one|) {does}?
  (of|among) all (the|) {many}, which {does}?
  (tell me|find out) which {one} {does}.
of two: |
  4* {wh} {does}(,|:|,) {a} or {b}?
  2* which {one} {does}, {a} or {b}?
  which of {a} and {b} {does}?
  (between|of|out of) {a} and {b}, {wh} {does}?
  {a} (or|vs) {b}(:|,) {wh} {does}?
top phrase: |
  6* {n} {most} {many}
  2* top {n} {most} {many}
  3* {n} {many} {after}
  2* {top} {n} {many} (by|by|ranked by|in terms of) {noun}
top: |
  4* <show> the {top}.
  3* {wh} are the {top}?
  which are the {top}?
  2* (the|) {top}
  <show> the names of the {top}.
top columns: |
  <show> the {top} (with|and|along with) their {columns}.
sorted: |
  3* <show> {the} (sorted|ordered|) {order}.
  3* (sort|order|arrange|list) {the} {order}.
  2* (all|) {many} (sorted|ordered|) {order}
  <what are> the names of {the}, (sorted|ordered) {order}?
ascending: |
  3* by {noun}
  2* in (ascending|increasing) order of {noun}
  by {noun}(,|) (ascending|in ascending order|asc)
  by (increasing|ascending) {noun}
  2* by {noun}(,|) from {first} to {last}
  by {noun}, {first} first
  4* (with the|) {most} first
  2* starting (with|from) the {most}
descending: |
  3* in (descending|decreasing) order of {noun}
  2* by {noun}(,|) (descending|in descending order|desc)
  by (decreasing|descending) {noun}
  2* by {noun}(,|) from {first} to {last}
  2* by {noun}, {first} first
  4* (with the|) {most} first
  2* starting (with|from) the {most}
alphabet ascending: |
  2* alphabetically
  2* in alphabetical order
  by name
  (from A to Z|A-Z)
alphabet descending: |
  2* in (reverse|descending) alphabetical order
  by name(,|) descending
  from Z to A

# Totals and tables
aggregate: |
  6* what is the {how} {noun} (of|of|for|among|across) {the}?
  3* <work out> the {how} {noun} (of|for|across) ({the}|all {many}).
  2* {how} {noun} (of|for) {many}
  (what is the|) {how} {noun} across all {many}?
  (for|among|across) {the}, what is the {how} {noun}?
  4* {alone} <what is> the {how} {noun}?
  2* {total} (sum|add up|total up|what is the sum of) the {nouns} of {the}.
  {average} on average, what is the {noun} of {the}?
  5* how many {things} {auxs} {the} {bares} {overall}?
aggregate count: |
  3* <what is> the {how} number of {role} (per|for a~) {one}?
  2* what is the {how} number of {others} (that|) a~ {one} {does}?
  3* {average} how many {others} {aux} a~ {one} {bare} on average?
  {average} on average, how many {others} {aux} (each|a~) {one} {bare}?
per: &per |
  3* <what is> the {what} (for each|for each|per|by|for every) {each}?
  2* {what} (per|by|for each) {each}
  2* for (each|every) {each}, <what is> the {what}?
  (break down|show|list) the {what} (grouped|) by {each}.
per own: *per
each count: |
  4* how many {many} {aux} each {each} {bare}?
  2* for (each|every) {each}, how many {many} {auxs} they {bares}?
  3* (number of|count of|give me the number of|count the|how many) {role} (per|for each|by) {each}
  2* <show> {the} (with|and|along with) (the number of|how many) {many} they {they}.
  for each {each}, (count the|show the number of) {role}.
each list: |
  2* <which> {many} {aux} each {each} {bare}?
  for (each|every) {each}, <show> the {many} they {they}.
  2* <show> the {role} (of|for) each {each}.
  <show> {the} (with|and) their {role}.
count per value: |
  3* how many {many} are there (for each|per|in each|of each|by) {each}?
  2* (count|count the|number of|show the number of) {many} (by|per|for each|in each) {each}.
  for each {each}, (how many {many} are there|count the {many}|show the number of {many})?
  (break down|breakdown of|distribution of|tally) {many} by {each}
  <show> each {each} (and|with) (the|its) number of {many}.
  group the {many} by {each} and count them.
  how many {many} does each {each} have?
shared values: |
  3* <which> {values} have {bound} {many}?
  2* <which> {values} are (shared by|common to) {bound} {many}?
  2* <show> the {values} (with|that have|shared by) {bound} {many}.
  {values} with {bound} {many}
commonest: |
  4* <what is> the {common} {each} (of|among|for|across) (the|all|) {many}?
  3* <which> {each} has {most}?
  <show> the {each} with {most}.
  which {each} is (the|) {common} among {many}?
  3* {alone} (what is the|which is the|) {common} {each}?
best value: |
  2* <which> {each} has the {most} {what}?
  <show> the {each} with the {most} {what}.

# Edges and paths
edges of: |
  (of|for|involving) {name}
edge value: |
  2* what {be} the {noun} of the {edge} {pair}?
  2* <what is> the {noun} (of|for|on) {a}'s {edge} with {b}?
  {noun} (of|for) the {edge} (from {a} to {b}|of {a} with {b})
  2* {a} {does}(:|,| -) (what {be} the|with what) {noun}?
  2* with what {noun} {aux} {a} {bare}?
  9* {when} when {aux} {a} {bare}?
hops: |
  3* hops
  2* steps
  (links|connections|edges|degrees)
nodes: |
  (nodes|things|entities)
within: |
  4* within {n} {hops} of {name}
  (at most|no more than|up to) {n} {hops} (away|) from {name}
  reachable from {name} in (at most {n} {hops}|{n} {hops} or fewer)
within list: |
  2* <which> {many} are {reach}?
  2* <show> (all|the) {many} (that are|) {reach}.
  {many} {reach}
within count: |
  2* how many {many} are {reach}?
  count the {many} {reach}.
route: |
  2* how (is {a} connected to {b}|are {a} and {b} connected|is {a} linked to {b}|are {a} and {b} related) {by}?
  3* <what is> the shortest (path|path|chain|route) (from {a} to {b}|between {a} and {b}) {by}?
  (shortest path|path) from {a} to {b} {by}
  what (connects|links) {a} (to|and|with) {b} {by}?
  (trace|show|find) the connection between {a} and {b} {by}.
distance: |
  3* how many {hops} (are there between {a} and {b}|separate {a} and {b}|is it from {a} to {b}|apart are {a} and {b}|away from {a} is {b})?
  <what is> the length of the shortest path (from {a} to {b}|between {a} and {b}) {by}?
  (number of|fewest) {hops} (from {a} to {b}|between {a} and {b})
joined: |
  is there (a|any) (path|chain) (from {a} to {b}|between {a} and {b}) {by}?
  are {a} and {b} connected (at all|in any way|somehow) {by}?

partner: |
  3* <which> {one} {aux} {name} {bare} with {most}?
  2* <which> {kind} has {most} (with|for) {name}?
  2* which of {name}'s {roles} has {most}?
  (<show>|) {name}'s {role} with {most}
  (of|among) the {roles} of {name}, which has {most}?
  for {name}, <which> {kind} has {most}?

# Relations unsaid, or folded into a noun
in class: |
  4* in {name}
  in the {name} {noun}
is member: |
  4* is {name} a~ {one}?
  6* is {name} {after}?
  is {name} (one of|among) the {many}?
  does {name} count as a~ {one}?
outnumber: |
  (are there|do we have) {more}?
any at all: |
  3* how many (different|distinct|) {many} {do}?
  3* how many (different|distinct|) {many} {alone}?
  (count the|number of) (different|distinct|) {many} that {do}
owned list: |
  4* <show> {name}'s {many} {after}.
  2* {name}'s {many} {after}
  3* which of {name}'s {many} {do}?
  2* <show> the {many} of {name} {after}.
  2* <which> {compound} {many} {do}?
  2* (<show>|) {compound} {many} {after}
owned count: |
  3* how many of {name}'s {many} {do}?
  2* (count|number of) {name}'s {many} {after}
  how many {many} {after} does {name} have?
  2* how many {compound} {many} {do}?
  (count the|number of) {compound} {many} {after}
is role: |
  5* is {a} {b}'s {role}?
  was {a} {b}'s {role}?
  is {a} one of {b}'s {roles}?
  (check|tell me) (if|whether) {a} is {b}'s {role}.
of: |
  (of|of|for|from) {name}
across list: |
  4* <show> (the|all|all the) {many} {of}.
  2* {many} {of}
  2* (which|what) are the {many} {of}?
  2* (<show>|) {name}'s {many}
  2* <which> {many} does {name} have?
  for {name}, <which> {many} are there?
across one: |
  3* <what is> the {one} (of|for) {name}?
  (<what is>|) {name}'s {one}?
  <which> {one} (is {name} under|does {name} belong to|does {name} come under)?
across count: |
  3* how many (different|) {many} does {name} have?
  2* how many {many} are there (for|from) {name}?
  2* (count the|number of) {many} {of}
with: |
  (with|with|alongside|together with|along with) {name}
alongside list: |
  3* {wh} (else|) {does}?
  3* <which> (other|) {many} {do}?
  <show> the (other|) {many} that {do}.
  2* (who are|<show>|) {name}'s {fellows}
  <show> the {fellows} of {name}.
alongside count: |
  4* how many (other|different|) {many} {do}?
  (count the|number of) (other|) {many} that {do}
  2* how many {fellows} does {name} have?
two roles: |
  2* the same {one} as (both|) {a} and {b}
  a~ {a} that is also the {b}
  the same {a} and {b}

# A further step
then its: |
  (find|take|look at|consider) {the}. (What {be}|Give me|Show|Tell me) {its} {noun}?
  I'm (interested in|looking for|after) {the}. (What {be} {its}|Just the|I need the) {noun}?
then their: |
  2* (find|take|look at|consider) {the}. (What are|Give me|Show|List|Return) their {nouns}.
  I'm (interested in|looking for|after) {the}. (What are their|Just the|I only need the) {nouns}?
count shared: |
  2* how many {values} (have|are shared by) {enough}?
  (count the|number of) {values} with {enough}
per shared: |
  <what is> the {what} for each {each} (with|that has) {enough}?
  for (each|every) {each} with {enough}, <what is> the {what}?

# Lists of words
sorts: >
  category type kind genre class species breed variety style family genus cuisine grape model make
  brand range group grade role trade discipline format
against: >
  old young new good bad senior junior
merits: >
  rating
placings: >
  rank ranking placing
answers where: >
  in at from near nationality origin address home birthplace state province territory island
answers when: >
  time day weekday week month season year date hour term semester period era age shift slot
  session schedule frequency start stage round
answers how much: >
  price cost band size amount dose quantity level
answers why: >
  reason cause purpose because due grounds motive fault offence
adverbs: >
  still never last first officially only also once
prepositions: >
  of to for at on by in up out with from into over under through worth
fronted: >
  in at on to for by with from into under
irregular nouns: >
  child man woman foot tooth mouse wife shelf sheep fish craft offspring thesis analysis diagnosis
  genus taxon criterion hero
never before a noun: >
  over on off up down out in asleep alive afloat aboard overhead away
how much: >
  cost costs earns earned charges charged pays paid weighs weighed worth raised spent owes
places: >
  city town village country county region place site venue location parish district building ward
  room stadium ground museum gallery port office campus habitat park area warehouse hospital school
  court station lab branch resort hotel
people: >
  person author writer player actor artist employee member judge lawyer scientist researcher student
  teacher driver rider doctor patient customer user owner manager engineer developer musician
  composer architect chef athlete runner climber coach trainer jockey journalist politician
  candidate consultant tenant guest reader buyer seller inspector officer worker volunteer donor
  collector designer photographer astronaut ruler rep agent inventor lecturer pupil nurse technician
  keeper beekeeper cricketer sailor gamer director founder investor recruiter lobbyist official
  firefighter archaeologist botanist ringer host creator god deity character renter landlord
  contributor maintainer handler breeder cyclist skipper instructor analyst curator bidder

# For a graph that comes with no domain
areas: >
  city town village country county region state province continent district borough
agents: >
  actor adviser buyer composer contributor creator designer developer director donor editor employer
  follower founder inspector inventor investor maintainer maker manager manufacturer operator
  organiser organizer owner painter performer producer publisher reviewer seller shipper singer
  subscriber supervisor supplier teacher trainer translator writer
# An attribute's nouns: adjectives for a high value: those for a low one.
adjectives: |
  price, unit price, list price, cost, fare, fee: expensive: cheap
  age: old: young
  birth year, birth date, date of birth, year of birth: young: old
  release year, release date, publication year, opening year, opening date, founding year: new: old
  length, duration, runtime, running time: long: short
  height: tall: short
  elevation, altitude: high: low
  depth: deep: shallow
  width: wide: narrow
  weight, mass: heavy: light
  area: large: small
  speed, top speed: fast: slow
  salary, wage: well-paid: badly paid
holders: >
  category department team group

# For careful English
labels: >
  id number code floor level
sums of money: >
  costs damages earnings expenses fees funds losses proceeds profits sales savings takings wages
  winnings assets
adds up: >
  amount quantity cost value revenue budget population capacity freight salary balance spend weight
  area length duration runtime distance income turnover total stock size output yield
