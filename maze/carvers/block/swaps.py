"""Swaps: open one block and close one cell, so that the maze stays a tree and perhaps frees more blocks.

The tree paths between the open neighbours of a block would become loops if it opened. With two neighbours,
closing any plain cell of the one path mends that. With three, only the fork where the paths meet will do.
"""

from collections.abc import Iterator

import numpy as np

from maze.arrays import where
from maze.carvers.carver import Job
from maze.graph import NONE
from maze.steps import CARVE, CLOSE, PROGRESS, Step

REACH = 100  # how far to climb from each neighbour before giving up on a loop as too long
OPEN = 16  # added to a cell's count of open neighbours while it is open itself
MOVES_PER_REPORT = 2000

Leg = list[int]  # a tree path, from an open neighbour of the block up to, but without, the cell to close


class Tree:
    """A block maze under change, as a parent for each open cell that leads towards the start."""

    def __init__(self, job: Job) -> None:
        size = job.grid.size
        self.job, self.around = job, job.grid.around
        self.parent = [NONE] * (size + 1)
        self.state = bytearray(size + 1)  # open neighbours, plus OPEN
        self.on_route = bytearray(size + 1)
        self.route = 0  # cells on the solution, once `keep_route` has counted them
        self.shortest_route = 0
        self.count = 0

    def open(self, cell: int, parent: int) -> None:
        self.parent[cell] = parent
        self.count += 1
        state = self.state
        state[cell] += OPEN
        for other in self.around(cell):
            if other != NONE:
                state[other] += 1

    def close(self, cell: int) -> None:
        self.count -= 1
        state = self.state
        state[cell] -= OPEN
        for other in self.around(cell):
            if other != NONE:
                state[other] -= 1

    def keep_route(self, percent: int) -> None:
        """From now on, refuse swaps that would leave the solution less than this share of its length."""
        cell = self.job.goal
        while cell != NONE:
            self.on_route[cell] = True
            self.route += 1
            cell = self.parent[cell]
        self.shortest_route = self.route * percent // 100

    def search(self, moves: int, enough: int) -> Iterator[Step]:
        """Try that many swaps, in rounds over the blocks that have two or three open neighbours."""
        states, done = np.frombuffer(self.state, dtype=np.uint8), 0
        while done < moves and len(blocks := where((states == 2) | (states == 3))):
            blocks = blocks[self.job.rng.permutation(len(blocks))][: moves - done]
            for block in blocks.tolist():
                if self.count >= enough:
                    return
                done += 1
                if done % MOVES_PER_REPORT == 0:
                    yield PROGRESS, done, moves
                if (closed := self.swap(block)) != NONE:
                    yield CLOSE, closed, closed
                    yield CARVE, block, block
                    yield from self.grow([*self.around(closed)])

    def grow(self, blocks: list[int]) -> Iterator[Step]:
        """Open those of the blocks that have one open neighbour, and so on outwards."""
        state = self.state
        for block in blocks:
            if state[block] == 1:
                beside = self.around(block)
                parent = max(beside, key=state.__getitem__)
                self.open(block, parent)
                blocks += beside
                yield CARVE, parent, block

    def swap(self, block: int) -> int:
        state, parent = self.state, self.parent
        if state[block] not in (2, 3):
            return NONE
        ends = [cell for cell in self.around(block) if state[cell] >= OPEN]
        path = self.path(ends[0], ends[1])
        if not path:
            return NONE
        start, goal = self.job.start, self.job.goal
        if len(ends) == 2:
            options = [
                i
                for i, cell in enumerate(path)
                if state[cell] + (cell in ends) == OPEN + 2 and cell != start and cell != goal
            ]
            if not options:
                return NONE
            at = self.job.rng.pick(options)
            legs = [path[:at], path[:at:-1]]
        else:
            other = self.path(ends[0], ends[2])
            if not other:
                return NONE
            at = 0
            for a, b in zip(path[1:], other[1:], strict=False):
                if a != b:
                    break
                at += 1
            cell = path[at]
            if state[cell] + (cell in ends) != OPEN + 3 or cell == start or cell == goal:
                return NONE
            legs = [path[:at], path[:at:-1], other[:at:-1]]
        closed = path[at]
        if self.on_route[closed] and not self.reroute(block, closed, legs):
            return NONE
        above = parent[closed]
        self.close(closed)
        for leg in legs:
            if leg and leg[-1] == above:
                self.open(block, leg[0])
            else:
                previous = block
                for cell in leg:
                    parent[cell] = previous
                    previous = cell
        return closed

    def reroute(self, block: int, closed: int, legs: list[Leg]) -> bool:
        on_route = self.on_route
        gained, lost = [block], [closed]
        for leg in legs:
            if leg and on_route[leg[-1]]:
                joint = next(i for i, cell in enumerate(leg) if on_route[cell])
                gained += leg[:joint]
                lost += leg[joint + 1 :]
        route = self.route + len(gained) - len(lost)
        if route < self.shortest_route:
            return False
        self.route = route
        for cell in lost:
            on_route[cell] = False
        for cell in gained:
            on_route[cell] = True
        return True

    def path(self, first: int, last: int) -> list[int]:
        parent = self.parent
        up, down = {first: 0}, {last: 0}
        for depth in range(1, REACH):
            if (first := parent[first]) != NONE:
                if first in down:
                    return [*up, *list(down)[down[first] :: -1]]
                up[first] = depth
            if (last := parent[last]) != NONE:
                if last in up:
                    return [*list(up)[: up[last] + 1], *reversed(down)]
                down[last] = depth
        return []
