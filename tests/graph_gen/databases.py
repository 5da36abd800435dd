"""Made-up graphs, spelt as real databases are."""

import datetime as dt
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import polars as pl

import macgraph
from macgraph.graph.graph import EDGE_COLUMNS, Graph

Row = dict[str, Any]
_GIVEN = "Ada Ben Cleo Dev Edie Femi Gwen Hugo Isla Jun Kofi Lena".split()
_FAMILY = "Marsh Novak Osei Pike Quill Rossi Sato Thorne".split()
_FIRST = "Amber Broken Copper Distant Empty Frozen Golden Hollow".split()
_SECOND = "Harbour Lantern Meadow Orchard River Signal Tower".split()


def _graph(nodes: list[Row], edges: list[Row]) -> Graph:
    edges = [{"directed": True, "via": None} | each for each in edges]
    table = pl.DataFrame(edges, infer_schema_length=None) if edges else EDGE_COLUMNS.to_frame()
    return Graph(pl.DataFrame(nodes, infer_schema_length=None), table.cast({"via": pl.String}))


def _nodes(kind: str, names: list[str], cells: Callable[[], Row] = dict) -> list[Row]:
    return [
        {"id": f"{kind}{at}", "name": name, "kind": kind, **cells()}
        for at, name in enumerate(names)
    ]


def _edge(source: Row, relation: str, target: Row, **cells: Any) -> Row:
    return {"source": source["id"], "target": target["id"], "relation": relation, **cells}


def _names(first: list[str], second: list[str], count: int, rng: Random) -> list[str]:
    return rng.sample([f"{a} {b}" for a in first for b in second], count)


def films() -> Graph:
    """SHOUTED relations, lists, gaps, a repeated name, and nodes with two labels."""
    rng = Random(1)
    people = _nodes(
        "Person",
        [*_names(_GIVEN, _FAMILY, 60, rng), "Sam Lee", "Sam Lee"],
        lambda: {"born": rng.choice([None, *range(1940, 1995, 3)]), "labels": ["Person"]},
    )
    for each in people[:5]:
        each["labels"] = ["Person", "Critic"]
    movies = _nodes(
        "Movie",
        _names(_FIRST, _SECOND, 35, rng),
        lambda: {
            "released": rng.randint(1975, 2020),
            "runtimeMinutes": rng.randint(80, 180),
            "genres": rng.sample(["Drama", "Comedy", "Thriller", "Western"], rng.randint(1, 2)),
            "labels": ["Movie"],
        },
    )
    edges = [_edge(rng.choice(people[5:20]), "DIRECTED", each) for each in movies]
    for each in movies:
        edges += [_edge(one, "ACTED_IN", each) for one in rng.sample(people[15:], 4)]
        critics = rng.sample(people[:5], rng.randint(0, 3))
        edges += [_edge(one, "REVIEWED", each, rating=rng.randint(20, 100)) for one in critics]
    edges += [_edge(a, "FOLLOWS", b) for a, b in (rng.sample(people, 2) for _ in range(50))]
    return _graph(people + movies, edges)


def shop(orders: int = 150) -> Graph:
    """Tables with foreign keys, and numbers for names."""
    rng = Random(2)
    countries = ["France", "Ghana", "Japan", "Peru", None]
    customers = _nodes(
        "customers",
        _names(_FAMILY, ["Foods", "Stores", "Market"], 20, rng),
        lambda: {"country": rng.choice(countries), "creditLimit": rng.randrange(500, 9000, 50)},
    )
    staff = _nodes(
        "employees",
        _names(_GIVEN, _FAMILY, 9, rng),
        lambda: {
            "jobTitle": rng.choice(["Sales Agent", "Buyer", "Clerk"]),
            "hire_date": dt.date(2010, 1, 1) + dt.timedelta(rng.randrange(4000)),
            "phone": rng.randrange(10**6, 10**7),
        },
    )
    categories = _nodes("categories", ["Drinks", "Dairy", "Grains", "Sweets"])
    products = _nodes(
        "products",
        _names(_FIRST, ["Tea", "Cheese", "Rice", "Fudge"], 25, rng),
        lambda: {
            "unitPrice": round(rng.uniform(2, 80), 2),
            "unitsInStock": rng.randint(0, 120),
            "discontinued": rng.random() < 0.3,
        },
    )
    sales = _nodes(
        "orders",
        [str(1000 + at) for at in range(orders)],
        lambda: {
            "orderDate": dt.date(2021, 1, 1) + dt.timedelta(rng.randrange(1000)),
            "freight": round(rng.uniform(1, 300), 2),
        },
    )
    edges = [_edge(each, "category_id", rng.choice(categories)) for each in products]
    edges += [_edge(each, "manager_id", staff[at // 3]) for at, each in enumerate(staff[1:])]
    for each in sales:
        edges += [_edge(each, "customer_id", rng.choice(customers))]
        edges += [_edge(each, "employee_id", rng.choice(staff))]
        bought = rng.sample(products, rng.randint(1, 3))
        edges += [_edge(each, "CONTAINS", one, quantity=rng.randint(1, 40)) for one in bought]
    return _graph(customers + staff + categories + products + sales, edges)


def places() -> Graph:
    """One relation between several pairs of kinds, a two-way one, and one that is no word."""
    rng = Random(3)
    countries = _nodes("Country", ["Arden", "Borea", "Calder", "Dunmark"])
    regions = _nodes("Region", _names(["North", "South", "East"], _FAMILY, 10, rng))
    cities = _nodes(
        "City",
        [f"{a}{b}" for a in _FAMILY for b in ("ton", "ford", "wick", "by")],
        lambda: {"population": rng.randrange(5000, 900000), "is_coastal": rng.random() < 0.4},
    )
    lakes = _nodes(
        "Lake", [f"Lake {it}" for it in _GIVEN], lambda: {"depth_m": rng.randint(5, 300)}
    )
    edges = [_edge(each, "locatedIn", rng.choice(countries)) for each in regions]
    edges += [_edge(each, "locatedIn", rng.choice(regions)) for each in cities + lakes]
    edges += [_edge(each, "capital", cities[at]) for at, each in enumerate(countries)]
    for _ in range(14):
        (a, b), (c, d) = rng.sample(regions, 2), rng.sample(cities, 2)
        edges += [_edge(a, "borders", b, directed=False), _edge(c, "XREF", d)]
    return _graph(countries + regions + cities + lakes, edges)


def tiny() -> Graph:
    return _graph(_nodes("thing", ["a {b}", "c"]), [])


def staff() -> Graph:
    return macgraph.load(Path(__file__).parents[2] / "examples" / "staff")


DATABASES = (films, shop, places, staff, tiny)
