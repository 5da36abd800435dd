# Model-written.
version: 1
writer: browser
kinds:
  Contact:
    spellings: [person, Mailbox, user]
    nouns: [person, contact, colleague]
    names: [Iris Kemble, Dan Oyelaran, Sofia Wrenn, Mark Tully, Hana Bright, Jon Escott]
    attributes:
      username: {spellings: [login, alias], values: [IKEMBLE, DANO, SWRENN, MTULLY, HANAB, JESCOTT], unique: true, nouns: [username, login]}
      org: {spellings: [company, employer], values: [Larkfield, Copper Kettle, Moss Legal], nouns: [company, employer], says: ["works for {}", "works at {}"]}
  Message:
    spellings: [Email, mail, msg]
    nouns: [email, message, mail]
    names: [Lunch on Friday, Quick Question, New Office Plan, Invoice 88, Thank You, Are We Still On, Minutes, Holiday Dates]
    attributes:
      sent_at: {spellings: [date, timestamp], range: [2022-01-01, 2025-11-30], nouns: [date], says: ["was sent on {}", "came in {}", "is from {}"], high: [new, recent, late], low: [old, early]}
      size_kb: {spellings: [kilobytes, msgSize], range: [2, 9000], nouns: [size], says: ["is {} KB"], high: [big, large], low: [small]}
      seen: {spellings: [is_read, opened], when_true: [has been read, was opened], when_false: [is unread, has not been opened]}
      labels: {spellings: [tags, flags], values: [work, family, urgent, receipts], several: true, nouns: [label, tag], says: ["is labelled {}", "is marked {}"]}
  Folder:
    spellings: [box, directory]
    nouns: [folder]
    names: [Inbox, Archive, Junk, To Do]
relations:
  FROM:
    source: Message
    target: Contact
    spellings: [SENT_BY, sender_id]
    one: target
    verbs: [is from, was sent by, came from]
    verbs_back: [sent, wrote]
    target_nouns: [sender, author]
  TO:
    source: Message
    target: Contact
    spellings: [SENT_TO, recipient]
    verbs: [went to, was sent to, is addressed to]
    verbs_back: [got, received]
    target_nouns: [recipient]
  CC:
    source: Message
    target: Contact
    spellings: [COPIED_TO, cc_list]
    verbs: [was copied to]
    verbs_back: [was copied on, was cc'd on]
  BCC:
    source: Message
    target: Contact
    spellings: [BLIND_COPY, bcc_list]
    verbs: [was blind copied to]
    verbs_back: [was blind copied on, was bcc'd on]
  REPLY_TO:
    source: Message
    target: Message
    spellings: [in_reply_to, ANSWERS]
    one: target
    verbs: [replies to, answers, is a reply to]
    verbs_back: [was answered by]
    source_nouns: [reply, answer]
    target_nouns: [original]
  IN:
    source: Message
    target: Folder
    spellings: [folder_id, FILED_IN]
    one: target
    verbs: [is in, is filed in]
    verbs_back: [holds, contains]
    target_nouns: [folder]
