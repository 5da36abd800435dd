from random import Random

import pytest

from graph_gen import generate_graph
from graph_gen.grammar.grammar import transit_grammar
from graph_gen.grammar.questions import Questioner
from graph_gen.grammar.terms import UNSUPPORTED
from macgraph.errors import PlanError
from macgraph.graph.schema import schema_of
from macgraph.plan.referent import Referent
from macgraph.plan.v1.convert import convert
from macgraph.plan.v1.soundness import is_sound
from macgraph.plan.v1.steps import NUMBER, VALUE, Action, Op, Step
from macgraph.reply.verify import agrees
from tests.maps import TOWN
from tests.plan.running import execute

FIND, COUNT = Step(Action(Op.FIND), mention=0), Step(Action(Op.COUNT), 0)


def test_a_plan_that_ignores_a_mention_or_a_step_is_unsound():
    assert is_sound((FIND, COUNT), ("station",))
    assert not is_sound((FIND, COUNT), ("station", VALUE))
    assert not is_sound((FIND, COUNT), ("station", NUMBER))
    assert not is_sound((FIND, FIND._replace(mention=1), COUNT), ("station", "station"))
    assert not is_sound((FIND, COUNT), (VALUE,))
    assert not is_sound((FIND, Step(Action(Op.ROUTE), 0)), ("station",))


def test_every_plan_of_the_grammars_converts_and_gets_its_true_answer():
    graph = generate_graph(30, seed=2)
    for family in set(transit_grammar().families) - {"unsupported", "line_attribute"}:
        questioner = Questioner(graph, families=[family])
        question, truth = questioner.ask(Random(family), lambda it: it.plan != UNSUPPORTED)
        assert agrees(graph, truth.plan, execute(truth.plan, graph)), question.text


def test_a_plan_with_no_meaning_is_refused():
    steps = (FIND, Step(Action(Op.KEEP_MOST), 0), Step(Action(Op.LIST), 1))
    with pytest.raises(PlanError, match="have no number"):
        convert(steps, (Referent("station", "Quay", ("Quay",)),), schema_of(TOWN))
