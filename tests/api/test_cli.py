"""The command line, and its manual."""

import json
import os
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import typer.main
from typer.testing import CliRunner

from api.cli import build_app, main
from api.service.schemas import UploadOptions
from api.settings import PREFIX, Settings
from macgraph.formats.options import DEFAULTS
from tests.api.serving import CHANGING, TOWN

DOCS = Path(__file__).parents[2] / "docs"
ADJACENT = "Is Oakfield adjacent to Harbour?"


def run(*arguments, stdin=None):
    return CliRunner().invoke(build_app(), [*map(str, arguments)], stdin, catch_exceptions=False)


def commands(group=None, path="macgraph"):
    group = group or typer.main.get_command(build_app())
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}"


def test_ask_prints_a_sentence_or_json(town_file):
    assert run("ask", ADJACENT, "--graph", town_file).stdout.startswith("Yes")
    reply = json.loads(run("ask", CHANGING, "--graph", town_file, "--json", "--verify").stdout)
    assert (reply["answer"], reply["verified"]) == (False, True)


def test_a_plan_stands_in_for_a_question(town_file):
    asked = json.loads(run("ask", ADJACENT, "--graph", town_file, "--json").stdout)
    printed = run("ask", "--plan", asked["plan"], "--graph", town_file, "--verify").stdout
    assert printed.splitlines() == [asked["text"], "An independent evaluation agrees."]


def test_a_table_is_drawn_under_its_headings_and_holds_no_markup(twins_folder):
    asking = ["ask", "--plan", 'all("station").table(it.x)', "--graph", twins_folder]
    reply = json.loads(run(*asking, "--json").stdout)
    _, *table = (re.split(r"  +", line.strip()) for line in run(*asking).stdout.splitlines())
    assert table == [reply["columns"], *([name, str(x)] for name, x in reply["answer"])]


def test_a_check_that_gives_up_says_so(monkeypatch):
    monkeypatch.setattr("macgraph.reply.answering.agrees", lambda *_: None)
    assert "gave up" in run("ask", "--plan", 'all("line").count()', "--verify").stdout


def test_ask_needs_a_question_or_a_plan():
    result = run("ask")
    assert (result.exit_code, "--plan" in result.stderr) == (2, True)


def test_output_survives_an_encoding_that_lacks_a_name(tmp_path):
    (tmp_path / "map.csv").write_text("from,to\nToruń 🚇,Harbour\n", "utf-8")

    def printed(encoding, option):
        ask = ["ask", "Which stations are adjacent to Harbour?", "--graph", tmp_path / "map.csv"]
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        command = [sys.executable, "-c", "from api.cli import main; main()", *ask, option]
        return subprocess.check_output(command, env=environment, encoding=encoding)

    explained = printed("ascii", "--explain")
    assert r"Toru\u0144" in explained
    assert re.search(r"\.+\|#+", explained)
    assert json.loads(printed("cp1252", "--json"))["answer"] == ["Toruń 🚇"]


def test_ask_uses_the_demo_by_default_and_can_be_dense():
    assert run("ask", "Is there a station called Guildhall?", "--dense").stdout.startswith("Yes")


def test_a_dash_reads_a_question_a_line_and_goes_on_past_a_bad_one(town_file):
    lines = f"\ufeff{ADJACENT}\r\n\n{'a' * 501}\n{CHANGING}\n"
    result = run("ask", "-", "--graph", town_file, "--json", stdin=lines.encode())
    assert [json.loads(line)["answer"] for line in result.stdout.splitlines()] == [True, False]
    assert "line 3" in result.stderr
    assert result.exit_code == 1


def test_explain_shows_words_rows_and_focus(town_file):
    found = run("ask", "Is there a station called Harbour?", "--graph", town_file, "--explain")
    missing = run("ask", "Is there a station called Zanzibar?", "--graph", town_file, "--explain")
    assert re.search(r"Step 1.*words.*\d%.*rows +Harbour.*│█+.* found", found.stdout, re.DOTALL)
    assert re.search(r"Step 1.*rows +none.*█+│.* low", missing.stdout, re.DOTALL)


def test_an_ambiguous_name_shows_the_option_that_settles_it(twins_folder):
    asking = ["ask", "Is Church Street adjacent to Harbour?", "--graph", twins_folder]
    assert '--choose "Church Street=d"' in run(*asking).stdout
    assert run(*asking, "--choose", "Church Street=d").stdout.startswith("No")


def test_a_name_is_never_markup(twins_folder):
    asking = ["ask", "Which stations are adjacent to Harbour?", "--graph", twins_folder]
    assert run(*asking, "--explain").stdout.count("[bold]") >= 2


def test_reader_options_reach_the_reader(tmp_path):
    path = tmp_path / "odd.csv"
    path.write_text(TOWN.replace("source,target", "here,there"))
    columns = ["--source-column", "here", "--target-column", "there"]
    assert run("ask", ADJACENT, "--graph", path, *columns).stdout.startswith("Yes")


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["ask", " "], {}, "empty"),
        (["ask", "a" * 501], {}, "500"),
        (["ask", "--plan", 'all("line").count('], {}, "plan"),
        (["ask", ADJACENT], {"MAX_QUESTION_LENGTH": "10"}, "10"),
        (["ask", ADJACENT, "--graph", "no/such.csv"], {}, "no/such.csv"),
        (["ask", ADJACENT, "--model", "no/model"], {}, "no/model"),
        (["ask", ADJACENT], {"THRESHOLD": "2"}, "MACGRAPH_THRESHOLD"),
        (["serve"], {"PRIVATE": "true"}, "MACGRAPH_TOKEN"),
        (["serve"], {"GRAPHS": "not json"}, "graphs"),
    ],
)
def test_a_failure_is_one_message(monkeypatch, arguments, environment, cause):
    monkeypatch.setattr(sys, "argv", ["macgraph", *arguments])
    for name, value in environment.items():
        monkeypatch.setenv(PREFIX + name, value)
    with pytest.raises(SystemExit) as stop:
        main()
    assert cause in stop.value.code
    assert "\n" not in stop.value.code


def test_python_dash_m_prints_the_version_without_a_heavy_import():
    command = [sys.executable, "-X", "importtime", "-m", "macgraph", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == f"macgraph {version('macgraph')}\n"
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"torch", "spacy", "polars", "numpy", "pydantic", "neo4j", "networkx"}


@pytest.mark.parametrize("path", list(commands()))
def test_every_command_has_an_example_and_is_in_the_manual(path):
    after_usage = run(*path.split()[1:], "--help").stdout.partition("\n")[2]
    assert path in after_usage
    assert f"`{path}" in (DOCS / "cli.md").read_text()


def test_the_manual_lists_exactly_the_settings_there_are():
    listed = re.findall(rf"^\| `{PREFIX}(\w+)` \|", (DOCS / "http.md").read_text(), re.MULTILINE)
    assert sorted(listed) == sorted(name.upper() for name in Settings.model_fields)


def test_the_manual_lists_every_route(client):
    manual = (DOCS / "http.md").read_text()
    for path, operations in client.get("/openapi.json").json()["paths"].items():
        for method in operations:
            assert f"`{method.upper()} {path}`" in manual


def test_an_upload_takes_every_reader_option_that_is_safe():
    withheld = {"vocabulary", "max_bytes", "max_unpacked_bytes", "max_depth"}
    for_neo4j = {"database", "labels", "types", "name_property", "line_property"}
    assert UploadOptions.model_fields.keys() == vars(DEFAULTS).keys() - withheld - for_neo4j


def test_no_name_reaches_the_terminal_with_its_escapes(tmp_path, monkeypatch):
    title = "\x1b]0;title\x07\x9b"
    (tmp_path / "nodes.csv").write_text(f"id,kind,{title}\nOak{title},x{title},1\nElm,x{title},2\n")
    (tmp_path / "edges.csv").write_text(f"source,target,relation\nOak{title},Elm,r{title}\n")
    store = ["--store", tmp_path / "store"]
    printed = [
        run("import", tmp_path, "--name", "odd", *store).output,
        run("graphs", *store).output,
        run("export", "odd", "--out", tmp_path / "out", *store).output,
        run(
            "ask",
            "--plan",
            f"all({json.dumps('x' + title)})",
            "--graph",
            "odd",
            "--explain",
            *store,
        ).output,
    ]
    monkeypatch.setattr(sys, "argv", ["macgraph", "import", f"{title}.csv", "--name", "other"])
    with pytest.raises(SystemExit) as stop:
        main()
    for text in [*printed, str(stop.value)]:
        assert "title" in text
        assert not {"\x1b", "\x07", "\x9b"} & set(text)
