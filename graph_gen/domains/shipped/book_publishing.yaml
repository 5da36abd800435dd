# Model-written.
version: 1
writer: reader
kinds:
  Book:
    spellings: [title, Publication]
    nouns: [book, novel, title]
    names: [The Other Kitchen, How to Leave a Party, All the Small Boats, Nobody Home, A Year of Mondays, Eleven, Where the Road Ends, Mud]
    attributes:
      pubYear: {spellings: [published, year_of_publication], range: [1920, 2024], nouns: [publication year], says: ["came out in {}", "was published in {}"], high: [recent, late, new], low: [early, old]}
      pageCount: {spellings: [pages, extent], range: [70, 1100], nouns: [page count, length], says: ["has {} pages", "runs to {} pages"], high: [long, thick], low: [short, slim]}
      rrp: {spellings: [price, list_price], range: [4.99, 40.0], nouns: [price, cover price], says: ["costs {}"], high: [dear, expensive], low: [cheap]}
      inPrint: {spellings: [available, is_in_print], when_true: [is in print], when_false: [is out of print]}
      category: {spellings: [genre, shelf], values: [crime, romance, memoir, fantasy, poetry], nouns: [genre, category], says: ["is {}", "is shelved under {}"]}
  Writer:
    spellings: [Contributor, person]
    nouns: [writer, person]
    names: [Harriet Oyelle, T. R. Mossop, Dunya Karsh, Colm Feeny, Beatrix Lunn, Amit Sorabh, Ottilie Crake]
    attributes:
      nationality: {spellings: [citizenship, nat], values: [Irish, Indian, Scottish, Kenyan, Polish], nouns: [nationality], says: ["is {}"]}
      born: {spellings: [birthYear, yob], range: [1890, 1998], nouns: [year of birth], says: ["was born in {}"], high: [young], low: [old]}
  Publisher:
    spellings: [imprint, publishing_house]
    nouns: [publisher, publishing house, press]
    names: [Garland and Tuck, Dunlin Press, Inkwell House, Ninth Street Books, Marlowe Finch]
relations:
  author: {spellings: [WRITTEN_BY, author_id], source: Book, target: Writer, verbs: [was written by, is by], verbs_back: [wrote], target_nouns: [author, novelist]}
  translator: {spellings: [TRANSLATED_BY, translator_id], source: Book, target: Writer, verbs: [was translated by], verbs_back: [translated], target_nouns: [translator]}
  publishedBy: {spellings: [publisher_id, ISSUED_BY], source: Book, target: Publisher, one: target, verbs: [was published by], verbs_back: [published, brought out], target_nouns: [publisher]}
  rejected: {spellings: [TURNED_DOWN, rejection], source: Publisher, target: Book, verbs: [rejected, turned down, passed on], verbs_back: [was rejected by], edge_nouns: [rejection]}
  sequelTo: {spellings: [FOLLOWS, previous_book], source: Book, target: Book, one: target, verbs: [is the sequel to, follows on from], verbs_back: [is followed by], source_nouns: [sequel, follow-up], target_nouns: [predecessor]}
