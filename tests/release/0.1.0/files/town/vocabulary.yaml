version: 1
names:
  King's Cross St. Pancras: [KX, The Cross]
  shi: Shinjuku
  "007": The Docks
attributes:
  borough: [ward]
values:
  cleanliness:
    dirty: [manky]
