"""Compares graphs and replies with those of the release in the current folder."""

import polars as pl
import pytest
from polars.testing import assert_frame_equal

import macgraph
from tests.release.program import read_json, read_lines

CONFIDENCE_MARGIN = 0.01
ANSWER_FIELDS = ("status", "answer", "total")
DOUBTS = ("unsupported", "unsure")
MOST_DECLINED, MOST_CHANGED = 0.1, 0.02


def graph_names():
    return list(read_json("expected/graphs.json"))


def assert_whole(graph, name, with_notes=True):
    for table in ("nodes", "edges"):
        due = pl.read_parquet(f"exports/{name}-parquet/{table}.parquet")
        assert_frame_equal(getattr(graph, table), due, check_exact=True)
    assert_same_vocabulary(graph, name)
    if with_notes:
        assert list(graph.notes) == read_json("expected/graphs.json")[name]["notes"]


def assert_same_vocabulary(graph, name):
    due = read_json("expected/graphs.json")[name]["vocabulary"]
    assert {section: getattr(graph.vocabulary, section) for section in due} == due


def assert_replies(name, ask, margin=CONFIDENCE_MARGIN):
    """`ask` takes the arguments of each recorded question, and gives its reply as JSON."""
    changed = []
    for row in read_lines(f"replies/{name}.jsonl"):
        due = row["reply"] | {"confidence": pytest.approx(row["reply"]["confidence"], abs=margin)}
        given = without_additions(ask(**row["ask"]), due)
        # To Python, True is 1.
        if given != due or type(given["answer"]) is not type(due["answer"]):
            fields = [field for field in due if given.get(field) != due[field]] or ["answer"]
            changed += (f"{row['ask']}: {it} was {due[it]}, is {given.get(it)}" for it in fields)
    assert not changed, "\n".join(changed)


def assert_answers(name, ask):
    """Another model may answer what was declined. It may decline a few, and misread very few."""
    rows = read_lines(f"replies/{name}.jsonl")
    rows = [row for row in rows if row["reply"]["status"] not in DOUBTS]
    declined, changed = [], []
    for row in rows:
        due, given = row["reply"], ask(**row["ask"])
        was, now = (repr([it[field] for field in ANSWER_FIELDS]) for it in (due, given))
        if was != now:
            misses = declined if given["status"] in DOUBTS else changed
            misses.append(f"{row['ask']}: was {was}, is {now}")
    assert len(declined) <= MOST_DECLINED * len(rows), "\n".join(declined)
    assert len(changed) <= MOST_CHANGED * len(rows), "\n".join(changed)


def asking(graph, **options):
    return lambda **arguments: macgraph.ask(graph=graph, **arguments, **options).to_json()


def without_additions(given, due):
    """`given`, less the keys at any depth that `due` does not have."""
    if isinstance(given, dict) and isinstance(due, dict):
        return {key: without_additions(given[key], due[key]) for key in due if key in given}
    if isinstance(given, list) and isinstance(due, list) and len(given) == len(due):
        return list(map(without_additions, given, due))
    return given
