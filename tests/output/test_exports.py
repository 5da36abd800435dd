"""An export touches only its own files. It stands for every output where the record is tested."""

import hashlib
import json
from dataclasses import replace

import pytest

import macgraph
from macgraph.errors import GraphError
from macgraph.formats.export.write import EXPORT, write_tables
from macgraph.graph.vocabulary import Vocabulary
from macgraph.output.folder import Output
from macgraph.store import open_store
from tests.output.faults import FULL, contents, disk_full_at, forget, left_by_kills, put, refused
from tests.store.commands import run
from tests.store.samples import chain

RECORD = ".macgraph-export.json"
OLD = replace(chain(3, "old"), vocabulary=Vocabulary(kinds={"station": ["stop"]}))
NEW = replace(chain(3, "new"), vocabulary=Vocabulary())


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def is_same(one, other):
    tables_agree = one.nodes.equals(other.nodes) and one.edges.equals(other.edges)
    return tables_agree and one.vocabulary == other.vocabulary


@pytest.mark.parametrize("has_record", [True, False])
def test_files_from_before_the_first_export_outlast_the_second(out, has_record):
    mine = put(out, "vocabulary.yaml", "nodes.parquet", ".nodes.csv.part")
    write_tables(NEW, out)
    if not has_record:
        forget(out)
    write_tables(replace(OLD, vocabulary=Vocabulary()), out)

    assert mine.items() <= contents(out).items()
    for graph, format, name in ((OLD, "csv", "vocabulary.yaml"), (NEW, "parquet", "nodes.parquet")):
        with refused(out, GraphError, f"{name} is in the way"):
            write_tables(graph, out, format)


def test_without_a_record_a_vocabulary_that_may_be_the_users_is_copied_first(out):
    write_tables(OLD, out)
    forget(out)
    words = (out / "vocabulary.yaml").read_bytes()
    put(out, "vocabulary.yaml.bak")
    with refused(out, GraphError, "bak is in the way"):
        write_tables(NEW, out)

    (out / "vocabulary.yaml.bak").unlink()
    [note] = write_tables(NEW, out, "parquet")

    assert note.endswith("vocabulary.yaml.bak")
    assert (out / "vocabulary.yaml.bak").read_bytes() == words
    assert is_same(macgraph.load(out), NEW)


def test_without_a_record_a_vocabulary_in_the_users_own_hand_stays(out):
    write_tables(NEW, out)
    forget(out)
    (out / "vocabulary.yaml").write_text("kinds: {station: halt}")
    with refused(out, GraphError, r"vocabulary\.yaml is in the way"):
        write_tables(OLD, out)

    [note] = write_tables(NEW, out, "parquet")

    assert note.endswith("still adds its words")
    assert macgraph.load(out).vocabulary.kinds == {"station": ["halt"]}


def test_a_users_file_with_the_very_same_bytes_stays_theirs(tmp_path, out):
    write_tables(OLD, tmp_path / "other")
    out.mkdir()
    (tmp_path / "other/vocabulary.yaml").rename(out / "vocabulary.yaml")
    write_tables(OLD, out)
    write_tables(NEW, out)
    assert macgraph.load(out).vocabulary == OLD.vocabulary


@pytest.mark.parametrize("name", ["nodes.csv", "vocabulary.yaml", "macgraph.json"])
@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_a_file_that_was_edited_is_the_users(out, name, format):
    write_tables(OLD, out)
    put(out, name)
    with refused(out, GraphError, f"{name} is in the way: it is not as macgraph wrote it"):
        write_tables(NEW, out, format)

    (out / name).unlink()
    write_tables(NEW, out, format)
    assert is_same(macgraph.load(out), NEW)


def test_someone_elses_manifest_makes_no_export(out):
    put(out, "nodes.csv")
    (out / "macgraph.json").write_text('{"version": 1, "format": "csv"}')
    with refused(out, GraphError, "is in the way"):
        write_tables(NEW, out)


@pytest.mark.parametrize("earlier", ["none", "recorded", "unrecorded"])
@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_a_kill_leaves_no_mixture_and_the_same_command_mends_it(tmp_path, out, earlier, format):
    open_store(tmp_path / "store").save("new", NEW)
    if earlier != "none":
        write_tables(OLD, out)
        put(out, "notes.txt")
    if earlier == "unrecorded":
        forget(out)

    def export(folder):
        run("export", "new", "--out", folder, "--format", format, "--store", tmp_path / "store")

    for left in left_by_kills(out, lambda: export(out)):
        try:
            graph = macgraph.load(left)
        except GraphError:
            pass
        else:
            assert is_same(graph, OLD) or is_same(graph, NEW)
        export(left)
        assert contents(left) == contents(out)


def test_half_a_generated_network_needs_no_replace(out):
    command = ["generate", "graph", "--stations", "5", "--out"]
    halves = left_by_kills(out, lambda: run(*command, out))
    for left in (each for each in halves if not (each / "edges.csv").exists()):
        run(*command, left)
        assert contents(left) == contents(out)


@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_a_full_disk_is_one_message_and_spoils_nothing(out, format):
    write_tables(OLD, out)
    with refused(out, GraphError, f"^cannot write to {out}: {FULL}"), disk_full_at(20):
        write_tables(NEW, out, format)


def test_two_commands_do_not_write_one_folder_at_once(out):
    with Output(out, EXPORT).drafting() as draft:
        put(draft, "nodes.csv")
        with refused(out, GraphError, "another macgraph command is writing"):
            write_tables(NEW, out)


@pytest.mark.parametrize("name", ["../victim", "{tmp}/victim", "nodes.csv/../../victim", "notes"])
def test_a_record_can_name_only_the_files_of_an_export(tmp_path, out, name):
    write_tables(OLD, out)
    put(tmp_path, "victim", "out/notes")
    files = {name.format(tmp=tmp_path): [hashlib.sha256(b"mine").hexdigest()]}
    (out / RECORD).write_text(json.dumps({"version": 1, "files": files}))
    with refused(tmp_path, GraphError, "is damaged"):
        write_tables(NEW, out)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{", "is damaged: delete it"),
        ("[]", "is damaged"),
        ('{"version": 1, "files": {"nodes.csv": []}}', "is damaged"),
        ('{"version": 1, "files": {"nodes.csv": [7]}}', "is damaged"),
        ('{"version": 2}', "version 2.*upgrade"),
    ],
)
def test_a_damaged_or_newer_record_stops_writing_but_not_loading(out, text, words):
    write_tables(OLD, out)
    (out / RECORD).write_text(text)
    with refused(out, GraphError, words):
        write_tables(NEW, out)
    assert is_same(macgraph.load(out), OLD)


def test_links_are_neither_followed_nor_deleted(tmp_path, out):
    write_tables(OLD, out)
    (out / "nodes.csv").rename(tmp_path / "kept.csv")
    (out / "nodes.csv").symlink_to(tmp_path / "kept.csv")
    with refused(tmp_path, GraphError, r"nodes\.csv is in the way"):
        write_tables(NEW, out)

    (out / "nodes.csv").unlink()
    put(tmp_path, "elsewhere/precious")
    (out / ".macgraph-export.draft").symlink_to(tmp_path / "elsewhere")
    with refused(tmp_path, GraphError, "draft is a link"):
        write_tables(NEW, out)


def test_the_folder_itself_may_be_a_link(tmp_path, out):
    write_tables(OLD, tmp_path / "real")
    out.symlink_to(tmp_path / "real")
    write_tables(NEW, out)
    assert is_same(macgraph.load(tmp_path / "real"), NEW)
