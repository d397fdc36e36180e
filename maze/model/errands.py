"""The search through (cell, what is held), and the signposts by which a player's hints follow it.

What is held changes only at a gem or a key, so the search leaps from one to the next. A leap is as long
as the shortest way past the doors that are still shut.
"""

from collections.abc import Iterator
from math import inf

import numpy as np

from maze.base.arrays import Ints, where
from maze.base.graph import NONE, distances, downhill, restricted
from maze.base.work import finish
from maze.model.items import Items
from maze.model.maze import Maze
from maze.model.scene import Signposts

Target = tuple[int, tuple[int, ...]]  # a cell, and the doors that are shut on the way to it
Leap = tuple[int, int, int]  # its moves, where it ends, and what is held there


class Distances(dict[Target, Ints]):
    """The moves from every cell to a target, found when first asked for."""

    def __init__(self, ways: Ints) -> None:
        self.ways = ways

    def __missing__(self, target: Target) -> Ints:
        self[target] = finish(distances(self.past(target[1]), [target[0]]))
        return self[target]

    def past(self, doors: tuple[int, ...]) -> Ints:
        is_free = np.ones(len(self.ways), dtype=np.bool_)
        is_free[list(doors)] = False
        return restricted(self.ways, is_free)


class Errands:
    def __init__(self, maze: Maze, items: Items, to: Distances | None = None) -> None:
        """Placings that are tried in one maze can share their distances."""
        self.maze, self.items, self.to = maze, items, Distances(maze.ways) if to is None else to
        self.first = maze.start_cell, items.gives.get(maze.start_cell, 0)
        self._left: dict[tuple[int, int], float] = {}
        self._targets: set[Target] = set()

    def is_won(self, here: int, held: int) -> bool:
        return here == self.maze.goal_cell and self.items.has_every_gem(held)

    def leaps(self, here: int, held: int) -> Iterator[Leap]:
        """To each gem and key within reach and, once it counts, to the goal."""
        gives, shut = self.items.gives, self.items.shut(held)
        wanted = [cell for cell, bit in gives.items() if not held & bit]
        for there in wanted + [self.maze.goal_cell] * self.items.has_every_gem(held):
            if (moves := int(self.to[there, shut][here])) != NONE:
                self._targets.add((there, shut))
                yield moves, there, held | gives.get(there, 0)

    def left(self, here: int, held: int) -> float:
        """The fewest moves that win from here; infinite if none do."""
        if (here, held) not in self._left:
            totals = (moves + self.left(there, now) for moves, there, now in self.leaps(here, held))
            self._left[here, held] = 0 if self.is_won(here, held) else min(totals, default=inf)
        return self._left[here, held]

    def legs(self) -> Iterator[tuple[int, Target]]:
        """Where each leap of a shortest walk begins, and what it makes for."""
        here, held = self.first
        while 0 < self.left(here, held) < inf:
            _, there, now = min(self.leaps(here, held), key=lambda leap: leap[0] + self.left(*leap[1:]))
            yield here, (there, self.items.shut(held))
            here, held = there, now

    def walk(self) -> list[int]:
        """The cells of a shortest walk; none if the maze cannot be finished."""
        cells = [self.maze.start_cell] if self.left(*self.first) < inf else []
        for here, target in self.legs():
            nearer = downhill(self.maze.ways, self.to[target]).data
            while here != target[0]:
                cells.append(here := nearer[here])
        return cells

    def signposts(self) -> Signposts:
        """All that static/play/hints.js needs to give a shortest walk from wherever a player has got to."""
        ways, cells = self.maze.ways, self.maze.grid.tiling.all_cells()
        home = downhill(ways, self.to[self.maze.goal_cell, ()])
        found: list[tuple[int, Ints]] = []
        for target in sorted(self._targets, key=lambda target: (len(target[1]), target)):
            moves = self.to[target]
            arrows = np.where((moves == NONE) | (moves[home] == moves - 1), home, downhill(ways, moves))
            arrows[target[0]] = target[0]
            # Arrows that were laid with fewer doors shut serve again, unless a door can be walked round.
            if not any(cell == target[0] and (laid == arrows)[moves != NONE].all() for cell, laid in found):
                found.append((target[0], arrows))
        stops = list(self.items.gives)
        left: dict[str, list[int]] = {}
        for (here, held), fewest in self._left.items():
            if here in stops:
                left.setdefault(str(held), [0] * len(stops))[stops.index(here)] = int(fewest)
        return {
            "home": "".join(map(str, _ranks(ways, cells, home)[self.maze.is_open].tolist())),
            "turns": [_turns(ways, home, arrows) for _, arrows in found],
            "left": left,
        }


def _ranks(ways: Ints, heres: Ints, theres: Ints) -> Ints:
    """Which of each cell's ways leads there. A corridor has only two, so these pack better than sides."""
    rows = ways[heres]
    ranks: Ints = ((np.cumsum(rows != NONE, axis=1) - 1) * (rows == theres[:, None])).sum(axis=1)
    return ranks


def _turns(ways: Ints, home: Ints, arrows: Ints) -> list[int]:
    """Arrows by how they differ from those that lead home. Mostly they lead back along them."""
    cells = np.arange(len(home), dtype=np.int32)
    heads = where((arrows != home) & ((home[arrows] != cells) | (arrows == cells)))
    ranks = np.where(arrows[heads] == heads, NONE, _ranks(ways, heads, arrows[heads]))
    turns, onward, back = list[int](), home.data, arrows.data
    for cell, gap, rank in zip(
        heads.tolist(), np.diff(heads, prepend=0).tolist(), ranks.tolist(), strict=True
    ):
        turned = 0
        while onward[cell] != cell and back[onward[cell]] == cell:
            cell, turned = onward[cell], turned + 1
        turns += gap, rank, turned
    return turns
