"""Turtle and N-Triples: types are kinds, literals are attributes and labels are names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from urllib.parse import unquote

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise.records import as_declared, tabulate
from macgraph.formats.normalise.shape import ENTITY, shape
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.delimited import read_text
from macgraph.formats.text.files import File
from macgraph.formats.text.nesting import check_nesting
from macgraph.formats.text.table import Notes, counted, free_name
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS, Graph
from macgraph.graph.vocabulary import Vocabulary

_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_RDFS, _OWL = "http://www.w3.org/2000/01/rdf-schema#", "http://www.w3.org/2002/07/owl#"
_TYPE, _FIRST, _REST, _NIL = (_RDF + name for name in ("type", "first", "rest", "nil"))
_ANY_THING = {_OWL + "NamedIndividual", _OWL + "Thing", _RDFS + "Resource"}
_LABELS = ("label", "prefLabel", "name", "title")
"""In order of preference, from any vocabulary."""
_EDGE_SCHEMA = {name: EDGE_COLUMNS[name] for name in ("source", "target", "relation", "directed")}
_WHOLE_NUMBER = re.compile(r"(?i)((non)?(positive|negative)|unsigned)\w+|gYear")
_TOKENS = re.compile(
    r"""(?P<open><<|[\[({])|(?P<close>>>|[\])}])|<[^<>\s]*>|\#.*|\\."""
    r"""|(\"\"\"|''')(?:\\.|[\s\S])*?(?:\3|\Z)|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
)


class Literal(NamedTuple):
    value: Any
    language: str | None


@dataclass
class Resource:
    types: list[str] = field(default_factory=list)
    literals: dict[str, list[Literal]] = field(default_factory=lambda: defaultdict(list))
    links: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    @property
    def is_schema(self) -> bool:
        """Whether it is a class, a property or an ontology, which only describe the data."""
        of_schema = any(each.startswith((_RDF + "Property", _RDFS, _OWL)) for each in self.types)
        return of_schema or any(each.startswith(_RDFS + "sub") for each in self.links)


def read_rdf(file: File, options: ReadOptions, notes: Notes) -> Graph:
    resources = _resources(file, options, notes)
    symmetric = {iri for iri, it in resources.items() if _OWL + "SymmetricProperty" in it.types}
    _spread_lists(resources)
    schema = {iri for iri, it in resources.items() if it.is_schema}
    schema |= {each for it in resources.values() for each in (*it.types, *it.literals, *it.links)}
    if skipped := len(schema & resources.keys()):
        notes.append(f"{file.name}: skipped {counted(skipped, 'term')} of its schema")
    resources = {iri: it for iri, it in resources.items() if iri not in schema}

    relations = _short_names(each for it in resources.values() for each in it.links)
    rows = [
        (source, target, relations[predicate], False if predicate in symmetric else None)
        for source, it in resources.items()
        for predicate, targets in it.links.items()
        for target in targets
    ]
    edges = pl.DataFrame(rows, schema=_EDGE_SCHEMA, orient="row")
    resources |= {iri: Resource() for iri in edges["target"] if iri not in resources}
    if not resources:
        raise GraphError(f"{file.name} has no nodes")
    nodes, aliases = _nodes(resources, file.name, notes)
    graph = shape(nodes, edges, directed=options.directed, notes=notes)
    return replace(graph, vocabulary=Vocabulary(names=aliases))


def _resources(file: File, options: ReadOptions, notes: Notes) -> dict[str, Resource]:
    resources: dict[str, Resource] = defaultdict(Resource)
    for subject, predicate, value in dict.fromkeys(_triples(file, options, notes)):
        resource = resources[subject]
        if isinstance(value, Literal):
            resource.literals[predicate].append(value)
        elif predicate != _TYPE:
            resource.links[predicate].append(value)
        elif value not in _ANY_THING:
            resource.types.append(value)
    return dict(resources)


def _triples(
    file: File, options: ReadOptions, notes: Notes
) -> Iterator[tuple[str, str, str | Literal]]:
    import pyoxigraph as ox

    text = read_text(file, options, notes).decode()
    check_nesting(file.name, text, _TOKENS, options.max_depth)
    blanks: dict[str, str] = {}

    def term(node: Any) -> Any:
        if isinstance(node, ox.Literal):
            return Literal(_value(node.value, _local(node.datatype.value)), node.language)
        if isinstance(node, ox.BlankNode):  # The parser's own ids are random.
            return blanks.setdefault(node.value, f"_:{len(blanks) + 1}")
        if isinstance(node, ox.Triple):
            raise GraphError(f"{file.name} is RDF-star, which macgraph does not read")
        return node.value

    # N-Triples is a part of Turtle, and Turtle of TriG. The base is only a name, and never fetched.
    syntax = ox.RdfFormat.N_QUADS if file.suffix == ".nq" else ox.RdfFormat.TRIG
    try:
        for quad in ox.parse(text, syntax, base_iri="file:///"):
            yield term(quad.subject), quad.predicate.value, term(quad.object)
    except SyntaxError as error:
        cause = " ".join(error.msg.split())[:200]
        raise GraphError(f"{file.name} is not sound Turtle or N-Triples: {cause}") from None
    except ValueError as error:
        raise GraphError(f"{file.name}: {error}") from None


def _value(text: str, datatype: str) -> Any:
    return as_declared("a literal", text, "int" if _WHOLE_NUMBER.fullmatch(datatype) else datatype)


def _spread_lists(resources: dict[str, Resource]) -> None:
    """A list `( a b )` is a chain of blank nodes. Its owner takes the members in its place."""
    cells = {
        iri: resources.pop(iri)
        for iri, it in list(resources.items())
        if _REST in it.links and iri.startswith("_:")
    }
    for owner in resources.values() if cells else ():
        for predicate, targets in owner.links.items():
            owner.links[predicate] = [it for it in targets if it not in cells and it != _NIL]
            for target in targets:
                while (cell := cells.pop(target, None)) is not None:
                    owner.links[predicate] += cell.links.get(_FIRST, [])
                    if _FIRST in cell.literals:
                        owner.literals[predicate] += cell.literals[_FIRST]
                    target = cell.links[_REST][0]


def _nodes(
    resources: dict[str, Resource], file: str, notes: Notes
) -> tuple[pl.DataFrame, dict[str, list[str]]]:
    """The node table, and the other names that nodes answer to."""
    names = {iri: _take_labels(it) or [_name(iri)] for iri, it in resources.items()}
    columns = _short_names(
        (each for it in resources.values() for each in it.literals), NODE_COLUMNS
    )
    listed = {key for it in resources.values() for key, all_ in it.literals.items() if all_[1:]}
    # With no types at all, the graph may still be one of stations.
    untyped = [ENTITY] if any(it.types for it in resources.values()) else None
    records = [
        {"id": iri, "name": names[iri][0], "kind": list(map(_local, it.types)) or untyped}
        | {
            columns[key]: [each.value for each in values] if key in listed else values[0].value
            for key, values in it.literals.items()
        }
        for iri, it in resources.items()
    ]
    aliases = {iri: labels[1:] for iri, labels in names.items() if labels[1:]}
    return tabulate(file, "node", records, notes).frame, aliases


def _take_labels(resource: Resource) -> list[str]:
    """Removes the best property of labels, and gives them with the English ones first."""
    keys = [key for key in resource.literals if _local(key) in _LABELS]
    if not keys:
        return []
    labels = resource.literals.pop(min(keys, key=lambda key: _LABELS.index(_local(key))))
    labels.sort(key=lambda label: (label.language or "en").partition("-")[0] != "en")
    return list(dict.fromkeys(str(label.value) for label in labels if label.value is not None))


def _short_names(iris: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """Two vocabularies may use one word for different things, so the second gets a number."""
    names: dict[str, str] = {}
    used = set(taken)
    for iri in dict.fromkeys(iris):
        names[iri] = free_name(_local(iri), used) if _local(iri) in used else _local(iri)
        used.add(names[iri])
    return names


def _local(iri: str) -> str:
    return unquote(re.split(r"[/#]" if "/" in iri else ":", iri.rstrip("/#"))[-1]) or iri


def _name(iri: str) -> str:
    return iri if iri.startswith("_:") else _local(iri).replace("_", " ")
