"""Generates graphs, and questions about them with plans and answers; trains and scores models."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from graph_gen.dataset.building import generate_dataset
    from graph_gen.dataset.options import DatasetOptions
    from graph_gen.evaluation.run import evaluate
    from graph_gen.training.run import train
    from graph_gen.transit.network import generate_graph
    from graph_gen.transit.schema import Schema, read_schema

__all__ = [
    "DatasetOptions",
    "Schema",
    "evaluate",
    "generate_dataset",
    "generate_graph",
    "read_schema",
    "train",
]
_HOMES = {
    "DatasetOptions": "dataset.options",
    "Schema": "transit.schema",
    "evaluate": "evaluation.run",
    "generate_dataset": "dataset.building",
    "generate_graph": "transit.network",
    "read_schema": "transit.schema",
    "train": "training.run",
}


def __getattr__(name: str) -> Any:
    # Some take seconds to import, which a program that needs only the others can spare.
    if name not in _HOMES:
        raise AttributeError(f"module 'graph_gen' has no attribute {name!r}")
    return getattr(import_module(f"graph_gen.{_HOMES[name]}"), name)
