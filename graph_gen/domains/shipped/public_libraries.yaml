# Model-written.
version: 1
writer: citizen
kinds:
  book:
    spellings: [Title, catalogue_item]
    nouns: [book, title, item]
    names: [The Quiet Orchard, Bread at Home, Nine Days North, A Dragon Called Tuesday, What the Tide Left, English Step by Step, Room 40]
    attributes:
      pubyear: {spellings: [published, year_of_issue], range: [1950, 2025], nouns: [publication year], says: ["came out in {}", "was published in {}"], high: [new, recent], low: [old]}
      pagecount: {spellings: [pages, numPages], range: [24, 980], nouns: [number of pages, length], says: ["has {} pages"], high: [long, thick], low: [short, thin]}
      genre: {spellings: [category, shelf_section], values: [crime, cookery, romance, travel, children], nouns: [genre, section], says: ["is a {} book"]}
      largeprint: {spellings: [big_type, isLargePrint], when_true: [is in large print], when_false: [is in ordinary print]}
  branch:
    spellings: [Library, service_point]
    nouns: [branch, library]
    names: [Central, Fernhill, Mobile Van 2, Dockside, Carver Memorial]
    attributes:
      computers: {spellings: [public_pcs, terminals], range: [0, 40], nouns: [number of computers], says: ["has {} computers"]}
      opensunday: {spellings: [sunday_opening, openOnSundays], when_true: [opens on Sundays], when_false: [is shut on Sundays]}
  reader:
    spellings: [Patron, cardholder, borrowers]
    nouns: [reader, member, borrower]
    names: [Doris Amble, Kwame Tettey, Olga Reznik, Harry Finch, Sunita Bhatt, Pat Mulgrew]
    attributes:
      cardno: {spellings: [barcode, membership_id], values: [L20481, L20977, L31150, L44862, L50023, L61734], unique: true, nouns: [card number]}
      finesowed: {spellings: [balance_due, charges], range: [0.0, 45.0], nouns: [fines, debt], says: ["owes {}"]}
  author:
    spellings: [Writer, creator]
    nouns: [author, writer]
    names: [Imogen Sayle, R. K. Denholm, Tunde Alabi, Marguerite Fosse, Wil Crake]
relations:
  writtenby: {spellings: [author_id, CREATED_BY], source: book, target: author, one: target, verbs: [was written by, is by], verbs_back: [wrote], target_nouns: [author]}
  stocks: {spellings: [holds_copy, HAS_TITLE], source: branch, target: book, verbs: [stocks, has, keeps], verbs_back: [is held at, can be found at]}
  borrowed:
    spellings: [checked_out, LOAN]
    source: reader
    target: book
    verbs: [borrowed, took out, has on loan]
    verbs_back: [is on loan to]
    source_nouns: [borrower]
    edge_nouns: [loan]
    attributes:
      duedate: {spellings: [return_by, dueBack], range: [2025-01-01, 2025-12-31], nouns: [due date], says: ["is due back on {}"]}
      renewals: {spellings: [times_renewed, extensions], range: [0, 5], nouns: [number of renewals], says: ["was renewed {} times"]}
  reserved: {spellings: [hold_placed, REQUESTED], source: reader, target: book, verbs: [reserved, is waiting for, put a hold on], verbs_back: [is reserved by], edge_nouns: [reservation, hold]}
