# Model-written. What the grammar says when it must read as careful English, as in a dataset.
# A key here takes the place of the same key in wordings.yaml, which has the format.

# Choices that are always made one way, or more rarely than in training.
chances: |
  capital: 1
  no stop: 0
  apposition: 0
  just one: 0
  by denial: 0
  unit: 1
  says: 1
  comparative: 0
  head: 0
  possessive: 0.25
  two steps: 0
  third: 0.2
  bare spelling: 0
  as a count: 0
  as a phrase: 0.3
  most done: 0
  least: 0
  alone: 0
  whose: 0
  indefinite: 1
  than average: 0
  co-: 0
  no: 0
  by role: 0.7
  a role: 0
# Choices that keep to this share of their options, from the first.
leanings: |
  than: 0.5
  most: 0.55
  ordinal: 0.5
  letters: 0.4

show: |
  3* list
  show me
  give me
  find
tell: |
  tell me
  give me
work out: |
  work out
  tell me
which: |
  which
that: |
  that
who: |
  who
what is: |
  what is
and: |
  and
but: |
  but
line name: |
  the {name} {noun}
day: |
  {day} {month} {year}
  {month} {day}, {year}
month: |
  {month} {year}
gap: |
  that {subject} {does}

amount >: |
  more than {n}
  over {n}
amount <: |
  under {n}
amount >=: |
  at least {n}
amount <=: |
  at most {n}
  no more than {n}
amount ==: |
  exactly {n}
level >: |
  (above|over|greater than) {n}
level <: |
  (below|under) {n}
level >=: |
  of at least {n}
  of {n} or more
level <=: |
  of at most {n}
  of {n} or less
level ==: |
  of (exactly|) {n}
number <: |
  fewer than {n}
number >=: |
  2* at least {n}
  {n} or more
number <=: |
  at most {n}
  no more than {n}
number ==: |
  exactly {n}
between: |
  between {low} and {high}
time between: |
  between {low} and {high}
time >: |
  after {n}
time <: |
  before {n}
time >=: |
  {prep} {n} or later
  {prep} or after {n}
time <=: |
  {prep} {n} or earlier
  {prep} or before {n}
is >=: |
  at least as {plain} as {other}
is <=: |
  no {more} than {other}
count <: |
  fewer {many} than {other}
count >=: |
  at least as many {many} as {other}
count <=: |
  no more {many} than {other}
number than >: |
  higher
number than <: |
  lower
number than >=: |
  no lower
number than <=: |
  no higher
time than >: |
  later
has than: |
  {a_noun} {than} than that of {other}
has than strictly: |
  a~ {than} {noun} than {other}
has level: |
  {a_noun} {level}
has many: |
  {noun} {level}
whose level: |
  whose {noun} {be} {is_level}
whose time: |
  whose {noun} is {when}
has average: |
  {a_noun} {side} the average
whose average: |
  whose {noun} {be} {side} the average
has other value: |
  {a_noun} other than {value}
whose value: |
  whose {noun} {be} {value}
whose other value: |
  whose {noun} {be} not {value}
has among: |
  {value} as {a_noun}
has missing: |
  no {noun} (recorded|on record)
whose missing: |
  whose {noun} {be} (missing|not recorded)
has recorded: |
  {a_noun} on record
whose recorded: |
  whose {noun} {be} (known|recorded)
part: |
  the {sort} {part}
whose name: |
  whose {noun} {does}
both: |
  both {a} and {b}
but not: |
  {a} but not {b}
subject both: |
  both {a} and {b}
some: |
  a~ {one}
at least one: |
  at least one {one}
any: |
  any {many}
  {single} a~ {one}
only: |
  only {many}
only name: |
  only {name}
same: |
  {single} the same {one} as {name}
  any of the same {many} as {name}
at any depth: |
  {name}, directly or indirectly
total: |
  total
average: |
  average
maximum: |
  (highest|maximum)
minimum: |
  (lowest|minimum)
time maximum: |
  (latest|most recent)
time minimum: |
  earliest
total after: |
  (in total|altogether)
total over: |
  {how} {noun} across {their} {many}
number highest: |
  highest
number lowest: |
  lowest
when highest: |
  {nth} most recently
count highest: |
  3* the {nth} most {many}
  the {nth} largest number of {many}
count lowest: |
  3* the {nth} fewest {many}
  the {nth} smallest number of {many}
common highest: |
  most common
common lowest: |
  least common

phrase list: |
  4* <show> {the}.
  <show> all the {many}.
  <show> every {one}.
  what are the names of {the}?
phrase count: |
  2* count {the}.
  what is the number of {many}?
  tell me the number of {many}.
phrase exists: |
  2* are there any {many}?
  is there a~ {one}?
  do we have any {many}?
clause list: |
  8* which {many} {do}?
  8* which {many} {inverted}?
  3* which of {the} {do}?
  tell me which {many} {do}.
  of {the}, which {do}?
clause count: |
  6* how many {many} {do}?
  6* how many {many} {inverted}?
  3* how many of {the} {do}?
  tell me how many {many} {do}.
clause exists: |
  3* {auxs} any {many} {bares}?
  2* {auxs} any of {the} {bares}?
  tell me whether any {many} {do}.
role list: |
  3* {wh} {be} {the}?
  tell me {the}.
  name {the}.
role count: |
  4* how many {role} {has}?
  count {the}.
which one: |
  which {one} {does}?
  2* which {one} {inverted}?
all list: |
  3* <show> all the {many}.
  which {many} are there?
  what are the names of all the {many}?
all count: |
  3* how many {many} are there (in total|)?
  count the {many}.
  what is the total number of {many}?
except list: |
  3* <show> all the {many} (except|apart from) {name}.
  apart from {name}, name all the {many}.
except count: |
  not counting {name}, how many {many} are there?
whether: |
  6* {aux} {name} {bare}?
  is it true that {name} {does}?
  tell me whether {name} {does}.
same value: |
  do {a} and {b} have the same {noun}?
  does {a} have the same {noun} as {b}?
common list: |
  which {roles} do {a} and {b} have in common?
  which {many} {auxs} {a} and {b} both {bares}?
common count: |
  how many {roles} do {a} and {b} have in common?
  how many {many} {auxs} {a} and {b} both {bares}?
common exists: |
  {several} do {a} and {b} have a~ {role} in common?
  {several} {auxs} {a} and {b} {bares} any of the same {many}?
  {single} do {a} and {b} have the same {role}?
  {single} {auxs} {a} and {b} {bares} the same {one}?
is there: |
  3* is there a~ {one} (called|named) {name}?
  do we have a~ {one} (called|named) {name}?
  is {name} the name of a~ {one}?
every: |
  {auxs} all {the} {bares}?
  {aux} every {one} {bare}?
any of: |
  {auxs} any of {the} {bares}?
  {aux} any {one} {bare}?
value of: |
  4* what {be} the {noun} of {of}?
  2* what {be} {name}'s {noun}?
  tell me the {noun} of {of}.
  12* when {when}?
  4* in (what|which) year {year}?
  12* how many {count}?
  12* how much {much}?
year of: |
  in (what|which) year {aux} {of} {bare}?
about: |
  2* tell me (about|everything about) {name}.
  what do we know about {name}?
  give me the details of {name}.
values of: |
  what are the {columns} of {name}?
  <tell> the {columns} of {name}.
with columns: |
  3* <show> {the}, with the {columns} of each.
  2* <show> the {columns} of each {one}.
  for each {one}, <tell> the {columns}.
distinct list: |
  2* what are the different {nouns} of {the}?
  list the different {nouns} of {the}.
  which {nouns} are there among {the}?
distinct count: |
  2* how many different {nouns} are there among {the}?
  count the different {nouns} among {the}.
the one: |
  3* {wh} is {the}?
  name {the}.
  what is the name of {the}?
most: |
  6* which {one} {does}?
  4* which of {the} {does}?
  tell me which {one} {does}.
  of all the {many}, which {does}?
of two: |
  2* {wh} {does}, {a} or {b}?
  which of {a} and {b} {does}?
  out of {a} and {b}, {wh} {does}?
top phrase: |
  4* {n} {most} {many}
  3* {n} {many} {after}
top: |
  2* <show> the {top}.
  {wh} are the {top}?
top columns: |
  <show> the {top}, with the {columns} of each.
sorted: |
  2* list {the} {order}.
  2* sort {the} {order}.
  show me {the}, sorted {order}.
ascending: |
  in (ascending|increasing) order of {noun}
  by {noun}, from {first} to {last}
  by {noun}, {first} first
descending: |
  in (descending|decreasing) order of {noun}
  by {noun}, from {first} to {last}
  by {noun}, {first} first
alphabet ascending: |
  alphabetically
  in alphabetical order
alphabet descending: |
  in reverse alphabetical order
aggregate: |
  5* what is the {how} {noun} {of} {the}?
  <work out> the {how} {noun} {of} {the}.
  among {the}, what is the {how} {noun}?
  8* how many {things} {auxs} {the} {bares} {overall}?
aggregate count: |
  3* what is the {how} number of {role} per {one}?
  2* what is the {how} number of {others} that a~ {one} {does}?
  3* {average} on average, how many {others} {aux} a~ {one} {bare}?
per: |
  2* what is the {what} for each {each}?
  for each {each}, what is the {what}?
  show me the {what} for each {each}.
per own: |
  for each {each}, what is the {what}?
each count: |
  4* how many {many} {aux} each {each} {bare}?
  for each {each}, count the {role}.
  list {the}, with the number of {role} that each has.
each list: |
  3* which {many} {aux} each {each} {bare}?
  <show> the {role} of each {each}.
count per value: |
  2* how many {many} are there for each {each}?
  count the {many} by {each}.
  break down the {many} by {each}.
shared values: |
  which {values} are shared by {bound} {many}?
commonest: |
  2* what is the {common} {each} among the {many}?
  which {each} is the {common} among the {many}?
  {dated} which {each} has {most}?
best value: |
  which {each} has the {most} {what}?
edges of: |
  involving {name}
edge value: |
  2* {two_way} what {be} the {noun} of the {edge} {pair}?
  {a} {does}. What {be} the {noun}?
  9* {when} when {aux} {a} {bare}?
hops: |
  (hops|steps)
nodes: |
  nodes
within: |
  2* within {n} {hops} of {name}
  at most {n} {hops} from {name}
within list: |
  2* which {many} are {reach}?
  <show> the {many} that are {reach}.
route: |
  2* how is {a} connected to {b} {by}?
  2* what is the shortest path from {a} to {b} {by}?
  find the shortest path between {a} and {b} {by}.
distance: |
  how many {hops} (separate {a} and {b}|is it from {a} to {b}|apart are {a} and {b})?
  what is the length of the shortest path from {a} to {b} {by}?
joined: |
  is there a path between {a} and {b} {by}?
  are {a} and {b} connected in any way {by}?
partner: |
  which {one} {aux} {name} {bare} with {most}?
is role: |
  3* is {a} {b}'s {role}?
  is {a} one of {b}'s {roles}?
two roles: |
  the same {one} as both {a} and {b}
count shared: |
  how many {values} are shared by {enough}?
per shared: |
  what is the {what} for each {each} that has {enough}?
