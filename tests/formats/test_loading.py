from pathlib import Path

import networkx as nx
import pytest

import macgraph
from macgraph.errors import GraphError, UnknownGraphError
from macgraph.graph.vocabulary import Vocabulary
from macgraph.store import open_store
from tests.formats.samples import load, names_of, noted, refusal
from tests.formats.test_gtfs import FEED

MAP = {"nodes.csv": "id,name,zone\n007,Oval,2\n2,Bank,1\n", "edges.csv": "from,to\n007,2\n"}


def test_a_str_is_a_path_if_there_is_one_and_otherwise_a_stored_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    open_store("store").save("city", load(MAP))
    assert names_of(macgraph.load("city", store="store")) == ["Bank", "Oval"]
    with pytest.raises(UnknownGraphError):
        macgraph.load("town", store="store")
    Path("city").write_text("from,to\nA,B\n")
    assert names_of(macgraph.load("city", store="store")) == ["A", "B"]


@pytest.mark.parametrize("source", [Path("city"), "city/", "maps/city", "city.zip", "./city"])
def test_a_missing_path_says_so(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(GraphError, match=r"no such file or folder: .*city"):
        macgraph.load(source)


def test_what_is_no_graph_says_so(tmp_path):
    with pytest.raises(GraphError, match="holds no graph"):
        macgraph.load(tmp_path)
    with pytest.raises(GraphError, match="takes a path, a name or a networkx graph"):
        macgraph.load(5)
    with pytest.raises(GraphError, match="'sorce_column' is no option"):
        macgraph.load(tmp_path, sorce_column="a")


def test_a_folders_vocabulary_is_read_as_written():
    text = (
        "names:\n  007: The Oval\nattributes:\n  zone: [area, no]\nvalues:\n  zone: {1: [central]}"
    )
    graph = load(MAP | {"vocabulary.yaml": text})
    assert graph.vocabulary == Vocabulary(
        names={"007": ["The Oval"]},
        attributes={"zone": ["area", "no"]},
        values={"zone": {"1": ["central"]}},
    )
    assert graph.notes == ()


def test_the_vocabulary_option_adds_to_a_readers_own_words(tmp_path):
    path = tmp_path / "words.yaml"
    path.write_text("names: {'line:7': [The Red], Aldr: [Town]}")
    graph = load(FEED | {"vocabulary.yaml": "names: {Birch: [Unused]}"}, vocabulary=path)
    assert graph.vocabulary.names == {"line:7": ["The Red", "Riverside"], "Aldr": ["Town"]}
    assert noted(graph, "the graph has no node 'Aldr' (but has 'Alder')")
    assert "Aldr" in macgraph.load(nx.path_graph(2), vocabulary=path).vocabulary.names
    assert "no such file" in refusal(MAP, vocabulary=tmp_path / "gone.yaml")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("version: 2", "version '2', and this macgraph reads version 1"),
        ("name: {}", "'name' is not one of names, attributes"),
        ("names: [Oval]", "'names' must be a mapping"),
        ("names: {Oval: {a: b}}", "'names > Oval' must be a list of words"),
        ("names:\n  Oval: a\n  Oval: b", "line 3: the key 'Oval' comes twice"),
        ("names:\n\tOval: a", "line 2"),
        ("- Oval", "must be one mapping"),
    ],
)
def test_a_mistake_in_a_vocabulary_is_named(text, words):
    message = refusal(MAP | {"vocabulary.yaml": text})
    assert message.startswith("vocabulary.yaml")
    assert words in message
