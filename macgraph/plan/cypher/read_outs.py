"""A plan's last step: the RETURN clause that turns rows into the answer."""

from macgraph.plan.cypher.layout import GRAPH
from macgraph.plan.cypher.patterns import Patterns, UnsayableError, block
from macgraph.plan.cypher.sets import Rows, Sets
from macgraph.plan.plan import TESTS, Op, Plan, Step

_SIGNS = {Op.MORE: ">", Op.FEWER: "<", Op.EQUAL: "="}


def write_query(plan: Plan, patterns: Patterns) -> str:
    if plan[-1].first is None:
        raise UnsayableError
    sets = Sets(plan, patterns)
    answer = _read_out(plan, sets, patterns)
    opening = f"MATCH (g:{GRAPH} {{name: $graph}})"
    named = [f"WITH *, {expression} AS {name}" for name, expression in sets.definitions.items()]
    return "\n".join([opening, *named, f"RETURN {answer} AS answer"])


def _read_out(plan: Plan, sets: Sets, patterns: Patterns) -> str:
    step = plan[-1]
    assert step.first is not None

    def count(at: int) -> str:
        return sets.define("size", "COUNT", sets.rows(at).lines)

    match step.op:
        case Op.ANY | Op.NONE:
            return _whether(plan, sets, patterns)
        case Op.COUNT:
            return block("COUNT", sets.rows(step.first).lines)
        case Op.SEVERAL:
            return f"{count(step.first)} > 1"
        case Op.MORE | Op.FEWER | Op.EQUAL:
            size = count(step.first)
            other = patterns.number(step) if step.second is None else count(step.second)
            return f"{size} {_SIGNS[step.op]} {other}"
        case Op.LIST:
            return block("COLLECT", _names(step, sets, patterns))
        case Op.VALUE:
            found = sets.define("values", "COLLECT", _names(step, sets, patterns))
            return f"CASE WHEN size({found}) > 1 THEN {found} ELSE head({found}) END"
        case Op.ROUTE:
            return _route(plan[step.first], sets)
    rows = sets.rows(step.first, numbered=True)
    if step.op is Op.TOTAL:
        numbers = sets.define("numbers", "COLLECT", [*rows.lines, f"RETURN {rows.number}"])
        return f"reduce(total = 0, number IN {numbers} | total + number)"
    least = _first(sets, "distances", rows, f"{rows.number} AS least ORDER BY least")
    return least if step.op is Op.DISTANCE else f"CASE {least} WHEN 0 THEN 0 ELSE {least} - 1 END"


def _whether(plan: Plan, sets: Sets, patterns: Patterns) -> str:
    """Yes or no; or null if nothing is found and some test met only nodes without a value."""
    step = plan[-1]
    lines, tests = sets.rows(step.first).lines, [each for each in plan if each.op in TESTS]
    if step.op is Op.ANY and not tests:
        return block("EXISTS", lines)
    exists, unrecorded = sets.define("anything", "EXISTS", lines), []
    for test in tests:
        rows = sets.rows(test.first)
        value, _ = patterns.tested(test, rows.row)
        gaps = sets.define("gaps", "COLLECT", [*rows.lines, f"RETURN DISTINCT {value} IS NULL"])
        unrecorded.append(f"WHEN {gaps} = [true] THEN null")
    found, empty = ("true", "false") if step.op is Op.ANY else ("false", "true")
    return " ".join([f"CASE WHEN {exists} THEN {found}", *unrecorded, f"ELSE {empty} END"])


def _names(step: Step, sets: Sets, patterns: Patterns) -> list[str]:
    rows = sets.rows(step.first)
    if not sets.holds_values(step.first):
        listed = f"{rows.row}.name AS name ORDER BY name"
    elif not patterns.tagged:
        listed = f"{rows.row} ORDER BY {rows.row}"
    else:
        as_number = "CASE WHEN value IS :: BOOLEAN THEN toInteger(value) ELSE value END"
        listed = f"{rows.row}[1] AS value ORDER BY value IS :: STRING, {as_number}"
    return [*rows.lines, f"RETURN {listed}"]


def _route(spread: Step, sets: Sets) -> str:
    if spread.op is not Op.SPREAD:
        raise UnsayableError
    rows, path = sets.paths(spread)
    return _first(
        sets, "routes", rows, f"[stop IN nodes({path}) | stop.name] ORDER BY {rows.number}"
    )


def _first(sets: Sets, stem: str, rows: Rows, ordered: str) -> str:
    found = sets.define(stem, "COLLECT", [*rows.lines, f"RETURN {ordered} LIMIT 1"])
    return f"head({found})"
