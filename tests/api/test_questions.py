"""Asking over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import macgraph
from tests.api.serving import CHANGING, ask, assert_problem, serving

ADJACENT = "Is Oakfield adjacent to Harbour?"
JSON = {"Content-Type": "application/json"}


def test_the_reply_is_the_same_as_in_python(client, town):
    over_http = ask(client, ADJACENT).json()
    in_python = macgraph.ask(ADJACENT, town).to_json()
    assert (over_http["status"], over_http["answer"]) == ("answered", True)
    assert over_http.keys() == in_python.keys()
    for field in ("text", "reading", "mentions", "evidence", "steps", "verified"):
        assert over_http[field] == in_python[field]
    assert client.get("/v1/ask", params={"question": ADJACENT}).json() == over_http


def test_a_plan_stands_in_for_a_question(client):
    asked = ask(client, ADJACENT).json()
    planned = client.post("/v1/ask", json={"plan": asked["plan"]}).json()
    for field in ("answer", "text", "reading", "plan", "evidence", "cypher"):
        assert planned[field] == asked[field]


def test_a_table_has_columns_and_a_limit_cuts_its_rows(client):
    plan = 'all("line").table(it.follow("@on").count())'
    reply = client.post("/v1/ask", json={"plan": plan, "limit": 1}).json()
    assert (reply["answer"], reply["total"], len(reply["columns"])) == ([["Blue Line", 2]], 2, 2)


def test_a_plan_that_does_not_fit_the_graph_is_no_error(client):
    response = client.post("/v1/ask", json={"plan": 'all("airport").count()'})
    assert (response.status_code, response.json()["status"]) == (200, "unsupported")


def test_a_question_without_an_answer_is_no_error(client):
    response = ask(client, "Is Oakfield adjacent to Zanzibar?")
    assert (response.status_code, response.json()["status"]) == (200, "unknown_name")


def test_the_first_graph_is_the_default_and_others_go_by_name(client):
    question = "Is there a station called Guildhall?"
    assert ask(client, question).json()["answer"] is False
    assert ask(client, question, graph="demo").json()["answer"] is True


def test_explain_and_verify(client):
    reply = ask(client, ADJACENT, explain=True, verify=True).json()
    assert reply["verified"] is True
    assert {"words", "rows", "focus"} <= reply["steps"][0].keys()


def test_choices_settle_an_ambiguous_name(client):
    def asked(**fields):
        return ask(client, "Is Church Street adjacent to Harbour?", graph="twins", **fields).json()

    assert asked()["status"] == "ambiguous"
    assert asked(choices={"Church Street": "a"})["answer"] is True
    assert asked(choices={"Church Street": "d"})["answer"] is False


def test_a_cut_list_states_its_total(client, town_file):
    question = "Which stations are on the Red Line?"
    reply = ask(client, question, limit=3).json()
    assert (len(reply["answer"]), reply["total"]) == (3, 4)
    with serving(graphs=[str(town_file)], max_list=2) as strict:
        reply = ask(strict, question, limit=3).json()
    assert (len(reply["answer"]), reply["total"]) == (2, 4)


@pytest.mark.parametrize(
    ("setting", "status"), [({"budget": 1e-9}, "too_costly"), ({"threshold": 1}, "unsure")]
)
def test_the_budget_and_the_threshold_are_settings(setting, status):
    with serving(**setting) as client:
        reply = ask(client, "How many stops is it from Guildhall to Stadium?").json()
    assert reply["status"] == status


def test_a_batch_keeps_its_order_across_turns(client):
    questions = [ADJACENT, CHANGING, CHANGING] * 50
    replies = client.post("/v1/ask/batch", json={"questions": questions}).json()["replies"]
    assert [reply["answer"] for reply in replies] == [True, False, False] * 50


def test_callers_at_once_each_get_their_own_answer(client):
    questions = [ADJACENT, CHANGING] * 40
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda text: ask(client, text).json()["answer"], questions))
    assert answers == [True, False] * 40


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("", {}, "question"),
        ("", {"question": ""}, "question"),
        ("", {"question": " \n"}, "empty"),
        ("", {"question": "a" * 501}, "500"),
        ("", {"question": "Is \ud800 here?"}, "question"),
        ("", {"question": ADJACENT, "limit": 0}, "limit"),
        ("", {"question": ADJACENT, "model": "some/checkpoint"}, "model"),
        ("", {"question": ADJACENT, "choices": {"Harbour": "Nowhere"}}, "Nowhere"),
        ("", [ADJACENT], "JSON object"),
        ("", {"plan": 'all("station").count('}, "plan"),
        ("", {"plan": 'all("station").explode()'}, "explode"),
        ("", {"plan": "it" + " " * 4000}, "4000"),
        ("/batch", {"questions": [ADJACENT, "  "]}, "questions[1]"),
        ("/batch", {"questions": [ADJACENT] * 1001}, "1,000"),
    ],
)
def test_a_bad_request_names_its_cause(client, path, body, cause):
    response = client.post(f"/v1/ask{path}", content=json.dumps(body), headers=JSON)
    assert_problem(response, 422, cause)


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe\xfd", b"[" * 100_000], ids=len)
def test_a_body_that_is_not_json(client, body):
    assert_problem(client.post("/v1/ask", content=body, headers=JSON), 422, "JSON")


def test_a_graph_is_never_a_path(client, town_file):
    for name in ("nowhere", str(town_file), "../town", "."):
        assert_problem(ask(client, ADJACENT, graph=name), 404, "no graph is called")


def test_other_errors_are_problems_too(client):
    assert_problem(client.get("/nowhere"), 404)
    response = client.post("/v1/graphs/town")
    assert_problem(response, 405)
    assert response.headers["allow"] == "GET, PUT, DELETE"
