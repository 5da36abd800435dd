"""Plans for questions that come with only an answer, or with a plan and no marks."""

from random import Random

import networkx as nx
import pytest

import macgraph
from graph_gen.evaluation.cases import Case
from graph_gen.training.planner.given import given_question
from graph_gen.training.request import quietly
from graph_gen.training.search.altered import altered_copies
from graph_gen.training.search.beam import beam
from graph_gen.training.search.search import Search
from macgraph.graph.schema import schema_of
from macgraph.model.checkpoint import load_planner
from macgraph.parse.planner.parser import Parser
from macgraph.parse.planner.words import words_of
from macgraph.reply.indexed_graph import indexed_graph
from tests.training.test_v1 import library

HIVES = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel", "Ivy", "Juniper"]


@pytest.fixture(scope="module")
def planner():
    return load_planner()


@pytest.fixture(scope="module")
def apiary():
    rng, graph = Random(0), nx.DiGraph()
    graph.add_nodes_from(["Ada Quill", "Bo Marsh"], kind="keeper")
    for at, name in enumerate(HIVES):
        graph.add_node(name, kind="hive", honey=rng.randrange(20, 99), frames=100 + at)
        graph.add_edge(["Ada Quill", "Bo Marsh"][at % 2], name, relation="tends")
    return macgraph.load(graph)


def plans(cases, planner):
    found = Search(cases, planner)(lambda _: None, quietly)
    return {puzzle.case.question: puzzle.written(plan) for puzzle, plan in found}


def test_a_wider_beam_has_more_plans_and_the_same_best(planner, apiary):
    glossary = indexed_graph(apiary).glossary
    words = words_of("Which hive of Ada Quill has the most honey?", glossary)
    stage = Parser(planner, 0).stage(words, glossary)
    narrow, wide = (beam(planner, stage, glossary.schema, width) for width in (2, 30))
    assert len(narrow) < 30 <= len({each.plan for each in wide})
    assert narrow[0].plan == wide[0].plan
    assert 0.5 < sum(each.chance for each in wide) <= 1


def test_the_answer_picks_among_readings_of_words_that_the_model_does_not_know(planner, apiary):
    case = Case(apiary, "Which hive of Bo Marsh is the most splendid?", ["Juniper"])
    assert plans([case], planner) == {
        case.question: 'find("keeper", "Bo Marsh").follow("tends").highest(it.frames)'
    }


def test_questions_of_one_wording_outvote_a_plan_that_fits_by_chance(planner, apiary):
    cases = [
        Case(apiary, f"Is {row['name']} doing better than Elm?", row["frames"] > 104)
        for row in apiary.nodes.filter(kind="hive").rows(named=True)
        if row["name"] != "Elm"
    ]
    assert list(plans(cases, planner).values()) == [
        f'find("hive", "{name}").frames > find("hive", "Elm").frames'
        for name in HIVES
        if name != "Elm"
    ]


def test_chains_are_found_and_an_odd_answer_is_left_unexplained(planner):
    graph = library()
    cases = [
        Case(
            graph,
            f"what goes beside Volume {n}",
            [f"Volume {m}" for m in range(n % 9, 30, 9) if m != n],
        )
        for n in range(12)
    ]
    odd = Case(graph, "what goes beside Volume 20", ["bees"])
    found = plans([odd, *cases], planner)
    assert list(found) == [case.question for case in cases]
    start = 'find("entity", "Volume 0")'
    due = f'{start}.follow("writes", direction="backward").follow("writes") - {start}'
    assert found[cases[0].question] == due


def test_a_start_is_left_out_even_if_the_first_answer_does_not_show_it(planner):
    graph = nx.MultiDiGraph()
    for n in range(12):
        graph.add_edge(f"Author {n}", f"Volume {n}", relation="writes")
        for editor in [f"Editor {n}", *[f"Author {n}"] * (n > 9)]:
            graph.add_edge(editor, f"Volume {n}", relation="edits")
    books = macgraph.load(graph)
    cases = [Case(books, f"who goes beside Author {n}", [f"Editor {n}"]) for n in range(12)]
    found = plans(cases, planner)
    assert [" - find(" in plan for plan in found.values()] == [True] * 12


def test_an_altered_copy_keeps_names_and_schema_but_not_the_facts(apiary):
    for copy in altered_copies(apiary):
        assert schema_of(copy).relations == schema_of(apiary).relations
        assert copy.nodes["name"].equals(apiary.nodes["name"])
        assert not copy.nodes["honey"].equals(apiary.nodes["honey"])
        assert not copy.edges.equals(apiary.edges)


def test_a_given_plan_is_tied_to_the_words_that_say_it(apiary):
    text = "Quill's second best hive with over forty honey"
    plan = 'find("keeper", "Ada Quill").follow("tends").where(it.honey > 40)'
    question = given_question(
        Case(apiary, text, None, plan_text=f"{plan}.highest(it.frames, place=2)")
    )
    assert [(text[start:end], literal) for start, end, literal in question.spans] == [
        ("Quill", "Ada Quill"),
        ("second", "2"),
        ("forty", "40"),
    ]
    assert given_question(Case(apiary, "Her sweetest hives", None, plan_text=plan)) is None
