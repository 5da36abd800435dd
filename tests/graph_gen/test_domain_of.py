"""The domain that is worked out from a graph."""

import re
from collections.abc import Callable
from random import Random

import pytest

from graph_gen.domains.from_graph import domain_of
from graph_gen.domains.grammar import DomainGrammar
from graph_gen.domains.questions import _check_marks
from macgraph.graph.graph import Graph
from macgraph.graph.schema import schema_of
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from tests.graph_gen.databases import DATABASES, films, places, shop


@pytest.mark.parametrize("make", DATABASES)
def test_every_plan_checks_against_the_graph_itself(make: Callable[[], Graph]) -> None:
    graph, rng = make(), Random(0)
    grammar, names = DomainGrammar(domain_of(graph)), dict(graph.nodes["id", "name"].iter_rows())
    for text, spans, plan, _ in (each for _ in range(500) for each in grammar.draw(rng)):
        assert not re.search(r"[{}|~\x01-\x03]|  |\bNone\b", text)
        if plan:
            check(plan, schema_of(graph))
            _check_marks([span.literal for span in spans if span.literal], plan)
            finds = (each for each in plan.walk() if isinstance(each, op.Find))
            assert all([names[id] for id in each.id] == [each.name] for each in finds)


def test_relations_are_worded_the_way_that_they_point() -> None:
    directed = domain_of(films()).relations["DIRECTED"]
    assert (directed.verbs, directed.source_nouns) == (["directed"], ["director"])
    assert directed.one == "source"
    manager = domain_of(shop()).relations["manager_id"]
    assert (manager.verbs, manager.verbs_back) == (
        ["has {} as their manager"],
        ["is the manager of"],
    )
    unknown = domain_of(places()).relations["XREF"]
    assert [*unknown.verbs, *unknown.verbs_back] == ["has a xref link to", "has a xref link from"]


def test_a_relation_between_several_kinds_is_followed_to_the_one_that_is_asked_for() -> None:
    graph, rng = places(), Random(0)
    grammar = DomainGrammar(domain_of(graph))
    steps = {
        (part.direction, part.kind, *check(part, schema_of(graph)).plan.type.names)
        for _ in range(500)
        for question in grammar.draw(rng)
        for part in (question.plan.walk() if question.plan else ())
        if isinstance(part, op.Follow) and part.along == ("locatedIn",)
        if isinstance(part.of, op.Find) and part.of.kind == "Region"
    }
    back = {("backward", kind, kind) for kind in ("City", "Lake")}
    assert steps == {(None, None, "Country"), *back}


def test_it_leaves_out_what_cannot_be_asked_and_samples_the_names() -> None:
    assert "Sam Lee" not in domain_of(films()).kinds["Person"].names
    kinds = domain_of(shop(), most_names=10).kinds
    assert len(kinds["orders"].names) == 10
    assert list(kinds["employees"].attributes) == ["jobTitle", "hire_date"]
