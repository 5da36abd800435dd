"""Shapes of plan that English has a shorter way to say."""

from dataclasses import replace

from macgraph.graph.schema import LINK, ON
from macgraph.plan import operations as op


def termini_of(plan: op.Plan) -> op.Rows | None:
    """The line, if the plan is its stops that have one neighbour on it."""
    match plan:
        case op.Where(of, op.Compare("==", op.Count(op.Follow(op.It()) as way), op.Constant(1))):
            stops = of.of if isinstance(of, op.Follow) and of.only == way.only else of
            if isinstance(stops, op.Follow) and stops.along == (ON,) and stops.of == way.only:
                return way.only
    return None


def first_as_subject(rows: op.Rows) -> op.Rows:
    """Adjacency goes both ways, so the station that a plan names first can be the subject."""
    match rows:
        case op.Join("&", op.Follow(op.Find() as one, along=[name]) as way, op.Find() as other):
            if (name, way.direction) == (LINK, "either"):
                return replace(rows, left=one, right=replace(way, of=other))
    return rows


def without_the_obvious(plan: op.Where | op.Rank | op.Sort, by: op.Value) -> op.Rows:
    """The set that a test or a ranking works on, less what that makes plain.

    "The station [within reach of Bank] furthest from Bank"; "the line [at any station] with the
    most stations".
    """
    rows = plan.of
    every = op.All(min(rows.type.names, default=""), type=rows.type)
    bound = by.right if isinstance(by, op.Compare) and by.verb == "==" else None
    measure = by.left if isinstance(by, op.Compare) else by
    match rows, measure.of if isinstance(measure, op.Convert) else measure:
        case op.Within(_, limit) as reach, op.Distance(to=op.It()) as way if limit in (None, bound):
            return every if _is_same_search(reach, way) else rows
        case op.Nearest(_, op.Find() as end) as reach, op.Distance(to=op.It()) as way:
            return end if _is_same_search(reach, way) else rows
        case op.Join("-", rest, start), op.Crow(of=other, to=op.It()) if start == other:
            return rest
        case op.Follow(start) as step, op.Count(counted) if isinstance(plan, op.Rank):
            is_every_line = isinstance(start, op.All) and ON in step.along
            if _leads_back(counted, start, step) and (plan.verb == "highest" or is_every_line):
                return every
        case op.Join("&", op.Follow(op.Follow(lines) as out) as back, among), op.Count() if (
            lines == among and out.along == back.along == (ON,)
        ):
            return among
    return rows


def _is_same_search(one: op.Within | op.Nearest, other: op.Distance) -> bool:
    """Whether whatever has that distance is within that reach."""
    limits = ("of", "along", "direction", "only", "without", "avoiding")
    is_bounded = isinstance(one, op.Within) and one.limit is not None
    is_same_cost = one.by == other.by and other.verb == "distance"
    return (is_same_cost or not is_bounded) and all(
        getattr(one, name) == getattr(other, name) for name in limits
    )


def _leads_back(counted: op.Rows, start: op.Rows, step: op.Follow) -> bool:
    """Whether it is the rows of `start` from which that step leads to `it`."""
    match counted, start:
        case op.Where(inner, test), op.Where(rest, same) if test == same:
            return _leads_back(inner, rest, step)
        case op.Join("&", op.Follow(op.It()) as back, among), _ if among == start:
            return _is_reverse(back, step)
        case op.Follow(op.It()) as back, op.All():
            return back.type.names == start.type.names and _is_reverse(back, step)
    return False


def _is_reverse(back: op.Follow, step: op.Follow) -> bool:
    same_edges = (back.along, back.only, back.without) == (step.along, step.only, step.without)
    return same_edges and back.direction == op.OPPOSITE[step.direction]
