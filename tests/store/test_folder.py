"""What is particular to a folder."""

from random import Random

import polars as pl
import pytest

from macgraph.errors import StoreError, StoreUnavailableError
from macgraph.store import open_store
from tests.output.faults import FULL, contents, disk_full_at, put, refused
from tests.store.samples import assert_same, chain


def test_the_tables_are_plain_parquet(tmp_path):
    open_store(tmp_path).save("city", chain(3))
    [nodes] = tmp_path.glob("city.graph/*/nodes.parquet")
    assert pl.read_parquet(nodes).equals(chain(3).nodes)


def test_the_environment_picks_the_store(tmp_path, monkeypatch):
    monkeypatch.setenv("MACGRAPH_STORE", str(tmp_path))
    open_store().save("city", chain(3))
    assert list(open_store(tmp_path).versions()) == ["city"]


def test_looking_creates_nothing(tmp_path):
    assert open_store(tmp_path / "store").versions() == {}
    assert not (tmp_path / "store").exists()


def test_other_files_are_left_alone(tmp_path):
    theirs = [tmp_path / name for name in ("city/a.csv", "city.graph/notes.txt", "other.graph")]
    for path in theirs:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    store = open_store(tmp_path)
    store.save("city", chain(3))
    assert list(store.versions()) == ["city"]
    store.remove("city")
    assert [path.read_text() for path in theirs] == ["mine"] * 3


@pytest.mark.parametrize("file", ["current.json", "*/edges.parquet"])
def test_a_damaged_graph_is_reported_and_can_be_replaced(tmp_path, file):
    store = open_store(tmp_path)
    store.save("city", chain(3))
    next(tmp_path.glob(f"city.graph/{file}")).write_text("{ torn")
    with pytest.raises(StoreError, match="damaged"):
        store.load("city")
    store.save("city", chain(4), replace=True)
    assert_same(store.load("city"), chain(4))


@pytest.mark.parametrize("file", ["current.json", "*/nodes.parquet", "*/edges.parquet"])
def test_no_flipped_bit_gives_another_graph(tmp_path, file):
    store, rng, refusals = open_store(tmp_path), Random(0), 0
    store.save("city", chain(3))
    path = next(tmp_path.glob(f"city.graph/{file}"))
    whole = path.read_bytes()
    for _ in range(200):
        flipped = bytearray(whole)
        flipped[rng.randrange(len(whole))] ^= 1 << rng.randrange(8)
        path.write_bytes(flipped)
        try:
            assert_same(store.load("city"), chain(3))
        except StoreError as error:
            assert "city" in str(error)
            refusals += 1
    assert refusals > 150


@pytest.mark.parametrize("damage", [None, '{"format": 1, "version": "other"}'])
def test_a_damaged_manifest_blocks_nothing_and_keeps_its_tables(tmp_path, damage):
    store, current = open_store(tmp_path), tmp_path / "city.graph" / "current.json"
    store.save("city", chain(3))
    current.unlink()
    current.write_text(damage) if damage else current.mkdir()
    store.save("other", chain(4))
    assert list(store.versions()) == ["city", "other"]
    assert len(list(tmp_path.glob("city.graph/*/*.parquet"))) == 2
    with pytest.raises(StoreError, match=r"city\.graph (is damaged|cannot be read)"):
        store.load("city")


def test_a_folder_that_has_gone_is_down_until_it_is_back(tmp_path):
    home, away = tmp_path / "store", tmp_path / "away"
    store = open_store(home)
    store.save("city", chain(3))
    home.rename(away)
    for use in (store.versions, lambda: store.load("city"), lambda: store.save("new", chain(3))):
        with pytest.raises(StoreUnavailableError, match="has gone"):
            use()
    away.rename(home)
    assert_same(store.load("city"), chain(3))


def test_a_file_is_no_store(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="cannot use the store"):
        open_store(tmp_path / "file").save("city", chain(3))


def test_clearing_a_version_deletes_only_its_tables(tmp_path):
    store = open_store(tmp_path / "store")
    store.save("city", chain(3))
    [version] = tmp_path.glob("store/city.graph/*/")
    mine = put(tmp_path, f"{version.relative_to(tmp_path)}/notes.txt", "elsewhere/nodes.parquet")
    mine |= put(tmp_path, f"store/other.graph/{'a' * 32}/notes.txt")
    (version.parent / ("b" * 32)).symlink_to(tmp_path / "elsewhere")

    store.save("city", chain(4), replace=True)
    store.remove("city")

    assert contents(tmp_path, "[!.]*") == mine


def test_someone_elses_current_json_is_no_damaged_graph(tmp_path):
    store = open_store(tmp_path)
    store.save("other", chain(3))
    put(tmp_path, "city.graph/current.json")
    with refused(tmp_path, StoreError, r"current\.json is in the way"):
        store.save("city", chain(3), replace=True)
    with refused(tmp_path, StoreError, "no graph is called"):
        store.remove("city")


def test_a_full_disk_is_one_message_and_keeps_the_stored_graph(tmp_path):
    store = open_store(tmp_path)
    store.save("city", chain(3))
    with refused(tmp_path, StoreError, f"store in {tmp_path}: {FULL}"), disk_full_at(100):
        store.save("city", chain(4), replace=True)
