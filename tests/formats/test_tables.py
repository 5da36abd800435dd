import gzip
import io

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from macgraph.formats.text import delimited
from macgraph.graph.summary import summarise
from tests.formats.samples import (
    as_csv,
    as_zip,
    assert_same,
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

NODES = "id,name\n1,Alder\n2,Birch\n3,Cedar\n"
RED_PATH = [("Alder", "Birch", "Red", "--"), ("Birch", "Cedar", "Red", "--")]


def rows_of(network, decimal="."):
    ids = {name: f"0{at}" for at, name in enumerate(network.stations)}
    nodes = [
        (ids[name], name, zone and str(zone).replace(".", decimal), step_free)
        for name, (zone, step_free) in network.stations.items()
    ]
    edges = [(ids[one], ids[other], line) for (one, other), line in sorted(network.links)]
    return [("id", "name", "zone", "step_free"), *nodes], [("source", "target", "line"), *edges]


@seeded(40)
@given(
    networks(),
    st.sampled_from([(",", "."), (";", ","), (";", "."), ("\t", ","), ("|", ".")]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.booleans(),
)
def test_any_way_of_saving_gives_the_clean_graph(network, marks, encoding, ending, case, untidy):
    def saved(rows):
        header, *body = rows
        header = [case(cell) for cell in header]
        blank = [""] * len(header)
        rows = [["Our map"], [], header, blank, *body, []] if untidy else [header, *body]
        return as_csv(rows, delimiter=marks[0], lineterminator=ending).encode(encoding)

    files = ("nodes.csv", "edges.csv")
    graph = load(dict(zip(files, map(saved, rows_of(network, marks[1])), strict=True)))
    assert network_of(graph) == network
    assert_same(graph, load(dict(zip(files, map(as_csv, rows_of(network)), strict=True))))


@seeded(15)
@given(networks())
def test_parquet_gives_the_network(network):
    def parquet(rows):
        data = io.BytesIO()
        pl.DataFrame(rows[1:], schema=rows[0], orient="row").write_parquet(data)
        return data.getvalue()

    nodes = [("id", "name", "zone", "step_free")]
    nodes += [(name, name, *values) for name, values in network.stations.items()]
    edges = [("from", "to", "line"), *((*ends, line) for ends, line in sorted(network.links))]
    graph = load({"nodes.parquet": parquet(nodes), "edges.parquet": parquet(edges)})
    assert network_of(graph) == network


@seeded(15)
@given(networks())
def test_an_edge_list_in_both_directions_has_each_link_once(network):
    rows = [(*ends[::step], line) for ends, line in sorted(network.links) for step in (1, -1)]
    graph = load({"map.csv": as_csv([("from", "to", "line"), *rows])})
    assert network_of(graph).links == network.links
    assert len(graph.edges) == len(network.links)
    assert noted(graph, f"merged {len(network.links)} repeated or reversed link")


@pytest.mark.parametrize(
    ("node_header", "edge_header"),
    [
        ("id,name", "station1,station2,line"),
        ("Id,Label", "Source,Target,Line"),
        ("Station ID,Station Name", "From Station,To Station,Route"),
        ("code:ID,name:string", ":START_ID,:END_ID,line"),
        ("~id,name:String", "~from,~to,line:String"),
        ("nummer,bahnhof", "von,nach,line"),
    ],
)
def test_headers_known_and_unknown(node_header, edge_header):
    nodes = NODES.replace("id,name", node_header)
    graph = load({"one.csv": nodes, "other.csv": f"{edge_header}\n1,2,Red\n2,3,Red\n"})
    assert edges_of(graph) == RED_PATH


def test_a_table_of_lines_names_them_and_keeps_their_ids_apart_from_stations():
    graph = load(
        {
            "city.stations.csv": NODES,
            "city.connections.csv": "station1,station2,line,time\n1,2,1,1\n2,3,1,1\n",
            "city.lines.csv": "line,name,color,stripe\n1,Red,001122,NULL\n2,Unused,AA0000,NULL\n",
            "README.txt": "Drawn in 2020.",
        }
    )
    assert edges_of(graph) == RED_PATH
    assert graph.nodes["id"].to_list() == ["1", "2", "3", "line:1", "line:2"]
    assert node(graph, "Red")["colour"] == "#001122"
    assert graph.edges["time"].to_list() == [1, 1]
    assert str(summarise(graph)) == "3 stations, 2 lines; 2 links; attributes: colour, stripe"


def test_a_station_id_that_looks_like_a_line_id_does_not_clash():
    graph = load({"map.csv": "from,to,line\nline:A,B,A\n"})
    assert edges_of(graph) == [("B", "line:A", "A", "--")]


def test_stations_need_no_links():
    graph = load({"nodes.csv": NODES, "edges.csv": "source,target,line\n"})
    assert names_of(graph) == ["Alder", "Birch", "Cedar"]


def test_edges_may_use_names_where_nodes_also_have_ids():
    graph = load(
        {"nodes.csv": NODES, "edges.csv": "from,to,line\nAlder,Birch,Red\nBirch,Cedar,Red"}
    )
    assert edges_of(graph) == RED_PATH
    assert node(graph, "Alder")["id"] == "1"


@pytest.mark.parametrize(
    ("header", "cells", "values"),
    [
        ("rail", ["1", "0", ""], [True, False, None]),
        ("rail", ["Yes", "NO", "NULL"], [True, False, None]),
        ("zone", ["1", "1", "1"], [1, 1, 1]),
        ("x", ["0", "1", "0"], [0, 1, 0]),
        ("zone", ["1", "1.5", "NA"], [1.0, 1.5, None]),
        ("depth", ["1e-05", "-.5", "3"], [1e-05, -0.5, 3.0]),
        ("riders", ["12,500", "1 300 000", "−9"], [12500, 1300000, -9]),
        ("zones", ["1,2", "2,3", "3"], ["1,2", "2,3", "3"]),
        ("latitude", ["51,5028", "51,5", "52"], [51.5028, 51.5, 52.0]),
        ("code", ["007", "12", "13"], ["007", "12", "13"]),
        ("code", ["NA", "12", "1E5"], ["NA", "12", "1E5"]),
        ("code", ["+44", "12", "9" * 20], ["+44", "12", "9" * 20]),
        ("music", ["none", "None", "NULL"], ["none", "None", None]),
    ],
)
def test_cells_become_values_unless_that_loses_something(header, cells, values):
    nodes = as_csv([("id", "name", header), *zip("abc", "ABC", cells, strict=True)])
    found = load({"nodes.csv": nodes, "edges.csv": "from,to\na,b\n"}).nodes[header].to_list()
    assert list(map(repr, found)) == list(map(repr, values))


def test_a_number_that_could_be_read_two_ways_is_pointed_out():
    def riders(text, **options):
        graph = load({"map.csv": "from;to;riders;km\n" + text}, **options)
        return graph.edges["riders"][0], noted(graph, "row 2: '12.500' in 'riders' was read as")

    assert riders("A;B;12.500;1\n") == (12.5, True)
    assert riders("A;B;12.500;1\n", decimal_comma=True) == (12500, False)
    assert riders("A;B;12.500;1,5\n") == (12500, False)
    assert riders("A;B;12.500;1.5\n") == (12.5, False)


def test_what_looks_like_a_slip_is_pointed_out():
    graph = load({"map.csv": "from,to,km\nOval,Bank,1\nBank,Angel,2\nAngel,Oval,about 3\n"})
    assert noted(graph, "row 4: 'about 3' in 'km' is no number, so the column is text")
    graph = load({"nodes.csv": NODES + "Total\n", "edges.csv": "from,to\n1,2\n2,3\n"})
    assert noted(graph, "no edge touches 1 node: 'Total'")


def test_a_column_that_clashes_with_a_fixed_one_is_renamed():
    nodes = "id,name,english,kind\n1,Aa,Alder,hub\n2,Bb,Birch,halt\n"
    files = {"nodes.csv": nodes, "edges.csv": "from,to,via\n1,2,tunnel\n"}
    graph = load(files, name_column="English", kind_column="")
    assert node(graph, "Alder") == {
        "id": "1",
        "name": "Alder",
        "kind": "station",
        "node_name": "Aa",
        "node_kind": "hub",
    }
    assert graph.edges["edge_via"].to_list() == ["tunnel"]
    assert noted(graph, "renamed the edge attribute 'via' to 'edge_via'")


def test_a_station_listed_once_per_line_is_one_station():
    nodes = """id,name,line,lat,lon
R1,Alder,Red,1.30,103.80
R2,Birch,Red,1.31,103.80
B1,Birch,Blue,1.3101,103.80
B2,Alder,Blue,1.50,103.80
"""
    graph = load({"stations.csv": nodes, "links.csv": "from,to\nR1,R2\nR2,B1\nB1,B2\n"})
    assert names_of(graph) == ["Alder", "Alder", "Birch"]
    assert graph.edges.select("source", "target", "via").rows() == [
        ("R1", "R2", "line:Red"),
        ("R2", "B2", "line:Blue"),
    ]
    assert noted(graph, "1 repeated node: 'Birch'")
    assert noted(graph, "disagree on 'lat'")


def test_rows_with_one_id_are_one_station():
    nodes = "name,line,zone\nAlder,Red,\nAlder,Blue,2\nBirch,Red,3\nCedar,Blue,3\n"
    graph = load({"stations.csv": nodes, "links.csv": "from,to\nAlder,Birch\nAlder,Cedar\n"})
    assert edges_of(graph) == [("Alder", "Birch", "Red", "--"), ("Alder", "Cedar", "Blue", "--")]
    assert node(graph, "Alder")["zone"] == 2


def test_an_edge_that_lists_several_lines_is_a_link_of_each():
    graph = load({"map.csv": 'from,to,lines\nA,B,"Red, Blue"\nB,C,\n'})
    assert [edge[:3] for edge in edges_of(graph)] == [
        ("A", "B", "Blue"),
        ("A", "B", "Red"),
        ("B", "C", None),
    ]


def test_links_are_two_way_unless_the_file_or_the_caller_says_otherwise():
    def arrows(text, **options):
        return [edge[3] for edge in edges_of(load({"map.csv": text}, **options))]

    gephi = "Source,Target,Type\nA,B,Directed\nB,A,Directed\nB,C,Directed\n"
    assert arrows("from,to\nA,B\nB,C\n") == ["--", "--"]
    assert arrows("from,to\nA,B\nB,C\n", directed=True) == ["->", "->"]
    assert arrows(gephi) == ["--", "->"]
    assert arrows(gephi, directed=False) == ["--", "--"]


def test_triples_keep_their_relations_and_directions():
    graph = load({"facts.tsv": "subject\tpredicate\tobject\nAnn\tlikes\tBo\nBo\tlikes\tAnn\n"})
    assert graph.nodes.rows() == [("Ann", "Ann", "entity"), ("Bo", "Bo", "entity")]
    assert edges_of(graph, "likes") == [("Ann", "Bo", None, "->"), ("Bo", "Ann", None, "->")]


def test_neo4j_admin_files_with_id_groups_types_and_a_header_file():
    graph = load(
        {
            "people_header.csv": "id:ID(Person),name,born:int,tags:string[],x:IGNORE,:LABEL\n",
            "people_1.csv": "1,Ann,1970,a;b,-,Person;Actor\n",
            "people_2.csv": "2,Bo,,,-,Person\n",
            "films.csv": "id:ID(Film),title,code:string,:LABEL\n1,Heat,12,Film\n",
            "roles.csv": ":START_ID(Person),:END_ID(Film),:TYPE\n1,1,ACTED_IN\n2,1,DIRECTED\n",
        }
    )
    assert summarise(graph).kinds == {"Person": 2, "Actor": 1, "Film": 1}
    assert edges_of(graph, "DIRECTED") == [("Bo", "Heat", None, "->")]
    ann = node(graph, "Ann")
    assert (ann["born"], ann["tags"], ann["labels"]) == (1970, ["a", "b"], ["Person", "Actor"])
    assert node(graph, "Heat")["code"] == "12"
    assert "x" not in graph.attributes


def test_a_sole_relation_between_stations_is_a_link():
    graph = load(
        {
            "v.csv": "~id,~label,name\n1,Station,Alder\n2,Station,Birch\n",
            "e.csv": "~id,~from,~to,~label\ne1,1,2,SERVES\ne2,2,1,SERVES\n",
        }
    )
    assert edges_of(graph) == [("Alder", "Birch", None, "--")]


def test_an_edge_list_with_unknown_headers_or_none():
    rows = "Alder,Birch,Red\nBirch,Cedar,Red\n"
    assert edges_of(load({"map.csv": "von,nach,linie\n" + rows}, line_column="linie")) == RED_PATH
    assert noted(load({"map.csv": "von,nach,linie\n" + rows}), "--line-column")
    assert edges_of(load({"map.csv": rows}, line_column="3")) == RED_PATH


def test_columns_that_fit_in_several_ways_need_an_option():
    files = {"nodes.csv": NODES, "edges.csv": "von,nach,dauer\n1,2,3\n2,3,1\n"}
    message = refusal(files)
    assert "edges.csv, row 1: the edges' ends could be 'von' and 'nach' or" in message
    assert "--source-column and --target-column" in message
    assert len(load(files, source_column="von", target_column="nach").edges) == 2


def test_a_zipped_folder_and_a_compressed_file():
    edges = "from,to,line\n1,2,Red\n2,3,Red\n"
    zipped = as_zip({"map/nodes.csv": NODES, "map/edges.csv": edges, "__MACOSX/._x.csv": "\0"})
    assert edges_of(load({"upload": zipped})) == RED_PATH
    assert len(load({"edges.csv.gz": gzip.compress(edges.encode())}).edges) == 2


def test_quotes_that_are_not_well_formed_are_still_text():
    graph = load({"map.csv": 'from, to\nO"Hare, "Bank, North"\n5" Street, O"Hare\n'})
    assert names_of(graph) == ['5" Street', "Bank, North", 'O"Hare']


def test_a_large_file_is_cut_between_rows_and_keeps_their_numbers(monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK_BYTES", 5)
    text = 'from,to\n"Alder\nRoad",Birch\n\nBirch,Cedar\n'
    assert names_of(load({"map.csv": text})) == ["Alder\nRoad", "Birch", "Cedar"]
    assert "row 5: the edge has no 'to'" in refusal({"map.csv": text + "Cedar\n"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("name", ["€3", "العتبة", "Тверская", "🚇"])
def test_unicode_is_never_taken_for_a_code_page(name, encoding):
    graph = load({"map.csv": f"from,to\n{name},Bank\n".encode(encoding)})
    assert set(names_of(graph)) == {name, "Bank"}
    assert not noted(graph, "Windows-1252")


@pytest.mark.parametrize("name", ["Ærø", "José", "CŒUR", "£5"])
def test_one_short_name_shows_windows_1252(name):
    graph = load({"map.csv": f"from,to\nBank,{name}".encode("cp1252")})
    assert set(names_of(graph)) == {name, "Bank"}
    assert noted(graph, "read as Windows-1252")


def test_another_encoding_is_asked_for():
    files = {"map.csv": "from,to\nКиевская,Смоленская\nАрбатская,Смоленская\n".encode("cp1251")}
    assert "--encoding" in refusal(files)
    assert "Киевская" in names_of(load(files, encoding="cp1251"))


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {"nodes.csv": NODES, "edges.csv": "Title\nfrom,to\n1,2\n\n2,9\n"},
            "edges.csv, row 5: the edge leads to '9', which is no node of nodes.csv",
        ),
        (
            {"nodes.csv": NODES + "1,Elm\n", "edges.csv": "from,to\n1,2\n"},
            "nodes.csv, row 5: the id '1' is both 'Alder' and 'Elm'",
        ),
        (
            {
                "nodes.csv": "id,de,fr\n1,Genf,Genève\n2,Sitten,Sion\n",
                "edges.csv": "from,to\n1,2\n",
            },
            "--name-column",
        ),
        (
            {"nodes.csv": ":ID,zone:int\n1,x\n", "edges.csv": "from,to\n1,1\n"},
            "nodes.csv, row 2: 'x' does not fit the column 'zone:int'",
        ),
        ({"map.csv": "from,to\nA,B\nBank, North,C\n"}, "map.csv, row 3: it has 3 cells"),
        ({"map.csv": 'from,to\nA,B\n"C,D\nE,F\n'}, "map.csv, row 3: a quote is never closed"),
        ({"map.csv": "from,to\n"}, "map.csv has a header but no rows"),
        ({"map.csv": "\n\n"}, "map.csv is empty"),
        ({"map.csv": "A B\nC D\n"}, "--delimiter"),
        ({"nodes.csv": NODES}, "found no table of edges"),
        ({"map.parquet": "from,to"}, "map.parquet is not sound Parquet"),
        ({"map.bin": b"\x89\x01\x1a\n\0\0"}, "map.bin is not a text file"),
        ({"upload": as_zip({"[Content_Types].xml": "", "xl/workbook.xml": ""})}, "no Excel or"),
        ({"map.xls": b"\xd0\xcf\x11\xe0"}, "no Excel or"),
    ],
)
def test_a_mistake_is_named(files, words):
    assert words in refusal(files)


def test_an_option_that_names_no_column_lists_those_there_are():
    message = refusal({"map.csv": "from,to\nA,B\n"}, line_column="linie")
    assert "no column 'linie' for --line-column; it has" in message
    assert "'from', 'to'" in message
