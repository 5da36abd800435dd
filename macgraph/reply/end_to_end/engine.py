"""An end-to-end checkpoint, ready to answer. The network gives the answer, with no plan between."""

import math
from functools import cache
from itertools import islice, product
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import torch

from macgraph.graph.graph import Graph
from macgraph.graph.words import attribute_name
from macgraph.model.checkpoint import EndToEndCheckpoint
from macgraph.model.end_to_end.network import Step, Verdict
from macgraph.model.v1.checkpoint import load_checkpoint
from macgraph.parse.end_to_end.mentions import Mentions, find_mentions
from macgraph.parse.end_to_end.questions import Asked, asked, collate
from macgraph.parse.end_to_end.tables import Tables, Value
from macgraph.parse.mention import Unread, unread_runs
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.plan.budget import Deadline, TooCostlyError
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import WORD_LABELS
from macgraph.reply import lacks, naming
from macgraph.reply.end_to_end.steps import explained
from macgraph.reply.engine import Engine
from macgraph.reply.english.attribute_words import cell
from macgraph.reply.indexed_graph import IndexedGraph, indexed_graph
from macgraph.reply.options import Options
from macgraph.reply.reply import Evidence, Reply, Status
from macgraph.reply.takings import MOST_COMBINATIONS

SCOPE = (
    "The end-to-end network answers only whether a station or a line exists, whether two stations "
    "are adjacent or share a line, whether a station is on a line, and what an attribute is."
)
MOST_RIVALS = 4
STRANGE_WORDS = 0.7
"""What is left of its confidence, in a question with words that it may have passed over."""

_prepared: WeakKeyDictionary[IndexedGraph, tuple[Lexicon, Tables]] = WeakKeyDictionary()


class EndToEndEngine:
    def __init__(self, checkpoint: EndToEndCheckpoint) -> None:
        self.checkpoint = checkpoint

    def answer(self, questions: list[str], graph: Graph, options: Options) -> list[Reply]:
        if options.plan is not None:
            return _plan_runner().answer(questions, graph, options)
        indexed = indexed_graph(graph)
        if graph.is_live or "station" not in indexed.schema.kinds:
            text = (
                "The end-to-end network reads a graph's tables, and this graph is left in Neo4j."
                if graph.is_live
                else "The end-to-end network is for transit, and this graph has no stations."
            )
            steps: list[dict[str, Any]] | None = [] if options.explain else None
            return [Reply("unsupported", text=text, steps=steps) for _ in questions]
        if indexed not in _prepared:
            _prepared[indexed] = Lexicon(indexed.graph, indexed.lexicon), Tables(indexed.graph)
        return [_Answering(self.checkpoint, text, indexed, options).reply() for text in questions]


@cache
def _plan_runner() -> Engine:
    """A plan that is given needs no reading, and this network has nothing to run one with."""
    return Engine(load_checkpoint())


class _Pass(NamedTuple):
    """The network's view of the question, with each mention taken in one way."""

    referents: tuple[Referent, ...]
    question: Asked
    steps: list[Step]
    choice: int
    chance: float


class _Answering:
    def __init__(
        self, checkpoint: EndToEndCheckpoint, text: str, indexed: IndexedGraph, options: Options
    ) -> None:
        self._checkpoint, self._indexed, self._options = checkpoint, indexed, options
        lexicon, self._tables = _prepared[indexed]
        self._text, self._deadline = text, Deadline(options.budget)
        self._markings = find_mentions(text, lexicon, options.choices)
        self._mentions = next(self._markings)
        self._takings = product(*self._mentions.options)
        self._first = self._run(self._mentions, next(self._takings))
        self._chance, self._chance_of_names = self._first.chance, self._mentions.chance
        self._unread: list[Unread] = []

    def reply(self) -> Reply:
        try:
            return self._refusal() or self._ambiguity() or self._answer()
        except TooCostlyError as cost:
            return self._reply("too_costly", f"That is too much work: {cost}.")

    @torch.no_grad()
    def _run(self, mentions: Mentions, referents: tuple[Referent, ...]) -> _Pass:
        question = asked(self._text, mentions.spans, referents, self._tables)
        chances, steps = self._checkpoint.network(*collate([question])[:2])
        best, choice = chances[0].max(-1)
        return _Pass(referents, question, steps, int(choice), math.exp(best))

    def _refusal(self) -> Reply | None:
        if self._first.choice == Verdict.UNSUPPORTED or not self._mentions.found:
            return self._reply("unsupported", SCOPE)
        for mention in self._mentions.unknown:
            is_word = mention.label in WORD_LABELS
            text = naming.unrecorded(mention) if is_word else naming.unknown(mention, self._indexed)
            if not self._options.is_sure(self._chance_of_names):
                text = lacks.in_doubt(text)
            return self._reply("unsupported" if is_word else "unknown_name", text)
        return None

    def _ambiguity(self) -> Reply | None:
        """Namesakes are no obstacle if the network gives one answer for them all."""
        options = self._mentions.options
        several = [it for it, its in zip(self._mentions.found, options, strict=True) if its[1:]]
        loose = [each for each in several if each.resolution.loose]
        if loose or math.prod(map(len, options)) > MOST_COMBINATIONS or not self._others_agree():
            text = naming.ambiguous([*loose, *several][0], self._mentions.found, self._indexed)
            return self._reply("ambiguous", text)
        return None

    def _others_agree(self) -> bool:
        for referents in self._takings:
            self._deadline.check()
            other = self._run(self._mentions, referents)
            if other.choice != self._first.choice:
                return False
            self._chance = min(self._chance, other.chance)
        return True

    def _answer(self) -> Reply:
        referents, choice = self._first.referents, self._first.choice
        # No question that it learnt from names a thing twice, so its answer would be a guess.
        if len(set(referents)) < len(referents):
            return self._reply("unsupported", "That names the same thing twice.")
        self._weigh_rivals()
        words, bounds = self._first.question.words, self._first.question.bounds
        self._unread = unread_runs(self._text, bounds, self._checkpoint.speller.strange(words))
        if not self._options.is_sure(self._confidence):
            return self._reply("unsure", lacks.for_strange(self._unread))
        answer: Value | None = None
        if choice == Verdict.NOT_RECORDED:
            text = "That is not recorded."
        elif choice < len(Verdict):
            answer = choice == Verdict.YES
            text = "Yes." if answer else "No."
        else:
            answer = self._tables.values[choice - len(Verdict)]
            text = _statement(referents, answer)
        matched = (each for each in self._mentions.found if each.resolution.match != "none")
        nodes = [node for each in matched for it in each.resolution.options for node in it.ids]
        remarks = naming.remarks(self._mentions.found, self._indexed)
        text = " ".join([text, *remarks, *lacks.passed_over(self._unread)])
        return self._reply("answered", text, answer=answer, evidence=Evidence(nodes))

    def _weigh_rivals(self) -> None:
        """Markings of the names that give one answer are no cause for doubt, so they add up."""
        for rival in islice(self._markings, MOST_RIVALS):
            referents = rival.referents
            if referents and self._run(rival, referents).choice == self._first.choice:
                self._chance_of_names = min(self._chance_of_names + rival.chance, 1)

    @property
    def _confidence(self) -> float:
        # Calibration saw few doubtful answers, so it must not talk a toss-up into an answer.
        own = min(self._checkpoint.calibrated(self._chance), self._chance)
        return own * self._chance_of_names * (STRANGE_WORDS if self._unread else 1)

    def _reply(self, status: Status, text: str, **fields: Any) -> Reply:
        first, indexed = self._first, self._indexed
        if self._options.explain:
            fields["steps"] = explained(self._text, first.question, first.steps, indexed)
        mentions = naming.shown(self._mentions.found, indexed)
        fields |= {"confidence": round(self._confidence, 4), "unread": self._unread}
        return Reply(status, text=text, mentions=mentions, **fields)


def _statement(referents: tuple[Referent, ...], value: Value) -> str:
    match sorted(referents, key=lambda each: bool(each.ids)):
        case [Referent(attribute=str(attribute)), Referent(name=name, ids=[_])]:
            return f"The {attribute_name(attribute)} of {name} is {cell(value)}."
    return f"It is {cell(value)}."
