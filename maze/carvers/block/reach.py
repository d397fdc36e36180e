"""Enter the parts of a mask that a block carver has left solid.

A corridor that brushes past a narrow opening seals it, since the block there then has two open neighbours.
So each part that was left out is carved by itself, and then joined on: a gate is opened between it and the
rest, and whatever would make a loop with the gate is closed. That may cut off a branch, which is joined on
in its turn. Nothing here knows which carver ran, and a maze that left nothing out is not changed.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE, components, distances, downhill, edges, find, restricted, roots
from maze.base.work import finish
from maze.carvers.carver import Job, stated
from maze.grids import Grid
from maze.model.steps import CARVE, CLOSE, CLOSE_ALL, PROGRESS, Step, Steps

CLUMP = 3  # so many cells with no corridor beside them are just a thick wall, unless they are on the rim
STUB = 2  # a branch of so many cells is not worth joining on again
LEAST_CARVED = 12  # cells. In a smaller part no carver's character shows.
CARVED_CELLS = 3_000_000  # to carve a part costs a pass over the whole grid, so this bounds their number
ROUNDS, JOINS = 8, 100


class Reach:
    """Afterwards `cramped` has the cells where it failed, for the mask to be widened there."""

    def __init__(self, job: Job, pieces: Ints, carver: Callable[[Job], Steps], is_open: Bools) -> None:
        """`pieces` has for each cell the piece of the mask that it lies in, and NONE in a strip."""
        self.job, self.pieces, self.carver = job, pieces, carver
        self.table, self.around = job.grid.table, job.grid.around
        self.is_open = np.append(is_open, False)
        self.kept = {job.start, job.goal}  # the endpoints, and a cell of each part: never closed as a stub
        self.tries = np.zeros(job.grid.size, dtype=np.int32)  # how often a gate was opened here
        self.on_route = np.zeros_like(self.is_open)
        self.carvings = min(60, CARVED_CELLS // job.grid.size)
        self.cramped: list[int] = []

    def steps(self) -> Steps:
        """They are held back until start and goal are known to be joined still."""
        for _ in range(ROUNDS):
            if not len(left := self._left_out()):
                return
            steps: list[tuple[int, Any, Any]] = []
            for step in self._round(left):
                if step[0] == PROGRESS:
                    yield stated(1)
                else:
                    steps.append(step)
            if self.is_open[self.job.goal]:
                yield from steps
            if self.cramped:
                return
        self.cramped = self._left_out().tolist()

    def _round(self, left: Ints) -> Steps:
        ways = restricted(self.table, self.is_open[:-1])
        homeward = downhill(ways, finish(distances(ways, [self.job.start])))
        self.on_route[[self.job.start, *_way(self.job.goal, homeward)]] = True
        yield from self._carve_parts()
        for cell in left.tolist():
            if not self._open_beside(cell) and not self.is_open[cell]:
                self.kept.add(cell)
                yield from self._grow([cell], first=0)
        for cell in self._unentered().tolist():  # a piece so small that corridors pass on every side of it
            self.kept.add(cell)
            yield from self._force(cell, lambda _: 0)
        gates: list[int] = []
        for _ in range(JOINS):
            yield stated(1)
            if not (gates := (yield from self._join())):
                break
        self.cramped, tree = gates, self._trees(self.is_open[:-1])
        yield from self._close(self.is_open[:-1] & (tree != tree[self.job.start]))
        yield from self._grow(where(self._touching() == 1).tolist())

    def _left_out(self) -> Ints:
        solid = self._solid()
        part = self._trees(solid)
        matters = np.bincount(part) > CLUMP
        matters[part[self.job.grid.border()]] = True
        return np.concatenate([where(solid & matters[part]), self._unentered()])

    def _unentered(self) -> Ints:
        """The first cell of each piece that has no open one."""
        entered = np.zeros(len(self.is_open), dtype=np.bool_)
        entered[self.pieces[self.is_open[:-1]]] = True
        return where((self.pieces == np.arange(len(self.pieces))) & ~entered[:-1])

    def _carve_parts(self) -> Steps:
        """The largest first, each by the maze's own carver, which may again leave some of it out."""
        while self.carvings and (solid := self._solid()).any():
            part = self._trees(solid)
            first = int(np.bincount(part).argmax())
            if (grid := Grid(self.job.grid.tiling, solid & (part == first))).count < LEAST_CARVED:
                return
            self.carvings -= 1
            yield stated(1)
            for step in self.carver(replace(self.job, grid=grid, start=first, goal=first)):
                if step[0] < PROGRESS:
                    self.is_open[step[2]] = step[0] not in (CLOSE, CLOSE_ALL)
                yield step

    def _join(self) -> Generator[Any, None, list[int]]:
        """Open the cheapest gates between the separate trees. Returns them: none, once there is one tree."""
        tree = self._trees(self.is_open[:-1])
        lasting = np.bincount(tree) > STUB
        lasting[tree[sorted(self.kept)]] = True
        yield from self._close(self.is_open[:-1] & ~lasting[tree])
        if np.array_equal(cells := where(self.is_open), where(tree == tree[self.job.start])):
            return []
        distance = finish(distances(self.table, cells))
        homeward = downhill(self.table, distance)
        owner, gates = tree[roots(homeward)], np.stack(edges(self.table), axis=1)
        gates = gates[owner[gates[:, 0]] != owner[gates[:, 1]]]
        cuts_route = (self.on_route[self.table].sum(axis=1) > 1) & ~self.is_open[:-1]  # and so shortens it
        cost = (2 * self._touching() + distance + 3 * self.tries + 12 * cuts_route)[gates].sum(axis=1)
        gates = gates[np.argsort(cost + self.job.rng.words(len(gates)) % 3, kind="stable")]

        group, opened = tree.data, list[int]()
        for (near, far), (one, other) in zip(gates.tolist(), owner[gates].tolist(), strict=True):
            if find(group, one) != find(group, other):
                for cell in (*_way(near, homeward)[::-1], *_way(far, homeward)):
                    yield from self._force(cell, lambda each: find(group, each))
                    for beside in self._open_beside(cell):
                        group[find(group, beside)] = find(group, cell)
                    self.tries[cell] += 1
                opened += near, far
        return opened

    def _force(self, cell: int, tree_of: Callable[[int], int]) -> Iterator[Step]:
        """Open a cell, and close all but one of its neighbours in each tree: the most needed stays."""
        ends, seen, spare = (self.job.start, self.job.goal), set(), []

        def need(each: int) -> tuple[bool, bool, int]:
            branches = len(self._open_beside(each)) + 3 * int(self.on_route[each] and self.tries[cell] < 2)
            return each in ends, each in self.kept, branches + self.job.rng.below(3)

        for each in sorted(self._open_beside(cell), key=need, reverse=True):
            spare += [each] * (tree_of(each) in seen)
            seen.add(tree_of(each))
        if not self.is_open[cell] and not any(each in ends for each in spare):
            self.is_open[spare], self.is_open[cell] = False, True
            yield from ((CLOSE, each, each) for each in spare)
            yield CARVE, cell, cell

    def _grow(self, blocks: list[int], first: int = 1) -> Iterator[Step]:
        """Tunnel on by the growth rule. With `first` at 0, the first block needs no open neighbour."""
        while blocks:
            cell = blocks.pop()
            if cell != NONE and not self.is_open[cell] and len(self._open_beside(cell)) == first:
                self.is_open[cell], first, beside = True, 1, list(self.around(cell))
                blocks += [self.job.rng.take(beside) for _ in range(len(beside))]
                yield CARVE, cell, cell

    def _close(self, these: Bools) -> Steps:
        if len(cells := where(these)):
            self.is_open[cells] = False
            yield CLOSE_ALL, cells, cells

    def _open_beside(self, cell: int) -> list[int]:
        return [each for each in self.around(cell) if self.is_open[each]]

    def _touching(self) -> Ints:
        """For each block, its open neighbours; 0 for an open cell."""
        count: Ints = self.is_open[self.table].sum(axis=1, dtype=np.int32) * ~self.is_open[:-1]
        return count

    def _solid(self) -> Bools:
        solid: Bools = self.job.grid.exists & ~self.is_open[:-1] & (self._touching() == 0)
        return solid

    def _trees(self, cells: Bools) -> Ints:
        return components(restricted(self.table, cells))


def _way(cell: int, homeward: Ints) -> list[int]:
    """The cells from here to, but without, its home."""
    way = []
    while (nearer := int(homeward[cell])) != cell:
        way.append(cell)
        cell = nearer
    return way
