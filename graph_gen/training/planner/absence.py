"""Takes away a row that a question speaks of, so that focus learns to say when one is absent."""

from random import Random

from graph_gen.training.planner.disguises import FIXED, stranger
from graph_gen.training.planner.subjects import Subject, content
from macgraph.model.planner.inputs import Link
from macgraph.parse.planner.entries import Entry
from macgraph.parse.planner.words import Word
from macgraph.plan.building import Pick, Row

REPLACED = 0.65
"""A gap in the schema would give the answer away, so another row mostly takes the place."""
ROOT = 5
_OF_ANY_QUANTITY = {"high", "low", "large", "small", "great", "number", "total", "count"}


def without_a_row(
    subject: Subject, words: list[Word], entries: list[Entry], picks: list[Pick], rng: Random
) -> tuple[list[Entry], list[int]] | None:
    """The rows that are left, and the places of the words that spoke of the one taken away."""
    names = {pick.name for pick in picks if isinstance(pick, Row)}.difference(FIXED)
    if picks[0] != "all":  # A kind that is never said is not missed.
        names -= subject.schema.kinds.keys()
    used = [each for each in entries if each.row.name in names]
    rng.shuffle(used)
    for gone in used:
        if spoken_at := _speaking_of(gone.row, subject, words):
            taken = subject.stems[gone.row] | content(*(word.shown for word in words))
            if gone.row.table == "kind" or rng.random() < REPLACED:
                other = stranger(gone, taken, rng)
                return [_retied(it, gone, other) for it in entries], spoken_at
            return [each for each in entries if each is not gone], spoken_at
    return None


def _speaking_of(row: Row, subject: Subject, words: list[Word]) -> list[int]:
    """The places of the words that speak of this row and of no other."""
    rivals = _OF_ANY_QUANTITY.union(*(its for other, its in subject.stems.items() if other != row))
    roots = tuple(stem[:ROOT] for stem in subject.stems[row] - rivals if len(stem) > 2)
    return [
        at
        for at, word in enumerate(words)
        if word.ties == {(Link.IS_VALUE, row)}
        or (not word.ties and word.shown.startswith(roots) and content(word.shown) - rivals)
    ]


def _retied(entry: Entry, gone: Entry, other: Entry) -> Entry:
    ties = tuple((link, other.row if row == gone.row else row) for link, row in entry.ties)
    return other if entry is gone else entry._replace(ties=ties)
