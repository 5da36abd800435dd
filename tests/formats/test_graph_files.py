"""JSON, GEXF and GML, and the formats that are refused by name."""

import gzip
import json

import networkx as nx
import pytest

from tests.formats.samples import assert_same, edges_of, load, names_of, node, refusal

WRITERS = {
    "map.json": lambda graph: json.dumps(nx.node_link_data(graph, edges="links")),
    "map.cyjs": lambda graph: json.dumps(nx.cytoscape_data(graph)),
    "map.gexf": lambda graph: "\n".join(nx.generate_gexf(graph)),
    "map.gml": lambda graph: "\n".join(nx.generate_gml(graph)),
}
MIXED = [("A", "B", None, "--"), ("B", "C", None, "->")]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(("kind", "arrow"), [(nx.MultiGraph, "--"), (nx.MultiDiGraph, "->")])
def test_as_networkx_writes_it(name, kind, arrow):
    graph = kind([("007", "Opéra", {"line": line, "km": 1.5}) for line in ("Blue", "Red")])
    graph.add_node("Elm", zone=2)
    text = WRITERS[name](graph)
    loaded = load({name: text})
    assert edges_of(loaded) == [("007", "Opéra", line, arrow) for line in ("Blue", "Red")]
    assert loaded.edges[:, 5:].to_dict(as_series=False) == {"km": [1.5, 1.5]}
    assert (loaded.attributes, node(loaded, "Elm")["zone"]) == (["zone"], 2)
    saved = text.replace("\n", "\r\n").encode("utf-8-sig")
    assert_same(load({"upload": gzip.compress(saved)}), loaded)
    assert_same(load({name.upper(): saved}), loaded)


@pytest.mark.parametrize(
    "document",
    [
        {"nodes": [{"name": "A"}, {"name": "B"}], "links": [{"source": 0, "target": 1}]},
        {"nodes": [{"id": "A"}, {"id": "B"}], "links": [{"source": 0, "target": 1}]},
        {"nodes": [{"name": "A"}, {"name": "B"}], "links": [{"source": "A", "target": "B"}]},
        {
            "nodes": [{"id": 2, "name": "C"}, {"id": 0, "name": "A"}, {"id": 1, "name": "B"}],
            "links": [{"source": 0, "target": 1}],
        },
        {"nodes": [{"id": "A"}, {"id": "B"}], "links": [{"source": {"id": "A"}, "target": "B"}]},
        {"graph": {"nodes": {"A": {}, "B": {}}, "edges": [{"source": "A", "target": "B"}]}},
        [{"source": "A", "target": "B"}],
        [{"data": {"id": "A"}}, {"data": {"id": "B"}}, {"data": {"source": "A", "target": "B"}}],
    ],
)
def test_json_may_call_nodes_by_place_id_or_name(document):
    assert edges_of(load({"upload": json.dumps(document)})) == [("A", "B", None, "--")]


def test_cytoscapes_parents_are_groups_and_its_interactions_relations():
    nodes = [{"id": "box", "name": "Core"}, {"id": "a", "parent": "box"}, {"id": "b"}]
    edges = [{"source": "a", "target": "b", "interaction": "binds"}]
    elements = {"nodes": [{"data": n} for n in nodes], "edges": [{"data": e} for e in edges]}
    graph = load({"map.cyjs": json.dumps({"elements": elements})})
    assert graph.nodes.select("name", "group").rows() == [("a", "Core"), ("b", None)]
    assert edges_of(graph, "binds") == [("a", "b", None, "->")]


def gexf(attvalues=""):
    return f"""<gexf xmlns="http://gexf.net/1.3"><graph defaultedgetype="directed">
    <attributes class="node">
      <attribute id="0" title="zone" type="integer"><default>3</default></attribute>
      <attribute id="1" title="tags" type="liststring"/></attributes>
    <nodes><node id="1" label="A"><attvalues>{attvalues}</attvalues></node>
      <node id="2" label="B"/><node id="3" label="C"/></nodes>
    <edges><edge source="1" target="2" type="mutual"/><edge source="2" target="3"/></edges>
    </graph></gexf>"""


def test_gexf_as_gephi_writes_it():
    graph = load(
        {"map.gexf": gexf('<attvalue for="0" value="1"/><attvalue for="1" value="[a, b]"/>')}
    )
    assert edges_of(graph) == MIXED
    assert graph.nodes.select("zone", "tags").rows() == [(1, ["a", "b"]), (3, None), (3, None)]


def test_gml_with_parallel_edges_mixed_directions_and_igraphs_numbers():
    text = """Creator "Gephi" graph [ # a [comment
        node [ id 1 label "A" depth 1e-05 ] node [ id 2 label "B" depth NaN ]
        node [ id 3 label "C" ] edge [ source 1 target 2 ] edge [ source 1 target 2 ]
        edge [ source 2 target 3 directed 1 ]]"""
    graph = load({"upload": text})
    assert edges_of(graph) == MIXED
    assert graph.nodes["depth"].to_list() == [1e-05, None, None]


def test_gml_as_yed_writes_it():
    text = """Creator "yFiles" graph [ directed 1
        node [ id 0 label "Old\nTown" isGroup 1 ] node [ id 1 label "A" gid 0 graphics [ x 1.0 ] ]
        node [ id 2 label "B" ] node [ id 3 label "C" ]
        edge [ source 1 target 2 graphics [ fill "#000000" ] ]
        edge [ source 2 target 3 graphics [ targetArrow "standard" ] ] ]"""
    graph = load({"map.gml": text})
    assert edges_of(graph) == MIXED
    assert names_of(graph) == ["A", "B", "C"]
    assert node(graph, "A")["group"] == "Old Town"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"nodes": [{"id": 1}], "arcs": [{"a": 1}]}', "not a node-link graph: it has 'arcs'"),
        ('{"nodes": [{"id": 1}], "links": [{"source": 1, "target": 2}]}', "leads to '2'"),
        ('{"nodes": [{"n": 1}, {"n": 2}], "links": [{"source": 1, "target": 1}]}', "--id-column"),
        ('{"nodes": [', "not sound JSON: Expecting value: line 1"),
        ("graph [ node [ id ", "not sound GML"),
        (gexf('<attvalue for="0" value="x"/>'), "node 1: 'zone' is 'x', which is no integer"),
        (gexf('<attvalue for="0" value="1"/><attvalue for="0" value="2"/>'), "changes over time"),
    ],
)
def test_a_mistake_is_named(text, words):
    assert words in refusal({"upload": text})


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('*Vertices 2\n1 "A"\n2 "B"\n*Edges\n1 2\n', "Pajek"),
        ("// map\ndigraph G {\n a -> b\n}", "DOT"),
        ("nodedef>name VARCHAR,label VARCHAR\na,A\n", "GDF"),
        ("%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2\n", "Matrix Market"),
        ("1 A\n2 B\n#\n1 2\n", "Trivial Graph Format"),
        ('{"@context": "context.jsonld"}', "JSON-LD"),
        ('<?xml version="1.0"?>\n<rdf:RDF xmlns:rdf="r"/>', "RDF/XML"),
        ('{"type": "node"}\n{"type": "node"}\n', "JSON Lines"),
        ("SQLite format 3\0", "SQLite"),
    ],
)
def test_a_format_that_is_not_read_is_called_by_its_name(text, name):
    assert name in refusal({"upload": text})


def test_a_suffix_names_a_format_that_has_no_sign():
    assert "SIF, which macgraph does not read" in refusal({"map.SIF": "A pp B\nB pp C\n"})
