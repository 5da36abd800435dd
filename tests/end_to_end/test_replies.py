"""The shipped end-to-end network, as a user meets it."""

import json
import shutil

import pytest
from typer.testing import CliRunner

import macgraph
from api.cli import build_app
from macgraph.errors import ModelError
from macgraph.model.checkpoint import SHIPPED_END_TO_END
from tests.api.serving import serving

NODES = """id,name,zone,disabled_access
a,Oakfield,1,true
b,Harbour,2,false
c,Millbrook,,true
d,Church Street,3,
e,Stanmoor,2,true
f,Church Street,4,true
"""
EDGES = """source,target,relation,line
a,b,link,Red Line
b,c,link,Red Line
c,d,link,Red Line
b,e,link,Blue Line
e,f,link,Blue Line
a,e,transfer,
"""
ADJACENT = "Is Oakfield adjacent to Harbour?"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("town")
    (path / "nodes.csv").write_text(NODES)
    (path / "edges.csv").write_text(EDGES)
    return path


@pytest.fixture(scope="module")
def ask(folder):
    graph = macgraph.load(folder)
    return lambda question, **options: macgraph.ask(question, graph, model="end-to-end", **options)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is there a station called Harbour?", True),
        ("Is there a station called Harbor?", False),
        ("is there a station called church st", True),
        ("Is there a Green line?", False),
        (ADJACENT, True),
        ("Is Harbour next to Oakfield?", True),
        ("Is Oakfield adjacent to Millbrook?", False),
        ("Is Oakfield adjacent to Stanmoor?", False),
        ("Is Harbour adjacent to Stanmoor on the Blue line?", True),
        ("Is Harbour adjacent to Stanmoor on the Red line?", False),
        ("Is Millbrook on the Red line?", True),
        ("Is Millbrook on the Blue line?", False),
        ("Are Oakfield and Millbrook on the same line?", True),
        ("Are Stanmoor and Millbrook on the same line?", False),
        ("What zone is Harbour in?", 2),
        ("What zone is Millbrook in?", None),
        ("Is Oakfield step-free?", True),
        ("Is Harbour step-free?", False),
        ("Is Church Street adjacent to Oakfield?", False),
    ],
)
def test_answers(ask, question, answer):
    reply = ask(question)
    assert (reply.status, repr(reply.answer)) == ("answered", repr(answer))


@pytest.mark.parametrize(
    ("question", "status", "saying"),
    [
        ("How many stops is it from Oakfield to Millbrook?", "unsupported", "answers only"),
        ("Is Harbour an interchange?", "unsupported", "answers only"),
        ("Which stations are on the Red line?", "unsupported", "answers only"),
        ("What is the capital of France?", "unsupported", "answers only"),
        ("?", "unsupported", "answers only"),
        ("Is Harbour adjacent to Harbour?", "unsupported", "twice"),
        ("Is Oakfield adjacent to Atlantis?", "unknown_name", "Atlantis"),
        ("What zone is Church Street in?", "ambiguous", "could be"),
    ],
)
def test_declines(ask, question, status, saying):
    reply = ask(question)
    assert (reply.status, reply.answer) == (status, None)
    assert saying in reply.text


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("Is Oakfield not adjacent to Harbour?", "not"),
        ("Is Harbour the last stop on the Red line?", "last"),
        ("Is Harbour the first stop on the Red line?", "first"),
        ("Does the Red line never stop at Harbour?", "never"),
        ("Is Harbour only on the Red line?", "only"),
    ],
)
def test_a_word_that_it_was_never_taught_in_such_a_place_is_owned_up_to(ask, question, word):
    reply, strict = ask(question), ask(question, threshold=0.75)
    assert any(word in each.text and each.text in reply.text for each in reply.unread)
    assert (strict.status, strict.answer) == ("unsure", None)


@pytest.mark.parametrize(
    "question",
    [
        "Is Oakfield adjacent to Harbour or not?",
        "Good grief. Is Oakfield adjacent to Harbour? Many thanks!",
        "Is there a staiton called Harbour?",
    ],
)
def test_chatter_and_slips_cast_no_doubt(ask, question):
    assert ask(question, threshold=0.75).answer is True


def test_a_choice_settles_namesakes_and_a_slip_is_owned_up_to(ask):
    assert ask("What zone is Church Street in?", choices={"Church Street": "f"}).answer == 4
    assert "to mean Oakfield" in ask("Is Oakfeild adjacent to Harbour?").text


def test_under_the_threshold_it_is_unsure(ask):
    assert ask(ADJACENT, threshold=1.01).status == "unsure"


def test_steps_hold_the_attention_and_both_tables_focus(ask):
    found = ask(ADJACENT, explain=True).steps[-1]
    missed = ask("Is Oakfield adjacent to Millbrook?", explain=True).steps[-1]
    assert sum(word["weight"] for word in found["words"]) == pytest.approx(1, abs=0.01)
    edges = [row["name"] for row in found["rows"] if row["kind"] == "edge"]
    assert edges[0] == "Oakfield to Harbour (Red Line)"
    assert found["focus"]["edges"] > missed["focus"]["edges"]


def test_a_given_plan_is_still_run(ask):
    assert ask("", plan='find("station", "Harbour").zone').answer == 2


def test_a_graph_with_no_stations_is_declined(request):
    staff = macgraph.load(request.config.rootpath / "examples" / "staff")
    assert macgraph.ask("Does Ana exist?", staff, model="end-to-end").status == "unsupported"


def test_the_command_line_and_the_service(folder):
    line = ["ask", ADJACENT, "--graph", str(folder), "--model", "end-to-end", "--explain"]
    assert "Oakfield to Harbour (Red Line)" in CliRunner().invoke(build_app(), line).stdout
    with serving(graphs=[f"town={folder}"], model="end-to-end") as client:
        reply = client.post("/v1/ask", json={"question": ADJACENT, "explain": True}).json()
    assert (reply["answer"], reply["plan"], len(reply["steps"])) == (True, None, 2)


def test_a_folder_of_that_name_comes_first(ask, tmp_path, monkeypatch):
    path = shutil.copytree(SHIPPED_END_TO_END, tmp_path / "end-to-end") / "model.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"architecture": "newer"}))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ModelError, match=r"'newer'.*upgrade"):
        ask(ADJACENT)
