"""A dataset touches only its own files, however it is made."""

import json
import shutil
from dataclasses import replace

import pytest

from graph_gen import DatasetOptions, generate_dataset, generate_graph
from graph_gen.evaluation.cases import read_cases
from macgraph.errors import DatasetError
from macgraph.graph.vocabulary import Vocabulary
from tests.output.faults import FULL, contents, disk_full_at, forget, left_by_kills, put, refused
from tests.store.commands import run

OLD = DatasetOptions(8, families=("exists",), depth=0, stations=(6, 6))
NEW = replace(OLD, seed=1, format="parquet")
WORDED = replace(generate_graph(10), vocabulary=Vocabulary(kinds={"station": ["stop"]}))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    generate_dataset(folder, NEW)
    return contents(folder)


def no_work(done, total):
    pytest.fail("the refusal should have come before any question was made")


def outside_shards(folder):
    return {name: data for name, data in contents(folder).items() if not name.startswith("shards/")}


@pytest.mark.parametrize(
    "name", ["README.md", "dataset.json", "graph/stops.csv", "nodes", "edges/train-00000.jsonl"]
)
def test_a_folder_that_only_looks_like_a_dataset_loses_nothing(out, name):
    put(out, "shards/0.tar", name)
    for options in ({"replace": True}, {"shard": "0/2"}):
        with refused(out, DatasetError, f"{name} is in the way|not empty"):
            generate_dataset(out, OLD, on_progress=no_work, **options)


@pytest.mark.parametrize("has_record", [True, False])
@pytest.mark.parametrize("graph", [None, WORDED])
@pytest.mark.parametrize("shards", [["0/1"], ["0/2"], ["0/2", "1/2"]])
def test_replacing_takes_the_old_dataset_and_nothing_else(out, new, shards, graph, has_record):
    for shard in shards:
        generate_dataset(out, OLD, graph=graph, shard=shard)
    if not has_record:
        forget(out)
    mine = put(out, "questions/mine.jsonl", "nodes/train-00009.jsonl", "shards/mine.json")
    with refused(out, DatasetError, "not empty; --replace"):
        generate_dataset(out, NEW)

    generate_dataset(out, NEW, replace=True)

    assert contents(out) == new | mine
    assert not (out / "graph").exists()


@pytest.mark.parametrize(
    ("name", "has_record"),
    [
        ("questions/train-00000.jsonl", True),
        ("README.md", True),
        ("README.md", False),
        ("graph/vocabulary.yaml", False),
    ],
)
def test_a_file_that_was_edited_stops_the_replacing(out, name, has_record):
    generate_dataset(out, OLD, graph=WORDED)
    if not has_record:
        forget(out)
    with (out / name).open("a") as file:
        file.write("relations: {link: [joins]}\n")
    with refused(out, DatasetError, f"{name} is in the way"):
        generate_dataset(out, NEW, replace=True, on_progress=no_work)


def test_a_file_that_gets_in_the_way_meanwhile_is_kept(out):
    with pytest.raises(DatasetError, match=r"README\.md is in the way"):
        generate_dataset(out, OLD, on_progress=lambda *_: put(out, "README.md"))
    assert contents(out) == {"README.md": b"mine"}


def test_a_dataset_does_not_replace_its_own_input(tmp_path, out):
    generate_dataset(out, OLD, graph=WORDED)
    (tmp_path / "link").symlink_to(out / "graph")
    command = ["generate", "dataset", "--count", "8", "--out", out, "--replace", "--graph"]
    words = ["demo", "--vocabulary", out / "graph/vocabulary.yaml"]
    for source in ([out / "graph"], [tmp_path / "link"], [out / "graph/edges.csv"], words):
        with refused(out, DatasetError, "is this command's input"):
            run(*command, *source)


@pytest.mark.parametrize("name", ["questions", "shards"])
def test_nothing_is_deleted_through_a_link(tmp_path, out, name):
    generate_dataset(out, OLD, shard="0/2")
    (out / name).rename(tmp_path / "elsewhere")
    (out / name).symlink_to(tmp_path / "elsewhere")
    with refused(tmp_path, DatasetError, f"{name} is in the way"):
        generate_dataset(out, NEW, replace=True)


def test_a_manifest_cannot_name_a_file_outside_the_dataset(tmp_path, out):
    generate_dataset(out, OLD)
    forget(out)
    manifest = json.loads((out / "dataset.json").read_text())
    manifest["splits"]["train"]["files"] += ["../../victim", str(tmp_path / "victim")]
    (out / "dataset.json").write_text(json.dumps(manifest))
    put(tmp_path, "victim")
    generate_dataset(out, NEW, replace=True)
    assert (tmp_path / "victim").read_text() == "mine"


@pytest.mark.parametrize("has_record", [True, False])
def test_a_kill_leaves_one_whole_dataset_or_none(out, new, has_record):
    generate_dataset(out, OLD)
    whole = [list(map(repr, read_cases(out)))]
    if not has_record:
        forget(out)
    killed = left_by_kills(out, lambda: generate_dataset(out, NEW, replace=True))
    whole.append(list(map(repr, read_cases(out))))

    for left in killed:
        if (left / "dataset.json").exists():
            assert list(map(repr, read_cases(left))) in whole
        generate_dataset(left, NEW, replace=True)
        assert contents(left) == new


def test_a_killed_shard_is_mended_by_its_rerun(out, new):
    generate_dataset(out, NEW, shard="1/2")
    for left in left_by_kills(out, lambda: generate_dataset(out, NEW, shard="0/2")):
        assert generate_dataset(left, NEW, shard="0/2") == 0
        assert outside_shards(left) == new


def test_what_a_killed_run_left_joins_no_other_dataset(out, new):
    killed = left_by_kills(out, lambda: generate_dataset(out, OLD, shard="0/3"))
    *_, left = (each for each in killed if not (each / "shards/0-of-3.json").exists())
    assert (left / "questions/train-00000.jsonl").exists()
    at_once = shutil.copytree(left, left.with_name("at-once"))

    generate_dataset(at_once, NEW)
    for shard in ("0/2", "1/2"):
        generate_dataset(left, NEW, shard=shard)

    assert contents(at_once) == new
    assert [name for name in contents(left, "*.jsonl") if not name.startswith(".")] == []


def test_shards_without_records_are_completed(out, new):
    generate_dataset(out, NEW, shard="0/2")
    forget(out)
    assert generate_dataset(out, NEW, shard="1/2") == 0
    assert contents(out, "*.parquet").items() <= new.items()
    generate_dataset(out, NEW, replace=True)
    assert contents(out) == new


def test_a_running_shard_is_not_replaced_or_run_twice(out):
    def meddle(done, total):
        for options in ({"shard": "0/2"}, {"replace": True}):
            with pytest.raises(DatasetError, match="another macgraph command is writing"):
                generate_dataset(out, OLD, **options)

    assert generate_dataset(out, OLD, shard="0/2", on_progress=meddle) == 1


@pytest.mark.parametrize(
    ("options", "graph"), [(OLD, None), (NEW, None), (OLD, WORDED), (NEW, WORDED)]
)
def test_a_full_disk_is_one_message_and_spoils_nothing(out, options, graph):
    generate_dataset(out, OLD)
    with refused(out, DatasetError, f"^cannot write to {out}: {FULL}"), disk_full_at(100):
        generate_dataset(out, options, graph=graph, replace=True)
