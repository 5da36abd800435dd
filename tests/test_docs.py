"""The commands and plans in the README and the guides, run as they are written."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from typer.testing import CliRunner

import macgraph
from api.cli import build_app
from benchmarks.serving import served
from graph_gen.demos import DEMOS, load_demo
from graph_gen.grammar.grammar import transit_grammar
from macgraph.plan.from_text import CALLS
from tests.own.databases import FILMS
from tests.reply.graphs import GRAPHS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LETTERS = {
    "town": {
        "A": 'find("station", "Quay")',
        "B": 'find("station", "Yard")',
        "L": 'find("line", "Amber Line")',
        "M": 'find("line", "Blue Line")',
    },
    "films": {"A": 'find("Person", "Bram Osei")', "F": 'find("Film", "Night Ferry")'},
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.S)


def command(page, start):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    return next(shlex.split(line, comments=True) for line in lines if line.startswith(start))


def curl(page, address):
    words = [word.replace("localhost:8000", address) for word in command(page, "curl")]
    return json.loads(
        subprocess.run([*words, "--noproxy", "*"], check=True, capture_output=True).stdout
    )


def test_every_family_is_documented():
    page = (ROOT / "docs/families.md").read_text()
    assert [family for family in transit_grammar().families if f"`{family}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
            ]


def invoked(words):
    return json.loads(CliRunner().invoke(build_app(), [*words[1:], "--json"]).stdout)


def ask_commands():
    """Those that need nothing but the checkout."""
    lines = (line for page in PAGES for line in "".join(blocks(page, "sh")).splitlines())
    return [it for it in lines if it.startswith("macgraph ask") and not re.search("://| - ", it)]


@pytest.mark.parametrize("line", ask_commands())
def test_a_command_that_asks_is_answered(line, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert invoked(shlex.split(line))["status"] == "answered"


@pytest.mark.parametrize("page", ["README.md", "docs/questions.md"])
def test_python_gives_what_its_last_comment_shows(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    [code], names = blocks(page, "python"), {}
    *before, last = code.splitlines()
    exec("\n".join(before), names)
    assert repr(eval(last, names)) == last.partition("# ")[2]


def test_the_readmes_questions_for_a_database(neo4j_server, neo4j_uri):
    neo4j_server.run(FILMS)
    lines = re.findall(r"^\.venv/bin/(.*)", "".join(blocks("README.md", "sh")), re.M)
    offer, reply = (invoked(shlex.split(re.sub(r"neo4j://\S+", neo4j_uri, it))) for it in lines)
    assert offer["suggestions"]
    assert reply["answer"] == ["Cleo Marsh"]


def test_the_shipped_questions_answers_are_their_plans():
    graphs = {name: load_demo(name) for name in DEMOS}
    rows = map(json.loads, (ROOT / "examples/questions.jsonl").read_text().splitlines())
    for row in (each for each in rows if "plan" in each):
        answer = macgraph.ask("", graphs[row["graph"]], plan=row["plan"]).answer
        assert answer in (row.get("routes") or [row["answer"]]), row["question"]


def test_the_shipped_questions_score_as_the_readme_says(monkeypatch):
    monkeypatch.chdir(ROOT)
    scores = invoked(command("README.md", "macgraph evaluate"))["all"]
    said = re.search(r"at (\S+)% right and (\S+)% wrong", (ROOT / "README.md").read_text())
    # Another processor may tip a question or two over the threshold.
    assert [100 * scores[each] for each in ("right", "wrong")] == pytest.approx(
        [*map(float, said.groups())], abs=1.1
    )


def plan_examples():
    section = (ROOT / "docs/plans.md").read_text().partition("## Examples")[2].partition("## ")[0]
    return [plan.replace(r"\|", "|") for plan in re.findall(r"\| `(.+)` \|", section)]


@pytest.mark.parametrize("example", plan_examples())
def test_an_example_plan_answers(example):
    graph = "films" if re.search("Film|Person|Studio|ACTED_IN", example) else "town"
    plan = re.sub(r"\b[ABFLM]\b", lambda letter: LETTERS[graph][letter[0]], example)
    reply = macgraph.ask("", GRAPHS[graph], plan=plan, verify=True)
    assert (reply.status, reply.verified) == ("answered", True), reply.text
    assert reply.answer not in (None, [])


def test_every_operation_is_documented():
    page = (ROOT / "docs/plans.md").read_text()
    code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    assert CALLS.keys() - code == set()


def test_the_readmes_service_gives_the_readmes_reply(tmp_path):
    serve = [str(ROOT / command("README.md", "scripts/serve")[0])]
    with served([], tmp_path / "log", serve) as (address, _):
        reply = curl("README.md", address)
    shown = json.loads(blocks("README.md", "json")[0])
    assert {field: reply[field] for field in shown} == shown


def test_the_staff_guide(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    train = [
        sys.executable,
        "-m",
        *command("docs/retraining.md", "macgraph train"),
        "--steps",
        "25",
    ]
    monkeypatch.setenv("MACGRAPH_THRESHOLD", "0.3")  # A short run reads rightly, but is less sure.
    assert "before" in subprocess.run(train, check=True, capture_output=True, text=True).stdout
    with served(command("docs/retraining.md", "macgraph serve")[2:], tmp_path / "log") as (
        address,
        _,
    ):
        reply = curl("docs/retraining.md", address)
        assert reply["answer"] == ["Bo", "Chidi", "Dara"]
        assert "people" in reply["text"]
        answers = {
            "Is there a person called Ana?": True,
            "Is there a person called Zed?": False,
            "Who does Eli report to?": ["Bo"],
            "Does Ana report to Bo?": False,
            "How many people work on Beacon?": 3,
            "Who is Lena's boss?": ["June"],
        }
        batch = httpx.post(
            f"{address}/v1/ask/batch", json={"questions": [*answers]}, trust_env=False
        )
        assert [each["answer"] for each in batch.json()["replies"]] == [*answers.values()]
