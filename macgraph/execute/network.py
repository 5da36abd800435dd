"""What a journey is searched over: the graph's moves, less those that no rider could make."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
import polars as pl

from macgraph.execute.arrays import NO_VIA, NOTHING, GraphArrays, Indices, Mask, Moves, among
from macgraph.graph.boarding import MAY_ALIGHT, MAY_BOARD


@dataclass(frozen=True, eq=False)
class Network:
    """Its places are the graph's nodes, then *seats*: at a node, but only to stay aboard."""

    size: int
    moves: Moves
    backwards: Moves
    """The same moves turned round. Each table's `reverse` is a row of the other."""
    platforms: Indices
    """Each pair of a place and a line that it is on, as place * size + line, in order."""
    seats: Indices
    """The node that each seat is at."""
    origins: Indices | None = None
    """For each move, the one of the graph's `links` that it makes, if the two differ."""

    def as_links(self, moves: Indices) -> Indices:
        return moves if self.origins is None else self.origins[moves]

    def with_seats(self, nodes: Indices) -> Indices:
        if not len(self.seats):
            return nodes
        first = self.size - len(self.seats)
        return np.concatenate([nodes, first + np.flatnonzero(among(self.seats, nodes))])


_networks: WeakKeyDictionary[GraphArrays, Network] = WeakKeyDictionary()


def network_of(arrays: GraphArrays, moves: Moves) -> Network:
    if moves is not arrays.links or not arrays.closed_ends:
        return Network(arrays.size, moves, moves, arrays.platforms, NOTHING)
    return _networks.get(arrays) or _networks.setdefault(arrays, _with_seats(arrays))


def _with_seats(arrays: GraphArrays) -> Network:
    links = arrays.links
    may_start, may_end = _is_open(arrays, links.at), _is_open(arrays, links.to)
    arriving, leaving = _through(links, may_start, may_end)
    seated = np.unique(arriving)
    seat_after = np.full(len(links.at), -1)
    seat_after[seated] = arrays.size + np.arange(len(seated))

    # A move sets out from its node or from a seat, and then ends at its node or in a seat.
    at = np.concatenate([links.at[may_start], seat_after[arriving]])
    move = np.concatenate([np.flatnonzero(may_start), leaving])
    gets_off, stays_on = may_end[move], seat_after[move] >= 0
    at = np.concatenate([at[gets_off], at[stays_on]])
    to = np.concatenate([links.to[move[gets_off]], seat_after[move[stays_on]]])
    move = np.concatenate([move[gets_off], move[stays_on]])

    size, order = arrays.size + len(seated), at.argsort(kind="stable")
    at, to, move = at[order], to[order], move[order]
    turned = to.argsort(kind="stable")
    moves = _table(links, move, size, at, to, turned.argsort())
    backwards = _table(links, links.reverse[move[turned]], size, to[turned], at[turned], turned)
    platforms = np.unique([(end * size + moves.via)[moves.via != NO_VIA] for end in (at, to)])
    return Network(size, moves, backwards, platforms, links.to[seated], move)


def _table(
    links: Moves, rows: Indices, size: int, at: Indices, to: Indices, reverse: Indices
) -> Moves:
    """These rows of the `links`, between other places. `at` is in order."""
    starts = np.concatenate([[0], np.bincount(at, minlength=size).cumsum()])
    edge, via, relation = links.edge[rows], links.via[rows], links.relation[rows]
    return Moves(starts, at, to, edge, via, relation, links.ways[rows], reverse)


def _is_open(arrays: GraphArrays, ends: Indices) -> Mask:
    """Whether a rider may get on or off at this end of each of the `links`."""
    edge = arrays.links.edge
    is_open = np.ones(len(edge), bool)
    for attribute, end in ((MAY_BOARD, "source"), (MAY_ALIGHT, "target")):
        if (closed := arrays.closed_ends.get(attribute)) is not None:
            is_open &= ~(closed.to_numpy()[edge] & (arrays.edges[end][edge] == ends))
    return is_open


def _through(links: Moves, may_start: Mask, may_end: Mask) -> tuple[Indices, Indices]:
    """The pairs of moves that can be made one after the other only by staying aboard."""
    columns = {"at": links.at, "to": links.to, "via": links.via, "on": may_start, "off": may_end}
    rides = pl.DataFrame(columns).with_row_index("move")
    rides = rides.filter(pl.col("via") != NO_VIA, pl.col("at") != pl.col("to"))
    pairs = rides.join(rides, left_on=["to", "via"], right_on=["at", "via"], suffix="_next")
    pairs = pairs.filter(pl.col("to_next") != pl.col("at"), ~pl.col("off") | ~pl.col("on_next"))
    pairs = pairs.select("move", "move_next").cast(pl.Int64).sort(pl.all())
    return pairs["move"].to_numpy(), pairs["move_next"].to_numpy()
