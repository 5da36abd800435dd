"""What both stores promise."""

import json
import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from macgraph.errors import NameInUseError, StoreError, UnknownGraphError
from macgraph.store import is_uri, open_store
from tests.store.samples import assert_same, awkward, chain, empty, typed


@pytest.fixture
def stored_versions(request, location):
    """Counts the versions that take up room, whether or not they are any graph's current one."""
    if not is_uri(location):
        return lambda: len(list(Path(location).glob("*/*/")))
    server = request.getfixturevalue("neo4j_server")
    query = """MATCH (n:MacGraphNode|MacGraphDraft)
               RETURN count(DISTINCT coalesce(n._version, n.version))"""
    return lambda: server.run(query)[0][0]


@pytest.mark.parametrize("make", [awkward, typed, empty, lambda: chain(20)])
def test_a_graph_comes_back_unchanged(store, make, monkeypatch):
    monkeypatch.setattr("macgraph.store.neo4j.upload._BATCH_ROWS", 7)
    monkeypatch.setattr("macgraph.store.neo4j.download._PAGE_NODES", 7)
    graph = make()
    store.save("city", graph)
    loaded = store.load("city")
    assert loaded.name == "city"
    assert_same(loaded, graph)


def test_a_save_tells_what_it_did(store):
    first, second = (store.save("city", chain(3), replace=True) for _ in range(2))
    assert (first.is_new, second.is_new) == (True, False)
    assert first.version != second.version == store.versions()["city"]


def test_graphs_are_listed_replaced_and_removed_apart(store, stored_versions):
    assert store.versions() == {}
    store.save("west", chain(3, "w"))
    store.save("east", chain(3, "e"))
    before = store.versions()
    assert list(before) == ["east", "west"]

    store.save("west", chain(4, "new"), replace=True)
    assert store.versions()["west"] != before["west"]
    assert_same(store.load("west"), chain(4, "new"))

    store.remove("west")
    assert store.versions() == {"east": before["east"]}
    assert_same(store.load("east"), chain(3, "e"))
    assert stored_versions() == 1


def test_a_name_in_use_needs_replace(store):
    store.save("city", chain(3, "old"))
    with pytest.raises(NameInUseError, match="--replace"):
        store.save("city", chain(3, "new"))
    assert_same(store.load("city"), chain(3, "old"))


@pytest.mark.parametrize("name", ["town", "../city", "\ud800", ""])
def test_an_unknown_name_says_what_there_is(store, name):
    store.save("city", chain(2))
    for method in (store.load, store.remove):
        with pytest.raises(UnknownGraphError, match="it has city"):
            method(name)


def test_a_name_must_be_fit_for_files_and_urls(store):
    for name in ["", "../up", "a/b", ".hidden", "a b", "x" * 61, "a`b", "a\n"]:
        with pytest.raises(StoreError, match="cannot name a graph"):
            store.save(name, chain(2))
    store.save("Zürich_v1.2-b", chain(2))
    assert list(store.versions()) == ["Zürich_v1.2-b"]


def test_a_newer_format_is_refused_and_left_alone(request, store, location, stored_versions):
    store.save("city", chain(2))
    if is_uri(location):
        request.getfixturevalue("neo4j_server").run("MATCH (g:MacGraph) SET g.format = 99")
    else:
        Path(location, "city.graph", "current.json").write_text(json.dumps({"format": 99}))
    for attempt in (
        lambda: store.load("city"),
        lambda: store.save("city", chain(2), replace=True),
        lambda: store.remove("city"),
    ):
        with pytest.raises(StoreError, match=r"format 99.*upgrade"):
            attempt()
    assert stored_versions() == 1


def test_a_reader_sees_whole_versions_while_two_writers_race(store, location, stored_versions):
    graphs = {mark: chain(size, mark) for mark, size in [("old", 30), ("a", 40), ("b", 50)]}
    store.save("city", graphs["old"])

    def keep_replacing(mark):
        with open_store(location) as own:
            for _ in range(2):
                own.save("city", graphs[mark], replace=True)

    with ThreadPoolExecutor() as pool:
        writers = [pool.submit(keep_replacing, mark) for mark in "ab"]
        while not all(writer.done() for writer in writers):
            seen = store.load("city")
            assert_same(seen, graphs[seen.nodes["mark"][0]])
        for writer in writers:
            writer.result()
    assert store.load("city").nodes["mark"][0] in "ab"
    assert stored_versions() == 1


def test_of_two_first_saves_at_once_one_wins(store, stored_versions):
    with ThreadPoolExecutor() as pool:
        saves = {mark: pool.submit(store.save, "city", chain(50, mark)) for mark in "ab"}
    [winner] = [mark for mark, save in saves.items() if save.exception() is None]
    assert {type(save.exception()) for save in saves.values()} == {type(None), NameInUseError}
    assert_same(store.load("city"), chain(50, winner))
    assert stored_versions() == 1


def replace_for_ever(location):
    graph = chain(1000, "new")
    while True:
        open_store(location).save("city", graph, replace=True)


def test_a_killed_importer_leaves_one_whole_version(store, location, stored_versions):
    store.save("city", chain(3, "old"))
    importer = multiprocessing.get_context("spawn").Process(
        target=replace_for_ever, args=[location]
    )
    importer.start()
    while importer.is_alive() and stored_versions() < 2:
        time.sleep(0.001)
    assert importer.is_alive()
    importer.kill()
    importer.join()

    survivor = store.load("city")
    assert_same(survivor, chain(3, "old") if len(survivor.nodes) == 4 else chain(1000, "new"))
    store.save("city", chain(2), replace=True)
    assert stored_versions() == 1
