import datetime as dt

import polars as pl
import pytest

import macgraph
from macgraph import Graph
from macgraph.graph.schema import ON, schema_of
from tests.reply.graphs import GRAPHS
from tests.store.samples import edge_table

FILMS, TOWN = GRAPHS["films"], GRAPHS["town"]
ADA = 'find("Person", "Ada Quill")'


def test_a_schema_has_the_kinds_at_the_ends_and_typed_attributes():
    schema = schema_of(FILMS)
    assert schema is schema_of(FILMS)
    assert schema.kinds == {"Film": 4, "Person": 5, "Studio": 2}
    assert schema.relations["founder"].ends == {("Studio", "Person")}
    assert schema_of(TOWN).relations[ON].ends == {("station", "line")}
    attributes = schema.node_attributes | schema.edge_attributes
    described = {
        name: (each.sort, each.is_list, each.unit, set(each.holders))
        for name, each in attributes.items()
    }
    assert described["country"] == ("text", False, "", {"Person", "Studio"})
    assert described["debutDate"] == ("date", False, "", {"Person"})
    assert described["runtime_minutes"] == ("number", False, "minutes", {"Film"})
    assert described["roles"] == ("text", True, "", {"ACTED_IN"})


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ('all("Song")', "no kind “Song”; it has “Film”, “Person” and “Studio”"),
        ('find("Song", "Tide")', "no kind “Song”"),
        (f'{ADA}.follow("COMPOSED")', "no relation “COMPOSED”"),
        (f'{ADA}.follow("financed_by")', "person has no relation “financed_by”; it has “DIRECTED”"),
        (f'{ADA}.follow("DIRECTED", direction="backward")', "leads backward from a person"),
        (f'{ADA}.follow("DIRECTED", kind="Studio")', "to no studio"),
        (f'{ADA}.follow("@on")', "no lines"),
        (f"{ADA}.released", "person has no attribute “released”"),
        ('all("Film").released', "must be one node or edge"),
        ('all("Film") & all("Person")', "both a film and a person"),
        ('all("Film") | all_edges()', "nodes cannot be joined with edges"),
        ('all("Film").where(it.released)', "must be a condition"),
        ('all("Film").where(it.released > "soon")', "“soon” is not a number"),
        ('all("Film").where(it.released > it.name)', "a number cannot be compared with text"),
        ('all("Film").where(it.released.contains("9"))', "a test of text"),
        ('all("Film").where(it.box_office > "3 miles")', "no unit"),
        (
            'all("Film").where(it.runtime_minutes > "3 miles")',
            "miles cannot be turned into minutes",
        ),
        ('all("Film").highest(it.genres)', "gives a list"),
        ('all("Film").average(it.name)', "Only numbers have an average"),
        ('all("Person").where(it.debutDate > "03/04/1997")', "is not a date"),
        ('all("Person").where(it.debutDate > "1997-13")', "is not a date"),
        ('all("Person").where(it.country > 5)', "text cannot be compared with a number"),
        ('all("Person").where(it.country == "ireland")', "one is spelt “Ireland”"),
        (f"{ADA}.apart({ADA})", "no latitude and longitude"),
        (f'{ADA}.distance({ADA}, by="roles")', "cannot be measured by “roles”"),
        ("it.born", "“it” needs a set"),
        ('all("Film")' + ".where(it.is_restored)" * 30, "nested 30 deep"),
        ('all("Film").table(' + "it.released, " * 100 + ")", "at most 200 operations"),
    ],
    ids=lambda each: each[-40:],
)
def test_a_plan_that_does_not_fit_the_graph_is_declined_with_the_reason(plan, reason):
    reply = macgraph.ask("", FILMS, plan=plan)
    assert (reply.status, reply.answer) == ("unsupported", None)
    assert reason.lower() in reply.text.lower()


def test_a_countrys_description_does_not_stand_in_for_the_country():
    nodes = {
        "id": ["a", "b", "c"],
        "name": ["ORY", "OSL", "FR"],
        "kind": ["airport", "airport", "country"],
        "description": ["Orly", "Gardermoen", "France"],
    }
    graph = Graph(pl.DataFrame(nodes), edge_table(("c", "a", "contains", True, None)))

    def airports(description):
        return macgraph.ask(
            "", graph, plan=f'all("airport").where(it.description == "{description}")'
        )

    assert (
        airports("France").text == "“France” is the description of a country, not of any airport."
    )
    assert [airports("Orly").answer, airports("Atlantis").answer] == [["ORY"], []]


def test_every_type_of_column_can_be_asked_for_and_tested():
    columns = {
        "small": pl.Series([7, None], dtype=pl.UInt8),
        "huge": pl.Series([2**64 - 1, None], dtype=pl.UInt64),
        "price": pl.Series(["1.50", None]).cast(pl.Decimal(scale=2)),
        "grade": pl.Series(["a", None], dtype=pl.Categorical),
        "at": pl.Series([dt.datetime(2020, 1, 2, 3, 4), None]),
        "days": pl.Series([[dt.date(2020, 1, 2), None], []]),
        "nothing": pl.Series([None, None]),
        "nested": pl.Series([{"x": 1}, None]),
    }
    nodes = pl.DataFrame({"id": ["a", "b"], "name": ["A", "B"], "kind": "thing", **columns})
    graph = Graph(nodes, edge_table())
    reply = macgraph.ask("", graph, plan='all("thing").table()', verify=True)
    first = ["A", 7, 2**64, 1.5, "a", "2020-01-02 03:04:00", ["2020-01-02"], None]
    assert (reply.answer, reply.verified) == ([first, ["B", *[None] * 7]], True)
    plan = 'all("thing").where(it.at == "2020-01-02T03:04" and it.days == 2020 and it.price > "1¼")'
    assert macgraph.ask("", graph, plan=plan).answer == ["A"]
