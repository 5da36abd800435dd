"""A compositional grammar of questions about any domain. Its words are in wordings.yaml."""

from contextlib import suppress
from random import Random

from graph_gen.domains.domain import Domain
from graph_gen.domains.grammar.asking import Asker
from graph_gen.domains.grammar.lexicon import Lexicon
from graph_gen.domains.grammar.voice import UnsayableError, Voice, unmarked
from graph_gen.domains.questions import Question

_NEIGHBOURS = (0, 0, 1, 1, 2)


class DomainGrammar:
    def __init__(self, domain: Domain) -> None:
        self._lexicon = Lexicon(domain)

    def draw(self, rng: Random, family: str = "") -> list[Question]:
        """A question, then up to two that differ from it by one choice. They share a block.

        `family` names a method of the Asker, which is tried first.
        """
        block = rng.getrandbits(48)
        while True:
            with suppress(UnsayableError):
                found = [self._question(voice := Voice(rng), block, family)]
                break
            family = ""
        for pivot in rng.sample(voice.pivots, min(rng.choice(_NEIGHBOURS), len(voice.pivots))):
            with suppress(UnsayableError):
                other = self._question(voice.turned(pivot), block, family)
                if all(other.text != each.text and other.plan != each.plan for each in found):
                    found.append(other)
        return found

    def _question(self, voice: Voice, block: int, family: str) -> Question:
        marked, plan = Asker(self._lexicon, voice).question(family)
        return Question(*unmarked(marked), plan, block)
