"""`macgraph train --architecture end-to-end`."""

import json

import pytest
from typer.testing import CliRunner

import macgraph
from api.cli import build_app
from graph_gen.evaluation.cases import Case
from graph_gen.training.end_to_end.cases import examples_of
from graph_gen.training.end_to_end.run import train
from graph_gen.training.request import Request
from graph_gen.transit.network import demo_graph
from macgraph.errors import MacGraphError
from macgraph.model.checkpoint import load_checkpoint
from macgraph.model.end_to_end.network import Verdict
from macgraph.model.v1.checkpoint import SHIPPED as VERSION_1
from macgraph.training.loop import SAVE_EVERY

GRAPH = demo_graph()
STATIONS = GRAPH.nodes.filter(kind="station").rows(named=True)


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path):
    def stop(_, done, total):
        if done > SAVE_EVERY:
            raise KeyboardInterrupt

    options = {"steps": SAVE_EVERY + 2, "batch_size": 2}
    train(Request(tmp_path / "whole", **options))
    with pytest.raises(KeyboardInterrupt):
        train(Request(tmp_path / "parts", **options), stop)
    train(Request(tmp_path / "parts", resume=True, **options))
    whole, parts = (load_checkpoint(tmp_path / name) for name in ("whole", "parts"))
    assert whole.weights() == parts.weights()
    assert whole.training["from"] == "scratch"
    assert whole.speller.pieces == parts.speller.pieces != []


def test_plain_questions_and_answers_tune_the_shipped_network(tmp_path):
    rows = [{"question": f"What zone is {it['name']} in?", "answer": it["zone"]} for it in STATIONS]
    (tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, rows)))
    line = "train --architecture end-to-end --graph demo --steps 3 --batch-size 32".split()
    paths = ["--data", str(tmp_path / "data.jsonl"), "--out", str(tmp_path / "out")]
    result = CliRunner().invoke(build_app(), [*line, *paths], catch_exceptions=False)
    assert "before" in result.stdout
    assert "your data, to answer" in result.stdout
    assert (
        macgraph.ask(rows[0]["question"], GRAPH, model=tmp_path / "out").answer == rows[0]["answer"]
    )


def test_what_the_network_cannot_say_is_taught_as_declined():
    one, other = (station["name"] for station in STATIONS[:2])
    cases = [
        Case(GRAPH, f"Is {one} adjacent to {other}?", True),
        Case(GRAPH, f"How many stops is it from {one} to {other}?", 1),
        Case(GRAPH, f"Which stations are next to {one}?", [other]),
        Case(GRAPH, f"Is {one} adjacent to Atlantis?", None, status="unknown_name"),
    ]
    answers = [each.answer for each in examples_of(cases)]
    assert answers == [Verdict.YES, Verdict.UNSUPPORTED, Verdict.UNSUPPORTED]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [({"drill": ["exists"]}, "--drill"), ({"start": str(VERSION_1)}, "another architecture")],
)
def test_what_does_not_suit_it_is_refused(tmp_path, options, complaint):
    with pytest.raises(MacGraphError, match=complaint):
        train(Request(tmp_path / "out", **options))
    assert not (tmp_path / "out").exists()
