"""Lays lines out on a grid, as on a metro map: stations are cells, and links join neighbours."""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

Cell = tuple[int, int]
Pair = tuple[int, int]

COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
HEADINGS = len(COMPASS)
QUARTER_TURN, HALF_TURN = HEADINGS // 4, HEADINGS // 2

LONGEST_TRUNK = 36
TRUNK_SCALE = 1.5
"""A typical trunk has this many links, times the square root of the number of stations."""
LENGTH_FACTORS = (0.6, 1.25)
"""The shortest and the longest line, beside a typical trunk."""
SHORTEST_SEPARATE_LINE, LONGEST_SEPARATE_LINE = 2, 7
STATIONS_A_TRANSFER = 40
CENTRAL_LINES = 12
"""The first lines pass close to the origin, which gives a city its centre."""
DISTRICT = 4
"""The side of the squares in which crowding is counted."""
CROWDED = 7
"""No line is started in a district with this many stations, so a network grows outwards."""

# For each network:
SEPARATE_LINE_CHANCE = 0.2
TRANSFERS_CHANCE = 0.3
# For each line:
LOOP_CHANCE = 0.14
ONE_WAY_LOOP_CHANCE = 0.15
ANOTHER_SPUR_CHANCE = 0.25
# For each step along a line:
BEND_CHANCE = 0.25
SEEK_CHANCE = 0.45


@dataclass
class Line:
    links: list[Pair]
    one_way: bool = False


@dataclass
class Layout:
    """Stations are numbered by their place in `cells`."""

    cells: list[Cell] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    transfers: list[Pair] = field(default_factory=list)


def lay_out(stations: int, rng: Random) -> Layout:
    """Exactly that many stations, each on a line."""
    separate, most_separate = 0, min(stations // 4, LONGEST_SEPARATE_LINE)
    if most_separate >= SHORTEST_SEPARATE_LINE and rng.random() < SEPARATE_LINE_CHANCE:
        separate = rng.randint(SHORTEST_SEPARATE_LINE, most_separate)
    builder = _Builder(stations - separate, rng)
    while builder.unplaced:
        builder.add_line()
    if rng.random() < TRANSFERS_CHANCE:
        builder.add_transfers(1 + stations // STATIONS_A_TRANSFER)
    if separate:
        builder.add_separate_line(separate)
    return builder.layout


class _Builder:
    def __init__(self, stations: int, rng: Random) -> None:
        self.layout = Layout()
        self.unplaced = stations
        self._rng = rng
        self._typical_length = min(TRUNK_SCALE * math.sqrt(stations), stations / 2, LONGEST_TRUNK)
        self._stations: dict[Cell, int] = {}
        self._crowding: Counter[Cell] = Counter()
        self._anchors: list[Cell] = []
        self._linked: set[Pair] = set()

    def add_line(self) -> None:
        """A line through a station that is already there, so the network stays in one piece."""
        rng = self._rng
        anchor, heading = self._anchor(), rng.randrange(HEADINGS)
        length = max(2, round(self._typical_length * rng.uniform(*LENGTH_FACTORS)))
        if self.layout.lines and rng.random() < LOOP_CHANCE:
            loop = self._loop(anchor, length)
            if sum(cell not in self._stations for cell in loop) <= self.unplaced:
                track = [self._station(cell) for cell in loop]
                self._record([track], one_way=rng.random() < ONE_WAY_LOOP_CHANCE)
                return
        start = self._station(anchor)
        ahead = rng.randint(max(1, length // 3), max(1, 2 * length // 3))
        onward = self._walk(anchor, heading, ahead)
        back = self._walk(anchor, heading + HALF_TURN, length - ahead)
        trunk = [*reversed(back), start, *onward]
        tracks = [trunk]
        while len(trunk) > 3 and rng.random() < ANOTHER_SPUR_CHANCE:
            fork = rng.choice(trunk[1:-1])
            turn = heading + rng.choice((-QUARTER_TURN, QUARTER_TURN))
            spur = self._walk(self.layout.cells[fork], turn, rng.randint(1, 1 + length // 4))
            tracks.append([fork, *spur])
        self._record(tracks)

    def add_separate_line(self, stations: int) -> None:
        """A short line to the east of everything else, with no way to the rest."""
        east, y = max(self.layout.cells)
        left, bottom = east + 2, y - stations // 2
        # It runs north, and leans a cell to the east at every third station.
        cells = [(left + (step + 1) // 3, bottom + step) for step in range(stations)]
        self._record([[self._station(cell) for cell in cells]])

    def add_transfers(self, attempts: int) -> None:
        """Walks between neighbouring stations that no line joins."""
        for at in self._rng.choices(range(len(self.layout.cells)), k=attempts):
            x, y = self.layout.cells[at]
            for dx, dy in COMPASS:
                to = self._stations.get((x + dx, y + dy))
                if to is None:
                    continue
                pair = min(at, to), max(at, to)
                if pair not in self._linked:
                    self._linked.add(pair)
                    self.layout.transfers.append(pair)
                    break

    def _anchor(self) -> Cell:
        """The cell that the next line is to pass through."""
        anchors = self._anchors
        if anchors and len(self.layout.lines) < CENTRAL_LINES:
            return min(self._rng.choices(anchors, k=3), key=lambda cell: math.hypot(*cell))
        while anchors:
            # Swapped to the end, a random one is removed in constant time.
            at = self._rng.randrange(len(anchors))
            anchors[at], anchors[-1] = anchors[-1], anchors[at]
            x, y = anchors.pop()
            if self._crowding[x // DISTRICT, y // DISTRICT] < CROWDED:
                return x, y
        return max(self.layout.cells, default=(0, 0))

    def _loop(self, anchor: Cell, length: int) -> list[Cell]:
        """A ring of about that length, turned so that it meets the most stations."""
        sides = [self._rng.randint(length // 12, 1 + length // 8) for _ in range(HALF_TURN)]
        rings = (_octagon(anchor, heading, sides) for heading in range(HEADINGS))
        return max(rings, key=lambda ring: sum(cell in self._stations for cell in ring))

    def _walk(self, start: Cell, heading: int, steps: int) -> list[int]:
        """Never strays over 45 degrees from the heading, so it cannot cross itself."""
        random = self._rng.random
        x, y = start
        bend = 0  # From the heading: -1, 0 or 1.
        visited: list[int] = []
        while len(visited) < steps and self.unplaced:
            if random() < BEND_CHANCE:
                bend = 0 if bend else self._left_or_right()
            if random() < SEEK_CHANCE:
                # Lines seek each other out, which makes interchanges, shared track and cycles.
                within_reach = (bend, 0) if bend else (0, 1, -1)
                for other in within_reach:
                    dx, dy = COMPASS[(heading + other) % HEADINGS]
                    if (x + dx, y + dy) in self._stations:
                        bend = other
                        break
            dx, dy = COMPASS[(heading + bend) % HEADINGS]
            x, y = x + dx, y + dy
            visited.append(self._station((x, y)))
        return visited

    def _left_or_right(self) -> int:
        return 1 if self._rng.random() < 0.5 else -1

    def _station(self, cell: Cell) -> int:
        if cell not in self._stations:
            self._stations[cell] = len(self.layout.cells)
            self.layout.cells.append(cell)
            self._anchors.append(cell)
            self._crowding[cell[0] // DISTRICT, cell[1] // DISTRICT] += 1
            self.unplaced -= 1
        return self._stations[cell]

    def _record(self, tracks: list[list[int]], one_way: bool = False) -> None:
        links = {(min(link), max(link)): link for track in tracks for link in pairwise(track)}
        self._linked.update(links)
        self.layout.lines.append(Line(list(links.values()), one_way))


def _octagon(start: Cell, heading: int, sides: list[int]) -> list[Cell]:
    """A closed ring of cells. Opposite sides are equal, and every other one is never left out."""
    ring = [start]
    for side in range(HEADINGS):
        dx, dy = COMPASS[(heading + side) % HEADINGS]
        shortest = 1 if side % 2 else 0
        for _ in range(max(sides[side % HALF_TURN], shortest)):
            x, y = ring[-1]
            ring.append((x + dx, y + dy))
    return ring
