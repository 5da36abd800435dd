"""Generates transit networks, and questions about graphs with their plans and answers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from graph_gen.dataset.options import DatasetOptions
from graph_gen.transit.network import generate_graph
from graph_gen.transit.schema import Schema, read_schema

if TYPE_CHECKING:
    from graph_gen.dataset.building import generate_dataset

__all__ = ["DatasetOptions", "Schema", "generate_dataset", "generate_graph", "read_schema"]


def __getattr__(name: str) -> Any:
    # Wording questions loads the language libraries, which take seconds that a network can spare.
    if name != "generate_dataset":
        raise AttributeError(f"module 'graph_gen' has no attribute {name!r}")
    return import_module("graph_gen.dataset.building").generate_dataset
