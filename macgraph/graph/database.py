"""Database: where a user's own Neo4j holds a graph, and what it calls the graph's parts."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Form = Literal["plain", "maybe NaN", "list", "as text", "local time", "zoned time"]
"""How a property differs from the cell that questions see."""


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Address(_Record):
    uri: str
    database: str | None
    """None for the user's home database."""
    credentials: str
    """The start of the names of the settings that hold them."""


class Property(_Record):
    key: str
    form: Form


class Kind(_Record):
    labels: tuple[str, ...]
    """Its nodes have one of these. With none, they have no label."""
    name_keys: tuple[str, ...]
    """The properties that its nodes' names come from."""
    has_nameless: bool
    """Such nodes go by their ids."""
    has_text_names: bool


class Database(_Record):
    """Cypher cannot speak of a kind or an attribute that is not listed here."""

    address: Address
    kinds: dict[str, Kind]
    types: dict[str, tuple[str, ...]]
    """Each relation's relationship types."""
    node_properties: dict[str, Property]
    edge_properties: dict[str, Property]
    name_keys: tuple[str, ...]
    """A node's name is the first of these properties that it has."""
    has_own_ids: bool
    """Ids are the property `id`, and otherwise the end of the element id."""
    line_key: str | None
    """The relationships' property that names their line, where lines are nothing more than that."""
    one_way: Literal["all", "none", "some"]
    has_merged_edges: bool
    """An edge may stand for several relationships, as a two-way link does for a pair."""
    chosen_labels: tuple[str, ...]
    """If any are given, only nodes with one of them are in the graph."""
    holds_copies: bool
    """The database is also a store, whose nodes are no part of the graph."""
    live_edges: dict[str, int] | None = None
    """For a graph that is left in Neo4j, the number of edges of each relation."""
    is_imported: bool = False
