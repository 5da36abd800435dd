"""Dijkstra's search in plain Cypher, whose own shortest paths count only edges."""

from macgraph.plan import operations as op
from macgraph.plan.cypher.hops import Hops
from macgraph.plan.cypher.query import Clauses, indented
from macgraph.plan.cypher.writing import At, SetWriter
from macgraph.plan.types import Type

Journey = op.Within | op.Nearest | op.Distance | op.Route


def arrivals(writer: SetWriter, plan: Journey, at: At, until: str | None = None) -> str:
    """A list of maps, cheapest first: a `node`, its `cost`, and the `names` on the way to it.

    The search ends at the first arrival at a node of the list `until`.
    """
    query, patterns = writer.query, writer.patterns
    via = plan.via if isinstance(plan, op.Distance | op.Route) else ()
    arguments = (plan.of, plan.only, plan.without, plan.avoiding, *via)
    if not any(each is not None and each.uses_it for each in arguments):
        at = At("", query.top)
    starts = writer.listed(plan.of, at)
    waypoints = f"[{', '.join(writer.one(each, at) for each in via)}]"
    stems = ("search", "i", "start", "here", "from", "to", "next", "each", "leg", "j")
    search, i, start, here, node, to, step, each, leg, j = map(query.variable, stems)
    # Where some ends are closed, one who only passes through a node keeps the stop `behind`.
    is_ruled = patterns.has_closed_ends(plan)
    fields = ("node", "aboard", "leg", "behind") if is_ruled else ("node", "aboard", "leg")

    def state(node: str, aboard: str, legs_done: str, behind: str, rest: str) -> str:
        is_there = f"{waypoints}[{j}] = {node}"
        if is_ruled:
            is_there, rest = f"{is_there} AND {behind} = false", f"behind: {behind}, {rest}"
        passed = f"CASE WHEN {j} = {leg} AND {is_there} THEN {leg} + 1 ELSE {leg} END"
        legs = (
            f"reduce({leg} = {legs_done}, {j} IN range(0, {len(via) - 1}) | {passed})"
            if via
            else "0"
        )
        return f"{{node: {node}, aboard: {aboard}, leg: {legs}, {rest}}}"

    def same(one: str, other: str) -> str:
        return " AND ".join(f"{one}.{field} = {other}.{field}" for field in fields)

    onward = Clauses(f"WITH {here}.node AS {node}")
    if plan.avoiding is not None:
        origins = f"CASE {here}.leg WHEN 0 THEN {starts} ELSE [{waypoints}[{here}.leg - 1]] END"
        onward.where(f"(NOT {node} IN {writer.listed(plan.avoiding, at)} OR {node} IN {origins})")
    edge = Hops(writer, plan, at).edge(onward, node, to)
    ticks = "0"
    if plan.by == op.STOPS:
        ticks = f"{here}.ticks + 1"
    elif plan.by != op.CHANGES:
        cost = patterns.cell(edge, Type("edges"), plan.by)
        onward.where(f"{cost} IS NOT NULL")
        ticks = f"{here}.ticks + round({cost} * {op.TICKS}.0)"
    behind = _as_riders_may(writer, plan, at, onward, here, (node, edge, to)) if is_ruled else ""
    # On foot, one is aboard `false`: a null would equal nothing.
    aboard = f"coalesce({patterns.via(edge)}, false)"
    boards = f"CASE WHEN {patterns.via(edge)} <> {here}.aboard THEN 1 ELSE 0 END"
    names = f"{here}.names + [{patterns.name(to)}]"
    spent = f"ticks: {ticks}, boardings: {here}.boardings + {boards}, names: {names}"
    moved = onward.block("COLLECT", state(to, aboard, f"{here}.leg", behind, spent))

    queue = Clauses(
        f"UNWIND {search}.queue + [{step} IN {moved}",
        f"  WHERE none({each} IN {search}.done WHERE {same(each, step)})] AS {step}",
        f"WITH {step} WHERE NOT ({same(here, step)})",
    ).block("COLLECT", f"{step} ORDER BY {step}.ticks, {step}.boardings, size({step}.names)")
    advance = Clauses(f"WITH head({search}.queue) AS {here}").block(
        "COLLECT", f"{{done: {search}.done + {here}, queue: {queue}}}"
    )
    is_over = f"{search}.queue = []"

    def has_arrived(state: str) -> str:
        return f"{state}.leg = {len(via)}" + f" AND {state}.behind = false" * is_ruled

    if until is not None:
        last = f"last({search}.done)"
        is_over += f" OR ({has_arrived(last)} AND {last}.node IN {until})"
    unspent = f"ticks: 0, boardings: 0, names: [{patterns.name(start)}]"
    first = state(start, "false", "0", "false", unspent)
    states = f"({patterns.most_states(is_ruled)}) * {len(via) + 1}"
    body = (
        f"{search} = {{done: [], queue: [{start} IN {starts} | {first}]}},\n"
        f"{i} IN range(1, {states}) |\n"
        f"CASE WHEN {is_over} THEN {search} ELSE head({advance}) END"
    )
    done = query.define("done", f"reduce(\n{indented(body)}\n).done", at.clauses)
    cost = f"{each}.ticks" if plan.by == op.STOPS else f"{each}.ticks / {op.TICKS}.0"
    if plan.by == op.CHANGES:
        cost = f"CASE {each}.boardings WHEN 0 THEN 0 ELSE {each}.boardings - 1 END"
    arrival = f"{{node: {each}.node, cost: {cost}, names: {each}.names}}"
    return query.define(
        "arrivals", f"[{each} IN {done} WHERE {has_arrived(each)} | {arrival}]", at.clauses
    )


def _as_riders_may(
    writer: SetWriter, plan: Journey, at: At, onward: Clauses, here: str, move: tuple[str, str, str]
) -> str:
    """Keeps the moves that a rider may make, each to get off and to stay on. Names `behind`."""
    (node, edge, to), behind = move, writer.query.variable("behind")
    patterns = writer.patterns
    stays = f"{patterns.via(edge)} = {here}.aboard AND {patterns.id(to)} <> {here}.behind"
    if plan.avoiding is not None:
        stays += f" AND NOT {node} IN {writer.listed(plan.avoiding, at)}"
    boards, alights = (patterns.is_open(edge, end) for end in (node, to))
    onward.where(f"{to} <> {node}", f"CASE {here}.behind WHEN false THEN {boards} ELSE {stays} END")
    onward.add(f"UNWIND [false, {patterns.id(node)}] AS {behind}", f"WITH {edge}, {to}, {behind}")
    is_aboard = f"{patterns.via(edge)} IS NOT NULL"
    onward.where(f"CASE {behind} WHEN false THEN {alights} ELSE {is_aboard} END")
    return behind
