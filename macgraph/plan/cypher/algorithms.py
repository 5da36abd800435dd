"""Cycles and fewest changes, from shortest-path searches alone: neither lists every path."""

from textwrap import indent

from macgraph.plan.cypher.layout import NODE
from macgraph.plan.cypher.patterns import Patterns, block, where
from macgraph.plan.plan import Step


def on_cycle(patterns: Patterns, step: Step, node: str) -> str:
    """A node is on a cycle when two of its neighbours are joined some other way."""
    step = step._replace(action=step.action._replace(direction="either"))
    one, other = patterns.variable(), patterns.variable()
    lines = []
    for neighbour in (one, other):
        hop, conditions = patterns.hop(step, node, neighbour)
        apart = [f"{neighbour} <> {node}"] if patterns.loops else []
        ordered = [f"{one}.id < {other}.id"] if neighbour == other else []
        lines += [f"MATCH {hop}", *where(conditions + apart + ordered)]
    around = patterns.shortest(step, one, other, may_enter=lambda each: f"{each} <> {node}")
    return block("EXISTS", [*lines, f"MATCH {around}"])


def boardings(patterns: Patterns, step: Step, starts: str, ends: str) -> str:
    """A list whose item n holds the nodes first reached by boarding n times.

    Each round rides one line as far as it goes and then walks, until the ends are all reached.
    The searches are spelt ANY SHORTEST because inside `reduce` Neo4j prunes no other kind.
    """
    start, near, board, leg, line, alight, far, found, each, end, i = map(
        patterns.variable,
        ["start", "near", "board", "leg", "line", "alight", "far", "found", "each", "goal", "i"],
    )

    def seen(node: str) -> str:
        return f"any({each} IN {found} WHERE {node} IN {each})"

    walk = [
        f"UNWIND {starts} AS {start}",
        f"MATCH {patterns.shortest(step, start, near, via='IS NULL')}",
        f"RETURN DISTINCT {near}",
    ]
    hop, conditions = patterns.hop(step, board, patterns.variable(), "IS NOT NULL", leg)
    ride_and_walk = [
        f"UNWIND last({found}) AS {board}",
        f"MATCH {hop}",
        *where(conditions),
        f"WITH DISTINCT {board}, {leg}.via AS {line}",
        f"MATCH {patterns.shortest(step, board, alight, via=f'= {line}')}",
        f"WITH DISTINCT {alight}",
        f"MATCH {patterns.shortest(step, alight, far, via='IS NULL')}",
        f"WITH DISTINCT {far} WHERE NOT {seen(far)}",
        f"RETURN {far}",
    ]
    body = [
        f"{found} = [{block('COLLECT', walk)}],",
        f"{i} IN range(1, COUNT {{ (:{NODE}) }}) |",
        f"CASE WHEN last({found}) = [] OR all({end} IN {ends} WHERE {seen(end)}) THEN {found}",
        f"ELSE {found} + [{block('COLLECT', ride_and_walk)}] END",
    ]
    return "reduce(\n" + indent("\n".join(body), "  ") + "\n)"
