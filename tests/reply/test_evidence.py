import macgraph
from tests.reply.graphs import GRAPHS


def evidence(plan, graph="town", **names):
    for letter, name in names.items():
        plan = plan.replace(
            f"{letter}", f'find("{"line" if letter == "L" else "station"}", "{name}")'
        )
    found = macgraph.ask("", GRAPHS[graph], plan=plan).evidence
    return set(found.nodes), [
        (each["source"], each["target"], each.get("line")) for each in found.edges
    ]


def test_changes_come_with_a_route_that_makes_just_so_many():
    _, edges = evidence('A.distance(B, by="changes")', A="Quay", B="Yard")
    assert [line for *_, line in edges] == ["Amber Line"] * 4


def test_each_nearest_station_comes_with_the_way_to_it():
    nodes, edges = evidence('A.nearest(all("station").where(it.zone == 3))', A="Harbour")
    assert {"Fen Street", "Oakfield", "Larch Road"} <= {to for _, to, _ in edges} <= nodes


def test_what_is_avoided_is_no_evidence():
    nodes, edges = evidence(
        "A.route(B, without=L, avoiding=C)", A="Mint", B="Yard", C="Oakfield", L="Express"
    )
    assert nodes == {"Mint", "Guild", "Harbour", "Yard"}
    assert {line for *_, line in edges} == {"Amber Line"}
    nodes, _ = evidence('A.follow("link") - L.follow("@on")', A="Mint", L="Blue Line")
    assert nodes == {"Mint", "Guild", "Quay"}


def test_a_chain_keeps_only_the_edges_that_lead_to_its_answer():
    films = 'find("Person", "Bram Osei").follow("ACTED_IN")'
    plan = f'{films}.follow("financed_by").where(it.country == "Sweden")'
    assert evidence(plan, "films") == (
        {"Bram Osei", "The Long Thaw", "Northlight"},
        [("The Long Thaw", "Northlight", None), ("Bram Osei", "The Long Thaw", None)],
    )


def test_edges_that_are_counted_are_shown():
    _, edges = evidence('all_edges("REVIEWED").where(it.stars > 4).count()', "films")
    assert edges == [("Elin Roos", "Night Ferry", None)]


def test_a_line_that_a_route_keeps_to_is_shown_only_where_it_is_ridden():
    nodes, edges = evidence("A.route(B, only=L)", A="Quay", B="Mint", L="Express")
    assert (nodes, edges) == ({"Quay", "Mint"}, [])
    nodes, edges = evidence("A.route(B, only=L)", A="Harbour", B="Mint", L="Express")
    assert (nodes, edges) == ({"Harbour", "Mint"}, [("Harbour", "Mint", "Express")])
