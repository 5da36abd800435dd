"""A graph's schema, in the form and the words that the page draws it with."""

from pydantic import BaseModel, Field

from macgraph import Graph
from macgraph.graph.schema import NAME, ON, Attribute, schema_of
from macgraph.graph.summary import summarise
from macgraph.graph.words import nouns, relation_phrases
from macgraph.reply.english.attribute_words import noun_of

FOR_DRAWING = frozenset({"x", "y", "latitude", "longitude", "colour"})
"""The map shows these, so they are neither listed nor asked about."""


class Kind(BaseModel):
    name: str
    label: str = Field(description="Its name in plain words.")
    count: int
    attributes: list[str]


class Relation(BaseModel):
    name: str
    label: str = Field(description="Its name in plain words.")
    attributes: list[str]
    ends: list[tuple[str, str]] = Field(description="The kinds at its source and its target.")
    directed: bool


class Outline(BaseModel):
    kinds: list[Kind] = Field(description="The commonest first.")
    relations: list[Relation] = Field(description="The commonest first.")


def outline(graph: Graph) -> Outline:
    schema, summary = schema_of(graph), summarise(graph)
    kinds = [
        Kind(
            name=name,
            label=nouns(graph, name)[0],
            count=count,
            attributes=_held(schema.node_attributes, name),
        )
        for name, count in summary.kinds.items()
    ]
    relations = [
        Relation(
            name=name,
            label=relation_label(graph, name),
            attributes=_held(schema.edge_attributes, name),
            ends=sorted(relation.ends),
            directed=not relation.has_two_way,
        )
        for name in [*summary.relations, ON]
        if (relation := schema.relations.get(name))
    ]
    return Outline(kinds=kinds, relations=relations)


def relation_label(graph: Graph, relation: str) -> str:
    return "on" if relation == ON else relation_phrases(graph, relation)[0]


def _held(attributes: dict[str, Attribute], holder: str) -> list[str]:
    return [
        noun_of(name)
        for name, attribute in attributes.items()
        if holder in attribute.holders and name != NAME and name not in FOR_DRAWING
    ]
