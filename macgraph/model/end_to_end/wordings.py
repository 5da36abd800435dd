"""The wordings that an end-to-end network was taught to answer.

It passes over a word that its training never showed it in such a place: it met "not" only as in
"or not", so it reads "not adjacent" as "adjacent". Such words are found here.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

COMMON_SHARE, FEWEST_COMMON = 0.03, 50
"""A word in so many of the questions has been met in every place that it can have."""
SHORTEST_SLIP = 5
NAME, EDGE = "_", "|"
_PAUSES, _STOPS = frozenset(",:;-–—.?!"), frozenset(".?!")


class Wordings:
    """The common words, and each run of three words that has any other. Names are blank."""

    def __init__(self, pieces: Iterable[str] = ()) -> None:
        self._known = frozenset(pieces)
        self.pieces = sorted(self._known)
        self._common = [each for each in self.pieces if " " not in each]

    def with_those_of(self, questions: Sequence[Sequence[str]]) -> Self:
        counts = Counter(word for words in questions for word in set(filter(_is_word, words)))
        least = max(COMMON_SHARE * len(questions), FEWEST_COMMON)
        wider = type(self)([*self.pieces, *(it for it in counts if it and counts[it] >= least)])
        # With its chatter too, which the next asker may not set off by a comma.
        spans = ((it, span) for it in questions for span in {range(len(it)), _question_in(it)})
        runs = (run for each in spans for _, its in wider._runs(*each) for run in its)
        return type(self)([*wider.pieces, *runs])

    def strange(self, words: Sequence[str]) -> list[int]:
        """The places of the words that it never met between such neighbours."""
        met = self._runs(words, _question_in(words)) if self._known else ()
        return [at for at, runs in met if not self._known.issuperset(runs)]

    def _runs(self, words: Sequence[str], span: range) -> Iterator[tuple[int, list[str]]]:
        """The place of each word that is not common, and the runs of three that it is in."""
        places = [at for at in span if _is_word(words[at])]
        said = [EDGE, *(self._spelt(words[at]) for at in places), EDGE]
        for middle, at in enumerate(places, 1):
            if said[middle] != NAME and said[middle] not in self._known:
                firsts = range(max(middle - 2, 0), min(middle, len(said) - 3) + 1)
                yield at, [" ".join(said[first : first + 3]) for first in firsts]

    def _spelt(self, word: str) -> str:
        """A slip for a common word is that word."""
        if len(word) < SHORTEST_SLIP or word in self._known:
            return word or NAME
        near = process.extractOne(word, self._common, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else word


def _question_in(words: Sequence[str]) -> range:
    """From the clause with the first name to the end of the last name's sentence, less chatter."""
    names = [at for at, word in enumerate(words) if not word] or [0]
    before = (at + 1 for at in reversed(range(names[0])) if words[at] in _PAUSES)
    after = (at for at in range(names[-1], len(words)) if words[at] in _STOPS)
    return range(next(before, 0), next(after, len(words)))


def _is_word(token: str) -> bool:
    return not token or any(map(str.isalnum, token))
