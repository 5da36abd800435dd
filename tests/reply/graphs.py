"""Three made-up graphs, small enough that every answer in the fixtures can be checked by eye."""

import datetime as dt

import polars as pl

from macgraph.graph.graph import EDGE_COLUMNS, Graph

#            Fen Street -- Abbey -------- Oakfield          Amber: Quay to Larch Road
#                            |               |              Blue:  Fen Street to Dock, via Harbour
#   Quay -- Mint -- Guild -- Harbour -- Yard -- Larch Road  Circle: Harbour, Abbey, Oakfield, Yard
#             |______________/  |                 |         Express: Mint to Harbour
#                             Dock ~ Pier -- Isle  (~ is a transfer)
STATIONS = {
    # zone, toilets, step_free, borough, opened, latitude, longitude
    "Quay": (1, True, False, "Saltby", "1898-05-01", 51.50, -0.20),
    "Mint": (1, False, True, "Saltby", "1898-05-01", 51.50, -0.18),
    "Guild": (1.5, True, True, "Saltby", "1911-10-14", 51.505, -0.16),
    "Harbour": (2, True, True, "Eastwold", "1898-05-01", 51.50, -0.14),
    "Yard": (2, False, False, "Eastwold", "1932-07-30", 51.50, -0.11),
    "Larch Road": (3, None, False, None, "1994-03-02", 51.495, -0.08),
    "Fen Street": (3, False, False, "Northam", "1999-12-31", 51.53, -0.17),
    "Abbey": (2, True, False, "Northam", "1932-07-30", 51.52, -0.14),
    "Oakfield": (3, False, True, "Northam", "2004-06-19", 51.525, -0.11),
    "Dock": (2, False, True, "Eastwold", "1932-07-30", 51.485, -0.14),
    "Pier": (None, True, True, "Eastwold", "2004-06-19", 51.484, -0.138),
    "Isle": (4, False, False, "Outer", "2004-06-19", 51.46, -0.10),
}
LINES = {
    # Stops, with the minutes between them.
    "Amber Line": ["Quay", 2, "Mint", 3, "Guild", 3, "Harbour", 4, "Yard", 5, "Larch Road"],
    "Blue Line": ["Fen Street", 4, "Abbey", 2, "Harbour", 2, "Dock"],
    "Circle Line": ["Harbour", 2, "Abbey", 3, "Oakfield", 3, "Yard", 4, "Harbour"],
    "Express": ["Mint", 9, "Harbour"],
    "F": ["Pier", 20, "Isle"],
}


def graph_of(nodes, edges, attributes):
    table = pl.DataFrame(nodes, infer_schema_length=None).with_columns(id="name")
    return Graph(
        table.select("id", pl.exclude("id")),
        pl.DataFrame(edges, EDGE_COLUMNS | attributes, orient="row"),
    )


def _town():
    columns = ("zone", "toilets", "step_free", "borough", "opened", "latitude", "longitude")
    nodes = [
        {"name": name, "kind": "station", **dict(zip(columns, cells, strict=True))}
        for name, cells in STATIONS.items()
    ]
    nodes += [{"name": name, "kind": "line", "colour": name.split()[0].lower()} for name in LINES]
    edges = [
        (stops[at], stops[at + 2], "link", False, line, stops[at + 1])
        for line, stops in LINES.items()
        for at in range(0, len(stops) - 1, 2)
    ]
    return graph_of(
        nodes, [*edges, ("Dock", "Pier", "transfer", False, None, 5)], {"time": pl.Int64}
    )


PEOPLE = {
    "Ada Quill": (1961, "Ireland", dt.date(1990, 4, 2)),
    "Bram Osei": (1975, "Ghana", dt.date(1997, 3, 15)),
    "Cleo Marsh": (1975, "Ireland", dt.date(1997, 11, 30)),
    "Dev Anand": (1988, "India", dt.date(2012, 1, 9)),
    "Elin Roos": (None, "Sweden", None),
}
FILMS = {
    # released, runtime_minutes, box_office, genres, is_restored
    "The Salt Road": (1994, 90, 1_500_000, ["drama", "western"], True),
    "Night Ferry": (1999, 135, 42_000_000, ["thriller", "drama"], False),
    "The Long Thaw": (2008, 150, 800_000, ["drama"], False),
    "Paper Moons": (2015, 75, None, ["comedy"], True),
}
STUDIOS = {"Lantern": "Ireland", "Northlight": "Sweden"}
CREDITS = [
    # roles, stars
    ("Ada Quill", "DIRECTED", "The Salt Road"),
    ("Ada Quill", "DIRECTED", "Night Ferry"),
    ("Dev Anand", "DIRECTED", "Paper Moons"),
    ("Ada Quill", "ACTED_IN", "The Salt Road", ["Widow"]),
    ("Bram Osei", "ACTED_IN", "The Salt Road", ["Drover", "Narrator"]),
    ("Bram Osei", "ACTED_IN", "Night Ferry", ["Captain"]),
    ("Bram Osei", "ACTED_IN", "The Long Thaw", ["Narrator"]),
    ("Cleo Marsh", "ACTED_IN", "Night Ferry", ["Stowaway"]),
    ("Cleo Marsh", "ACTED_IN", "Paper Moons", ["Clerk"]),
    ("Elin Roos", "REVIEWED", "Night Ferry", None, 4.5),
    ("Elin Roos", "REVIEWED", "Paper Moons", None, 2.0),
    ("Dev Anand", "REVIEWED", "Night Ferry", None, 3.0),
    ("Dev Anand", "reports_to", "Ada Quill"),
    ("Cleo Marsh", "reports_to", "Dev Anand"),
    ("The Salt Road", "financed_by", "Lantern"),
    ("Night Ferry", "financed_by", "Lantern"),
    ("The Long Thaw", "financed_by", "Northlight"),
    ("Lantern", "founder", "Ada Quill"),
    ("Northlight", "PART_OF", "Lantern"),
]


def _rows(kind, things, *columns):
    return [
        {"name": name, "kind": kind, **dict(zip(columns, cells, strict=True))}
        for name, cells in things.items()
    ]


def _films():
    nodes = [
        *_rows("Person", PEOPLE, "born", "country", "debutDate"),
        *_rows("Film", FILMS, "released", "runtime_minutes", "box_office", "genres", "is_restored"),
        *_rows("Studio", {name: [country] for name, country in STUDIOS.items()}, "country"),
    ]
    edges = [
        (source, target, relation, True, None, *[*rest, None, None][:2])
        for source, relation, target, *rest in CREDITS
    ]
    return graph_of(nodes, edges, {"roles": pl.List(pl.String), "stars": pl.Float64})


# The names in this one are as rough as those of a database.
HEROES = {
    # died, wins, purse, in_training, needs_armour, fees_overdue, is_veteran
    "Arn": (1410, 12, 2500, False, True, False, True),
    "Bea": (1452, 1, 900, True, False, True, False),
    "Cai": (1433, 1200, 14_000, True, True, False, True),
}
HORSES = {
    # lap_km, warmup_minutes, weight_kg, coat, ridership, tame
    "Dusk": (1.625, 20, 510, "bay", 3, True),
    "Ember": (2.0, 35, 480, "grey", 8, False),
    "Flint": (0.8, 20, 530, "bay", 5, True),
}
STABLES = {"Gorse": (True, 1398), "Heath": (False, 1421)}
TIES = [
    # since, toll
    ("Arn", "has_ridden", "Dusk"),
    ("Arn", "has_ridden", "Ember"),
    ("Bea", "has_ridden", "Ember"),
    ("Arn", "beat", "Bea"),
    ("Cai", "beat", "Arn"),
    ("Cai", "beat", "Bea"),
    ("Dusk", "ownedby", "Arn"),
    ("Ember", "ownedby", "Cai"),
    ("Flint", "ownedby", "Cai"),
    ("Dusk", "stable_id", "Gorse"),
    ("Ember", "stable_id", "Gorse"),
    ("Flint", "stable_id", "Heath"),
    ("Ember", "sire_id", "Dusk"),
    ("Arn", "canAccess", "Heath"),
    ("Bea", "member_of", "Gorse", 1430),
    ("Cai", "member_of", "Gorse", 1425),
    ("Cai", "atStable", "Heath"),
    ("Flint", "ran_on", "Joust Field"),
    ("Dusk", "ran_on", "Joust Field"),
    ("Bea", "pitched_for", "Joust Field"),
    ("Gorse", "bridleway", "Heath", None, 4),
    ("Bea", "xq17", "Flint"),
]


def _tourney():
    flags = ("in_training", "needs_armour", "fees_overdue", "is_veteran")
    measures = ("lap_km", "warmup_minutes", "weight_kg")
    nodes = [
        *_rows("hero", HEROES, "died", "wins", "purse", *flags),
        *_rows("horses", HORSES, *measures, "coat", "ridership", "tame"),
        *_rows("stable", STABLES, "lit", "founded"),
        *_rows("ground", {"Joust Field": []}),
    ]
    edges = [
        (source, target, relation, True, None, *[*rest, None, None][:2])
        for source, relation, target, *rest in TIES
    ]
    return graph_of(nodes, edges, {"since": pl.Int64, "toll": pl.Int64})


GRAPHS = {"town": _town(), "films": _films(), "tourney": _tourney()}
