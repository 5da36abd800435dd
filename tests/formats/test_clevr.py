import gzip
import lzma

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from macgraph.errors import GraphError
from macgraph.formats.clevr import clevr_documents
from tests.formats.samples import (
    Network,
    load,
    names_of,
    network_of,
    networks,
    node,
    noted,
    refusal,
    seeded,
)


def document(network):
    """Station and line ids overlap, as they do when CLEVR-graph names things by number."""
    ids = {name: str(at) for at, name in enumerate(network.stations)}
    lines = {line: str(at) for at, line in enumerate(sorted({line for _, line in network.links}))}
    graph = {
        "nodes": [
            {"id": ids[name], "name": name, "zone": zone, "step_free": step_free}
            for name, (zone, step_free) in network.stations.items()
        ],
        "lines": [{"id": at, "name": line, "color": "pink"} for line, at in lines.items()],
        "edges": [
            {"station1": ids[one], "station1_name": one, "station2": ids[other]}
            | {"station2_name": other, "line_id": lines[line], "line_name": line}
            for (one, other), line in sorted(network.links)
        ],
    }
    question = {"english": "Is it so?", "type_string": "StationAdjacent"}
    return {"graph": graph, "question": question, "answer": True}


def pair(one, other):
    return document(Network({one: (1, True), other: (2, False)}, {((one, other), "Red")}))


@seeded(20)
@given(networks(), st.sampled_from([bytes, gzip.compress, lzma.compress]))
def test_plain_or_compressed_yaml_gives_the_network(network, pack):
    graph = load({"upload": pack(yaml.safe_dump(document(network)).encode())})
    assert network_of(graph) == network
    assert graph.edges.width == 5


def test_the_first_graph_is_read_unless_another_is_asked_for():
    files = {"data.yaml": yaml.safe_dump_all([pair("A", "B"), pair("C", "D")])}
    assert names_of(load(files)) == ["A", "B"]
    assert noted(load(files), "--document")
    assert node(load(files), "Red")["colour"] == "pink"
    assert names_of(load(files, document=2)) == ["C", "D"]
    assert "holds 2 documents, not 3" in refusal(files, document=3)


def test_documents_come_one_at_a_time(tmp_path):
    path = tmp_path / "data.yaml"
    path.write_text(yaml.safe_dump_all([pair("A", "B"), pair("A", "B")]) + "---\n[unclosed\n")
    documents = clevr_documents(path)
    first, second = next(documents), next(documents)
    assert first[1:] == ("Is it so?", True, "StationAdjacent")
    assert first.graph is second.graph
    with pytest.raises(GraphError, match=r"data\.yaml, line \d+"):
        next(documents)


def test_aliases_within_reason_are_followed():
    graph = load({"map.yaml": "nodes: [{id: &a A}, {id: B}]\nedges: [{source: *a, target: B}]"})
    assert graph.edges.select("source", "target").rows() == [("A", "B")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("just: settings", "not CLEVR-graph YAML"),
        ("nodes: [a, b]", "`nodes` must be a list of mappings"),
        ("nodes: [{id: a}]\nedges: [{station1: a, station2: b}]", "document 1, edge 1"),
        ("nodes: !!python/object/apply:builtins.list []", "is not plain data"),
        ("nodes: &self [*self]", "stands for nothing yet"),
    ],
)
def test_a_mistake_is_named(text, words):
    assert words in refusal({"map.yaml": text})
