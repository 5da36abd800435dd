"""Says what a graph lacks for a question, and what it has instead."""

from collections.abc import Iterable, Sequence

from macgraph.graph.schema import NAME
from macgraph.graph.words import series, spoken, with_article
from macgraph.parse.mention import Unread
from macgraph.plan.building import Choice
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.reply import Alternative

DOUBT = "I am not sure that I understood"


def no_question(indexed: IndexedGraph, suggestions: Sequence[Alternative] = ()) -> str:
    """What the graph holds, and what can be asked of it."""
    kinds = ((count, indexed.words.kind(kind)) for kind, count in indexed.schema.kinds.items())
    sizes = [f"{count:,} {noun.singular if count == 1 else noun.plural}" for count, noun in kinds]
    return (
        f"I can only answer questions about this graph. It holds {series(sizes) or 'nothing'}."
        f"{_offers(_held(indexed))} Ask for a fact, a list, a count, a ranking or a route."
        f"{_examples(suggestions)}"
    )


def only_a_name(row: int, indexed: IndexedGraph, suggestions: Sequence[Alternative]) -> str:
    lexicon = indexed.lexicon
    noun = with_article(indexed.words.kind(lexicon.kinds[row]).singular)
    asked = f"This graph has {noun} called {lexicon.names[row]}. What would you like to know?"
    return asked + _examples(suggestions)


def for_doubt(unread: Sequence[Unread]) -> str:
    cause = f": I found no place for {_said(unread)}" if unread else ""
    return f"{DOUBT}{cause}; pick a reading, or try other words."


def for_strange(unread: Sequence[Unread]) -> str:
    cause = f": I was never taught {_said(unread)} in such a place" if unread else ""
    return f"I am not sure of the answer{cause}; try other words."


def passed_over(unread: Sequence[Unread]) -> list[str]:
    return [f"(I may have passed over {_said(unread)}.)"] if unread else []


def in_doubt(refusal: str) -> str:
    """A refusal that rests on a doubtful reading."""
    return f"{DOUBT}, so this may be beside the point. {refusal}"


def for_words(unread: list[Unread], indexed: IndexedGraph) -> str:
    if not (held := _held(indexed)):
        return f"Nothing in this graph settles {_said(unread)}."
    return f"This graph has no {' or '.join(held)} for {_said(unread)}.{_offers(held)}"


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


def _held(indexed: IndexedGraph) -> dict[str, list[str]]:
    """The names of its relations and of its attributes, if it has any."""
    schema = indexed.schema
    relations = [name for name in schema.listed_relations if not schema.is_travelled((name,))]
    attributes = dict.fromkeys([*schema.node_attributes, *schema.edge_attributes])
    held = {"relation": relations, "attribute": [name for name in attributes if name != NAME]}
    return {noun: names for noun, names in held.items() if names}


def _offers(held: dict[str, list[str]]) -> str:
    return "".join(f" Its {noun}s: {_listed(names)}." for noun, names in held.items())


def _examples(suggestions: Sequence[Alternative]) -> str:
    questions = series([f"“{each.reading}”" for each in suggestions], "or")
    return questions and f" Try {questions}"


def _kinds(indexed: IndexedGraph) -> str:
    return series([indexed.words.kind(kind).plural for kind in indexed.schema.kinds]) or "nothing"


def _said(unread: Sequence[Unread]) -> str:
    return series([f"“{each.text}”" for each in unread], "or")


def _listed(names: Iterable[str]) -> str:
    return series([f"“{spoken(name).lstrip('@')}”" for name in names])
