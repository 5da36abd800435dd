"""Lays lines out on a grid, as on a metro map: stations are cells, and links join neighbours."""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

Cell = tuple[int, int]
Pair = tuple[int, int]

COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
LONGEST_TRUNK = 36
CENTRAL_LINES = 12
"""The first lines pass close to the origin, which gives a city its centre."""
DISTRICT = 4
"""The side of the squares in which crowding is counted."""
CROWDED = 7
"""No line is started in a district with this many stations, so a network grows outwards."""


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
    separate = rng.randint(2, min(stations // 4, 7)) if stations >= 8 and rng.random() < 0.2 else 0
    surveyor = _Surveyor(stations - separate, rng)
    while surveyor.unplaced:
        surveyor.add_line()
    if rng.random() < 0.3:
        surveyor.add_transfers(1 + stations // 40)
    if separate:
        surveyor.add_separate_line(separate)
    return surveyor.layout


class _Surveyor:
    def __init__(self, stations: int, rng: Random) -> None:
        self.layout = Layout()
        self.unplaced = stations
        self._rng = rng
        self._trunk = min(1.5 * math.sqrt(stations), stations / 2, LONGEST_TRUNK)
        self._stations: dict[Cell, int] = {}
        self._crowding: Counter[Cell] = Counter()
        self._anchors: list[Cell] = []
        self._linked: set[Pair] = set()

    def add_line(self) -> None:
        """A line through a station that is already there, so the network stays in one piece."""
        rng = self._rng
        anchor, heading = self._anchor(), rng.randrange(8)
        length = max(2, round(self._trunk * rng.uniform(0.6, 1.25)))
        if self.layout.lines and rng.random() < 0.14:
            sides = [rng.randint(length // 12, 1 + length // 8) for _ in range(4)]
            rings = (_octagon(anchor, first, sides) for first in range(8))
            loop = max(rings, key=lambda ring: sum(cell in self._stations for cell in ring))
            if sum(cell not in self._stations for cell in loop) <= self.unplaced:
                self._record([[self._station(cell) for cell in loop]], rng.random() < 0.15)
                return
        start = self._station(anchor)
        ahead = rng.randint(max(1, length // 3), max(1, 2 * length // 3))
        onward = self._walk(anchor, heading, ahead)
        trunk = [*reversed(self._walk(anchor, heading + 4, length - ahead)), start, *onward]
        tracks = [trunk]
        while len(trunk) > 3 and rng.random() < 0.25:
            fork = rng.choice(trunk[1:-1])
            turn = heading + rng.choice((-2, 2))
            spur = self._walk(self.layout.cells[fork], turn, rng.randint(1, 1 + length // 4))
            tracks.append([fork, *spur])
        self._record(tracks)

    def add_separate_line(self, stations: int) -> None:
        """A short line to the east of everything else, with no way to the rest."""
        x, y = max(self.layout.cells)
        cells = [(x + 2 + (step + 1) // 3, y + step - stations // 2) for step in range(stations)]
        self._record([[self._station(cell) for cell in cells]])

    def add_transfers(self, attempts: int) -> None:
        """Walks between neighbouring stations that no line joins."""
        for at in self._rng.choices(range(len(self.layout.cells)), k=attempts):
            x, y = self.layout.cells[at]
            for dx, dy in COMPASS:
                to = self._stations.get((x + dx, y + dy))
                if to is not None and (pair := (min(at, to), max(at, to))) not in self._linked:
                    self._linked.add(pair)
                    self.layout.transfers.append(pair)
                    break

    def _anchor(self) -> Cell:
        anchors = self._anchors
        if anchors and len(self.layout.lines) < CENTRAL_LINES:
            return min(self._rng.choices(anchors, k=3), key=lambda cell: math.hypot(*cell))
        while anchors:
            at = self._rng.randrange(len(anchors))
            anchors[at], anchors[-1] = anchors[-1], anchors[at]
            x, y = anchors.pop()
            if self._crowding[x // DISTRICT, y // DISTRICT] < CROWDED:
                return x, y
        return max(self.layout.cells, default=(0, 0))

    def _walk(self, start: Cell, heading: int, steps: int) -> list[int]:
        """Never strays over 45 degrees from the heading, so it cannot cross itself."""
        (x, y), bend, random = start, 0, self._rng.random
        visited: list[int] = []
        while len(visited) < steps and self.unplaced:
            if random() < 0.25:
                bend = 0 if bend else 1 if random() < 0.5 else -1
            if random() < 0.45:
                # Lines seek each other out, which makes interchanges, shared track and cycles.
                for other in (bend, 0) if bend else (0, 1, -1):
                    dx, dy = COMPASS[(heading + other) % 8]
                    if (x + dx, y + dy) in self._stations:
                        bend = other
                        break
            dx, dy = COMPASS[(heading + bend) % 8]
            x, y = x + dx, y + dy
            visited.append(self._station((x, y)))
        return visited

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
    for side in range(8):
        dx, dy = COMPASS[(heading + side) % 8]
        for _ in range(max(sides[side % 4], side % 2)):
            ring.append((ring[-1][0] + dx, ring[-1][1] + dy))
    return ring
