"""Dijkstra's search in plain Cypher, whose own shortest paths count only edges."""

from macgraph.plan import operations as op
from macgraph.plan.cypher.hops import Hops
from macgraph.plan.cypher.layout import MEMBER, NODE
from macgraph.plan.cypher.query import Clauses, indented
from macgraph.plan.cypher.writing import At, SetWriter

Journey = op.Within | op.Nearest | op.Distance | op.Route


def arrivals(writer: SetWriter, plan: Journey, at: At, until: str | None = None) -> str:
    """A list of maps, cheapest first: a `node`, its `cost`, and the `names` on the way to it.

    The search ends at the first arrival at a node of the list `until`.
    """
    query = writer.query
    via = plan.via if isinstance(plan, op.Distance | op.Route) else ()
    arguments = (plan.of, plan.only, plan.without, plan.avoiding, *via)
    if not any(each is not None and each.uses_it for each in arguments):
        at = At("", query.top)
    starts = writer.listed(plan.of, at)
    waypoints = f"[{', '.join(writer.one(each, at) for each in via)}]"
    stems = ("search", "i", "start", "here", "from", "to", "next", "each", "leg", "j")
    search, i, start, here, node, to, step, each, leg, j = map(query.variable, stems)

    def state(node: str, aboard: str, legs_done: str, rest: str) -> str:
        passed = (
            f"CASE WHEN {j} = {leg} AND {waypoints}[{j}] = {node} THEN {leg} + 1 ELSE {leg} END"
        )
        legs = (
            f"reduce({leg} = {legs_done}, {j} IN range(0, {len(via) - 1}) | {passed})"
            if via
            else "0"
        )
        return f"{{node: {node}, aboard: {aboard}, leg: {legs}, {rest}}}"

    def same(one: str, other: str) -> str:
        return " AND ".join(
            f"{one}.{field} = {other}.{field}" for field in ("node", "aboard", "leg")
        )

    onward = Clauses(f"WITH {here}.node AS {node}")
    if plan.avoiding is not None:
        origins = f"CASE {here}.leg WHEN 0 THEN {starts} ELSE [{waypoints}[{here}.leg - 1]] END"
        onward.where(f"(NOT {node} IN {writer.listed(plan.avoiding, at)} OR {node} IN {origins})")
    edge = Hops(writer, plan, at).edge(onward, node, to)
    ticks = "0"
    if plan.by != op.CHANGES:
        cost = writer.patterns.cell(edge, "edges", plan.by)
        onward.where(f"{cost} IS NOT NULL")
        ticks = f"{here}.ticks + round({cost} * {op.TICKS}.0)"
    # On foot, one is aboard `false`: a null would equal nothing.
    aboard = f"coalesce({edge}.via, false)"
    boards = f"CASE WHEN {edge}.via <> {here}.aboard THEN 1 ELSE 0 END"
    spent = (
        f"ticks: {ticks}, boardings: {here}.boardings + {boards}, names: {here}.names + {to}.name"
    )
    moved = onward.block("COLLECT", state(to, aboard, f"{here}.leg", spent))

    queue = Clauses(
        f"UNWIND {search}.queue + [{step} IN {moved}",
        f"  WHERE none({each} IN {search}.done WHERE {same(each, step)})] AS {step}",
        f"WITH {step} WHERE NOT ({same(here, step)})",
    ).block("COLLECT", f"{step} ORDER BY {step}.ticks, {step}.boardings, size({step}.names)")
    advance = Clauses(f"WITH head({search}.queue) AS {here}").block(
        "COLLECT", f"{{done: {search}.done + {here}, queue: {queue}}}"
    )
    is_over = f"{search}.queue = []"
    if until is not None:
        is_over += (
            f" OR (last({search}.done).leg = {len(via)} AND last({search}.done).node IN {until})"
        )
    first = state(start, "false", "0", f"ticks: 0, boardings: 0, names: [{start}.name]")
    states = f"(COUNT {{ (:{NODE}) }} + COUNT {{ (:{NODE})-[:{MEMBER}]->() }}) * {len(via) + 1}"
    body = (
        f"{search} = {{done: [], queue: [{start} IN {starts} | {first}]}},\n"
        f"{i} IN range(1, {states}) |\n"
        f"CASE WHEN {is_over} THEN {search} ELSE head({advance}) END"
    )
    done = query.define("done", f"reduce(\n{indented(body)}\n).done", at.clauses)
    cost = f"{each}.ticks / {op.TICKS}.0"
    if plan.by == op.CHANGES:
        cost = f"CASE {each}.boardings WHEN 0 THEN 0 ELSE {each}.boardings - 1 END"
    arrival = f"{{node: {each}.node, cost: {cost}, names: {each}.names}}"
    return query.define(
        "arrivals", f"[{each} IN {done} WHERE {each}.leg = {len(via)} | {arrival}]", at.clauses
    )
