"""Chooses questions, and keeps what later versions are held to of their replies."""

import json
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx as nx

import graph_gen
import macgraph
from tests.release.program import read_lines

HELD = ("status", "answer", "confidence", "mentions", "total", "missing")
DRAWN = 8000
SURE = 0.95


def recorded(arguments, graph, model=None):
    reply = macgraph.ask(graph=graph, model=model, verify=True, **arguments)
    assert reply.verified is not False, f"networkx disagrees on {arguments}"
    return {"ask": arguments, "reply": {field: reply.to_json()[field] for field in HELD}}


def over_every_family(graph):
    """For each family an answer, or a yes and a no; and a question for each kind of phrase."""
    rows, seen = [], set()
    for drawn in _drawn(graph):
        family, due = drawn["family"], json.loads(drawn["answer"])
        shows = {(family, due if isinstance(due, bool) else None), *_phrases(drawn)}
        if shows <= seen or not _is_telling(family, due, graph):
            continue
        row = recorded({"question": drawn["question"]}, graph)
        reply = row["reply"]
        if (reply["status"], reply["answer"]) == ("answered", due) and reply["confidence"] > SURE:
            rows.append({"family": family} | row)
            seen |= shows
    left_out = {drawn["family"] for drawn in _drawn(graph)} - {row["family"] for row in rows}
    assert not left_out, f"no question was found for {left_out}"
    return sorted(rows, key=lambda row: row["family"])


@cache
def _drawn(graph):
    with TemporaryDirectory() as folder:
        graph_gen.generate_dataset(folder, graph_gen.DatasetOptions(DRAWN), graph=graph)
        files = sorted(Path(folder).glob("questions/train-*"))
        return [row for file in files for row in read_lines(file)]


def _phrases(drawn):
    return re.findall(r"\w+", drawn["composition"])


def _is_telling(family, answer, graph):
    """Nothing, none and zero are what a mistake gives too; and a route must have no equal."""
    if not isinstance(answer, bool) and not answer:
        return False
    if not (family.startswith("route") and isinstance(answer, list)):
        return True
    ids = dict(graph.nodes.select("name", "id").iter_rows())
    paths = nx.all_simple_paths(nx.DiGraph(graph.to_networkx()), ids[answer[0]], ids[answer[-1]])
    return [len(path) for path in paths].count(len(answer)) == 1
