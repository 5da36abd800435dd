# Model-written.
version: 1
writer: reader
kinds:
  Newspaper:
    spellings: [paper, Publication]
    nouns: [newspaper, paper]
    names: [The Morning Lantern, Daily Bellman, The Sunday Post-Horn, Evening Word, Marlby Gazette, Today and Tomorrow]
    attributes:
      CIRC: {spellings: [circulation, daily_sales], range: [4000, 2800000], nouns: [circulation, sales], says: ["sells {} copies"], high: [best-selling, big], low: [small]}
      FIRST_ISSUE: {spellings: [founded, launchYear], range: [1770, 2015], nouns: [launch year], says: ["was launched in {}", "first appeared in {}"], high: [new], low: [old]}
      FORMAT: {spellings: [page_size, paperType], values: [tabloid, broadsheet, compact], nouns: [format], says: ["is a {}"]}
      PAYWALL: {spellings: [subscription_only, hasPaywall], when_true: [has a paywall, charges online], when_false: [is free online]}
  Journalist:
    spellings: [staff, Writer]
    nouns: [journalist, reporter, hack]
    names: [Moira Cattermole, Dev Raghunath, Bill Sprake, Yasmin Okoro-Lee, Fergus Tain, Petra Wolde]
    attributes:
      BEAT: {spellings: [desk, specialism], values: [politics, sport, crime, business, arts], nouns: [beat, specialism], says: ["covers {}"]}
  Story:
    spellings: [Article, news_item]
    nouns: [story, article, piece]
    names: [Where Did the Money Go, Minister Quits, It Never Rains, The Man Who Sold the Bridge, Not Guilty, Gone in a Night, We Were Wrong]
    attributes:
      PUB_DT: {spellings: [published_on, runDate], range: [1985-01-01, 2024-12-31], nouns: [publication date], says: ["ran on {}", "appeared in {}"], high: [recent], low: [old, early]}
      WORDS: {spellings: [word_count, length], range: [120, 9000], nouns: [word count, length], says: ["runs to {} words"], high: [long], low: [short]}
      FRONT_PAGE: {spellings: [splash, isLead], when_true: [made the front page], when_false: [ran inside]}
  Proprietor:
    spellings: [Owner, media_group]
    nouns: [proprietor, owner, press baron]
    names: [Lord Askerby, Pinnacle Media, The Harbin Family, Constance Drewe]
relations:
  OWNS: {spellings: [owner_id, controls], source: Proprietor, target: Newspaper, one: source, verbs: [owns, controls], verbs_back: [is owned by, belongs to], source_nouns: [owner, proprietor]}
  EDITS: {spellings: [editor, editorInChief], source: Journalist, target: Newspaper, one: source, verbs: [edits, runs], verbs_back: [is edited by], source_nouns: [editor]}
  WRITES_FOR: {spellings: [contributor, on_staff_of], source: Journalist, target: Newspaper, verbs: [writes for, contributes to], verbs_back: [employs], source_nouns: [contributor, writer]}
  BYLINE: {spellings: [author, writtenBy], source: Story, target: Journalist, verbs: [was written by, is by], verbs_back: [wrote, filed, broke], target_nouns: [author]}
  RAN_IN: {spellings: [printed_in, paper_id], source: Story, target: Newspaper, one: target, verbs: [ran in, appeared in], verbs_back: [ran, printed, carried]}
  RIVAL: {spellings: [competes_with, competitor], source: Newspaper, target: Newspaper, two_way: true, verbs: [competes with, is a rival of], target_nouns: [rival, competitor]}
