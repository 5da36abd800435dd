"""The routes behind the page: maps, names, the schema, examples and nodes."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import cos, dist, isfinite, radians

import polars as pl
import pytest

from api.page.asking import Asker
from api.page.examples import checked_examples
from api.page.maps import MOST_NODES, MapMaker
from api.page.names import Completer
from api.page.nodes import named_in, profile
from api.page.outline import outline
from graph_gen import generate_graph
from graph_gen.demos import load_demo
from graph_gen.transit.network import demo_graph
from macgraph import Graph, ask
from macgraph.graph.graph import EDGE_COLUMNS
from macgraph.reply.options import Options
from macgraph.store import open_store
from tests.api.serving import assert_problem, serving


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


@pytest.fixture(scope="module")
def films():
    return load_demo("demo-films")


def test_callers_who_want_one_new_map_at_once_all_get_it(tmp_path):
    graph = generate_graph(300)
    open_store(tmp_path).save("city", replace(graph, nodes=graph.nodes.drop("x", "y")))
    with serving(graphs=["city"], store=str(tmp_path)) as client, ThreadPoolExecutor() as threads:
        maps = [threads.submit(client.post, "/v1/graphs/city/map", json={}) for _ in range(3)]
        assert [len(each.result().json()["nodes"]) for each in maps] == [300] * 3


def test_the_schema_gives_each_kind_and_relation_its_own_attributes(films):
    drawn = outline(films)
    assert [(it.name, it.count) for it in drawn.kinds[:2]] == [("person", 51), ("film", 31)]
    assert drawn.kinds[0].attributes == ["born", "country"]
    acted = drawn.relations[0]
    assert (acted.label, acted.ends, acted.attributes) == (
        "acted in",
        [("person", "film")],
        ["role"],
    )


def test_examples_are_varied_and_answered(films):
    replies = [ask(each, films) for each in checked_examples(Asker(films))]
    assert len(replies) >= 5
    assert all(reply.status == "answered" and reply.answer for reply in replies)
    assert any(reply.columns for reply in replies)


def test_an_example_that_would_be_declined_is_not_offered(films, town):
    for graph in (films, town):
        assert checked_examples(Asker(graph, options=Options(threshold=1))) == []


@pytest.mark.parametrize(("names", "pairs"), [("", []), ("a", ["aa"]), ("ab", [])])
def test_odd_graphs_have_a_schema_and_only_answered_examples(names, pairs):
    graph = graph_of(list(names), pairs)
    graph = replace(graph, nodes=graph.nodes.with_columns(kind=pl.lit("thing")))
    assert sum(kind.count for kind in outline(graph).kinds) == len(names)
    assert all(ask(each, graph).status == "answered" for each in checked_examples(Asker(graph)))


def test_a_node_has_its_recorded_attributes_and_its_neighbours_by_direction(films):
    found = profile(Asker(films), films.nodes.filter(name="Orbit of Embers")["id"][0])
    assert dict(found.attributes).keys().isdisjoint({"born", "film"})
    assert dict(found.attributes)["year"] == 2008
    sequels = {it.direction: it.nodes[0].name for it in found.neighbours if it.label == "sequel of"}
    assert sequels == {"forward": "Orbit of Ashes", "backward": "Orbit of Stars"}


def test_a_node_says_whether_it_was_all_had_in_time(films):
    assert profile(Asker(films), "f1").whole
    assert not profile(Asker(films, options=Options(budget=1e-9)), "f1").whole


def test_a_node_that_is_not_there_is_a_404(client):
    assert_problem(client.get("/v1/graphs/town/node?id=nobody"), 404, "'nobody'")


def test_the_longest_names_in_a_text_are_found(films):
    found = named_in(films, "Was return to cold harbour, or The Cartographer's Daughter, any good?")
    names = [it.name for it in found.nodes]
    assert (names, found.samples) == (["Return to Cold Harbour", "The Cartographer's Daughter"], [])
