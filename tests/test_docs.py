"""The README's and the retraining guide's commands, run as they are written."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from benchmarks.serving import served
from graph_gen.grammar.grammar import transit_grammar

ROOT = Path(__file__).parent.parent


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
    page = (ROOT / "docs/questions.md").read_text()
    assert [family for family in transit_grammar().families if f"`{family}`" not in page] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
            ]


def test_the_readmes_service_gives_the_readmes_reply(tmp_path):
    serve = [str(ROOT / command("README.md", "scripts/serve")[0])]
    with served([], tmp_path / "log", serve) as (address, _):
        reply = curl("README.md", address)
    shown = json.loads(blocks("README.md", "json")[0])
    assert {field: reply[field] for field in shown} == shown


def test_the_staff_guide(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    train = [sys.executable, "-m", *command("docs/retraining.md", "macgraph train")]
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
