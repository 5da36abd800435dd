"""The graphs that come with macgraph."""

from api.cli.options import open_graph
from macgraph.store import open_store
from tests.api.serving import ask, serving


def test_both_demos_are_served_when_no_graph_is_named(tmp_path):
    with serving(store=str(tmp_path)) as client:
        listing = client.get("/v1/graphs").json()
        reply = ask(client, "Who directed The Salt Orchard?", graph="demo-films").json()
    assert [each["name"] for each in listing["graphs"]] == ["demo", "demo-films"]
    assert listing["default"] == "demo"
    assert "Desmond Okoro" in reply["text"]


def test_a_command_takes_a_demo_unless_the_store_has_its_name(tmp_path, town):
    films = open_graph("demo-films", str(tmp_path))
    assert (films.name, films.notes) == ("demo-films", ())
    assert set(films.nodes["kind"]) == {"film", "person", "studio", "award"}
    open_store(tmp_path).save("demo-films", town)
    assert open_graph("demo-films", str(tmp_path)).nodes.equals(town.nodes)
