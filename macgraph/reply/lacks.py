"""Says what a graph lacks for a question, and what it has instead."""

from collections.abc import Iterable, Sequence

from macgraph.graph.schema import NAME
from macgraph.graph.words import series, spoken, with_article
from macgraph.parse.mention import Unread
from macgraph.plan.building import Choice
from macgraph.reply.indexed_graph import IndexedGraph


def no_question(indexed: IndexedGraph) -> str:
    return f"That is not something this graph can answer. It holds {_kinds(indexed)}."


def for_doubt(unread: Sequence[Unread]) -> str:
    cause = f": I found no place for {_said(unread)}" if unread else ""
    return f"I am not sure that I understood{cause}; try other words."


def for_words(unread: list[Unread], indexed: IndexedGraph) -> str:
    schema = indexed.schema
    relations = [name for name in schema.listed_relations if not schema.is_travelled((name,))]
    attributes = dict.fromkeys([*schema.node_attributes, *schema.edge_attributes])
    held = {"relation": relations, "attribute": [name for name in attributes if name != NAME]}
    lacked = " or ".join(noun for noun, names in held.items() if names)
    if not lacked:
        return f"Nothing in this graph settles {_said(unread)}."
    offers = (f" Its {noun}s: {_listed(names)}." for noun, names in held.items() if names)
    return f"This graph has no {lacked} for {_said(unread)}.{''.join(offers)}"


def for_row(choice: Choice, unread: list[Unread], indexed: IndexedGraph) -> str:
    """At this choice, the focus on the schema's rows was low."""
    assert choice.table
    noun = choice.table.rpartition(" ")[-1]
    lacked = f"no {noun} for {_said(unread)}" if unread else f"no such {noun}"
    if choice.table == "kind":
        return f"This graph has {lacked}. It holds {_kinds(indexed)}."
    names = [row.name for row in choice.rows if row.name != NAME]
    its = with_article(indexed.words.noun(choice.held).singular) if choice.held else "it"
    offer = f"{its[0].upper()}{its[1:]} has {_listed(names) if names else 'none'}."
    return f"This graph has {lacked}. {offer}"


def _kinds(indexed: IndexedGraph) -> str:
    return series([indexed.words.kind(kind).plural for kind in indexed.schema.kinds]) or "nothing"


def _said(unread: Sequence[Unread]) -> str:
    return series([f"“{each.text}”" for each in unread], "or")


def _listed(names: Iterable[str]) -> str:
    return series([f"“{spoken(name).lstrip('@')}”" for name in names])
