"""Finds plans for questions that come with only an answer.

One answer is a weak sign: half of all yes-or-no plans fit it. So questions worded alike once
their names are taken out vote together, and the plan that holds across them is the one to teach.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from graph_gen.evaluation.cases import Case
from graph_gen.evaluation.scoring import is_right
from graph_gen.grammar.grammar import Grammar
from graph_gen.grammar.terms import UNSUPPORTED, Slot
from graph_gen.grammar.truth import Truth
from macgraph.errors import MacGraphError, PlanError
from macgraph.graph.graph import Graph
from macgraph.model.v1.tagger import OPENING, Span
from macgraph.parse.tokens import Token, tokenise
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.parse.v1.parser import Parser
from macgraph.parse.v1.resolve import resolve
from macgraph.plan.budget import NEVER, TooCostlyError
from macgraph.plan.referent import Referent
from macgraph.plan.v1.soundness import is_sound
from macgraph.plan.v1.steps import (
    FLAG,
    NUMBER,
    PROPERTY,
    VALUE,
    WORD_LABELS,
    Action,
    Op,
    Plan,
    Step,
    is_existence,
)
from macgraph.reply.verify import tables_of
from macgraph.training.v1.examples import Example

MOST_HOPS, MOST_MENTIONS, MOST_COMBINATIONS = 3, 4, 24
SEARCHED, VOTERS = 5, 16
"""How many questions of one wording may propose plans, and how many vote on them."""
AGREED = 0.75

Wording = tuple[str, ...]


class Found(NamedTuple):
    examples: list[Example]
    unexplained: list[Case]


@dataclass
class _Question:
    case: Case
    tokens: list[Token]
    matches: list[Span]
    picks: dict[Wording, list[Span]]
    """Each way to pick its mentions, by the wording that it leaves."""
    guess: Plan = UNSUPPORTED
    """What the model that we start from takes it to mean."""


class _Tools:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.lexicon = graph, Lexicon(graph)

    @cached_property
    def hops(self) -> list[Action]:
        relations = self.graph.edges.group_by("relation").agg("directed").sort("relation")
        return [
            Action(Op.FOLLOW, "", (relation,), direction)
            for relation, directed in zip(*relations, strict=True)
            for direction in (("forward", "backward") if directed.any() else ("either",))
        ]


class PlanSearch:
    def __init__(self, grammar: Grammar, parser: Parser) -> None:
        self._parser = parser
        self._tools = lru_cache(maxsize=2 * VOTERS)(_Tools)
        self._known = _plans_by_labels(grammar)

    def __call__(self, cases: Sequence[Case], progress: Callable[[int, int], None]) -> Found:
        questions = [self._question(case) for case in cases]
        alike: dict[Wording, list[_Question]] = defaultdict(list)
        for question in questions:
            for wording in question.picks:
                alike[wording].append(question)
        plans: dict[Wording, list[Plan]] = {}
        found = Found([], [])
        for done, question in enumerate(questions, 1):
            if example := self._explain(question, alike, plans):
                found.examples.append(example)
            else:
                found.unexplained.append(question.case)
            progress(done, len(questions))
        return found

    def _explain(
        self,
        question: _Question,
        alike: dict[Wording, list[_Question]],
        plans: dict[Wording, list[Plan]],
    ) -> Example | None:
        words = [token.text for token in question.tokens]
        if question.case.status == "unsupported":
            return Example(
                words, question.matches, next(iter(question.picks.values())), UNSUPPORTED
            )
        # The commonest wording first: a word that only happens to be a name leaves a rare one.
        for wording in sorted(question.picks, key=lambda wording: -len(alike[wording])):
            if wording not in plans:
                plans[wording] = self._vote(wording, alike[wording])
            for plan in plans[wording]:
                if self._holds(plan, question, wording):
                    return Example(words, question.matches, question.picks[wording], plan)
            if plans[wording] and len(alike[wording]) >= SEARCHED:
                break
        return None

    def _vote(self, wording: Wording, questions: list[_Question]) -> list[Plan]:
        """The plan that holds for most of them, if it holds for at least half; else none."""
        voters = questions[:VOTERS]
        votes: dict[Plan, int] = {}
        for proposer in voters[:SEARCHED]:
            for plan in self._proposals(proposer, wording):
                if plan not in votes and self._holds(plan, proposer, wording):
                    votes[plan] = sum(self._holds(plan, voter, wording) for voter in voters)
                    if votes[plan] == len(voters):
                        return [plan]
            if max(votes.values(), default=0) >= AGREED * len(voters) and proposer is not voters[0]:
                break
        return [plan for plan, count in Counter(votes).most_common(1) if 2 * count >= len(voters)]

    def _proposals(self, question: _Question, wording: Wording) -> Iterator[Plan]:
        """The model's own guess, chains of edges, then the grammar's plans; the shorter first."""
        labels = tuple(span.label for span in question.picks[wording])
        if is_sound(question.guess, labels):
            yield question.guess
        if len(labels) == 1 and labels[0] not in WORD_LABELS:
            referents = self._referents(question, wording, UNSUPPORTED)
            if referents:
                yield from _chains(self._tools(question.case.graph), referents[0], question.case)
        yield from self._known.get(labels, ())

    def _holds(self, plan: Plan, question: _Question, wording: Wording) -> bool:
        case = question.case
        if (referents := self._referents(question, wording, plan)) is None:
            return False
        try:
            truth = Truth(case.graph, plan, referents)
            return is_right(case, truth.answer) and truth.plan is not None
        except (TooCostlyError, PlanError):
            return False

    def _referents(
        self, question: _Question, wording: Wording, plan: Plan
    ) -> tuple[Referent, ...] | None:
        lexicon = self._tools(question.case.graph).lexicon
        mentions = resolve(
            question.case.question, question.tokens, question.picks[wording], plan, lexicon, {}
        )
        if any(each.resolution.match == "none" for each in mentions):
            return (Referent(mentions[0].label, mentions[0].text),) if is_existence(plan) else None
        return tuple(each.resolution.options[0] for each in mentions)

    def _question(self, case: Case) -> _Question:
        tokens = tokenise(case.question)
        if not tokens:
            raise MacGraphError("an example has an empty question")
        matches = self._tools(case.graph).lexicon.matches(case.question, tokens)
        words = [token.text for token in tokens]
        question = _Question(case, tokens, matches, {})
        picks = _picks(matches)
        # A model that has never met this graph's kinds has no guess worth its time.
        if self._parser.knows(self._tools(case.graph).lexicon.nodes.nouns):
            [parsed] = self._parser.understand([words], [matches])
            question.guess, picks = parsed.parse.plan, [parsed.mentions, *picks]
        for spans in picks:
            question.picks.setdefault(_wording(words, spans), spans)
        return question


def _picks(matches: list[Span]) -> list[list[Span]]:
    """Sets of whole matches that do not overlap, those that cover the most words first."""
    names = [span for span in matches if span.label != OPENING]
    whole = [
        a
        for a in names
        if not any(b.start <= a.start and a.end <= b.end and a[:2] != b[:2] for b in names)
    ]
    sets = (
        list(spans)
        for size in range(MOST_MENTIONS + 1)
        for spans in combinations(whole if size < 2 else whole[:10], size)
        if all(one.end <= other.start for one, other in combinations(spans, 2))
    )
    widest = sorted(sets, key=lambda spans: -sum(span.end - span.start for span in spans))
    # Where many everyday words happen to be names, the one real name must still get its turn.
    return [spans for at, spans in enumerate(widest) if at < MOST_COMBINATIONS or len(spans) < 2]


def _wording(words: list[str], spans: list[Span]) -> Wording:
    slotted = [word.lower() for word in words]
    for start, end, label in reversed(spans):
        slotted[start:end] = [f"<{label}>"]
    return tuple(word for word in slotted if word[-1].isalnum() or len(word) > 1)


def _plans_by_labels(grammar: Grammar) -> dict[tuple[str, ...], list[Plan]]:
    """A sample of the grammar's plans, by the labels of their mentions, the shorter first."""
    rng, plans = Random(0), defaultdict(set)
    for family, _ in product(grammar.families, range(60)):
        if (sketch := grammar.sketch(rng, family, depth=1)) and sketch.plan != UNSUPPORTED:
            labels = tuple(_label(slot) for slot in sketch.slots)
            plans[labels].add(sketch.plan)
    return {
        labels: sorted(found, key=lambda plan: (len(plan), repr(plan)))
        for labels, found in plans.items()
    }


def _label(slot: Slot) -> str:
    """The label of the mention that would fill this slot."""
    if slot.variable == "T":
        return FLAG if slot.style in ("flag", "amenity", "quality") else PROPERTY
    if slot.variable in ("V", "W"):
        return VALUE
    if slot.style in ("number", "exact"):
        return NUMBER
    return slot.style


def _chains(tools: _Tools, start: Referent, case: Case) -> Iterator[Plan]:
    """Plans that follow edges from one name and end with as many rows as the answer has.

    A chain that comes back to its start may subtract it there, as in "who else works with Ana?".
    """
    answer = case.answer
    sizes = {len(answer) if isinstance(answer, list) else 1: Op.LIST}
    if isinstance(answer, int) and not isinstance(answer, bool):
        sizes[answer] = Op.COUNT
    origin: set[str] = set(start.ids)
    chains: list[tuple[Plan, set[str]]] = [((Step(Action(Op.FIND), mention=0),), origin)]
    for _ in range(MOST_HOPS):
        longer: list[tuple[Plan, set[str]]] = []
        for (plan, rows), hop in product(chains, tools.hops):
            step = Step(hop, len(plan) - 1)
            moves = tables_of(tools.graph).moves(hop.relations, hop.direction, NEVER)
            if reached := set().union(*(moves[row] for row in rows)):
                if origin & reached:
                    subtract = Step(Action(Op.SUBTRACT), len(plan), 0)
                    longer.append(((*plan, step, subtract), reached - origin))
                longer.append(((*plan, step), reached))
        chains = longer
        yield from (
            (*plan, Step(Action(sizes[len(rows)]), len(plan) - 1))
            for plan, rows in chains
            if len(rows) in sizes
        )
