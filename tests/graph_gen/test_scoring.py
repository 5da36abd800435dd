from dataclasses import replace

import pytest

from graph_gen import DatasetOptions, generate_dataset
from graph_gen.evaluation.cases import Case, read_cases
from graph_gen.evaluation.scoring import deal_names, judge, score
from graph_gen.transit.network import demo_graph
from macgraph.errors import DatasetError
from macgraph.graph.vocabulary import Vocabulary
from macgraph.loading import load
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import Action, Op, Step
from macgraph.reply.reply import Reply


@pytest.mark.parametrize(
    ("due", "reply", "verdict"),
    [
        ({"answer": True}, Reply("answered", True), "right"),
        ({"answer": True}, Reply("answered", 1), "wrong"),
        ({"answer": "2"}, Reply("answered", 2.0), "right"),
        ({"answer": 0}, Reply("answered", None), "wrong"),
        ({"answer": ["oval", "Bank"]}, Reply("answered", ["Bank", "Oval"]), "right"),
        ({"answer": "Bank"}, Reply("answered", ["Bank"]), "right"),
        ({"answer": "Bank"}, Reply("answered", ["Bank", "Oval"]), "wrong"),
        ({"answer": "Bank", "breaks_ties": True}, Reply("answered", ["Bank", "Oval"]), "right"),
        ({"answer": None, "routes": [["a", "b"]]}, Reply("answered", ["b", "a"]), "wrong"),
        ({"answer": None}, Reply("unsure"), "declined"),
        ({"answer": None, "status": "unsupported"}, Reply("unsure"), "right"),
        ({"answer": None, "status": "unknown_name"}, Reply("answered", None), "wrong"),
    ],
)
def test_verdicts(due, reply, verdict):
    assert judge(Case(demo_graph(), "?", **due), reply) == verdict


def test_any_shortest_route_is_right(tmp_path):
    (tmp_path / "ring.csv").write_text("source,target\na,b\nb,c\nc,d\nd,a\na,e\n")
    find, spread = Action(Op.FIND), Action(Op.SPREAD, relations=("link",))
    plan = (
        Step(find, mention=0),
        Step(find, mention=1),
        Step(spread, 0, 1),
        Step(Action(Op.ROUTE), 2),
    )
    ends = tuple(Referent("station", name, (name,)) for name in "ac")
    case = Case(load(tmp_path / "ring.csv"), "?", list("abc"), plan=plan, referents=ends)

    verdicts = [judge(case, Reply("answered", list(it))) for it in ("abc", "adc", "aec", "cba")]

    assert verdicts == ["right", "right", "wrong", "wrong"]


def test_dealing_moves_every_name_within_its_kind_and_its_aliases_with_it():
    graph = replace(demo_graph(), vocabulary=Vocabulary(names={"s0": ["The Cross"]}))
    dealt = deal_names(graph)
    [heir] = dealt.vocabulary.names

    assert (dealt.nodes["name"] != graph.nodes["name"]).all()
    assert set(dealt.nodes.select("kind", "name").rows()) == set(
        graph.nodes.select("kind", "name").rows()
    )
    assert dealt.nodes.filter(id=heir)["name"][0] == graph.nodes["name"][0]


def test_both_controls_fail_where_the_model_succeeds(tmp_path):
    families = ("exists", "adjacent", "on_line", "same_line")
    generate_dataset(tmp_path, DatasetOptions(400, families=families, depth=0, stations=(80, 80)))

    scores = score(read_cases(tmp_path))["families"]

    for family, shares in scores.items():
        assert shares["right"] > 0.85
        assert shares["right"] + shares["declined"] + shares["wrong"] == pytest.approx(1)
        assert shares["commonest_answer"] == pytest.approx(0.5, abs=0.02)
        assert (shares["dealt_names"] > 0.7) == (family == "exists")


def test_no_questions_is_an_error_not_a_score():
    with pytest.raises(DatasetError, match="no questions"):
        score([])
