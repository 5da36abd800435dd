"""The comparison lets additions pass, and nothing else."""

from dataclasses import make_dataclass

import pytest
import typer
from fastapi import Depends, FastAPI
from fastapi.security import HTTPBearer
from pydantic import Field, create_model

from tests.release.breaks import breaks
from tests.release.interface import describe_call, describe_command, describe_members
from tests.release.openapi import describe_routes


@pytest.mark.parametrize(
    ("later", "due"),
    [
        (lambda text, graph, limit=5, style=None, *, units=None: None, []),
        (lambda text, graph=None, limit=5: None, []),
        (lambda text, graph: None, ["ask() > limit is gone"]),
        (lambda text, graph, limit=6: None, ["ask() > limit: default was 5 and is 6"]),
        (lambda text, graph, *, limit=5: None, ["ask() > limit: position was 2 and is gone"]),
        (lambda text, /, graph, limit=5: None, ["ask() > text: by_name was True and is False"]),
        (lambda text, graph, limit=5, *, user: None, ["ask() > user is new and required"]),
        (
            lambda words, graph, limit=5: None,
            ["ask() > text is gone", "ask() > words is new and required"],
        ),
        (
            lambda graph, text, limit=5: None,
            ["ask() > text: position was 0 and is 1", "ask() > graph: position was 1 and is 0"],
        ),
    ],
)
def test_a_function(later, due):
    released = dict(describe_call("ask", lambda text, graph, limit=5: None))
    assert breaks(released, dict(describe_call("ask", later))) == due


def test_the_fields_of_a_part():
    def reply(*fields):
        part = make_dataclass("Part", fields)
        part.__module__ = "macgraph"
        return dict(describe_members("Reply", make_dataclass("Reply", [("parts", list[part])])))

    assert breaks(reply(("id", str)), reply(("id", str), ("hint", str))) == []
    assert breaks(reply(("id", str)), reply(("key", str))) == ["Reply > parts > id is gone"]


@pytest.mark.parametrize(
    ("later", "due"),
    [
        (lambda path, seed=0, quiet=False: None, []),
        (lambda renamed, seed=0: None, []),
        (lambda path, salt=0: None, ["train > --seed is gone"]),
        (lambda path, seed=1: None, ["train > --seed: default was 0 and is 1"]),
        (lambda path, out, seed=0: None, ["train > argument 2 is new and required"]),
    ],
)
def test_a_command(later, due):
    def command(function):
        app = typer.Typer(add_completion=False)
        app.command("train")(function)
        return dict(describe_command("train", typer.main.get_command(app)))

    assert breaks(command(lambda path, seed=0: None), command(later)) == due


def service(asks=(), replies=(), paths=("/ask",), **route):
    """A small service's description, with some of its fields changed, or dropped by None."""
    request = {"question": (str, ...), "limit": (int, 5)} | dict(asks)
    reply = {"answer": (bool | list[str], ...), "text": (str, ...)} | dict(replies)
    Request, Reply = (
        create_model(name, **{field: form for field, form in fields.items() if form})
        for name, fields in (("Request", request), ("Reply", reply))
    )

    def ask(request: Request) -> Reply: ...

    app = FastAPI()
    for path in paths:
        app.post(path, **route)(ask)
    return describe_routes(app.openapi())


@pytest.mark.parametrize(
    "change",
    [
        {"paths": ("/ask", "/explain")},
        {"asks": {"style": (str, "plain"), "limit": (int | str, 5)}},
        {"replies": {"unread": (list[str], ...)}},
        {"replies": {"answer": (bool | list[str | list[str]] | dict[str, float], ...)}},
    ],
)
def test_additions_to_a_service(change):
    assert breaks(service(), service(**change)) == []


@pytest.mark.parametrize(
    ("change", "due"),
    [
        ({"paths": ("/v2/ask",)}, "POST /ask is gone"),
        ({"dependencies": [Depends(HTTPBearer())]}, "token is new and required"),
        ({"asks": {"user": (str, ...)}}, "user is new and required"),
        ({"asks": {"limit": None}}, "limit is gone"),
        ({"asks": {"limit": (int, 6)}}, "limit: default was 5 and is 6"),
        ({"asks": {"limit": (int, Field(5, ge=1))}}, "limit: minimum was -inf and is 1.0"),
        ({"asks": {"question": (int, ...)}}, "accepts was ['string'] and is ['integer']"),
        ({"replies": {"text": None}}, "text is gone"),
        ({"replies": {"text": (str | None, ...)}}, "was ['string'] and is ['null', 'string']"),
        ({"replies": {"answer": (list[str], ...)}}, "was ['array', 'boolean'] and is ['array']"),
    ],
)
def test_breaks_in_a_service(change, due):
    [found] = breaks(service(), service(**change))
    assert found.endswith(due)
