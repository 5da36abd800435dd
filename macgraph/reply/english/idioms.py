"""Shapes of plan that English has a shorter way to say."""

from macgraph.graph.schema import ON
from macgraph.plan import operations as op


def termini_of(plan: op.Plan) -> op.Rows | None:
    """The line, if the plan is its stops that have one neighbour on it."""
    match plan:
        case op.Where(of, op.Compare("==", op.Count(op.Follow(op.It()) as way), op.Constant(1))):
            stops = of.of if isinstance(of, op.Follow) and of.only == way.only else of
            if isinstance(stops, op.Follow) and stops.along == (ON,) and stops.of == way.only:
                return way.only
    return None


def without_the_obvious(plan: op.Where | op.Rank | op.Sort, by: op.Value) -> op.Rows:
    """The set that a test or a ranking works on, less what that makes plain.

    "The station [within reach of Bank] furthest from Bank"; "the line [at any station] with the
    most stations".
    """
    rows, kinds = plan.of, plan.of.type.names
    every = op.All(min(kinds, default=""), type=rows.type)
    bound = by.right if isinstance(by, op.Compare) and by.verb == "==" else None
    measure = by.left if isinstance(by, op.Compare) else by
    match rows, measure.of if isinstance(measure, op.Convert) else measure:
        case op.Within(start, limit), op.Distance(of=other) if start == other and limit in (
            None,
            bound,
        ):
            return every
        case op.Nearest(start, op.Find() as end), op.Distance(of=other) if start == other:
            return end
        case op.Join("-", rest, start), op.Crow(of=other) if start == other:
            return rest
        case op.Follow(start), op.Count(counted) if isinstance(plan, op.Rank):
            is_every_line = isinstance(start, op.All) and ON in getattr(rows, "along", ())
            if _leads_back(counted, start) and (plan.verb == "highest" or is_every_line):
                return every
        case op.Join("&", op.Follow(op.Follow(lines)), among), op.Count() if lines == among:
            return among
    return rows


def _leads_back(counted: op.Rows, start: op.Rows) -> bool:
    """Whether it is the rows of `start` that are one edge from `it`."""
    match counted, start:
        case op.Where(inner, test), op.Where(rest, same):
            return test == same and _leads_back(inner, rest)
        case op.Join("&", op.Follow(op.It()), among), _:
            return among == start
    return isinstance(counted, op.Follow) and isinstance(start, op.All)
