from random import Random

from graph_gen.evaluation.random_plans import random_graph, random_plan
from macgraph.asking import run_plan
from macgraph.plan.plan import NUMBER, VALUE, Action, Op, Step
from macgraph.plan.reference.evaluator import Evaluator, ValueRow
from macgraph.plan.soundness import is_sound
from macgraph.reply.indexed_graph import indexed_graph
from macgraph.reply.verify import agrees


def selected(outcome, graph):
    indexed = indexed_graph(graph)

    def row(at):
        return (
            indexed.lexicon.ids[at]
            if at < len(graph.nodes)
            else ValueRow(*indexed.arrays.value_at(at))
        )

    sets = (taken.selected for taken in outcome.executor.taken)
    return [
        dict(zip(map(row, rows.tolist()), numbers.tolist(), strict=True)) for rows, numbers in sets
    ]


def test_sparse_and_dense_reads_select_the_evaluators_rows():
    rng, ops = Random(0), set()
    for _ in range(25):
        graph = random_graph(rng)
        evaluator = Evaluator(graph)
        for _ in range(12):
            plan, referents = random_plan(rng, graph)
            truth = evaluator.run(plan, referents)
            for dense in (False, True):
                outcome = run_plan(plan, referents, graph, dense)
                assert selected(outcome, graph) == truth.sets, plan
                assert agrees(graph, plan, referents, outcome.answer), plan
                assert len(outcome.executor.missing) == len(truth.missing)
            ops |= {step.op for step in plan}
    assert ops == set(Op) - {Op.UNSUPPORTED}


FIND, COUNT = Step(Action(Op.FIND), mention=0), Step(Action(Op.COUNT), 0)


def test_a_plan_that_ignores_a_mention_or_a_step_is_unsound():
    assert is_sound((FIND, COUNT), ("station",))
    assert not is_sound(
        (FIND, COUNT),
        (
            "station",
            VALUE,
        ),
    )
    assert not is_sound(
        (FIND, COUNT),
        (
            "station",
            NUMBER,
        ),
    )
    assert not is_sound(
        (FIND, FIND._replace(mention=1), COUNT),
        (
            "station",
            "station",
        ),
    )
    assert not is_sound((FIND, COUNT), (VALUE,))
    assert not is_sound((FIND, Step(Action(Op.ROUTE), 0)), ("station",))
