import io

import networkx as nx
import pytest
from hypothesis import given

import macgraph
from macgraph.errors import GraphError
from macgraph.graph.summary import summarise
from tests.formats.samples import (
    edges_of,
    load,
    names_of,
    network_of,
    networks,
    node,
    noted,
    refusal,
    seeded,
)


def as_networkx(network):
    graph = nx.MultiGraph()
    for name, (zone, step_free) in network.stations.items():
        graph.add_node(name, step_free=step_free, **({} if zone is None else {"zone": zone}))
    graph.add_edges_from((*ends, {"line": line}) for ends, line in sorted(network.links))
    return graph


def as_graphml(graph):
    data = io.BytesIO()
    nx.write_graphml(graph, data)
    return data.getvalue()


def graphml(body):
    return {
        "map.graphml": f'<graphml xmlns="http://graphml.graphdrawing.org/xmlns">{body}</graphml>'
    }


@seeded(20)
@given(networks())
def test_graphml_as_networkx_writes_it(network):
    assert network_of(load({"upload": as_graphml(as_networkx(network))})) == network


@seeded(20)
@given(networks())
def test_networkx_both_ways(network):
    graph = macgraph.load(as_networkx(network))
    assert network_of(graph) == network
    assert network_of(macgraph.load(graph.to_networkx())) == network
    assert network_of(load({"map.graphml": as_graphml(graph.to_networkx())})) == network


def test_to_networkx_keeps_directions_kinds_and_vocabulary():
    graph = load(
        {
            "nodes.csv": "id,name,kind\n1,Ann,Person\n2,Bo,Person\n3,Acme,Firm\n",
            "edges.csv": "source,target,relation,directed\n1,2,knows,no\n1,3,owns,yes\n",
            "vocabulary.yaml": "names: {Ann: Annie}",
        }
    )
    converted = graph.to_networkx()
    assert sorted(converted.edges()) == [("1", "2"), ("1", "3"), ("2", "1")]
    assert converted.nodes["3"] == {"name": "Acme", "kind": "Firm"}
    again = macgraph.load(converted)
    assert (again.nodes.rows(), again.edges.rows()) == (graph.nodes.rows(), graph.edges.rows())
    assert again.vocabulary == graph.vocabulary


def test_any_networkx_graph_loads():
    assert summarise(macgraph.load(nx.grid_2d_graph(2, 2))).relations == {"link": 4}
    assert edges_of(macgraph.load(nx.DiGraph([(1, 2)]))) == [("1", "2", None, "->")]
    mixed = nx.empty_graph(2)
    nx.set_node_attributes(mixed, {0: {"tag": 5, "zone": 2}, 1: {"tag": "x", "zone": 2.5}})
    graph = macgraph.load(mixed)
    assert graph.nodes.select("tag", "zone").rows() == [("5", 2.0), ("x", 2.5)]
    assert noted(graph, "read 'tag' as text")
    with pytest.raises(GraphError, match="both have the id '1'"):
        macgraph.load(nx.Graph([(1, "1")]))


def test_graphml_as_gephi_writes_it():
    colours = "".join(f'<key attr.name="{c}" attr.type="int" for="node" id="{c}"/>' for c in "rgb")
    looks = '<data key="r">9</data><data key="g">9</data><data key="b">9</data>'
    graph = load(
        graphml(f"""{colours}
        <key attr.name="label" attr.type="string" for="node" id="label"/>
        <key attr.name="zone" attr.type="int" for="node" id="z"><default>3</default></key>
        <graph edgedefault="undirected">
          <node id="1"><data key="label">Alder</data>{looks}<data key="z">2</data></node>
          <node id="2"><data key="label">Birch</data>{looks}</node>
          <edge source="2" target="1" directed="true"/>
        </graph>""")
    )
    assert edges_of(graph) == [("Birch", "Alder", None, "->")]
    assert graph.attributes == ["zone"]
    assert graph.nodes["zone"].to_list() == [2, 3]


def neo4j_export(first, second, relation):
    return graphml(f"""
    <key id="name" for="node" attr.name="name"/><key id="born" for="node" attr.name="born"/>
    <graph id="G" edgedefault="directed">
      <node id="n0" labels="{first}"><data key="labels">{first}</data>
        <data key="name">007</data><data key="born">1970</data><data key="tags">["a"]</data></node>
      <node id="n1" labels="{second}"><data key="name">Birch</data></node>
      <edge id="e0" source="n0" target="n1" label="{relation}">
        <data key="label">{relation}</data></edge>
    </graph>""")


def test_graphml_as_neo4j_writes_it():
    transit = load(neo4j_export(":Hub:Station", ":Station", "CONNECTS"))
    assert edges_of(transit) == [("007", "Birch", None, "--")]
    typed = load(neo4j_export(":Person", ":Film", "ACTED_IN"))
    assert edges_of(typed, "ACTED_IN") == [("007", "Birch", None, "->")]
    assert node(typed, "007") == {
        "id": "n0",
        "name": "007",
        "kind": "Person",
        "born": 1970,
        "tags": ["a"],
    }


def test_one_of_several_graphs_is_chosen():
    files = graphml('<graph><node id="a"/></graph><graph><node id="b"/></graph>')
    assert names_of(load(files)) == ["a"]
    assert noted(load(files), "--document")
    assert names_of(load(files, document=2)) == ["b"]
    assert "holds 2 graphs" in refusal(files, document=3)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            graphml('<graph><node id="a"/><edge source="a" target="b"/></graph>'),
            "map.graphml, edge 1: the edge leads to 'b'",
        ),
        (
            graphml(
                '<key id="zone" attr.type="int"/>'
                '<graph><node id="a"><data key="zone">x</data></node></graph>'
            ),
            "node 1: 'zone' is 'x', which is no int",
        ),
        (graphml("<graph>"), "not sound XML: mismatched tag: line 1"),
        (graphml("<graph/>"), "has no nodes"),
        ({"map.xml": "<osm/>"}, "'osm' and neither GraphML nor GEXF"),
    ],
)
def test_a_mistake_is_named(files, words):
    assert words in refusal(files)
