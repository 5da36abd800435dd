"""Questions that a release answered get the same replies, however they are worded back."""

import json
from pathlib import Path

import pytest

import macgraph
from macgraph.model.v1.checkpoint import SHIPPED as RELEASED
from tests.api.serving import serving
from tests.release.checks import asking, assert_answers, assert_replies
from tests.release.program import run

pytestmark = pytest.mark.usefixtures("release")


@pytest.mark.parametrize("questions", ["families", "awkward"])
def test_the_model_that_it_shipped(questions):
    assert_replies(questions, asking(macgraph.load("town", store="store"), model=RELEASED))


@pytest.mark.parametrize("questions", ["families", "awkward"])
def test_the_model_that_is_shipped_now(questions):
    assert_answers(questions, asking(macgraph.load("town", store="store")))


def test_the_model_that_it_shipped_over_http():
    def ask(dense=None, **body):  # The service has no `dense`.
        return client.post("/v1/ask", json=body).json()

    with serving(graphs=["town"], store="store", model=RELEASED) as client:
        assert_replies("awkward", ask)


def test_a_releases_own_checkpoint_from_the_command_line():
    def ask(question):
        where = ("--graph", "staff", "--store", "store", "--model", Path("model").resolve())
        return json.loads(run("ask", question, "--json", *where))

    assert_replies("tiny-model", ask)
