# Model-written.
version: 1
writer: engineer
kinds:
  page:
    spellings: [URL, WebPage, document]
    nouns: [page, url]
    names: [/home, /pricing, /docs/install, /blog/launch, About Us, Getting Started, /careers, Contact]
    attributes:
      httpstatus: {spellings: [status_code, responseCode], range: [200, 503], nouns: [status, status code], says: ["returns {}"]}
      wordcount: {spellings: [words, content_length], range: [20, 9000], nouns: [word count, length], says: ["has {} words"], high: [long], low: [short, thin]}
      load_seconds: {spellings: [loadTimeSeconds, lcp_seconds], range: [0.1, 12.0], nouns: [load time], says: ["loads in {}"], high: [slow], low: [fast]}
      pageviews: {spellings: [hits, visits], range: [0, 900000], nouns: [views, hits, traffic], says: ["gets {} views"], high: [popular, busy], low: [quiet]}
      indexed: {spellings: [in_index, isIndexable], when_true: [is indexed, shows in search], when_false: [is noindex, is hidden from search]}
      crawled: {spellings: [last_crawl, fetchedAt], range: [2024-06-01, 2025-11-30], nouns: [crawl date], says: ["was crawled on {}"]}
  site:
    spellings: [Domain, host]
    nouns: [site, domain, website]
    names: [acorn.example, docs.acorn.example, Daily Widget, forum.example, Gadget Shed]
    attributes:
      cms: {spellings: [platform, generator], values: [Inkwell, Pagely, static, custom], nouns: [cms, platform], says: ["is built on {}"]}
      https: {spellings: [tls_enabled, secure], when_true: [uses https, has tls], when_false: [is plain http]}
relations:
  linksto:
    spellings: [HREF, hyperlink, points_to]
    source: page
    target: page
    verbs: [links to, points at]
    verbs_back: [is linked from]
    source_nouns: [backlink, referrer]
    target_nouns: [link target]
    edge_nouns: [link, hyperlink]
    attributes:
      anchor: {spellings: [link_text, anchorText], values: [click here, read more, sign up, docs, next], nouns: [anchor text], says: ["says {}"]}
      nofollow: {spellings: [rel_nofollow, isNofollow], when_true: [is nofollow], when_false: [is dofollow]}
  redirectsto: {spellings: [REDIRECT, forwards_to], source: page, target: page, one: target, verbs: [redirects to, forwards to], verbs_back: [is redirected to from], edge_nouns: [redirect]}
  hostedon: {spellings: [site_id, PART_OF], source: page, target: site, one: target, verbs: [is on, belongs to], verbs_back: [hosts, serves]}
