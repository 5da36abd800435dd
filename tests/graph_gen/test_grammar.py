import pickle
from collections import Counter
from random import Random

import pytest

from graph_gen import generate_graph
from graph_gen.grammar.grammar import Grammar, transit_grammar, transit_wordings
from graph_gen.grammar.questions import Questioner, example_questions
from graph_gen.grammar.wording_files import Wordings
from macgraph import ask
from macgraph.errors import DatasetError
from macgraph.plan.v1.soundness import is_sound
from macgraph.plan.v1.steps import Op

GRAPH = generate_graph(60, seed=1)


def test_every_plan_is_sound_and_every_span_is_its_mention():
    questioner, rng, known = Questioner(GRAPH), Random(0), set(transit_grammar().actions())
    for _ in range(2000):
        question = questioner.draft(rng)
        assert [question.text[start:end] for start, end in question.spans] == question.pieces[1::2]
        assert {step.action for step in question.plan} <= known
        if question.plan[0].op is not Op.UNSUPPORTED:
            assert is_sound(question.plan, tuple(each.label for each in question.referents)), (
                question
            )


@pytest.mark.parametrize("family", ["exists", "adjacent", "on_line", "same_line", "has_value"])
def test_yes_and_no_are_balanced(family):
    questioner, rng = Questioner(GRAPH, families=[family], depth=0), Random(0)
    assert Counter(questioner.ask(rng)[1].answer for _ in range(60)) == {True: 30, False: 30}


def test_held_out_wordings_and_combinations_never_reach_training():
    def drawn(split, count):
        questioner, rng = Questioner(GRAPH, split=split), Random(0)
        return [questioner.draft(rng) for _ in range(count)]

    trained = drawn("train", 3000)
    assert {each.wording for each in trained}.isdisjoint(
        each.wording for each in drawn("wording", 300)
    )
    reserved = {(each.family, each.composition) for each in drawn("composition", 40)}
    assert reserved.isdisjoint((each.family, each.composition) for each in trained)


def test_example_questions_are_answered():
    examples = example_questions(GRAPH)
    assert [ask(question, GRAPH).status for question in examples] == ["answered"] * 6


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Is it?", "line 1: a wording needs a \\[family\\]"),
        ("\n[nothing]", "line 2: nothing called 'nothing'"),
        ("f = list(A\n", "line 1: the plan is malformed"),
        ("f = __import__('os')", "line 1: there is no operation called '__import__'"),
        ("f = list(A.b)", "line 1: 'A.b' has no place"),
        ("f = list(A)\n[f]\nWho?", "line 3: a wording of f needs {A}"),
        ("f = list(A)\n[f]\nWho ({A:x}|it)?", "line 3: a wording of f needs {A}"),
        ("f = list(A)\n[f]\n{A:x} {B:x}", "line 3: the plan of f has no use for {B}"),
        ("f = list(A)\n[f]\nWho (is {A:x}?", "line 3: the bracket \\( has no partner"),
        ("f = list(A)\n[f]\nWho is {A}?", "line 3: say what {A} is"),
        ('f = list(follow(A, "r", "up"))', "line 1: a direction is one of"),
        ("f = list(A, B, C)", "line 1: "),
        ("f = follow(A, 'r')\n[f]\n{A:x}", "line 2: the plan of a question must end in a read-out"),
        ("version 2", "line 1: this macgraph reads version 1"),
    ],
)
def test_a_mistake_in_a_wordings_file_is_reported_with_its_line(text, cause):
    with pytest.raises(DatasetError, match=f"mine.txt, {cause}"):
        Wordings().parse(text, "mine.txt")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_users_wordings_stand_alone_and_travel_to_workers(tmp_path, encoding):
    text = "[adjacent]\r\nDoes {A} snuggle up to {B}, café and all?\r\n"
    (tmp_path / "mine.txt").write_bytes(text.encode(encoding))
    wordings = transit_wordings()
    wordings.read_as_own([tmp_path / "mine.txt"])
    grammar = pickle.loads(pickle.dumps(Grammar(wordings)))
    assert "café" in Questioner(GRAPH, grammar).draft(Random(0)).text
