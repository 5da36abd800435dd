"""`ask`: the way in from Python."""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from macgraph.errors import QuestionError
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import DESCRIPTION, SHIPPED, load_checkpoint
from macgraph.model.end_to_end.wordings import Wordings
from macgraph.plan.cypher import patterns_of
from macgraph.reply.engine import Engine
from macgraph.reply.options import DEFAULTS, Options
from macgraph.reply.reply import Reply

if TYPE_CHECKING:
    from macgraph.reply.end_to_end.engine import EndToEndEngine

Model = str | os.PathLike[str] | None

_last_written: dict[str, int] = {}


def ask(
    question: str,
    graph: Graph,
    *,
    model: Model = None,
    choices: Mapping[str, str] | None = None,
    explain: bool = False,
    verify: bool = False,
    dense: bool = False,
    limit: int | None = None,
    threshold: float | None = None,
    budget: float = DEFAULTS.budget,
    max_length: int = DEFAULTS.max_length,
    plan: str | None = None,
) -> Reply:
    """Answers an English question about a graph, or says why not in the reply's `status`.

    Args:
        model: A checkpoint's folder, or "end-to-end" for the shipped network of that name. The
            default is MACGRAPH_MODEL, or else the shipped model.
        choices: For an ambiguous mention, its text and the id of the candidate that is meant.
        explain: Fill in `steps`.
        verify: Check the answer with Neo4j or networkx, and fill in `verified`.
        dense: Attend over every row instead of those within reach. Slower; the same answers.
        limit: The most names in a list; `total` then gives its full length.
        threshold: The least confidence to answer at. The default is MACGRAPH_THRESHOLD, or 0.6.
        budget: Seconds of work after which the status is `too_costly`.
        max_length: The most characters in a question.
        plan: Answer by this plan, in a reply's text form, instead of reading the question.
    """
    options = Options(
        choices or {}, explain, verify, dense, limit, threshold, budget, max_length, plan
    )
    return ask_many([question], graph, options, model)[0]


def ask_many(
    questions: Sequence[str], graph: Graph, options: Options = DEFAULTS, model: Model = None
) -> list[Reply]:
    """`ask` for each question, with the network run on them in batches."""
    if not isinstance(graph, Graph):
        raise QuestionError(
            f"the graph must come from macgraph.load, not be a {type(graph).__name__}"
        )
    if options.threshold is None:
        options = options._replace(threshold=_threshold_setting())
    if options.plan is None:
        questions = [_checked(each, options.max_length) for each in questions]
    return engine_for(model).answer(list(questions), graph, options)


def prepare(graph: Graph, model: Model = None) -> None:
    """Does ahead of time what the first question would: loads the model and indexes the graph."""
    ask("Is it ready?", graph, model=model)
    patterns_of(graph)


def engine_for(model: Model) -> "Engine | EndToEndEngine":
    folder = os.fspath(model or os.environ.get("MACGRAPH_MODEL") or SHIPPED)
    if model:
        # A folder that has been trained into again holds a new model. One that has gone does not.
        with suppress(OSError):
            _last_written[folder] = Path(folder, DESCRIPTION).stat().st_mtime_ns
    return _engine(folder, _last_written.get(folder, 0))


@lru_cache(maxsize=16)
def _engine(folder: str, written: int) -> "Engine | EndToEndEngine":
    checkpoint = load_checkpoint(Path(folder), to_serve=True)
    if not isinstance(checkpoint.speller, Wordings):
        return Engine(checkpoint)
    from macgraph.reply.end_to_end.engine import EndToEndEngine  # It imports PyTorch.

    return EndToEndEngine(checkpoint)


def _checked(question: str, max_length: int) -> str:
    if len(question) > max_length:
        raise QuestionError(
            f"the question has {len(question):,} characters; the limit is {max_length:,}"
        )
    if not question.isprintable():
        # Control and zero-width characters become spaces, one for one, so that offsets still hold.
        question = "".join(
            " " if unicodedata.category(each)[0] == "C" else each for each in question
        )
    if not question.strip():
        raise QuestionError("the question is empty")
    return question


def _threshold_setting() -> float | None:
    setting = os.environ.get("MACGRAPH_THRESHOLD")
    try:
        return float(setting) if setting else None
    except ValueError:
        raise QuestionError(
            f"MACGRAPH_THRESHOLD must be a number from 0 to 1, not {setting!r}"
        ) from None
