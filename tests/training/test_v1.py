import json
from random import Random

import polars as pl
import pytest

import macgraph
from graph_gen import generate_graph
from graph_gen.evaluation.cases import Case
from graph_gen.grammar.grammar import Grammar, transit_grammar
from graph_gen.grammar.questions import Questioner
from graph_gen.grammar.relational import relational_wordings
from graph_gen.training.request import Request
from graph_gen.training.v1.plan_search import PlanSearch
from graph_gen.training.v1.run import train
from macgraph.errors import ModelError
from macgraph.graph.graph import EDGE_COLUMNS, Graph
from macgraph.model.v1.checkpoint import SHIPPED, load_checkpoint
from macgraph.parse.v1.parser import Parser
from macgraph.plan.v1.steps import Op
from tests.maps import TOWN


def library():
    """Books, their authors and their subjects. One subject is the everyday word "books"."""
    rng = Random(0)
    wrote = [(f"Author {n % 9}", f"Volume {n}", "writes", True, None) for n in range(30)]
    about = [
        (f"Volume {n}", rng.choice(["books", "bees", "ships"]), "about", True, None)
        for n in range(30)
    ]
    edges = pl.DataFrame(wrote + about, EDGE_COLUMNS, orient="row")
    names = pl.concat([edges["source"], edges["target"]]).unique(maintain_order=True)
    return Graph(pl.DataFrame({"id": names, "name": names, "kind": "entity"}), edges)


def search(grammar, cases):
    return PlanSearch(grammar, Parser(load_checkpoint(), 1000))(cases, lambda *_: None)


def test_search_finds_chains_and_reports_what_no_plan_explains():
    graph = library()
    cases = [
        Case(
            graph,
            f"what other books are by the writer of Volume {n}",
            [f"Volume {m}" for m in range(n % 9, 30, 9) if m != n],
        )
        for n in range(12)
    ]
    odd = Case(graph, "what other books are by the writer of Volume 20", ["bees"])
    examples, unexplained = search(Grammar(relational_wordings(graph)), [*cases, odd])
    assert unexplained == [odd]
    [plan] = {example.plan for example in examples}
    assert [(step.op, step.action.direction) for step in plan[1:3]] == [
        (Op.FOLLOW, "backward"),
        (Op.FOLLOW, "forward"),
    ]
    assert plan[3].op is Op.SUBTRACT
    assert {each.words[each.mentions[0].start] for each in examples} == {"Volume"}


def test_yes_or_no_answers_vote_for_the_plan_that_holds_across_them():
    graph, rng = generate_graph(60, seed=2), Random(0)
    questioner = Questioner(graph, families=["same_line"], depth=0)
    asked = [questioner.ask(rng) for _ in range(16)]
    cases = [
        Case(graph, "Do {} plus {} wibble?".format(*question.pieces[1::2]), truth.answer)
        for question, truth in asked
    ]
    examples, unexplained = search(transit_grammar(), cases)
    assert not unexplained
    assert {example.plan for example in examples} == {asked[0][0].plan}


def test_relations_keep_their_direction_in_generated_questions():
    grammar, rng = Grammar(relational_wordings(library())), Random(0)
    directions = {}
    for family in ("sources_0", "targets_0"):
        questioner = Questioner(library(), grammar, families=[family], depth=0)
        for question in (questioner.draft(rng) for _ in range(60)):
            directions["_".join(question.pieces[::2])] = question.plan[1].action.direction
    assert (directions["what writes _?"], directions["_ writes what?"]) == ("backward", "forward")


def test_training_on_data_reports_accuracy_before_and_after(tmp_path):
    rows = [
        {"question": f"Lines at {name}", "answer": ["Amber Line"]}
        for name in ["Quay", "Mint East"] * 10
    ]
    rows.append({"question": "How heavy is Quay?", "answer": 9999})
    (tmp_path / "data.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows * 2))
    out = tmp_path / "model"
    scores = train(Request(out, TOWN, data=tmp_path / "data.jsonl", steps=2, batch_size=4))
    assert list(scores) == ["before", "after"]
    assert {"new wordings", "your graph", "your data, other"} <= scores["after"].keys()
    assert "How heavy is Quay?" in (out / "unexplained.jsonl").read_text()
    assert (out / "curves.png").read_bytes().startswith(b"\x89PNG")
    assert macgraph.ask("Is Quay next to Mint?", TOWN, model=out).answer is True


def test_a_checkpoint_is_not_overwritten_unasked(tmp_path):
    with pytest.raises(ModelError, match="already holds a checkpoint"):
        train(Request(SHIPPED))
    with pytest.raises(ModelError, match="no unfinished run"):
        train(Request(tmp_path, resume=True))
