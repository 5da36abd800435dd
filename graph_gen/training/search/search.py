"""The search: propose plans, keep those that give the answer, learn from them, and try again.

One answer is a weak sign: half of all yes-or-no plans fit it. So a plan is tried on the other
questions of its wording, and plans that are one in all but form pool their chances.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from graph_gen.evaluation.cases import Case
from graph_gen.training.planner.lessons import with_literals
from graph_gen.training.request import Progress
from graph_gen.training.search.altered import altered_copies
from graph_gen.training.search.beam import Proposal, beam
from graph_gen.training.search.chains import chains
from graph_gen.training.search.puzzle import Puzzle, Wording, slots_of
from macgraph.execute.cell_runner import CellRunner
from macgraph.model.checkpoint import PlannerCheckpoint
from macgraph.parse.planner.parser import Parser
from macgraph.plan import operations as op
from macgraph.plan.budget import TooCostlyError
from macgraph.plan.building import Said

NARROW = 8
WIDER = ((), (48,), (48,), (48, 160))
"""For each round, the beams to try where nothing fits. Width pays once the model has learnt."""
FEW_LEFT = 0.01
"""The share of questions with no plan that is not worth another round."""
MOST_SEARCHED, MOST_TRIES_A_WORDING = 2000, 3
"""In one round."""
MOST_RIVALS, VOTERS, COMMON = 16, 24, 8
CONFIRMING, OVERRULING = 3, 8
"""How many questions of a wording settle its plan, and how many show the rest to be odd ones."""
LIKELY = 0.01
"""The chance from which a plan is believed on one answer that is often right by luck."""

Found = list[tuple[Puzzle, op.Plan]]


class _Verdict(NamedTuple):
    holds: int
    fails: int
    proposal: Proposal

    @property
    def is_backed(self) -> bool:
        return self.holds >= CONFIRMING or self.proposal.chance >= LIKELY

    @property
    def merit(self) -> tuple[int, float]:
        return self.holds - self.fails, self.proposal.chance


class Search:
    def __init__(self, cases: Sequence[Case], checkpoint: PlannerCheckpoint) -> None:
        self._checkpoint, runner = checkpoint, CellRunner(checkpoint.network.cell.frozen(), 10_000)
        self._parser = Parser(checkpoint, cache_size=0)
        self._puzzles = [Puzzle(case, runner) for case in cases]
        self._alike: dict[Wording, list[Puzzle]] = defaultdict(list)
        for puzzle in self._puzzles:
            for wording in puzzle.wordings:
                self._alike[wording].append(puzzle)
        self._found: dict[Puzzle, op.Plan] = {}
        self._settled: set[Puzzle] = set()

    def __call__(self, learn: Callable[[Found], None], show: Progress) -> Found:
        """`learn` teaches the checkpoint what has been found so far."""
        for done, widths in enumerate(WIDER):
            pending = [each for each in self._puzzles if each not in self._settled]
            wanted = sum(each not in self._found for each in pending)
            if done and wanted <= FEW_LEFT * len(self._puzzles):
                break
            if self._found:
                learn(self._explained())
            self._round(pending, widths, partial(show, f"Finding plans, round {done + 1}"))
        return self._explained()

    def _explained(self) -> Found:
        return [(each, self._found[each]) for each in self._puzzles if each in self._found]

    def _round(
        self, pending: list[Puzzle], widths: Sequence[int], show: Callable[[int, int], None]
    ) -> None:
        tries, met = Counter[Wording](), set[Puzzle]()
        for done, puzzle in enumerate(pending, 1):
            wording = max(puzzle.wordings, key=lambda it: len(self._alike[it]), default=())
            is_spent = tries.total() >= MOST_SEARCHED or tries[wording] >= MOST_TRIES_A_WORDING
            if not (puzzle in met or puzzle in self._settled or is_spent):
                tries[wording or (puzzle.case.question,)] += 1
                if verdict := self._solve(puzzle, wording, widths):
                    met.update(self._spread(puzzle, verdict))
            show(done, len(pending))

    def _solve(self, puzzle: Puzzle, wording: Wording, widths: Sequence[int]) -> _Verdict | None:
        """Looks further afield until a plan is well backed, and holds for nearly all its peers."""
        best, is_common = None, len(self._alike[wording]) >= COMMON
        for proposals in self._proposals(puzzle, wording if is_common else None, widths):
            fitting = [it for it in proposals if puzzle.may_fit(it.plan) and puzzle.holds(it.plan)]
            # Many answers tell plans apart better than altered graphs do.
            for proposal in (fitting if is_common else _pooled(fitting, puzzle))[:MOST_RIVALS]:
                verdict = self._vote(puzzle, proposal)
                if verdict.holds > verdict.fails and (verdict.is_backed or puzzle.is_telling):
                    best = max(best or verdict, verdict, key=lambda each: each.merit)
                    if best.is_backed and not best.fails:
                        break
            if best and best.is_backed and best.fails * OVERRULING <= best.holds:
                break
        return best

    def _proposals(
        self, puzzle: Puzzle, common: Wording | None, widths: Sequence[int]
    ) -> Iterator[list[Proposal]]:
        stage = self._parser.stage(puzzle.words, puzzle.indexed.glossary)
        yield beam(self._checkpoint, stage, puzzle.indexed.schema, NARROW)
        # A chain has no word of the question to speak for it, so it needs many answers.
        if common and len(puzzle.wordings[common]) == 1:
            yield list(chains(puzzle, *puzzle.wordings[common]))
        for width in widths:
            yield beam(self._checkpoint, stage, puzzle.indexed.schema, width)

    def _vote(self, puzzle: Puzzle, proposal: Proposal) -> _Verdict:
        peers = islice(self._peers(puzzle, proposal.plan), VOTERS)
        votes = Counter(peer.holds(plan) for peer, plan in peers)
        return _Verdict(1 + votes[True], votes[False], proposal)

    def _spread(self, puzzle: Puzzle, verdict: _Verdict) -> Iterator[Puzzle]:
        """Gives the plan to each question of the wording for which it holds."""
        plan = verdict.proposal.plan
        for peer, its in [(puzzle, plan), *self._peers(puzzle, plan)]:
            if peer not in self._settled and (holds := peer.holds(its)) is not None:
                if holds:
                    self._found[peer] = its
                    yield peer
                if verdict.holds - verdict.fails >= (CONFIRMING if holds else OVERRULING):
                    self._settled.add(peer)

    def _peers(self, puzzle: Puzzle, plan: op.Plan) -> Iterator[tuple[Puzzle, op.Plan]]:
        """The questions that are worded alike, each with the plan pointing at its own words."""
        slots = slots_of(plan)
        wording = puzzle.wording(slots)
        for peer in self._alike.get(wording, ()):
            if peer is not puzzle and len(peer.wordings[wording]) == len(slots):
                yield peer, _moved(plan, dict(zip(slots, peer.wordings[wording], strict=True)))


def _moved(plan: op.Plan, places: dict[Said, Said]) -> op.Plan:
    return with_literals(plan, lambda literal: places.get(literal, literal))


def _pooled(fitting: list[Proposal], puzzle: Puzzle) -> list[Proposal]:
    """Of plans that also agree on altered graphs, the likeliest, with the chance of them all."""
    if len(fitting) < 2:
        return fitting
    copies, alike = altered_copies(puzzle.case.graph), defaultdict(list)
    for each in fitting:
        with suppress(TooCostlyError):
            plan = puzzle.filled(each.plan)[0]
            alike[repr([puzzle.answer(plan, copy) for copy in copies])].append(each)
    pools = (Proposal(it[0].plan, sum(each.chance for each in it)) for it in alike.values())
    return sorted(pools, key=lambda each: -each.chance)
