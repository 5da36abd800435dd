"""The question grammar over every shipped domain."""

import re
from pathlib import Path
from random import Random

import pytest

from graph_gen.domains.domain import SHIPPED, read_domain, shipped_domains
from graph_gen.domains.grammar import DomainGrammar
from graph_gen.domains.grammar.english import clause, degrees, noun
from graph_gen.domains.populating import populated
from graph_gen.domains.questions import _check_marks
from macgraph.graph.schema import schema_of
from macgraph.plan.checking import check


@pytest.mark.parametrize("path", shipped_domains(), ids=lambda path: path.stem)
def test_every_plan_checks_and_every_literal_is_marked(path: Path) -> None:
    domain, rng = read_domain(path), Random(path.stem)
    schema, grammar = schema_of(populated(domain, rng)), DomainGrammar(domain)
    for _ in range(100):
        block = grammar.draw(rng)
        assert 1 <= len(block) == len({each.plan for each in block}) <= 3
        for text, spans, plan, _ in block:
            assert (plan is None) == any(span.literal is None for span in spans)
            if plan:
                check(plan, schema)
                _check_marks([span.literal for span in spans if span.literal], plan)
            assert not re.search(r"[{}|~\x01-\x03]|  |\bNone\b", text)
            assert all(text[span.start : span.end].strip() for span in spans)


def test_a_seed_gives_the_same_questions() -> None:
    domain = read_domain(SHIPPED / "citations.yaml")
    first, second = ([DomainGrammar(domain).draw(Random(n)) for n in range(20)] for _ in "ab")
    assert first == second


@pytest.mark.parametrize(
    ("phrase", "many", "denied"),
    [
        ("wrote {}", "wrote X", "didn't write X"),
        ("is a child of {}", "are children of X", "isn't a child of X"),
        ("has played {}", "have played X", "hasn't played X"),
        ("has {} pages", "have X pages", "doesn't have X pages"),
    ],
)
def test_clauses_inflect(phrase: str, many: str, denied: str) -> None:
    said = clause(phrase).filled("X")
    assert (said.finite[1], said.denied("n't").finite[0]) == (many, denied)


def test_nouns_and_adjectives_inflect() -> None:
    assert noun("year of birth").many == "years of birth"
    assert degrees("heavy") == ("heavier", "heaviest")
    assert degrees("well-paid") == ("better-paid", "best-paid")
    assert degrees("recent") == ("more recent", "most recent")
