"""What a stored graph says about itself, so that its tables come back exactly as they were."""

from typing import Any

from pydantic import BaseModel

from macgraph.graph.database import Database
from macgraph.graph.vocabulary import Vocabulary
from macgraph.store.neo4j.properties import Form


class Column(BaseModel):
    key: str
    form: Form


class Table(BaseModel):
    dtypes: dict[str, Any]
    """Every column's type, in order."""
    properties: dict[str, Column]
    """The columns that are stored as properties."""
    tokens: dict[str, str]
    """The kind that each label stands for, or the relation that each relationship type does."""


class Manifest(BaseModel):
    nodes: Table
    edges: Table
    vocabulary: Vocabulary
    notes: tuple[str, ...]
    database: Database | None = None
