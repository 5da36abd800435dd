"""Questions about a graph of any sort, from the grammar of its domain."""

import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache, partial
from random import Random

import polars as pl

from graph_gen.dataset.asking import Draft
from graph_gen.dataset.lookalikes import lookalike_names
from graph_gen.dataset.options import WORDING
from graph_gen.domains.domain import Domain
from graph_gen.domains.grammar.asking import Asker
from graph_gen.domains.grammar.lexicon import Lexicon
from graph_gen.domains.grammar.voice import UnsayableError, Voice
from macgraph.graph.graph import Graph
from macgraph.plan import operations as op

FAMILIES = {
    "exists": ("is_there", 1),
    "all": ("everything", 1),
    "all_but": ("excepting", 1),
    "related": ("one_step", 10),
    "related_by_role": ("by_role", 6),
    "related_twice": ("twice_tied", 1),
    "chain": ("chain", 6),
    "where": ("filtered", 16),
    "where_two": ("two_ways", 4),
    "where_outside": ("outside", 1),
    "where_spelt": ("spelt", 0.5),
    "fellows": ("fellows", 3),
    "in_common": ("in_common", 3),
    "whether": ("whether", 8),
    "whether_role": ("side_by_side", 1),
    "whether_all": ("all_of", 2),
    "attribute": ("attribute", 7),
    "attribute_of_set": ("attribute_of_set", 5),
    "about": ("about", 2),
    "table": ("with_columns", 2),
    "distinct": ("distinct", 2),
    "superlative": ("superlative", 8),
    "which_of_two": ("which_of_two", 2),
    "top": ("top", 3),
    "sorted": ("sorted_by", 2),
    "aggregate": ("aggregate", 6),
    "aggregate_count": ("aggregate_count", 1),
    "per_node": ("per_node", 2),
    "per_value": ("per_value", 4),
    "shared_values": ("common_values", 1),
    "edges": ("of_edges", 3),
    "edge_value": ("on_edge", 4),
    "edge_superlative": ("partner", 2),
    "path": ("path", 3),
    "unsupported": ("wrong_wh", 1),
}
"""Each with the method of the grammar that draws it, and its weight."""
MOST_ROWS = 500
_HELD_OUT = 6
"""One sentence frame in this many is kept for `test_wording`."""
_NEAR_CHANCE = {True: 0.9, False: 0.5}
"""That a second name is taken from near the first, by whether a yes is wanted."""
_MOST_NEAR = 50


class Subject:
    """What is worked out once for all the graphs that have a domain's names."""

    def __init__(self, domain: Domain, graph: Graph, is_rough: bool) -> None:
        self.is_rough, self._graph = is_rough, graph
        self.lexicon = Lexicon(domain, is_careful=not is_rough)
        names = {id: name for kind in self.lexicon.kinds for name, id in kind.ids.items()}
        self.near = lru_cache(maxsize=1)(partial(_near, names=names))

    @cached_property
    def absent(self) -> dict[str, list[str]]:
        return lookalike_names(self._graph, Random(0))


class GeneralQuestions:
    def __init__(self, subject: Subject, graph: Graph, split: str, depth: int) -> None:
        self._subject, self._split, self._depth = subject, split, depth
        self._near = subject.near(graph)

    def draft(self, family: str, wants_yes: bool, rng: Random) -> Draft:
        absent = self._subject.absent if family == "exists" and not wants_yes else None
        voice = _Naming(rng, self._near, _NEAR_CHANCE[wants_yes], absent)
        voice.is_natural = not self._subject.is_rough
        marked, plan = Asker(self._subject.lexicon, voice).question(FAMILIES[family][0])
        is_held_out = zlib.crc32(voice.frame.encode()) % _HELD_OUT == 0 and voice.has_other_frames
        if is_held_out != (self._split == WORDING) or (plan and _phrases(plan) > self._depth):
            raise UnsayableError("it belongs to another split, or is too deep")
        return Draft(marked, plan, voice.frame)


class _Naming(Voice):
    """Takes names from near each other, so that a yes is likely and a no is a near miss."""

    def __init__(
        self,
        rng: Random,
        near: Mapping[str, set[str]],
        chance: float,
        absent: Mapping[str, Sequence[str]] | None,
    ) -> None:
        super().__init__(rng)
        self._near, self._chance, self._absent = near, chance, absent
        self._last: str | None = None

    def name(self, kind: str, options: Sequence[str]) -> str:
        if self._absent is not None:
            options = self._absent.get(kind, ())
        elif self._last and self.chance("near", self._chance):
            near = self._near.get(self._last, set())
            options = [each for each in options if each in near] or options
        self._last = self.pick("name", options)
        return self._last


def _near(graph: Graph, names: dict[str, str]) -> dict[str, set[str]]:
    """For each name, some that are one edge from it, or else two. `names` are by id."""
    ends = graph.edges.select("source", "target")
    both_ways = pl.concat([ends, ends.select(source="target", target="source")])
    named = defaultdict[str, list[str]](list)
    for node, other in both_ways.filter(pl.col("target").is_in(list(names))).iter_rows():
        named[node].append(names[other])
    near = defaultdict[str, set[str]](set)
    for node, around in named.items():
        for name in around:
            near[name].update(around[:_MOST_NEAR])
        if node in names:
            near[names[node]].update(around)
    return near


def _phrases(plan: op.Plan) -> int:
    """How many steps and tests it has, beyond the first."""
    parts = sum(isinstance(each, op.Way | op.Where | op.Logic) for each in plan.walk())
    return max(parts - 1, 0)
