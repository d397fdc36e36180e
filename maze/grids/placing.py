"""Place both endpoints together, since each can depend on the other and on the passages."""

from collections.abc import Callable

import numpy as np

from maze.base.arrays import Ints, where
from maze.base.graph import NONE, components, distances
from maze.base.rng import Rng
from maze.base.work import Work
from maze.grids.endpoints import Endpoint, locate
from maze.grids.grid import Grid

Ends = tuple[int, int]


def place(
    grid: Grid, table: Callable[[], Ints], start: Endpoint, goal: Endpoint, seed: str, anchor: int = NONE
) -> Work[Ends]:
    """The cells of two endpoints. `farthest` is measured through the table; for both, first from `anchor`."""

    def farthest(cell: int) -> Work[int]:
        return int((yield from distances(table(), [cell])).argmax())

    if start == goal == "farthest":
        first = yield from farthest(int(grid.exists.argmax()) if anchor == NONE else anchor)
        return first, (yield from farthest(first))
    if start == "farthest":
        last = locate(grid, "goal", goal, seed)
        return (yield from farthest(last)), last
    if goal == "farthest":
        first = locate(grid, "start", start, seed)
        return first, (yield from farthest(first))
    fixed_goal = NONE if goal == "edge" else locate(grid, "goal", goal, seed)
    first = locate(grid, "start", start, seed, avoid=fixed_goal)
    return first, locate(grid, "goal", goal, seed, avoid=first)


def place_among_parts(
    grid: Grid, ways: Callable[[], Ints], start: Endpoint, goal: Endpoint, seed: str, anchor: int
) -> Work[Ends]:
    """As `place`, in a finished maze, where a cell may be closed or cut off from the rest."""
    if start == goal == "farthest":
        anchor = yield from _in_longest_part(ways(), anchor)
    elif "edge" in (start, goal):
        start, goal = yield from _reachable_edges(grid, ways(), {"start": start, "goal": goal}, seed)
    return (yield from place(grid, ways, start, goal, seed, anchor))


def _in_longest_part(ways: Ints, anchor: int) -> Work[int]:
    """A cell of the part with the longest path: the anchor, if it is one. All parts are swept at once."""
    part = components(ways)
    outward = yield from distances(ways, where(part == np.arange(len(part), dtype=np.int32)))
    order = np.lexsort((outward, part)).astype(np.int32)
    far_ends = order[np.diff(part[order], append=np.int32(NONE)) != 0]
    back = yield from distances(ways, far_ends)
    return anchor if back[part == part[anchor]].max() == back.max() else int(back.argmax())


def _reachable_edges(grid: Grid, ways: Ints, ends: dict[str, Endpoint], seed: str) -> Work[list[Endpoint]]:
    """Each `edge` as a cell that is joined to the other endpoint, or else lies in the largest part."""
    drawn = yield from place(grid, lambda: ways, ends["start"], ends["goal"], seed)
    cells, part = dict(zip(ends, drawn, strict=True)), components(ways)
    sizes = np.bincount(part)
    fixed = (int(part[cells[role]]) for role in ends if ends[role] not in ("edge", "farthest"))
    home = next((each for each in fixed if sizes[each] > 1), int(sizes.argmax()))
    for role, other in (("start", "goal"), ("goal", "start")):
        if ends[role] == "edge" and part[cells[role]] != home and sizes[home] > 1:
            choices = where(part == home)
            choices = choices[choices != cells[other]]
            # Where a closed border leaves no such cell on the edge itself, those nearest to it serve.
            depths = (yield from distances(grid.table, grid.border()))[choices]
            choices = choices[depths == depths.min()]
            cells[role] = int(choices[Rng(seed, role).below(len(choices))])
    return [grid.tiling.position(cells[role]) if end == "edge" else end for role, end in ends.items()]
