"""Exports from before macgraph kept a record of its files."""

import json
from pathlib import Path


def unrecorded_export(folder: Path) -> list[str]:
    """The manifest and the tables that it names. It does not say who wrote `vocabulary.yaml`."""
    try:
        manifest = json.loads((folder / "macgraph.json").read_bytes())
        if manifest["version"] == 1 and manifest["columns"].keys() == {"nodes", "edges"}:
            return ["macgraph.json", f"nodes.{manifest['format']}", f"edges.{manifest['format']}"]
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        pass
    return []
