import re
from collections import Counter
from random import Random

import networkx as nx
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graph_gen import generate_graph, read_schema
from graph_gen.transit.names import STYLES, Namer, line_name, station_name
from graph_gen.transit.network import demo_graph, generate_network
from graph_gen.transit.schema import random_schema
from macgraph.errors import DatasetError, GraphError
from macgraph.parse.keys import bare, name_key


def stations(graph):
    return graph.nodes.filter(kind="station")


def track(edges):
    return nx.Graph(edges.select("source", "target").iter_rows())


@settings(max_examples=40, derandomize=True, deadline=None)
@given(size=st.integers(4, 200), seed=st.integers(-5, 10**9))
def test_every_station_is_on_a_line_that_is_in_one_piece(size, seed):
    graph = generate_graph(size, seed=seed, schema=random_schema(Random(seed)))
    links = graph.edges.filter(relation="link")

    assert len(stations(graph)) == size
    assert set(track(links)) == set(stations(graph)["id"])
    assert set(links["via"]) == set(graph.nodes.filter(kind="line")["id"])
    assert all(nx.is_connected(track(line)) for line in links.partition_by("via"))
    assert nx.number_connected_components(track(links)) <= 2
    assert not (links["source"] == links["target"]).any()
    assert stations(graph).select("x", "y").n_unique() == size
    assert all(re.fullmatch("#[0-9a-f]{6}", it) for it in graph.nodes["colour"].drop_nulls())


def test_a_seed_fixes_the_network():
    first, again, other = (generate_graph(50, seed=seed) for seed in (1, 1, 2))

    assert first.nodes.equals(again.nodes) and first.edges.equals(again.edges)
    assert not first.edges.equals(other.edges)
    assert generate_graph(50, seed=1, integer_names=True).edges.equals(first.edges)


def test_networks_have_what_real_ones_have():
    seen = Counter()
    for seed in range(40):
        edges = generate_graph(60, seed=seed).edges
        links = edges.filter(relation="link")
        degrees = [{d for _, d in track(line).degree} for line in links.partition_by("via")]
        seen["branch"] += any(max(line) > 2 for line in degrees)
        seen["loop"] += {2} in degrees
        seen["shared track"] += track(links).number_of_edges() < len(links)
        seen["separate part"] += not nx.is_connected(track(edges))
        seen["transfer"] += len(links) < len(edges)

    assert min(seen.values()) >= 3
    assert seen["separate part"] < 15


def test_a_large_network_is_wide_as_well():
    network = track(generate_graph(10_000).edges)

    assert max(nx.single_source_shortest_path_length(network, "s0").values()) > 70


@pytest.mark.parametrize("style", STYLES)
def test_no_two_names_read_alike(style):
    namer = Namer(Random(0), style)

    for kind, make in (("station", namer.station), ("line", namer.line)):
        names = [make() for _ in range(2000)]
        assert len({name_key(bare(name, [kind])) for name in names}) == len(names)
        assert all(name == " ".join(name.split()) and "{" not in name for name in names)


def test_names_take_many_forms():
    rng = Random(0)
    names = "\n".join(station_name(rng) for _ in range(3000))
    lines = "\n".join(line_name(rng) for _ in range(500))

    for form in (r"^\d+ St$", r"\dth ", "'s", " & ", " of ", "/", r"\(", ",", "é", "町", r"^\w+$"):
        assert re.search(form, names, re.MULTILINE), form
    for form in ("^(Red|Blue|Green) Line$", "^[A-Z]$", r"^\d+$", " & ", " - "):
        assert re.search(form, lines, re.MULTILINE), form


@pytest.mark.parametrize("integer_names", [False, True])
def test_spare_names_are_not_in_the_graph(integer_names):
    graph, spare = generate_network(30, 0, integer_names=integer_names, spare=10)

    for kind, names in spare.items():
        assert len(set(names) - set(graph.nodes.filter(kind=kind)["name"])) == 10
        assert all(map(str.isdigit, names)) or not integer_names


def test_the_demo_is_connected_and_its_zones_run_outwards():
    demo = demo_graph()
    spread = pl.col("x").std() + pl.col("y").std()

    assert len(stations(demo)) == 60 and nx.is_connected(track(demo.edges))
    assert stations(demo).group_by("zone").agg(spread).sort("zone")["x"].is_sorted()


def test_a_schema_file_gives_the_attributes(tmp_path):
    path = tmp_path / "schema.yaml"
    path.write_text(
        "attributes:\n"
        "  wifi: [true, false]\n"
        "  band: [1, 1.5]\n"
        "  operator: {values: [north, south], weights: [9, 1], missing: 0.2}\n"
    )
    table = stations(generate_graph(1000, schema=read_schema(path)))

    assert table.select("wifi", "band", "operator").dtypes == [pl.Boolean, pl.Float64, pl.String]
    assert "music" not in table
    assert table["operator"].null_count() == pytest.approx(200, abs=50)
    assert (table["operator"] == "north").mean() == pytest.approx(0.9, abs=0.04)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "the schema"),
        ("attributes: [", "not YAML"),
        ("version: 2\nattributes: {}", "reads version 1, not 2"),
        ("attributes: {name: [a]}", "already have a column called 'name'"),
        ("attributes: {size: []}", "attributes.size"),
        ("attributes: {size: [big, 3]}", "mix text"),
        ("attributes: {size: [.nan]}", "finite"),
        ("attributes: {size: {values: [a], weights: [1, 2]}}", "one weight for each value"),
        ("attributes: {size: {values: [a], mising: 0.1}}", "mising"),
    ],
)
def test_a_mistake_in_a_schema_is_named(tmp_path, text, complaint):
    (tmp_path / "schema.yaml").write_text(text)

    with pytest.raises(DatasetError, match=complaint):
        read_schema(tmp_path / "schema.yaml")


def test_impossible_networks_are_refused():
    with pytest.raises(GraphError, match="at least 4 stations"):
        generate_graph(3)
    with pytest.raises(GraphError, match="no naming style 'martian'"):
        generate_graph(style="martian")
