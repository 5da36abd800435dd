# Model-written.
version: 1
writer: engineer
kinds:
  Package:
    spellings: [library, module, Artifact]
    nouns: [package, library, lib, pkg]
    names: [tinyqueue, left-fold, yamlish, fastglob2, libquill, paper-cup, zod_bridge, okhash]
    attributes:
      license: {spellings: [licence, spdx_id], values: [MIT, Apache-2.0, GPL-3.0, BSD, MPL], nouns: [license, licence], says: ["is under {}", "is {} licensed"]}
      weekly_downloads: {spellings: [downloads, dlCount], range: [20, 4000000], nouns: [downloads, installs], says: ["gets {} downloads a week"], high: [popular, widely used], low: [obscure, niche]}
      size_kb: {spellings: [unpackedSize, bundle_size], range: [2, 9000], nouns: [size, footprint], says: ["weighs {} kb"], high: [big, heavy, bloated], low: [small, light]}
      last_release: {spellings: [published_at, latestReleaseDate], range: [2015-01-01, 2025-06-30], nouns: [last release, publish date], says: ["was last released in {}"], high: [fresh, recent], low: [stale]}
      deprecated: {spellings: [is_deprecated, eol], when_true: [is deprecated, is end of life], when_false: [is supported, is current]}
      platforms: {spellings: [os, targets_os], values: [linux, windows, macos, wasm], several: true, nouns: [platform, os], says: ["runs on {}", "supports {}"]}
  Maintainer:
    spellings: [author, Developer, owners]
    nouns: [maintainer, dev, developer]
    names: [Ruta Kalnins, Omar Beddoe, Wen Tasker, pixelmoth, Ilse Dunmore, Kofi Renn]
    attributes:
      has_2fa: {spellings: [mfa_enabled, twoFactor], when_true: [has 2fa, uses mfa], when_false: [has no 2fa, has mfa off]}
  Advisory:
    spellings: [vulnerability, SecurityAlert]
    nouns: [advisory, vuln, vulnerability]
    names: [ADV-1042, ADV-1177, ADV-2210, Slow Drip, Glass Key]
    attributes:
      cvss: {spellings: [severity_score, baseScore], range: [1.0, 10.0], nouns: [cvss, severity], says: ["scores {}"], high: [severe, bad], low: [mild]}
relations:
  DEPENDS_ON:
    spellings: [requires, imports, dependency]
    source: Package
    target: Package
    verbs: [depends on, pulls in, needs]
    verbs_back: [is used by, is required by]
    source_nouns: [dependent, consumer]
    target_nouns: [dependency, dep]
    attributes:
      scope: {spellings: [dep_type, depKind], values: [runtime, dev, peer, optional], nouns: [scope, dep type], says: ["is a {} dependency"]}
  MAINTAINS: {spellings: [owns, maintainer_of], source: Maintainer, target: Package, verbs: [maintains, owns, looks after], verbs_back: [is maintained by], source_nouns: [maintainer, owner]}
  AFFECTS: {spellings: [impacts, vulnerable_package], source: Advisory, target: Package, verbs: [affects, hits], verbs_back: [is affected by, is vulnerable to], source_nouns: [vuln]}
