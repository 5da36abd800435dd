"""A user's questions and answers, as examples. Any plans that they come with are not read."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from graph_gen.evaluation.cases import Case
from graph_gen.training.end_to_end.sources import numbered
from macgraph.model.end_to_end.network import Verdict
from macgraph.parse.end_to_end.mentions import find_mentions
from macgraph.parse.end_to_end.questions import asked
from macgraph.parse.end_to_end.tables import Tables
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import FLAG, PROPERTY
from macgraph.training.end_to_end.course import Example


def examples_of(cases: Iterable[Case]) -> Iterator[Example]:
    """Leaves out those with a name that is unknown or ambiguous, which no answer can teach."""
    for graph, run in groupby(cases, key=lambda case: case.graph):
        lexicon, tables = Lexicon(graph), Tables(graph)
        for case in run:
            mentions = next(find_mentions(case.question, lexicon, {}))
            referents = mentions.referents
            if referents is not None and case.status in ("answered", "unsupported"):
                question = asked(case.question, mentions.spans, referents, tables)
                yield Example(question, _answer(case, referents, tables))


def _answer(case: Case, referents: Iterable[Referent], tables: Tables) -> int:
    """Lists, counts and routes are to be declined, even a count that happens to be some zone."""
    labels = sorted(referent.label for referent in referents)
    is_look_up = labels in ([PROPERTY, "station"], [FLAG, "station"])
    is_name = isinstance(case.answer, str) and labels == [PROPERTY, "line"]
    if case.status == "answered" and (isinstance(case.answer, bool) or is_look_up or is_name):
        return numbered(case.answer, tables)
    return Verdict.UNSUPPORTED
