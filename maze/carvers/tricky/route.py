"""A winding route with room on both its sides.

The grid is parted into districts, each round a post. The route visits most of the posts, and between two of
them it keeps to their two districts. So it spreads over any grid, and seldom brushes past itself.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import isqrt

import numpy as np

from maze.base.arrays import Ints
from maze.base.graph import NONE, distances, downhill, edges, roots
from maze.base.work import Work, span
from maze.carvers.carver import Job
from maze.grids.grid import SPOTS_PER_UNIT

LEAN = 45  # percent of the steps that head for the next post
SEARCHES = 3
DARTS = 12  # cells drawn for each post
MIDDLE = 60  # percent of a square's side. Within this, any cell is as good a post as another.


@dataclass(frozen=True)
class Winding:
    visited: int  # percent of the districts
    turning: int  # percent of the steps that avoid going straight on, so that the route bends as decoys do


class Compass:
    """Straight distances between cells, in whole numbers."""

    def __init__(self, job: Job) -> None:
        self.rng = job.rng
        spots = job.grid.tiling.spots(job.grid.tiling.all_cells())
        self.x, self.y = spots[:, 0].astype(np.int32), spots[:, 1].astype(np.int32)
        self._x, self._y = self.x.data, self.y.data

    def gap(self, one: int, other: int) -> int:
        return isqrt((self._x[one] - self._x[other]) ** 2 + (self._y[one] - self._y[other]) ** 2)

    def leaning(self, here: int, options: list[int], toward: int, percent: int) -> list[int]:
        """So often, only the options that lead nearer. Taking the very nearest would rule straight lines."""
        if len(options) == 1 or self.rng.below(100) >= percent:
            return options
        gap = self.gap(here, toward)
        return [cell for cell in options if self.gap(cell, toward) < gap] or options


def winding_walk(job: Job, compass: Compass, winding: Winding) -> Work[list[int]]:
    """From the start to the goal, and it may cross itself."""
    if job.start == job.goal:
        return [job.start]
    table, posts = job.grid.table, _posts(job, compass)
    districts = roots(downhill(table, (yield from span(distances(table, posts), 0, 0.5))))
    tour = _tour(_borders(table, districts, posts), job, len(posts) * winding.visited // 100)
    around, district, walk = job.grid.around, np.append(districts, np.int32(NONE)).data, [job.start]
    for done, ends in enumerate(pairwise(tour)):
        leg, seen = [walk.pop()], {ends[0]}
        while leg[-1] != ends[1]:
            if options := [cell for cell in around(leg[-1]) if district[cell] in ends and cell not in seen]:
                if len(leg) > 1 and job.rng.below(100) < winding.turning:
                    straight = 2 * compass.gap(leg[-2], leg[-1]) - SPOTS_PER_UNIT // 8
                    options = [cell for cell in options if compass.gap(leg[-2], cell) < straight] or options
                options = compass.leaning(leg[-1], options, ends[1], LEAN)
                leg.append(ends[1] if ends[1] in options else job.rng.pick(options))
                seen.add(leg[-1])
            else:
                leg.pop()
        walk += leg
        yield 0.5 + done / len(tour) / 2
    return walk


def _posts(job: Job, compass: Compass) -> list[int]:
    """The endpoints, and a cell near the middle of each other square of a coarse mesh."""
    area = isqrt(job.grid.count) + 6  # of a district: a larger maze has more of them, and larger ones
    drawn = job.grid.cells()[job.rng.words(DARTS * job.grid.count // area + 1) % np.uint32(job.grid.count)]
    cells, pitch = np.append([job.start, job.goal], drawn), isqrt(area * SPOTS_PER_UNIT**2)
    squares, off_middle = [], np.zeros(len(cells), dtype=np.int64)
    for along in (compass.x, compass.y):
        low, high = int(along[job.grid.exists].min()), int(along[job.grid.exists].max())
        extent = high - low + 1
        count = max(1, (2 * extent + pitch) // (2 * pitch))
        square, within = np.divmod((along[cells] - low).astype(np.int64) * count, extent)
        squares.append(square.tolist())
        off_middle = np.maximum(off_middle, np.abs(200 * within // extent - 100))
    off_middle[:2] = 0
    posts: dict[tuple[int, int], int] = {}
    for index in np.argsort(np.maximum(off_middle, MIDDLE), kind="stable").tolist():
        posts.setdefault((squares[0][index], squares[1][index]), int(cells[index]))
    return list(dict.fromkeys([job.start, job.goal, *posts.values()]))


def _borders(table: Ints, districts: Ints, posts: list[int]) -> dict[int, list[int]]:
    """For each post, those of the districts beside its own."""
    ones, others = (districts[cells] for cells in edges(table))
    apart = ones != others
    beside: dict[int, list[int]] = {post: [] for post in posts}
    for one, other in zip(ones[apart].tolist(), others[apart].tolist(), strict=True):
        beside[one].append(other)  # once for each door, so that a long border is the likelier to be crossed
        beside[other].append(one)
    return beside


def _tour(beside: dict[int, list[int]], job: Job, aim: int) -> list[int]:
    """Search the districts depth first, for the trail to the goal whose length is nearest the aim."""
    start, goal, best = job.start, job.goal, list[int]()
    for _ in range(SEARCHES):
        trail, seen = [start], {start, goal}
        while trail:
            if goal in beside[trail[-1]] and (not best or abs(len(trail) - aim) < abs(len(best) - aim)):
                best = trail.copy()
            if options := [post for post in beside[trail[-1]] if post not in seen]:
                trail.append(job.rng.pick(options))
                seen.add(trail[-1])
            else:
                trail.pop()
    return [*best, goal]
