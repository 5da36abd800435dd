"""One thing in several rows, or under several spellings."""

import pytest

from tests.formats.samples import edges_of, load, names_of, node, noted

ABC = {"stations.csv": "name\nA\nB\nC\n"}


@pytest.mark.parametrize(
    "other", ["opéra  nord", "OPÉRA NORD", "OpéraNord", "Ope\u0301ra Nord", "Opéra\u00a0Nord"]
)
def test_spellings_of_a_station_are_one_in_the_commonest(other):
    graph = load({"map.csv": f"from,to\nAlder,{other}\nOpéra Nord,Birch\nOpéra Nord,Cedar\n"})
    assert names_of(graph) == ["Alder", "Birch", "Cedar", "Opéra Nord"]
    assert edges_of(graph)[0] == ("Alder", "Opéra Nord", None, "--")
    assert noted(graph, "as another spelling of 'Opéra Nord'")


def test_other_differences_keep_stations_apart():
    graph = load({"map.csv": "from,to\nPier 1 2,Pier 12\nOpera,Opéra\n"})
    assert len(names_of(graph)) == 4


def test_spellings_of_a_line_are_one():
    links = "from,to,line\nA,B,RED\nB,A,Red\nB,C,Red\n"
    assert edges_of(load({"map.csv": links})) == [("A", "B", "Red", "--"), ("B", "C", "Red", "--")]
    graph = load({"links.csv": links, "lines.csv": "id,name\nred,Riverside\n", **ABC})
    assert names_of(graph, "line") == ["Riverside"]


def test_links_may_spell_a_listed_station_another_way():
    graph = load({"links.csv": "from,to\nA,b\nB,C\n", **ABC})
    assert [edge[:2] for edge in edges_of(graph)] == [("A", "B"), ("B", "C")]
    assert noted(graph, "took 'b' as another spelling of 'B'")


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("2,Bank,50,8\n3,BANK,50,8\n", ["Bank"]),
        ("2,Bank,50,8\n3,BANK,51,8\n", ["BANK", "Bank"]),
        ("2,Bank,50,8\n3,Bank,50,8\n", ["Bank", "Bank"]),
    ],
)
def test_listed_spellings_are_one_unless_they_are_namesakes(rows, names):
    stations = "id,name,lat,lon\n1,Alder,50,8\n" + rows
    graph = load({"stations.csv": stations, "links.csv": "from,to\n1,2\n1,3\n"})
    assert names_of(graph) == ["Alder", *names]


def test_a_typed_graph_keeps_its_spellings_apart():
    graph = load({"facts.csv": "subject,predicate,object\nUp,has_tag,up\n"})
    assert names_of(graph, "entity") == ["Up", "up"]
    assert noted(graph, "differ only in case or spacing, such as 'Up', 'up'")


def test_a_station_on_two_lines_keeps_the_values_of_both():
    stations = """id,name,line,mode,zone,lift
1,Alder,Red,tram,1,no
2,Birch,red,tram,2,no
3,birch,Blue,metro,2,yes
4,Cedar,Blue,,3,
"""
    graph = load({"stations.csv": stations, "links.csv": "from,to\n1,2\n3,4\n"})
    assert edges_of(graph) == [("Alder", "Birch", "Red", "--"), ("Birch", "Cedar", "Blue", "--")]
    assert graph.nodes.filter(kind="station").select("mode", "zone", "lift").rows() == [
        (["tram"], 1, False),
        (["tram", "metro"], 2, True),
        (None, 3, None),
    ]
    assert noted(graph, "disagree on 'mode'; all the values were kept")
    assert noted(graph, "disagree on 'lift'; yes in any of them counts as yes")


@pytest.mark.parametrize(
    ("stops", "is_closed", "stations"),
    [("ABCA", False, 3), ("ABCA", True, 3), ("ABCDB", False, 4), ("ABCDBE", False, 6)],
)
def test_a_name_twice_on_a_line_is_one_station_if_the_line_loops(stops, is_closed, stations):
    rows = "".join(f"{at},{name},Ring\n" for at, name in enumerate(stops))
    links = "".join(f"{at},{(at + 1) % len(stops)}\n" for at in range(len(stops) - (not is_closed)))
    graph = load({"stations.csv": "id,name,line\n" + rows, "links.csv": "from,to\n" + links})
    assert len(names_of(graph)) == stations
    assert len(graph.edges) == len(stops) - 1


def test_merged_lists_hold_every_item():
    stations = "name:ID,tags:string[]\nA,old;deep\nA,deep;busy\nB,\n"
    graph = load({"stations.csv": stations, "links.csv": "from,to\nA,B\n"})
    assert [node(graph, name)["tags"] for name in "AB"] == [["old", "deep", "busy"], None]


def test_links_keep_every_text_and_every_measure():
    links = "from,to,line,run_by,time\nA,B,Red,Ash,2\nB,A,Red,Oak,\nB,C,Red,Ash,3\nC,B,Red,Ash,4\n"
    graph = load({"map.csv": links})
    assert graph.edges.select("run_by", "time").rows() == [
        (["Ash", "Oak"], 2),
        (["Ash"], 3),
        (["Ash"], 4),
    ]
    assert noted(graph, "kept apart repeated or reversed links that differ in 'time'")
