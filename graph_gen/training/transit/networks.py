"""Generated networks, with some of the times, places, numbers and flags that real ones have."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

import polars as pl
import yaml
from pydantic import BaseModel, ConfigDict

from graph_gen.grammar.columns import Column, columns_of
from graph_gen.transit.network import generate_graph
from graph_gen.transit.schema import CLEVR_SCHEMA, random_schema
from macgraph.graph.cells import Scalar
from macgraph.graph.graph import EDGE_COLUMNS, Graph
from macgraph.graph.words import spoken

SIZES = (15, 25, 40, 60)
RANDOM_SCHEMA_CHANCE, INTEGER_NAMES_CHANCE = 0.7, 0.02
COORDINATES_CHANCE, TRANSFERS_CHANCE, LAYOUT_CHANCE = 0.7, 0.55, 0.4
DEGREES_A_CELL = 0.01
TRANSFER = "transfer"


class Extra(BaseModel):
    """A column that a network may have. columns.yaml describes the keys."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    of: Literal["station", "line", "link"] = "station"
    chance: float
    spellings: list[str]
    values: list[list[Scalar]] = [[True, False]]
    says: dict[str, list[str]]
    like: str = ""


class Network(NamedTuple):
    graph: Graph
    plain: Graph
    """The same before columns were added, which the grammar would not know how to word."""
    columns: dict[str, list[Column]]
    """Those that can be said in each style."""
    words: str
    """All that its columns are called."""


@cache
def _extras() -> list[Extra]:
    listed = yaml.safe_load(Path(__file__).with_name("columns.yaml").read_bytes())
    return [Extra.model_validate(each) for each in listed]


def random_network(rng: Random) -> Network:
    plain = generate_graph(
        rng.choice(SIZES),
        seed=rng.getrandbits(48),
        schema=random_schema(rng) if rng.random() < RANDOM_SCHEMA_CHANCE else CLEVR_SCHEMA,
        integer_names=rng.random() < INTEGER_NAMES_CHANCE,
    )
    nodes, edges = plain.nodes, _with_transfers(plain, rng)
    columns = [_own(each) for each in columns_of(plain) if each.kinds == {"station"}]
    own_words = _words(columns)
    for extra in _extras():
        name, values = rng.choice(extra.spellings), rng.choice(extra.values)
        is_taken = name in nodes.columns or (extra.like and re.search(extra.like, own_words))
        if is_taken or rng.random() >= extra.chance:
            continue
        owners = edges["relation"] if extra.of == "link" else nodes["kind"]
        drawn = [rng.choice(values) if each == extra.of else None for each in owners]
        cells = pl.Series(name, drawn, strict=False)
        if extra.of == "link":
            edges = edges.with_columns(cells)
        else:
            nodes = nodes.with_columns(cells)
        held = [each for each in values if each in drawn]
        columns.append(Column(name, values[0] is True, extra.says, set(), held, {}, {extra.of}))
    if rng.random() < COORDINATES_CHANCE:
        nodes = nodes.with_columns(
            latitude=rng.uniform(-40, 60) + pl.col("y") * DEGREES_A_CELL,
            longitude=rng.uniform(-120, 150) + pl.col("x") * DEGREES_A_CELL,
        )
        columns += [_unsaid("latitude"), _unsaid("longitude")]
    if rng.random() >= LAYOUT_CHANCE:
        nodes = nodes.drop("x", "y")
    styles: dict[str, list[Column]] = {}
    for column in columns:
        for style in column.names:
            styles.setdefault(style, []).append(column)
    return Network(Graph(nodes, edges), plain, styles, _words(columns))


def _with_transfers(graph: Graph, rng: Random) -> pl.DataFrame:
    """The links, and either no transfer or at least one."""
    if rng.random() >= TRANSFERS_CHANCE:
        return graph.edges.filter(pl.col("relation") != TRANSFER)
    ends = rng.sample(graph.nodes.filter(kind="station")["id"].to_list(), 2)
    walk = pl.DataFrame([(*ends, TRANSFER, False, None)], schema=EDGE_COLUMNS, orient="row")
    return pl.concat([graph.edges, walk])


def _own(column: Column) -> Column:
    """A code that is a number can be compared and ranked, as a zone can."""
    if "code" not in column.names or isinstance(column.values[0], str):
        return column
    return column._replace(names=column.names | {"zone": column.names["code"]})


def _unsaid(name: str) -> Column:
    return Column(name, False, {name: [name]}, set(), [], {}, {"station"})


def _words(columns: Iterable[Column]) -> str:
    names = (name for column in columns for names in column.names.values() for name in names)
    return " ".join(map(spoken, names))
