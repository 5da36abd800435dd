"""Tables that are not a plain list of edges under a header."""

import networkx as nx
import pytest

from tests.formats.samples import edges_of, load, names_of, node, noted, refusal

PATH = [("A", "B", None, "--"), ("B", "C", None, "--")]
NUMBERED = [("1", "2", None, "--"), ("2", "3", None, "--")]
LINES = [("A", "B", "Red", "--"), ("B", "C", "Red", "--"), ("B", "D", "Blue", "--")]


@pytest.mark.parametrize(
    "text",
    [
        "A B\nB C",
        "# our map, 2020\r\n  A   B \r\n\r\n#later\r\nB C # the last\r\n",
        "source target\nA B\nB C\n",
        "A B {}\nB C {}\n",
        "# source, target\nA,B\nB,C\n",
        "# a note, of two cells\nfrom,to\nA,B\nB,C\n",
        "from,to\nA,B\n\ufeffFROM,TO\nB,C\n",
        "von,nach\nA,B\nvon,nach\nB,C\n",
        ";A;B;C\nA;0;1;0\nB;1;0;1\nC;0;1;0\n",
        "station,c,a,b\nA,,,x\nB,x,x,\nC,,,x\n",
        '"A" "B" "C"\n"A" 0 1 0\n"B" 1 0 1\n"C" 0 1 0\n',
        "A,B,C\n0,1,0\n1,0,1\n0,1,0\n",
        "seq,stop\n10,C\n9,B\n1,A\n",
    ],
)
def test_one_path_written_many_ways(text):
    graph = load({"upload": text})
    assert edges_of(graph) == PATH
    assert names_of(graph) == ["A", "B", "C"]


@pytest.mark.parametrize(
    "text", ["1 2\n2\t3\n", "1,2\n2,3\n", "0 1 0\n1 0 1\n0 1 0\n", "1,2,3\n0,1,0\n1,0,1\n0,1,0\n"]
)
def test_a_path_of_numbers(text):
    assert edges_of(load({"upload": text})) == NUMBERED


def test_edge_lists_as_networkx_writes_them():
    graph = nx.Graph([("A", "B", {"weight": 2.5, "line": "Red"}), ("C", "D", {"weight": 3})])
    for data in (True, ["weight"]):
        loaded = load({"map.edgelist": "\n".join(nx.generate_edgelist(graph, data=data))})
        assert loaded.edges.select("source", "weight").rows() == [("A", 2.5), ("C", 3.0)]


def test_a_hash_may_start_a_cell():
    graph = load({"map.csv": 'from,to,note\n#1,#2,"see\n# this"\n'})
    assert graph.edges.select("source", "note").rows() == [("#1", "see\n# this")]


def test_a_matrix_has_weights_directions_and_lone_nodes():
    graph = load({"map.csv": ";Old Town;B;C\nOld Town;0;2,5;0\nB;0;0;0\nC;0;0;0\n"})
    assert edges_of(graph) == [("Old Town", "B", None, "->")]
    assert graph.edges["weight"].to_list() == [2.5]
    assert names_of(graph) == ["B", "C", "Old Town"]
    half = load({"km.csv": "km,A,B,C\nA,-,,\nB,3,-,\nC,4,5,-\n"})
    assert [edge[3] for edge in edges_of(half)] == ["--"] * 3


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": "line,direction,sequence,station\nRed,1,2,B\nBlue,1,1,B\nRed,1,10,C\n"
         "Red,1,1,A\nBlue,1,2,D\n"},
        {"a.csv": "Route,Order,Stop ID,Stop Name,lat,lon\nRed,1,R1,A,1,5\nRed,2,R2,B,2,5\n"
         "Red,3,R3,C,3,5\nBlue,1,B1,B,2,5\nBlue,2,B2,D,4,5\n"},
        {"a.csv": "line,stops\nRed,A; B; C\nBlue,B; D\n"},
        {"a.csv": "line,stop1,stop2,stop3\nRed,A,B,C\nBlue,B,D,\n"},
        {"Red.csv": "seq,stop\n1,A\n2,B\n3,C\n", "Blue.csv": "seq,stop\n1,B\n2,D\n"},
        {
            "stations.csv": "id,name\n1,A\n2,B\n3,C\n4,D\n",
            "lines.csv": "id,name\n1,Red\n2,Blue\n",
            "line_stations.csv": "line_id,station_id,position\n1,1,1\n1,2,2\n1,3,3\n2,2,1\n2,4,2\n",
        },
    ],
)  # fmt: skip
def test_stops_in_order(files):
    graph = load(files)
    assert edges_of(graph) == LINES
    assert names_of(graph) == ["A", "B", "C", "D"]


def test_the_other_columns_of_stops_go_to_what_they_describe():
    header = "line,seq,stop,zone,colour,minutes_to_next,km\n"
    graph = load(
        {"a.csv": header + "Red,1,A,1,ff0000,2,0\nRed,2,B,2,ff0000,3,4\nRed,3,C,2,ff0000,,9"}
    )
    assert (node(graph, "B")["zone"], node(graph, "Red")["colour"]) == (2, "#ff0000")
    assert graph.edges.select("minutes", "from_km", "to_km").rows() == [(2, 0, 4), (3, 4, 9)]


def test_a_link_listed_in_one_direction_of_two_is_one_way():
    text = "line,direction,seq,stop\nR,out,1,A\nR,out,2,B\nR,out,3,C\nR,in,1,B\nR,in,2,A\n"
    assert edges_of(load({"a.csv": text})) == [("A", "B", "R", "--"), ("B", "C", "R", "->")]


def test_apocs_one_table():
    text = """"_id","_labels","born","name","title","_start","_end","_type","born"
"0",":Movie","","","Heat",,,,
"1",":Person","1940","Al","",,,,
,,,,,"1","0","ACTED_IN","1995"
"""
    graph = load({"all.csv": text})
    assert graph.nodes.rows() == [("0", "Heat", "Movie", None), ("1", "Al", "Person", 1940)]
    assert graph.edges.select("source", "relation", "born").rows() == [("1", "ACTED_IN", 1995)]


def test_later_parts_take_the_header_of_the_first():
    graph = load(
        {
            "nodes-part2.csv": "id:ID,name,a,b,c,d\n1,A,1,2,3,4\n",
            "nodes-part10.csv": "2,B,,,,\n3,C,1,2,3,4\n",
            "rels0.csv": ":START_ID,:END_ID\n1,2\n",
            "rels1.csv": "2,3\n",
            "rels2.csv": "",
        }
    )
    assert edges_of(graph) == PATH
    assert noted(graph, "rels1.csv has no header, so it took that of rels0.csv")


@pytest.mark.parametrize(
    ("text", "words", "options", "edges"),
    [
        ("A,B\nC,D\n", "--no-header", {"header": False}, 2),
        ("3 2\n1 2\n2 3\n", "count the nodes and edges", {"header": True}, 2),
        ("Baker Street\nGreen Park\n", "--delimiter space", {"delimiter": "space"}, 2),
        ("line,station\nRed,A\nRed,B\n", "--layout stops", {"layout": "stops"}, 1),
        (",A,B,C\nA,,1,\nB,,,1\nC,,,\n", "--no-directed", {"directed": False}, 2),
        (
            "orderID,productID,quantity\n91,3,5\n91,5,3\n92,8,8\n",
            "--source-column",
            {"source_column": "orderID", "target_column": "productID"},
            3,
        ),
    ],
)
def test_what_is_not_certain_is_asked(text, words, options, edges):
    assert words in refusal({"upload": text})
    assert len(load({"upload": text}, **options).edges) == edges


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# map\nA B C\nB C\n", "row 3: it is not an edge like the first row"),
        ("0 1\n1 {}\n1 0\n", "adjacency lists are not read"),
        ("from,to\nA,B\nto,from\nC,B\n", "row 3: the header comes again in another order"),
        (",A,B\nA,0,1\nBb,1,0\n", "rows and columns differ on 'B', 'Bb'"),
        (",A,B\nA,0,far\nB,1,0\n", "row 2: the matrix has 'far', not a number"),
        (
            "line,seq,stop\nR,1,A\nR,2,B\nR,2,C\n",
            "row 4: an earlier stop of the line is number '2'",
        ),
        ("line,seq,stop,zone\nR,1,A,1\nR,2a,B,2\n", "row 3: the 'seq' '2a' is no number"),
        ("line,branch,seq,stop\nR,,1,A\nR,,2,B\nR,x,3,C\nR,x,4,D\n", "starts at 'C'"),
    ],
)
def test_a_mistake_is_named(text, words):
    assert words in refusal({"upload": text})
