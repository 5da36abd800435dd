import pytest

from tests.formats.samples import edges_of, load, names_of, node, noted, refusal
from tests.formats.test_graphml import graphml

MIXED = [("A", "B", None, "--"), ("B", "C", None, "->")]


@pytest.mark.parametrize(
    ("header", "two_way", "one_way"),
    [
        ("oneway", "no", "yes"),
        ("One Way", "", "Y"),
        ("oneway", "0.0", "1.0"),
        ("bidirectional", "TRUE", "FALSE"),
        ("two-way", "yes", ""),
        ("direction", "both", "one-way"),
    ],
)
def test_a_column_says_which_links_are_one_way(header, two_way, one_way):
    graph = load({"map.csv": f"from,to,{header}\nA,B,{two_way}\nB,C,{one_way}\n"})
    assert edges_of(graph) == MIXED


def test_a_way_may_run_against_its_ends():
    assert edges_of(load({"map.csv": "u,v,oneway\nA,B,no\nC,B,-1\n"})) == MIXED


def test_a_direction_that_is_not_understood_is_refused():
    files = {"map.csv": "from,to,oneway\nA,B,no\nB,C,sometimes\n"}
    assert "row 3: 'oneway' is 'sometimes'" in refusal(files)
    assert load(files, direction_column="").edges["oneway"].to_list() == ["no", "sometimes"]


def test_oneway_refines_a_directed_graph_and_contradicts_an_undirected_one():
    text = "source,target,type,oneway\nA,B,{0},no\nB,C,{0},yes\n"
    assert edges_of(load({"map.csv": text.format("Directed")})) == MIXED
    files = {"map.csv": text.format("Undirected")}
    assert "--direction-column" in refusal(files)
    assert edges_of(load(files, direction_column="oneway")) == MIXED


@pytest.mark.parametrize(
    ("title", "arrow"),
    [
        ("# Directed graph (each unordered pair of nodes is saved once): a.txt", "->"),
        ("# Undirected graph: a.txt", "--"),
        ("% asym unweighted", "->"),
        ("# Directed by Ann", "--"),
    ],
)
def test_a_title_gives_the_direction(title, arrow):
    files = {"a.txt": f"{title}\n# Nodes: 2, Edges: 1\n# FromNodeId\tToNodeId\n30\t41\n"}
    assert edges_of(load(files)) == [("30", "41", None, arrow)]
    assert edges_of(load(files, directed=False)) == [("30", "41", None, "--")]


def test_gephis_kind_is_a_relation():
    rows = "Source,Target,Type,Kind\nA,B,Directed,mentors\nA,B,Undirected,knows\n"
    graph = load({"edges.csv": rows})
    assert graph.edges.select("relation", "directed").rows() == [
        ("mentors", True),
        ("knows", False),
    ]
    assert load({"map.csv": "from,to,kind\nA,B,tunnel\n"}).edges["kind"].to_list() == ["tunnel"]


def test_graphml_keeps_its_directions_beside_edge_labels():
    body = """<graph edgedefault="directed"><node id="A"/><node id="B"/><node id="C"/>
        <edge source="A" target="B" label="link" directed="false"/>
        <edge source="B" target="C" label="link"/></graph>"""
    assert edges_of(load(graphml(body))) == MIXED


def test_yed_draws_direction_with_arrows_and_groups_with_boxes():
    def drawn(content):
        return f'<data key="d" xmlns:y="y"><y:Shape>{content}</y:Shape></data>'

    def edge(source, target, start, end):
        arrows = drawn(f'<y:Arrows source="{start}" target="{end}"/>')
        return f'<edge source="{source}" target="{target}">{arrows}</edge>'

    label = drawn("<y:NodeLabel>Centre</y:NodeLabel>")
    graph = load(
        graphml(f"""<graph edgedefault="directed">
        <node id="g" yfiles.foldertype="group">{label}<graph><node id="A"/></graph></node>
        <node id="B"/><node id="C"/>
        {edge("A", "B", "none", "none")}{edge("C", "B", "standard", "none")}</graph>""")
    )
    assert edges_of(graph) == MIXED
    assert names_of(graph) == ["A", "B", "C"]
    assert node(graph, "A")["group"] == "Centre"
    assert noted(graph, "skipped 1 group")
