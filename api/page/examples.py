"""Questions to try on any graph, each of which has been asked and answered.

Plans of a few shapes are made from the schema. A plan's reading becomes an example if, asked as a
question, it gets the plan's own answer.
"""

from collections.abc import Iterator
from itertools import chain, islice

import polars as pl

from api.page.asking import Asker
from api.page.outline import FOR_DRAWING
from graph_gen.grammar.questions import example_questions
from macgraph import Graph
from macgraph.graph.schema import NAME, Attribute, schema_of
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer

MOST_EXAMPLES = 7
TRIES = 4
"""For each shape of plan."""
MOST_GROUPS = 25
LONGEST = 100
SAMPLE = 5000
"""The edges in which to look for names. A corner of a large graph is enough, and quick."""


def checked_examples(asker: Asker) -> list[str]:
    def answer(question: str) -> Answer:
        return asker.ask(question).answer if len(question) <= longest else None

    def worded(plan: op.Plan) -> str | None:
        meant = asker.run(plan)
        is_good = meant.answer and meant.reading and answer(meant.reading) == meant.answer
        return meant.reading if is_good else None

    longest = min(LONGEST, asker.options.max_length)
    transit = (each for each in example_questions(asker.graph) if answer(each) is not None)
    shaped = (
        next(filter(None, map(worded, islice(plans, TRIES))), None)
        for plans in _Plans(asker.graph).shapes()
    )
    return list(dict.fromkeys(islice(filter(None, chain(transit, shaped)), MOST_EXAMPLES)))


class _Plans:
    def __init__(self, graph: Graph) -> None:
        self._graph, self._schema = graph, schema_of(graph)
        self._kinds = sorted(self._schema.kinds, key=lambda kind: -self._schema.kinds[kind])

    def shapes(self) -> list[Iterator[op.Plan]]:
        """A transit network has examples of its own, and is short of only a table."""
        if "station" in self._kinds:
            return [self._tallies(), self._rankings()]
        return [
            self._neighbours("target", "backward"),
            self._tallies(),
            self._rankings(),
            self._paths(),
            self._best_connected(),
            self._with_a_value(),
            self._neighbours("source", "forward"),
        ]

    def _neighbours(self, end: str, direction: op.Direction) -> Iterator[op.Plan]:
        """The two directions start on different relations, for variety."""
        for relation in self._schema.listed_relations[:: 1 if direction == "backward" else -1]:
            node = self._find(self._edges(relation)[end][0])
            yield op.Follow(node, along=(relation,), direction=direction)

    def _tallies(self) -> Iterator[op.Plan]:
        for kind, attribute, _ in self._categories():
            groups = op.Groups(op.All(kind), op.Get(op.It(), attribute))
            yield op.Table(groups, (op.Count(op.It()),))

    def _rankings(self) -> Iterator[op.Plan]:
        # Fractions are the likelier to be measures, and not years or codes.
        numbers = sorted(self._attributes("number"), key=lambda it: it[1].cells.dtype.is_integer())
        for kind, attribute in numbers:
            yield op.Sort("descending", op.All(kind), op.Get(op.It(), attribute.name), 5)

    def _paths(self) -> Iterator[op.Plan]:
        ids = self._graph.edges["source"].head(SAMPLE).unique(maintain_order=True)
        for at in range(1, min(len(ids), TRIES + 1)):
            yield op.Route("route", self._find(ids[0]), self._find(ids[(len(ids) - 1) // at]))

    def _best_connected(self) -> Iterator[op.Plan]:
        for name in self._schema.listed_relations:
            # If each has just one, there is no "most".
            if not self._edges(name)["source"].is_unique().all():
                kind, _ = min(self._schema.relations[name].ends)
                count = op.Count(op.Follow(op.It(), along=(name,), direction="forward"))
                yield op.Rank("highest", op.All(kind), count)

    def _with_a_value(self) -> Iterator[op.Plan]:
        for kind, attribute, value in reversed(list(islice(self._categories(), TRIES))):
            test = op.Compare("==", op.Get(op.It(), attribute), op.Constant(value))
            yield op.Count(op.Where(op.All(kind), test))

    def _categories(self) -> Iterator[tuple[str, str, str]]:
        """Each kind and text attribute with a few values that recur, and one of those."""
        for kind, attribute in self._attributes("text"):
            cells = attribute.cells.filter(self._graph.nodes["kind"] == kind).drop_nulls()
            if 1 < cells.n_unique() <= min(MOST_GROUPS, len(cells) / 2):
                yield kind, attribute.name, cells[0]

    def _attributes(self, sort: str) -> Iterator[tuple[str, Attribute]]:
        for kind in self._kinds:
            for name, it in self._schema.node_attributes.items():
                is_plain = name != NAME and name not in FOR_DRAWING and not it.is_list
                if is_plain and kind in it.holders and it.sort == sort:
                    yield kind, it

    def _edges(self, relation: str) -> pl.DataFrame:
        return self._graph.edges.lazy().filter(relation=relation).head(SAMPLE).collect()

    def _find(self, node_id: str) -> op.Find:
        kind, name = self._graph.nodes.filter(pl.col("id") == node_id).select("kind", "name").row(0)
        return op.Find(kind, name, (node_id,))
