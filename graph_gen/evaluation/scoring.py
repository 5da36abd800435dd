"""Scores a model on cases, beside two controls that show what needs no reading of the graph."""

import dataclasses
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from itertools import groupby, islice
from pathlib import Path
from random import Random
from typing import Any, Literal

import polars as pl

from graph_gen.evaluation.cases import Case
from macgraph.asking import ask_many
from macgraph.errors import DatasetError, QuestionError
from macgraph.graph.graph import Graph
from macgraph.plan.answer import Answer
from macgraph.plan.from_text import from_text
from macgraph.plan.operations import Sort
from macgraph.plan.reference.evaluator import Evaluator
from macgraph.reply.reply import Reply
from macgraph.reply.verify import tables_of

Verdict = Literal["right", "declined", "wrong"]
VERDICTS: tuple[Verdict, ...] = ("right", "declined", "wrong")
REFUSALS = ("unsupported", "unsure", "unknown_name")
BATCH = 256


@dataclass
class Tally:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    answers: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """For each family, how often each answer (by its hash, to stay small) was due."""
    right_when_dealt: int = 0

    def add(self, case: Case, verdict: Verdict, verdict_when_dealt: Verdict) -> None:
        self.verdicts[verdict] += 1
        due = case.routes[0] if case.routes else case.answer
        self.answers[case.family][hash((case.status, *sorted(_items(due))))] += 1
        self.right_when_dealt += verdict_when_dealt == "right"

    def shares(self) -> dict[str, float]:
        asked = self.verdicts.total()
        return {
            "asked": asked,
            **{verdict: self.verdicts[verdict] / asked for verdict in VERDICTS},
            "commonest_answer": sum(max(each.values()) for each in self.answers.values()) / asked,
            "dealt_names": self.right_when_dealt / asked,
        }


def score(
    cases: Iterable[Case],
    *,
    model: Path | None = None,
    on_verdict: Callable[[Case, Reply, Verdict], None] | None = None,
) -> dict[str, Any]:
    """The shares right, declined and wrong, and both controls': in all, by family and by split."""
    overall = Tally()
    families: defaultdict[str, Tally] = defaultdict(Tally)
    splits: defaultdict[str, Tally] = defaultdict(Tally)
    dealt = lru_cache(maxsize=8)(deal_names)
    for graph, batch in _batches(cases):
        questions = [case.question for case in batch]
        try:
            replies = ask_many(questions, graph, model=model)
        except QuestionError as error:
            longest = max(questions, key=len)
            raise DatasetError(f"cannot ask {longest[:60]!r}: {error}") from error
        controls = ask_many(questions, dealt(graph), model=model)
        for case, reply, control in zip(batch, replies, controls, strict=True):
            verdicts = judge(case, reply), judge(case, control)
            for tally in (overall, families[case.family]):
                tally.add(case, *verdicts)
            if case.split:
                splits[case.split].add(case, *verdicts)
            if on_verdict:
                on_verdict(case, reply, verdicts[0])
    if not families:
        raise DatasetError("there are no questions to score")
    return {
        "all": overall.shares(),
        "families": {family: families[family].shares() for family in sorted(families)},
        "splits": {split: tally.shares() for split, tally in splits.items()},
    }


def judge(case: Case, reply: Reply) -> Verdict:
    """Declined is no answer where one was due; wrong is a false answer, or one where none was."""
    if reply.status != "answered":
        fitting = REFUSALS if case.status == "unsupported" else (case.status,)
        return "right" if reply.status in fitting else "declined"
    return "right" if case.status == "answered" and is_right(case, reply.answer) else "wrong"


def deal_names(graph: Graph) -> Graph:
    """The same graph, with each name passed to another node of its kind."""
    rng = Random(0)
    donors = list(range(len(graph.nodes)))
    for rows in graph.nodes.with_row_index("@row").group_by("kind", maintain_order=True):
        circle = rows[1]["@row"].to_list()
        rng.shuffle(circle)
        for row, donor in zip(circle, [*circle[1:], circle[0]], strict=True):
            donors[row] = donor
    ids = graph.nodes["id"]
    heirs = dict(zip(ids.gather(donors), ids, strict=True))
    aliases = {heirs.get(key, key): words for key, words in graph.vocabulary.names.items()}
    return dataclasses.replace(
        graph,
        nodes=graph.nodes.with_columns(pl.col("name").gather(donors)),
        vocabulary=graph.vocabulary.model_copy(update={"names": aliases}),
    )


def _batches(cases: Iterable[Case]) -> Iterator[tuple[Graph, list[Case]]]:
    for graph, run in groupby(cases, key=lambda case: case.graph):
        while batch := list(islice(run, BATCH)):
            yield graph, batch


def is_right(case: Case, answer: Answer) -> bool:
    if isinstance(answer, list) and answer != case.answer and (route := case.route):
        # Another route of the same length is as good, if it keeps to the plan.
        return Evaluator(tables_of(case.graph)).allows(route, answer, break_ties=False)
    if case.routes:
        return _items(answer) in map(_items, case.routes)
    if case.breaks_ties and isinstance(case.answer, str | int) and isinstance(answer, list):
        return _canonical(case.answer) in _items(answer)
    if case.plan_text and isinstance(from_text(case.plan_text), Sort):
        return _items(answer) == _items(case.answer)
    if case.plan is None:
        return _is_as_written(answer, case.answer)
    if not isinstance(answer, list) or not isinstance(case.answer, list):
        return answer == case.answer and isinstance(answer, bool) == isinstance(case.answer, bool)
    return Counter(map(str, answer)) == Counter(map(str, case.answer))


def _is_as_written(answer: Answer, due: Answer) -> bool:
    """People write a list of one as its one name, an empty list as a blank, and a name once."""
    if isinstance(answer, float) and isinstance(due, float) and not due.is_integer():
        return math.isclose(answer, due, abs_tol=0.5 * 10 ** Decimal(repr(due)).as_tuple().exponent)  # type: ignore[operator]
    given, wanted = Counter(_items(answer)), Counter(_items(due))
    return given == wanted or (given.keys() == wanted.keys() and wanted.total() == len(wanted))


def _items(answer: Answer) -> list[str]:
    """An answer as a list of texts in which case does not count, and 1, 1.0 and "1" are alike."""
    items = answer if isinstance(answer, list) else [] if answer is None else [answer]
    return [_canonical(item) for item in items]


def _canonical(item: Any) -> str:
    if isinstance(item, list):
        return repr(_items(item))
    if isinstance(item, bool):
        return "yes" if item else "no"
    try:
        return repr(float(item))
    except (ValueError, OverflowError, TypeError):
        return str(item).strip().casefold()
