# Model-written.
version: 1
writer: calibrator
kinds:
  tbl_member:
    spellings: [members, cust]
    nouns: [member, client]
    names: [Jade Morrin, Kofi Brandle, Petra Nyland, Sam Uttley, Lucia Ferrant, Owen Tadd, Hana Sorrel]
    attributes:
      plan_cd: {spellings: [membership_type, tier], values: [basic, premium, student, off-peak], nouns: [plan, membership], says: ["is on the {} plan"]}
      mthly_fee: {spellings: [dues, monthly_amt], range: [15, 95], nouns: [monthly fee, dues], says: ["pays {} a month"]}
      join_dt: {spellings: [created_at, signup_date], range: [2016-01-01, 2025-10-31], nouns: [join date], says: ["joined in {}"], high: [new], low: [long-standing]}
      active_flg: {spellings: [is_active, current], when_true: [is active], when_false: [has lapsed, is inactive]}
  tbl_class:
    spellings: [classes, group_session]
    nouns: [class, session, workout]
    names: [Spin 45, Power Yoga, Boxfit, Aqua Tone, Core Blast, Kettlebells, Slow Stretch]
    attributes:
      dow: {spellings: [weekday, day_nm], values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday], nouns: [day], says: ["is on {}"]}
      len_minutes: {spellings: [duration_minutes], range: [20, 90], nouns: [length], says: ["lasts {}"], high: [long], low: [short]}
      max_cap: {spellings: [capacity, n_places], range: [6, 40], nouns: [capacity, places], says: ["holds {} people"], high: [big], low: [small]}
      lvl: {spellings: [difficulty, level_cd], values: [beginner, intermediate, advanced], nouns: [level], says: ["is {}"]}
  tbl_staff:
    spellings: [instructors, emp]
    nouns: [instructor, trainer, coach]
    names: [Rico Valden, Bree Hollin, Anton Maes, Tash Okoro]
    attributes:
      hrly_rate: {spellings: [pay_rate, wage], range: [18, 65], nouns: [hourly rate, pay], says: ["earns {} an hour"], high: [well paid], low: [cheap]}
relations:
  staff_id: {spellings: [instructor_id, led_by_fk], source: tbl_class, target: tbl_staff, one: target, verbs: [is taught by], verbs_back: [teaches, runs], target_nouns: [instructor, teacher]}
  member_class_xref:
    spellings: [bookings, enrolment]
    source: tbl_member
    target: tbl_class
    verbs: [is signed up for, takes]
    verbs_back: [is taken by]
    edge_nouns: [booking, sign-up]
    attributes:
      rating_val: {spellings: [stars, score], range: [1, 5], nouns: [rating, stars], says: ["gave {} stars"], high: [good], low: [bad]}
  referred_by_id: {spellings: [referrer_id, ref_member_fk], source: tbl_member, target: tbl_member, one: target, verbs: [was referred by], verbs_back: [referred, brought in], target_nouns: [referrer]}
