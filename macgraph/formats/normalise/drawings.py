"""What a drawing says about its graph: arrowheads give direction, and a box is not a node."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from macgraph.formats.text.table import Notes, counted, some

Record = dict[str, Any]


def as_drawn(edge: Record, source_arrow: str | None, target_arrow: str | None) -> Record:
    """An edge is one-way if just one end has an arrowhead, and then it leads to that end."""
    at_source, at_target = (arrow not in (None, "none") for arrow in (source_arrow, target_arrow))
    if at_source and not at_target:
        edge = edge | {"~from": edge["~to"], "~to": edge["~from"]}
    return {"directed": at_source != at_target} | edge


def without_boxes(
    nodes: list[Record],
    edges: list[Record],
    boxes: Collection[Any],
    parents: Mapping[Any, Any],
    notes: Notes,
) -> list[Record]:
    """A box around nodes becomes their `group`. One that an edge touches is a node as well."""
    if not boxes:
        return nodes
    labels = {
        node["~id"]: node.get("name") or node.get("label") or node["~id"]
        for node in nodes
        if node["~id"] in boxes
    }
    touched = {edge.get(end) for edge in edges for end in ("~from", "~to")}
    if skipped := {box: label for box, label in labels.items() if box not in touched}:
        notes.append(f"skipped {counted(len(skipped), 'group')} of nodes: {some(skipped.values())}")
    return [
        {"group": labels[box]} | node if (box := parents.get(node["~id"])) in labels else node
        for node in nodes
        if node["~id"] not in skipped
    ]
