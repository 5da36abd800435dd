"""YAML from strangers: streamed, plain data only, and bounded in depth and in aliases."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from macgraph.errors import GraphError
from macgraph.formats.text.files import File
from macgraph.formats.text.table import quoted

# The C loader is far faster, but its composer recurses without limit, so only its events are used.
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
MOST_ALIASED = 1_000_000
"""How many values the aliases of one document may stand for."""
_SCALAR_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float", "str")}
_NO_KEY = object()


@dataclass
class _Open:
    """A list or a mapping that is still being filled."""

    value: Any
    anchor: str | None
    size: int = 1
    key: Any = _NO_KEY


def yaml_documents(file: File, max_depth: int, *, typed: bool = True) -> Iterator[Any]:
    """Each document in turn. Unless `typed`, every scalar is text, even `no` and `007`."""
    loader = _Loader(file.stream())
    try:
        while loader.check_event():
            if isinstance(loader.get_event(), yaml.DocumentStartEvent):
                yield _document(loader, max_depth, typed)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise GraphError(f"{file.name}{line}: {error.problem}") from None
    except yaml.YAMLError as error:
        cause = str(error).partition("\n")[0]
        raise GraphError(f"{file.name} is not YAML: {cause}") from None
    finally:
        loader.dispose()


def _document(loader: Any, max_depth: int, typed: bool) -> Any:
    stack = [_Open([], None)]
    anchors: dict[str, tuple[Any, int]] = {}
    aliased = 0
    while not stack[0].value:
        event = loader.get_event()
        if isinstance(event, yaml.ScalarEvent):
            value, anchor, size = _scalar(loader, event, typed), event.anchor, 1
        elif isinstance(event, yaml.CollectionStartEvent):
            if event.tag and not event.tag.endswith((":map", ":seq", ":python/tuple")):
                raise _refusal(event, f"the tag {quoted(event.tag)} is not plain data")
            if len(stack) > max_depth:
                raise _refusal(event, f"nested deeper than the limit of {max_depth}")
            stack.append(
                _Open({} if isinstance(event, yaml.MappingStartEvent) else [], event.anchor)
            )
            continue
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise _refusal(event, f"the alias {quoted(event.anchor)} stands for nothing yet")
            (value, size), anchor = anchors[event.anchor], None
            if (aliased := aliased + size) > MOST_ALIASED:
                raise _refusal(event, f"aliases expand past the limit of {MOST_ALIASED:,} values")
        else:
            closed = stack.pop()
            value, anchor, size = closed.value, closed.anchor, closed.size
        if anchor:
            anchors[anchor] = value, size
        _add(stack[-1], value, size, event)
    return stack[0].value[0]


def _add(parent: _Open, value: Any, size: int, event: yaml.Event) -> None:
    parent.size += size
    if isinstance(parent.value, list):
        parent.value.append(value)
    elif parent.key is not _NO_KEY:
        parent.value[parent.key], parent.key = value, _NO_KEY
    elif isinstance(value, list | dict):
        raise _refusal(event, "a key must be a single value")
    elif value in parent.value:
        raise _refusal(event, f"the key {quoted(value)} comes twice")
    else:
        parent.key = value


def _scalar(loader: Any, event: yaml.ScalarEvent, typed: bool) -> Any:
    if event.tag and event.tag not in _SCALAR_TAGS:
        raise _refusal(event, f"the tag {quoted(event.tag)} is not plain data")
    if not typed:
        return event.value
    tag = event.tag or loader.resolve(yaml.ScalarNode, event.value, event.implicit)
    if tag.endswith(":str") or tag not in _SCALAR_TAGS:
        return event.value
    try:
        return loader.yaml_constructors[tag](loader, yaml.ScalarNode(tag, event.value))
    except (ValueError, LookupError):
        raise _refusal(event, f"{quoted(event.value)} is no {tag.rpartition(':')[2]}") from None


def _refusal(event: yaml.Event, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
