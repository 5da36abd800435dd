"""Small networks in plain Python, ways to write them down, and what a Graph says about them."""

import csv
import io
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import macgraph
from macgraph.errors import GraphError


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


class Network(NamedTuple):
    stations: dict
    """Each name, with its (zone, step_free)."""
    links: set
    """(the two names in order, line)"""


AWKWARD = ["NA", "None", "007", "7", "=1+1", "Opéra", 'The "Angel"', "Bank, North", "a;b", "true"]
names = st.sampled_from(AWKWARD) | st.text("abcXYZ é'&-<|1", min_size=1, max_size=8).map(
    lambda text: f"S{text}t"
)


def spelling(name):
    return name.lower().replace(" ", "")


@st.composite
def networks(draw):
    listed = draw(st.lists(names, min_size=2, max_size=7, unique_by=spelling))
    values = st.tuples(st.sampled_from([1.5, 2.25, -3.5, None]), st.booleans())
    stations = {name: draw(values) for name in listed}
    pairs = st.lists(st.sampled_from(listed), min_size=2, max_size=2, unique=True).map(sorted)
    lines = st.sampled_from(["Red Line", "7", "NA", listed[0]])
    links = draw(st.sets(st.tuples(pairs.map(tuple), lines), min_size=1, max_size=9))
    return Network(stations, links)


def network_of(graph):
    stations = {
        row["name"]: (row.get("zone"), row.get("step_free"))
        for row in graph.nodes.filter(kind="station").iter_rows(named=True)
    }
    assert len(stations) == len(names_of(graph))
    return Network(stations, {(tuple(sorted(edge[:2])), edge[2]) for edge in edges_of(graph)})


def names_of(graph, kind="station"):
    return sorted(graph.nodes.filter(kind=kind)["name"])


def edges_of(graph, relation="link"):
    """Sorted (source, target, line, arrow), by name. Two-way ends are put in order."""
    name = dict(graph.nodes.select("id", "name").iter_rows())
    found = []
    for edge in graph.edges.filter(relation=relation).iter_rows(named=True):
        ends = [name[edge["source"]], name[edge["target"]]]
        ends = ends if edge["directed"] else sorted(ends)
        found.append((*ends, name.get(edge["via"]), "->" if edge["directed"] else "--"))
    return sorted(found, key=str)


def node(graph, name):
    return graph.nodes.filter(name=name).row(0, named=True)


def noted(graph, words):
    return any(words in note for note in graph.notes)


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_zip(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def load(files, **options):
    """Load {name: text or bytes}: a lone file by its path, or several as a folder."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(
                content.encode() if isinstance(content, str) else content
            )
        return macgraph.load(Path(folder, *files) if len(files) == 1 else Path(folder), **options)


def refusal(files, **options):
    with pytest.raises(GraphError) as caught:
        load(files, **options)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def assert_same(one, other):
    for first, second in ((one.nodes, other.nodes), (one.edges, other.edges)):
        assert first.schema == second.schema
        assert first.equals(second)
    assert one.vocabulary == other.vocabulary
