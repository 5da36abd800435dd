"""The shipped domains: their files are sound, and their plans run."""

from random import Random

import pytest

from graph_gen.domains.domain import read_domain, shipped_domains
from graph_gen.domains.populating import populated
from graph_gen.domains.questions import read_questions
from macgraph.graph.schema import schema_of
from macgraph.plan.checking import check
from macgraph.plan.text import plan_text
from macgraph.reply.verify import agrees
from tests.plan.running import execute

SAMPLED = 8


@pytest.mark.parametrize("path", shipped_domains(), ids=lambda path: path.stem)
def test_a_domain_is_valid_and_a_sample_of_its_plans_agree(path):
    domain, rng = read_domain(path), Random(path.stem)
    graph = populated(domain, rng)
    questions = read_questions(path.with_suffix(".txt"), domain, schema_of(graph))
    for written in rng.sample([each.plan for each in questions if each.plan], SAMPLED):
        plan = check(written, schema_of(graph)).plan
        assert agrees(graph, plan, execute(plan, graph)), plan_text(plan)
