"""A query as it is written: its variables, its parameters, and runs of clauses."""

import re
from collections import Counter
from typing import Any

_LETTERS = "abcdef"
_ONE_NODE = re.compile(r"MATCH \((\w+)(:[\w:]+)?( \{[\w:$., ]+\})?\)")
_NEEDS_A_NAME = re.compile(r"\b(count|collect|sum|min|max|avg)\(|\*0\.\.")


class UnsayableError(Exception):
    """Cypher cannot say this plan, or only by listing every path. The message says why."""


class Clauses:
    """One run of clauses. It sees its own variables and those of the runs that it stands in."""

    def __init__(self, *lines: str) -> None:
        self.lines = list(lines)

    def add(self, *lines: str) -> None:
        self.lines += lines

    def match(self, start: str, onward: str) -> None:
        """Adds a pattern from a node. If that node has only just been matched, it goes on there."""
        last = _ONE_NODE.fullmatch(self.lines[-1]) if self.lines else None
        if last and last[1] == start:
            self.lines[-1] += onward
        else:
            self.add(f"MATCH ({start}){onward}")

    def where(self, *conditions: str) -> None:
        for condition in conditions:
            last = self.lines[-1]
            if last.startswith("WHERE"):
                self.lines[-1] += f" AND {condition}"
                continue
            if not last.startswith(("MATCH", "WITH")) or " ORDER BY " in last:
                self.add("WITH *")
            self.add(f"WHERE {condition}")

    def order(self, row: str, keys: str) -> None:
        if self.lines[-1] == f"WITH DISTINCT {row}":
            self.lines[-1] += f" ORDER BY {keys}"
        else:
            self.add(f"WITH {row} ORDER BY {keys}")

    def block(self, keyword: str, returned: str = "") -> str:
        """As a subquery, such as EXISTS { ... }."""
        lines = [*self.lines, f"RETURN {returned}"] if returned else self.lines
        if lines[-1].startswith("UNWIND"):
            lines = [*lines, "RETURN 1"]
        text = "\n".join(lines)
        return (
            f"{keyword} {{ {text} }}" if "\n" not in text else f"{keyword} {{\n{indented(text)}\n}}"
        )


class Query:
    def __init__(self, opening: list[str], parameters: dict[str, Any]) -> None:
        self.top = Clauses(*opening)
        """What is the same for every row is worked out here, once."""
        self.parameters = parameters
        self._names: dict[tuple[str, str], str] = {}
        self._used: Counter[str] = Counter()

    def text(self, *last: str) -> str:
        # Neo4j 2026 plans Cypher 25 by default, and gives other answers for some of these paths.
        return "\n".join(["CYPHER 5", *self.top.lines, *last])

    def variable(self, stem: str = "") -> str:
        """A name that the query has not used; with no stem, a letter for a row."""
        stem = stem or min(_LETTERS, key=self._used.__getitem__)
        self._used[stem] += 1
        return stem if self._used[stem] == 1 else f"{stem}{self._used[stem]}"

    def parameter(self, stem: str, value: Any) -> str:
        name = self._names.setdefault((stem, repr(value)), f"{stem}{len(self._names) + 1}")
        self.parameters[name] = value
        return f"${name}"

    def define(self, stem: str, expression: str, clauses: Clauses) -> str:
        name = self.variable(stem)
        is_first = clauses is self.top and not clauses.lines
        clauses.add(f"WITH {'' if is_first else '*, '}{expression} AS {name}")
        return name

    def usable(self, stem: str, subquery: str, clauses: Clauses) -> str:
        """A subquery fit to stand in an expression.

        Inside one, Neo4j rejects an aggregate, and lists every path instead of pruning a search.
        """
        return self.define(stem, subquery, clauses) if _NEEDS_A_NAME.search(subquery) else subquery


def indented(text: str) -> str:
    return "  " + text.replace("\n", "\n  ")
