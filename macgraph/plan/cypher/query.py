"""A query as it is written: its variables, its parameters, and runs of clauses."""

import re
from collections import Counter
from typing import Any

from macgraph.plan.cypher.layout import GRAPH

_LETTERS = "abcdef"
_NEEDS_A_NAME = re.compile(r"\b(count|collect|sum|min|max|avg)\(|\*0\.\.")


class UnsayableError(Exception):
    """Cypher cannot say this plan, or only by listing every path."""


class Clauses:
    """One run of clauses. It sees its own variables and those of the runs that it stands in."""

    def __init__(self, *lines: str) -> None:
        self.lines = list(lines)

    def add(self, *lines: str) -> None:
        self.lines += lines

    def where(self, *conditions: str) -> None:
        for condition in conditions:
            last = self.lines[-1]
            if last.startswith("WHERE"):
                self.lines[-1] += f" AND {condition}"
                continue
            if not last.startswith(("MATCH", "WITH")) or " ORDER BY " in last:
                self.add("WITH *")
            self.add(f"WHERE {condition}")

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
    def __init__(self) -> None:
        # Neo4j 2026 plans Cypher 25 by default, and gives other answers for some of these paths.
        self.top = Clauses("CYPHER 5", f"MATCH (g:{GRAPH} {{name: $graph}})")
        """What is the same for every row is worked out here, once."""
        self.parameters: dict[str, Any] = {}
        self._names: dict[tuple[str, str], str] = {}
        self._used: Counter[str] = Counter()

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
        clauses.add(f"WITH *, {expression} AS {name}")
        return name

    def usable(self, stem: str, subquery: str, clauses: Clauses) -> str:
        """A subquery fit to stand in an expression.

        Inside one, Neo4j rejects an aggregate, and lists every path instead of pruning a search.
        """
        return self.define(stem, subquery, clauses) if _NEEDS_A_NAME.search(subquery) else subquery


def indented(text: str) -> str:
    return "  " + text.replace("\n", "\n  ")
