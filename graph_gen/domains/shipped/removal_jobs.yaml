# Model-written.
version: 1
writer: examiner
kinds:
  jobs:
    nouns: [job, move]
    names: [J1041, J1042, J1057, J1063, J1078, J1085, J1090]
    attributes:
      move_date: {range: [2024-01-01, 2025-12-31], nouns: [move date], high: [late], low: [early]}
      quote_gbp: {range: [180, 4800], nouns: [quote, price], high: [expensive], low: [cheap]}
      dist_km: {range: [2.0, 640.0], nouns: [distance], high: [long], low: [short]}
      packing_yn: {when_true: [includes packing], when_false: [has no packing]}
      from_town: {values: [Ludwell, Marten, Oxcroft, Pinfold], nouns: [from town]}
      to_town: {values: [Ludwell, Marten, Oxcroft, Pinfold], nouns: [to town]}
  clients:
    nouns: [client, customer]
    names: [Ada Whitlock, Jerome Baptiste, Sunil Rao, Kath Emery, Orrin Dental]
    attributes:
      bal_due: {range: [0, 2500], nouns: [balance due]}
  crew_mbr:
    nouns: [crew member, mover]
    names: [Gaz Tunney, Piotr Lesk, Dwayne Ferris, Shona Reid, Mick Addo]
    attributes:
      hgv_lic: {when_true: [has an HGV licence], when_false: [has no HGV licence]}
  vehicles:
    nouns: [vehicle, van]
    names: [Luton 1, Luton 2, Big Blue, The Tiddler]
    attributes:
      cap_cuft: {range: [250, 2200], nouns: [capacity], high: [big], low: [small]}
relations:
  jobs_client_id_fkey: {source: jobs, target: clients, one: target, verbs: [is for]}
  jobs_vehicle_id_fkey: {source: jobs, target: vehicles, one: target, verbs: [uses]}
  job_crew:
    source: jobs
    target: crew_mbr
    verbs: [is crewed by]
    verbs_back: [worked on]
    attributes:
      hrs_worked: {range: [2, 14], nouns: [hours worked]}
