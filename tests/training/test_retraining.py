"""`graph_gen.train` on the shipped planner."""

import json
from pathlib import Path

import pytest

import graph_gen
import macgraph
from graph_gen.evaluation.cases import Case
from graph_gen.training.digests import input_digests
from graph_gen.training.planner.measuring import calibrate_on
from macgraph.errors import MacGraphError
from macgraph.model.checkpoint import load_planner
from macgraph.training import run_files
from tests.maps import TOWN

STAFF = Path(__file__).parents[2] / "examples" / "staff"
A_LITTLE = {"steps": 2, "batch_size": 2}


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """One made-up word is given by answers alone, and one by plans alone."""
    staff, path = macgraph.load(STAFF), tmp_path_factory.mktemp("data") / "data.jsonl"
    lines = []
    for name in staff.nodes.filter(kind="person")["name"]:
        person = f'find("person", "{name}")'
        above = macgraph.ask("", staff, plan=f'{person}.follow("reports_to")').answer
        for opening in ("Who is", "Name", "Tell me", "Show"):
            lines += [
                {"question": f"{opening} the gaffer of {name}", "answer": above},
                {
                    "question": f"{opening} the slog of {name}",
                    "plan": f'{person}.follow("works_on")',
                },
            ]
    path.write_bytes(run_files.json_lines(lines))
    return path


@pytest.fixture(scope="module")
def trained(data):
    out = data.with_name("model")
    return out, graph_gen.train(
        out, graph=STAFF, data=data, steps=24, batch_size=12, learning_rate=1.5e-3
    )


def test_it_learns_new_words_from_answers_and_from_plans(trained, data):
    out, report = trained
    assert report["before"]["your data"]["right"] < 0.5
    assert report["after"]["your data"]["right"] > 0.8
    assert list(report["after"]) == ["your data", "generated: your graph", "generated: transit"]
    assert graph_gen.evaluate(data, graph=STAFF, model=out)["all"]["right"] > 0.8


def test_other_graphs_keep_their_answers(trained):
    _, report = trained
    before, after = (report[when]["generated: transit"]["right"] for when in report)
    assert after >= before - 0.05 > 0.6


def test_a_calibration_on_a_users_questions_serves_only_their_graph(tmp_path):
    staff, checkpoint = macgraph.load(STAFF), load_planner()
    calibrate_on([Case(staff, "Who reports to Ana?", ["Nobody"])] * 40, checkpoint)
    checkpoint.save(tmp_path)
    for question, graph, status in [
        ("Who reports to Ana?", staff, "unsure"),
        ("Is Quay next to Mint?", TOWN, "answered"),
    ]:
        assert macgraph.ask(question, graph).status == "answered"
        assert macgraph.ask(question, graph, model=tmp_path).status == status


def test_what_the_search_found_and_missed_is_listed_as_data(tmp_path):
    found = {"question": "Who reports to Ana?", "answer": ["Bo", "Chidi", "Dara"]}
    missed = {"question": "How tall is Ana?", "answer": 1234}
    (tmp_path / "data.jsonl").write_bytes(run_files.json_lines([found, missed]))
    graph_gen.train(out := tmp_path / "out", graph=STAFF, data=tmp_path / "data.jsonl", **A_LITTLE)
    plan = 'find("person", "Ana").follow("reports_to", direction="backward")'
    assert rows(out / "found-plans.jsonl") == [found | {"plan": plan}]
    assert rows(out / "unexplained.jsonl") == [missed]
    assert graph_gen.evaluate(out / "found-plans.jsonl", graph=STAFF)["all"]["right"] == 1


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    options = {"graph": TOWN, "drill": ["adjacent"], **A_LITTLE}
    graph_gen.train(tmp_path / "whole", **options)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run_files, "curves", stop)
        graph_gen.train(tmp_path / "parts", **options)
    with pytest.raises(MacGraphError, match="same graph"):
        graph_gen.train(tmp_path / "parts", resume=True, **options | {"graph": None})
    graph_gen.train(tmp_path / "parts", resume=True, **options)
    whole, parts = (load_planner(tmp_path / name).weights() for name in ("whole", "parts"))
    assert whole == parts != load_planner().weights()


def test_data_with_a_corrected_plan_is_other_data():
    cases = (Case(TOWN, "How many?", 1, plan_text=plan) for plan in ("one", "another"))
    first, second = (input_digests(TOWN, [case], (), ())["data"] for case in cases)
    assert first != second


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ({"plan": "find("}, "line 1: its plan is malformed"),
        ({"plan": 'all("robot")'}, "line 1: its plan gives no answer"),
        ({"answer": 1234}, "no plan explains any example"),
    ],
)
def test_data_that_teaches_nothing_is_refused(tmp_path, row, complaint):
    (tmp_path / "data.jsonl").write_text(json.dumps({"question": "Robots?", **row}))
    with pytest.raises(MacGraphError, match=complaint):
        graph_gen.train(tmp_path / "out", graph=STAFF, data=tmp_path / "data.jsonl")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"architecture": "lstm"}, "none of planner"),
        ({"steps": 0}, "at least 1"),
        ({"graph": STAFF, "drill": ["adjacent"]}, "no stations"),
        ({"drill": ["juggling"]}, "no question family"),
        ({"start": "end-to-end", "architecture": "planner"}, "another network"),
    ],
)
def test_options_that_do_not_fit_are_refused(tmp_path, options, complaint):
    with pytest.raises(MacGraphError, match=complaint):
        graph_gen.train(tmp_path / "out", **options)
