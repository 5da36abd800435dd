import pytest

from macgraph.parse.planner.coverage import passed_over
from macgraph.parse.planner.scene import Stage
from macgraph.parse.planner.words import words_of
from macgraph.plan.building import Row
from macgraph.plan.from_text import from_text
from macgraph.reply.indexed_graph import indexed_graph
from tests.reply.graphs import GRAPHS

ROUTE = 'find("station", "Quay").distance(find("station", "Yard"))'
APART = 'find("station", "Quay").apart(find("station", "Yard"))'


@pytest.mark.parametrize(
    ("graph", "question", "plan", "used", "due"),
    [
        ("films", "The genres of films, by box office", 'all("Film")', ["box_office"], ["genres"]),
        (
            "films",
            "The genres of films, by box office",
            'all("Film")',
            ["genres"],
            ["box", "office"],
        ),
        ("films", "The genres box office", 'all("Film")', ["box_office"], []),
        ("films", "The names of the films in the box", 'all("Film")', [], []),
        ("town", "How much time from Quay to Yard?", ROUTE, [], []),
        ("town", "How much time from Quay to Yard?", APART, [], ["time"]),
        ("town", "Quay to Yard, by latitude and longitude", APART, [], []),
        ("town", "Stops in zone two from Quay to Yard", ROUTE, [], ["zone"]),
    ],
)
def test_an_attribute_that_is_spelt_out_must_be_used(graph, question, plan, used, due):
    glossary = indexed_graph(GRAPHS[graph]).glossary
    words = words_of(question, glossary)
    picks = [Row("node attribute", name) for name in used]
    places = passed_over(Stage(words, glossary.entries), from_text(plan), picks)
    assert [words[at].shown for at in sorted(places)] == due
