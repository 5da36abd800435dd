"""Cycles, closures and lines in order, from searches that never list every path."""

from macgraph.plan import operations as op
from macgraph.plan.cypher.hops import Condition, Hops
from macgraph.plan.cypher.layout import MEMBER
from macgraph.plan.cypher.query import Clauses, indented
from macgraph.plan.cypher.writing import At, Rows, SetWriter


def on_cycle(writer: SetWriter, hops: Hops, node: str) -> str:
    """A node is on a cycle when two of its neighbours are joined some other way."""
    clauses, one, other = Clauses(), writer.query.variable(), writer.query.variable()
    for neighbour in (one, other):
        hops.hop(clauses, node, neighbour, "either")
    clauses.where(f"{writer.patterns.id(one)} < {writer.patterns.id(other)}")
    around = hops.shortest(one, other, lambda each: f"{each} <> {node}", "either")
    clauses.add(f"MATCH {around}")
    return clauses.block("EXISTS")


def cut_off(writer: SetWriter, plan: op.CutOff, at: At) -> Rows:
    query = writer.query
    home = at.clauses if plan.uses_it else query.top

    def largest_part(way: op.Way, starts: Rows, may_enter: Condition | None) -> str:
        (clauses, start), node, part = starts, query.variable(), query.variable("part")
        reached = Clauses()
        Hops(writer, way, at).reach(reached, start, node, may_enter, direction="either")
        reached.add(f"WITH DISTINCT {node}")
        clauses.add(f"WITH {start}, {reached.block('COLLECT', node)} AS {part}")
        largest = f"{part} ORDER BY size({part}) DESC, {writer.patterns.id(start)} LIMIT 1"
        found = query.define("largest", clauses.block("COLLECT", largest), home)
        return f"coalesce(head({found}), [])"

    def without(nodes: str, others: str) -> str:
        each = query.variable("each")
        return f"[{each} IN {nodes} WHERE NOT {each} IN {others}]"

    before = op.Way(along=plan.along, direction="either", only=plan.only)
    linked, edges = writer.every_node(), Clauses()
    Hops(writer, before, at).edge(edges, linked.row)
    linked.clauses.where(edges.block("EXISTS"))
    main = largest_part(before, linked, None)
    closed = "[]" if plan.closed is None else writer.listed(plan.closed, at)
    left = query.define("open", without(main, closed), home)
    after = largest_part(plan, writer.unwound(left), lambda node: f"NOT {node} IN {closed}")
    return writer.unwound(without(left, after))


def in_order(writer: SetWriter, plan: op.InOrder) -> str:
    """Depth first: each time, a new neighbour of the latest stop that has one."""
    query, top = writer.query, At("", writer.query.top)
    hops = Hops(writer, op.Way(only=plan.of), top)
    stems = ("stop", "other", "seen", "i", "place", "here", "next", "each")
    stop, other, seen, i, place, here, to, each = map(query.variable, stems)

    def link(start: str, end: str, direction: str) -> Clauses:
        hops.hop(clauses := Clauses(), start, end, direction)
        return clauses

    # Where the list would rather start: where it is told to, at an end, where one can set off.
    clauses, line = writer.rows(plan.of, top)
    clauses.add(f"MATCH ({stop})-[:{MEMBER}]->({line})")
    is_start = "false" if plan.start is None else writer.contains(plan.start, stop, top)
    neighbours = link(stop, other, "either").block("COUNT", f"DISTINCT {other}")
    leads_on = link(stop, other, "forward").block("EXISTS")
    order = f"NOT ({is_start}), {neighbours} <> 1, NOT {leads_on}, {stop}.name, {stop}.id"
    stops = query.define("stops", clauses.block("COLLECT", f"{stop} ORDER BY {order}"), query.top)

    onward = Clauses(f"UNWIND range(0, size({seen}) - 1) AS {place}")
    onward.add(f"WITH {place}, {seen}[{place}] AS {here}")
    hops.hop(onward, here, to, "either")
    onward.where(f"NOT {to} IN {seen}")
    order = f"{place} DESC, NOT {link(here, to, 'forward').block('EXISTS')}, {to}.name, {to}.id"
    following = onward.block("COLLECT", f"{to} ORDER BY {order} LIMIT 1")
    unseen = f"[{each} IN {stops} WHERE NOT {each} IN {seen}]"
    body = f"{seen} = [], {i} IN {stops} |\n{seen} + head({following} + {unseen})"
    names = f"[{each} IN reduce(\n{indented(body)}\n) | {each}.name]"
    if plan.start is None:
        return names
    starts = writer.listed(plan.start, top)
    return f"CASE WHEN head({stops}) IN {starts} THEN {names} ELSE [] END"
