"""The routes behind the page: maps and name completion."""

from dataclasses import replace
from math import cos, dist, isfinite, radians

import polars as pl
import pytest

from api.page.maps import MOST_NODES, MapMaker
from api.page.names import Completer
from graph_gen import generate_graph
from graph_gen.transit.network import demo_graph
from macgraph import Graph
from macgraph.graph.graph import EDGE_COLUMNS


def graph_of(names, pairs=(), **attributes):
    nodes = {"id": names, "name": names, "kind": ["station"] * len(names)}
    nodes = {column: pl.Series(values, dtype=pl.String) for column, values in nodes.items()}
    edges = [(source, target, "link", False, None) for source, target in pairs]
    return Graph(pl.DataFrame(nodes | attributes), pl.DataFrame(edges, EDGE_COLUMNS, orient="row"))


def points(graph):
    return {node.id: (node.x, node.y) for node in MapMaker(graph).draw([]).nodes}


def test_a_small_graph_is_drawn_whole_with_lines_as_colours(client):
    drawn = client.post("/v1/graphs/demo/map", json={}).json()
    assert (drawn["whole"], len(drawn["nodes"])) == (True, 60)
    assert len(drawn["edges"]) == len(demo_graph().edges)
    assert {line["colour"] for line in drawn["lines"]} == set(demo_graph().nodes["colour"]) - {None}


def test_north_is_up_and_longitude_shrinks_with_latitude():
    at = points(graph_of(["o", "n", "e"], latitude=[60.0, 60.1, 60.0], longitude=[5.0, 5.0, 5.1]))
    assert at["n"][1] < at["o"][1]
    assert dist(at["o"], at["e"]) / dist(at["o"], at["n"]) == pytest.approx(cos(radians(60)), 0.01)


def test_a_node_without_coordinates_lies_between_its_neighbours():
    graph = graph_of(list("abcde"), ["ab", "bc"], x=[0, None, 4, 7, 9], y=[0, None, 0, 1, 1])
    assert points(graph)["b"] == (2, 0)


def test_a_computed_layout_keeps_the_distances_of_the_graph():
    at = points(graph_of(list("abcdef"), ["ab", "bc", "cd", "de", "ef"]))
    assert [dist(at["a"], at[other]) for other in "bdf"] == pytest.approx([1, 3, 5], abs=0.2)


@pytest.mark.parametrize(
    ("names", "pairs"), [("", []), ("a", ["aa"]), ("ab", []), ("abcde", ["ab", "ac", "ad"])]
)
def test_odd_graphs_get_distinct_finite_points(names, pairs):
    at = points(graph_of(list(names), pairs))
    assert len(set(at.values())) == len(names)
    assert all(isfinite(x + y) for x, y in at.values())


@pytest.mark.parametrize("without", [[], ["x", "y"]])
def test_a_huge_graph_shows_the_part_around_the_nodes_asked_for(without):
    graph = generate_graph(3 * MOST_NODES)
    maker = MapMaker(replace(graph, nodes=graph.nodes.drop(without)))
    part = maker.draw(["s2500", "gone"])
    shown = {node.id for node in part.nodes}
    assert (part.whole, part.total) == (False, 3 * MOST_NODES)
    assert {*graph.edges.filter(source="s2500")["target"], "s2500"} < shown
    assert all({edge.source, edge.target} <= shown for edge in part.edges)
    assert "l40" in {line.id for line in maker.draw(["l40"]).lines}
    assert 20 < len(maker.draw([]).nodes) <= MOST_NODES


@pytest.mark.parametrize(
    ("text", "typed", "names"),
    [
        ("Is ald", "ald", ["Aldgate", "Aldgate East"]),
        ("Is Bank next to aldgate ea", "aldgate ea", ["Aldgate East"]),
        ("Is Aldgate ", "Aldgate ", ["Aldgate East"]),
        ("What is near kings cr", "kings cr", ["King's Cross"]),
        ("What is near cro", "cro", ["Croxley", "King's Cross"]),
        ('Is "elephant and', "elephant and", ["Elephant & Castle"]),
        ("Is 🚇 near OPERA", "OPERA", ["Ópera"]),
        ("Is it al", "", []),
        ("Is .* (", "", []),
        ("", "", []),
    ],
)
def test_names_are_completed(text, typed, names):
    known = ["Aldgate East", "Aldgate", "King's Cross", "Croxley", "Elephant & Castle", "Ópera"]
    completions = Completer(graph_of(known)).complete(text)
    assert (completions.typed, [each.name for each in completions.names]) == (typed, names)
