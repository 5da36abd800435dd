# Model-written.
version: 1
writer: examiner
kinds:
  tbl_patient:
    nouns: [patient]
    names: [Glenda Rusk, Imran Sohal, Petra Wendt, Cyril Obuya, Lottie Frayne, Hugo Marchetti]
    attributes:
      age_yrs: {range: [6, 92], nouns: [age], high: [old], low: [young]}
      last_exam_dt: {range: [2019-01-01, 2025-10-31], nouns: [last exam date, last eye test], high: [recent]}
      cl_wearer_flg: {when_true: [wears contact lenses], when_false: [does not wear contact lenses]}
  tbl_optom:
    nouns: [optometrist, optician]
    names: [Dr Anand, Dr Kessick, Dr Moyo, Dr Tierney]
  tbl_frame:
    nouns: [frame]
    names: [Aviko, Brindle, Corsa Slim, Dovetail, Eno Round, Finch]
    attributes:
      unit_price: {range: [29, 380], nouns: [price], high: [expensive], low: [cheap]}
      matl: {values: [acetate, titanium, steel, nylon], nouns: [material]}
      qty_on_hand: {range: [0, 40], nouns: [stock, quantity on hand]}
  tbl_order:
    nouns: [order]
    names: [GL-3011, GL-3012, GL-3027, GL-3040, GL-3058, GL-3066, GL-3079]
    attributes:
      ord_dt: {range: [2024-01-01, 2025-11-30], nouns: [order date], high: [recent], low: [old]}
      ord_status: {values: [at lab, ready, collected, cancelled], nouns: [status]}
      lens_type: {values: [single vision, bifocal, varifocal], nouns: [lens type]}
      total_amt: {range: [49.0, 820.0], nouns: [total, amount], high: [big], low: [small]}
relations:
  patient_id: {source: tbl_order, target: tbl_patient, one: target, verbs: [is for], verbs_back: [placed]}
  frame_id: {source: tbl_order, target: tbl_frame, one: target, verbs: [has the frame]}
  optom_id: {source: tbl_patient, target: tbl_optom, one: target, verbs: [sees], target_nouns: [optometrist]}
