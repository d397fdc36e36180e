"""A block maze under change, kept as a parent for each open cell that leads towards the start."""

from collections.abc import Iterator, Sequence

import numpy as np

from maze.base.arrays import Ints
from maze.base.graph import NONE
from maze.carvers.carver import Job
from maze.model.steps import CARVE, Step

IN_TREE = 16  # a cell's state is its number of open neighbours, plus this while it is open itself

Leg = list[int]  # a path from an open neighbour of a block up to, but without, the cell to close in its place


class Tree:
    def __init__(self, job: Job, parents: Ints) -> None:
        """`parents` has NONE for the start and for each block."""
        is_open = np.append(parents != NONE, False)
        is_open[job.start] = True
        state = is_open * np.uint8(IN_TREE)
        for side in job.grid.table.T:
            state[:-1] += is_open[side]
        self.job, self.around = job, job.grid.around
        self.state = bytearray(state.tobytes())
        self.parent: list[int] = [*parents.tolist(), NONE]
        self.count = int(np.count_nonzero(is_open))
        self._on_route = bytearray(job.grid.size)
        self.route = 0  # the cells of the solution, once it is kept
        self._least_route, self._give = 0, job.grid.size
        self._pinned = {job.start, job.goal}

    def keep_route(self, percent: int, give: int | None = None, tips: Sequence[int] = ()) -> None:
        """From now on, refuse swaps that would leave the solution less than this share of its length.

        With `give`, also those that leave it more cells than that under its record, so that it grows.
        The ways to any `tips` count as part of it, and their ends and forks stay where they are.
        """
        for tip in (self.job.goal, *tips):
            cell = tip
            while cell != NONE and not self._on_route[cell]:
                self._on_route[cell] = True
                cell, self.route = self.parent[cell], self.route + 1
            self._pinned |= {tip, cell}
        self._least_route = self.route - self.route * (100 - percent) // 100
        self._give = self._give if give is None else give

    def path(self, first: int, last: int, reach: int) -> list[int]:
        """The way between two open cells, found by climbing from both. Empty if `reach` is too little."""
        parent = self.parent
        up, down = {first: 0}, {last: 0}
        for height in range(1, reach):
            if (first := parent[first]) != NONE:
                if first in down:
                    return [*up, *list(down)[down[first] :: -1]]
                up[first] = height
            if (last := parent[last]) != NONE:
                if last in up:
                    return [*list(up)[: up[last] + 1], *reversed(down)]
                down[last] = height
        return []

    def swap(self, block: int, cell: int, legs: list[Leg]) -> bool:
        """Open the block and close the cell, unless the cell is pinned or the solution needs it."""
        if cell in self._pinned:
            return False
        if self._on_route[cell] and not self._reroute(block, cell, legs):
            return False
        parent = self.parent
        for leg in legs:
            if leg and leg[-1] == parent[cell]:
                parent[block] = leg[0]
            else:  # this leg hung from the cell, and now hangs by its other end from the block
                above = block
                for below in leg:
                    parent[below] = above
                    above = below
        self._change(cell, -1)
        self._change(block, 1)
        return True

    def grow(self, blocks: list[int]) -> Iterator[Step]:
        """Open those of the cells that are blocks with one open neighbour, and so on outwards."""
        state = self.state
        for block in blocks:
            if state[block] == 1:
                beside = self.around(block)
                self.parent[block] = parent = max(beside, key=state.__getitem__)
                self._change(block, 1)
                blocks += beside
                yield CARVE, parent, block

    def _change(self, cell: int, by: int) -> None:
        """Open a cell by 1, or close it by -1."""
        state = self.state
        self.count += by
        state[cell] += by * IN_TREE
        for other in self.around(cell):
            if other != NONE:
                state[other] += by

    def _reroute(self, block: int, cell: int, legs: list[Leg]) -> bool:
        """Lead the solution through the block instead of the cell, unless that makes it too short."""
        on_route, gained, lost = self._on_route, [block], [cell]
        for leg in legs:
            if leg and on_route[leg[-1]]:
                joint = next(index for index, other in enumerate(leg) if on_route[other])
                gained += leg[:joint]
                lost += leg[joint + 1 :]
        route = self.route + len(gained) - len(lost)
        if route < self._least_route or not self._pinned.isdisjoint(lost):
            return False
        self.route, self._least_route = route, max(self._least_route, route - self._give)
        for other in lost + gained:
            on_route[other] ^= 1
        return True
