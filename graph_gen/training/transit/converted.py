"""The grammar's questions, with their version 1 plans put into today's language."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

from graph_gen.domains.questions import Question
from graph_gen.grammar import questions as grammar
from graph_gen.grammar.grammar import SHIPPED
from graph_gen.grammar.noise import SYNONYM_CHANCE, _swapped
from graph_gen.grammar.terms import UNSUPPORTED
from graph_gen.training.transit.drafts import UNKNOWN_NAME_CHANCE, Mark, Piece, question
from graph_gen.training.transit.networks import TRANSFER, Network
from graph_gen.training.transit.shapes import tidied, without_directions
from graph_gen.transit.names import words
from macgraph.errors import PlanError
from macgraph.graph.schema import schema_of
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text
from macgraph.plan.referent import Referent
from macgraph.plan.v1.convert import convert
from macgraph.plan.v1.steps import FLAG, PROPERTY, WORD_LABELS

LACKING_FLAG_CHANCE = 0.15
UNANSWERABLE = SHIPPED / "transit" / "unanswerable.txt"
RANKINGS = {
    "longest_line": "line",
    "shortest_line": "line",
    "line_with_most": "line",
    "set_line_with_most": "line",
    "most_lines": "station",
}
"""The families that rank every node of a kind."""
_SECOND_IS_ORIGIN = re.compile(r"@.*\b(from|off) (the |station |[Ll]ine |route )?@")


class Revision(NamedTuple):
    families: list[str]
    plan: str
    words: str = ""
    needs_transfers: bool = False


class Directions(NamedTuple):
    families: list[str]
    either_way: str
    one_way: str
    before_origin: str
    before_destination: str


class Revisions(NamedTuple):
    """revisions.yaml describes these."""

    plans: list[Revision]
    directions: Directions
    no_question: list[str]
    unmarked: list[str]
    partly_answerable: str
    about_a_flag: list[str]
    synonymous: str
    lacking: re.Pattern[str]


@cache
def _revisions() -> Revisions:
    given = yaml.safe_load(Path(__file__).with_name("revisions.yaml").read_bytes())
    lacking = re.compile(rf"\b({'|'.join(given['lacking'])})\b", re.IGNORECASE)
    plans = [Revision(**each) for each in given["plans"]]
    directions = Directions(**given["directions"])
    return Revisions(**given | {"plans": plans, "directions": directions, "lacking": lacking})


@cache
def _headings() -> dict[str, str]:
    """The comment that each unanswerable wording stands under."""
    headings, heading = {}, ""
    for number, line in enumerate(UNANSWERABLE.read_text(encoding="utf-8").splitlines(), 1):
        heading = line.removeprefix("# ") if line.startswith("#") else heading
        headings[f"{UNANSWERABLE.name}:{number}"] = heading
    return headings


class ConvertedQuestions:
    def __init__(self, network: Network, held_out: bool) -> None:
        self._schema = schema_of(network.graph)
        self._lacking_flags = [
            flag
            for flag in (*words()["amenities"], *words()["qualities"])
            if not re.search(_revisions().synonymous, flag)
            and not any(word[:4] in network.words for word in flag.replace("-", " ").split())
        ]
        self._questioner = grammar.Questioner(
            network.plain, split="wording" if held_out else "train"
        )

    def draw(self, rng: Random) -> Question:
        while True:
            draft = self._with_unknown_names(self._questioner.draft(rng), rng)
            if draft.plan == UNSUPPORTED:
                if pieces := _refusal(draft):
                    return question(pieces, None, draft.wording, rng)
                continue
            if rng.random() < LACKING_FLAG_CHANCE and (pieces := self._lacking(draft, rng)):
                return question(pieces, None, draft.wording, rng)
            with suppress(PlanError):
                plan = self.plan(draft)
                check(plan, self._schema)
                pieces = [
                    _swapped(each, SYNONYM_CHANCE, rng) if isinstance(each, str) else each
                    for each in _pieces(draft)
                ]
                return question(pieces, plan, draft.wording, rng)

    def plan(self, draft: grammar.Question) -> op.Plan:
        names = [each for each in draft.referents if each.label not in WORD_LABELS]
        said = "@".join(draft.pieces[::2])
        for revision in _revisions().plans:
            if (
                draft.family in revision.families
                and re.search(revision.words, said, re.IGNORECASE)
                and (TRANSFER in self._schema.relations or not revision.needs_transfers)
            ):
                is_reversed = revision.words and _SECOND_IS_ORIGIN.search(said)
                return _revised(revision.plan, names[::-1] if is_reversed else names)
        plan: op.Plan = without_directions(convert(draft.plan, draft.referents, self._schema).plan)
        if isinstance(plan, op.Rank) and draft.family in RANKINGS:
            plan = replace(plan, of=op.All(RANKINGS[draft.family]))
        plan = tidied(plan, [each.name for each in names])
        return _directed(plan, draft) if draft.family in _revisions().directions.families else plan

    def _lacking(self, draft: grammar.Question, rng: Random) -> list[Piece] | None:
        """The question about a yes or no that the network lacks, if it turns on just one."""
        labels = [each.label for each in draft.referents]
        tested = [label for label in labels if label in WORD_LABELS]
        if tested != [FLAG] or draft.composition or draft.family not in _revisions().about_a_flag:
            return None
        pieces = _pieces(draft)
        pieces[2 * labels.index(FLAG) + 1] = Mark(rng.choice(self._lacking_flags), None)
        return pieces

    def _with_unknown_names(self, draft: grammar.Question, rng: Random) -> grammar.Question:
        pieces, referents = list(draft.pieces), list(draft.referents)
        for at, referent in enumerate(referents):
            if referent.ids and rng.random() < UNKNOWN_NAME_CHANCE:
                filling = pieces[2 * at + 1], referent
                pieces[2 * at + 1], referents[at] = self._questioner.filler.absent(filling, rng)
        return draft._replace(pieces=pieces, referents=tuple(referents))


def _directed(plan: op.Plan, draft: grammar.Question) -> op.Plan:
    """With the direction that the words give. Raises PlanError if its origin is in doubt."""
    cues, said, stations = _revisions().directions, draft.pieces[0], []
    for referent, after in zip(draft.referents, draft.pieces[2::2], strict=True):
        stations += [referent.name] if referent.label == "station" else []
        said += ("@" if referent.label == "station" else "#") + after
    said = re.sub(r"(\b(the|station) )*@( station| stop)?", "@", said.lower())
    if re.search(cues.either_way, said) or not re.search(cues.one_way, said):
        return plan
    is_first_origin = set()
    for at, mention in enumerate(re.finditer("@", said)):
        if re.search(rf"({cues.before_origin}) $", said[: mention.start()]):
            is_first_origin.add(at == 0)
        if re.search(rf"({cues.before_destination}) $", said[: mention.start()]):
            is_first_origin.add(at != 0)
    if len(is_first_origin) == 1:
        direction: op.Direction = "forward" if True in is_first_origin else "backward"
        match plan:
            case op.Exists(
                op.Join("&", op.Follow(op.Find() as one) as step, op.Find() as other)
            ) if stations == [one.name, other.name]:
                start, end = (one, other) if direction == "forward" else (other, one)
                return op.Exists(op.Join("&", replace(step, of=start, direction="forward"), end))
            case op.Follow(op.Find() as one) if stations == [one.name]:
                return replace(plan, direction=direction)
            case op.Count(op.Follow(op.Find() as one) as step) if stations == [one.name]:
                return op.Count(replace(step, direction=direction))
    raise PlanError("The words give a direction, but not surely its origin.")


def _revised(plan: str, names: list[Referent]) -> op.Plan:
    finds = {
        letter: op.Find(each.label, each.name, each.ids)
        for letter, each in zip("XY", names, strict=True)
    }
    return from_text(re.sub(r"\b[XY]\b", r'find("", "\g<0>")', plan), lambda find: finds[find.name])


def _pieces(draft: grammar.Question) -> list[Piece]:
    """Attributes are said in plain words; all else that is mentioned is marked."""
    pieces: list[Piece] = [*draft.pieces]
    for at, referent in enumerate(draft.referents):
        if referent.label not in (FLAG, PROPERTY):
            pieces[2 * at + 1] = Mark(draft.pieces[2 * at + 1], referent.name)
    return pieces


def _refusal(draft: grammar.Question) -> list[Piece] | None:
    """None unless it is sure that today's plans cannot answer it either."""
    revisions, heading = _revisions(), _headings().get(draft.wording, "")
    if draft.family != "unsupported" or "unanswerable" in draft.composition:
        return None
    if re.search(revisions.partly_answerable, draft.text, re.IGNORECASE):
        return None
    if heading not in revisions.unmarked:
        for at in range(0, len(draft.pieces), 2):
            if found := revisions.lacking.search(said := draft.pieces[at]):
                pieces = _pieces(draft)
                lacking = said[: found.start()], Mark(found[0], None), said[found.end() :]
                return [*pieces[:at], *lacking, *pieces[at + 1 :]]
    return [draft.text] if heading in revisions.no_question else None
