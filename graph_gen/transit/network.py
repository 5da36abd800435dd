"""Seeded transit networks: a layout, given names, attributes and colours."""

import colorsys
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import polars as pl

from graph_gen.transit.layout import Layout, lay_out
from graph_gen.transit.names import COLOURS, Namer, demo_names
from graph_gen.transit.schema import CLEVR_SCHEMA, DEFAULT_SCHEMA, Schema
from macgraph.errors import GraphError
from macgraph.graph.graph import EDGE_COLUMNS, Graph

FEWEST_STATIONS = 4
DEMO_STATIONS = 60

GOLDEN_ANGLE = 0.381966
"""As a share of the colour wheel."""
LIGHTNESSES = (0.45, 0.36, 0.55)
SATURATION = 0.68


class Network(NamedTuple):
    graph: Graph
    spare_names: dict[str, list[str]]


def generate_graph(
    stations: int = 60,
    *,
    seed: int = 0,
    schema: Schema | None = None,
    integer_names: bool = False,
    style: str | None = None,
) -> Graph:
    """A transit network. The same arguments give the same graph.

    `schema` gives the stations' attributes. `style` is one of `names.STYLES`, and is drawn from
    the seed unless given. Neither changes the layout.
    """
    return generate_network(stations, seed, schema, integer_names, style).graph


def generate_network(
    stations: int,
    seed: int,
    schema: Schema | None = None,
    integer_names: bool = False,
    style: str | None = None,
    spare: int = 0,
    name: str | None = None,
) -> Network:
    """A graph, and for each kind of node `spare` names made with its own and left over."""
    if stations < FEWEST_STATIONS:
        raise GraphError(f"a network needs at least {FEWEST_STATIONS} stations, not {stations}")
    layout = lay_out(stations, Random(f"layout {seed}"))
    rng = Random(f"names {seed}")
    station_count, line_count = stations + spare, len(layout.lines) + spare
    if integer_names:
        total = station_count + line_count
        numbers = [str(number) for number in rng.sample(range(1, total + 1), total)]
        station_names, line_names = numbers[:station_count], numbers[station_count:]
    else:
        namer = Namer(rng, style)
        station_names = [namer.station() for _ in range(station_count)]
        line_names = [namer.line() for _ in range(line_count)]
    # Which names are left over is pure chance, so nothing in a name tells whether it is in use.
    spare_names = {
        kind: [pool.pop(rng.randrange(len(pool))) for _ in range(spare)]
        for kind, pool in (("station", station_names), ("line", line_names))
    }
    names = station_names + line_names
    nodes = _nodes(layout, names, schema or DEFAULT_SCHEMA, Random(f"attributes {seed}"))
    return Network(Graph(nodes, _edges(layout), name=name), spare_names)


@cache
def demo_graph() -> Graph:
    """The network that is used when no other is named."""
    layout = lay_out(DEMO_STATIONS, Random("layout 7"))
    nodes = _nodes(layout, demo_names(), CLEVR_SCHEMA, Random("demo"))
    return Graph(nodes, _edges(layout), name="demo")


def _nodes(layout: Layout, names: list[str], schema: Schema, rng: Random) -> pl.DataFrame:
    stations, lines = len(layout.cells), len(layout.lines)
    points = np.array(layout.cells, dtype=np.float64)
    distances = ((points - points.mean(axis=0)) ** 2).sum(axis=1)
    outwards = distances.argsort(kind="stable").argsort().tolist()  # Each station's rank.
    of_stations = {name: each.draw(outwards, rng) for name, each in schema.attributes.items()}
    of_stations |= {"x": points[:, 0].tolist(), "y": points[:, 1].tolist()}
    colours = [_colour(name, number) for number, name in enumerate(names[stations:])]
    columns = {
        "id": [f"s{at}" for at in range(stations)] + [f"l{at}" for at in range(lines)],
        "name": names,
        "kind": ["station"] * stations + ["line"] * lines,
        **{name: values + [None] * lines for name, values in of_stations.items()},
        "colour": [None] * stations + colours,
    }
    return pl.DataFrame(columns, strict=False)


def _edges(layout: Layout) -> pl.DataFrame:
    links = [
        (f"s{source}", f"s{target}", "link", line.one_way, f"l{number}")
        for number, line in enumerate(layout.lines)
        for source, target in line.links
    ]
    transfers = [(f"s{at}", f"s{to}", "transfer", False, None) for at, to in layout.transfers]
    return pl.DataFrame([*links, *transfers], schema=EDGE_COLUMNS, orient="row")


def _colour(name: str, number: int) -> str:
    """The colour that a line is named after; else hues a golden angle apart, to stay distinct."""
    if named := COLOURS.get(name.split()[0].title()):
        return named
    hue = number * GOLDEN_ANGLE % 1
    lightness = LIGHTNESSES[number % len(LIGHTNESSES)]
    channels = colorsys.hls_to_rgb(hue, lightness, SATURATION)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()
