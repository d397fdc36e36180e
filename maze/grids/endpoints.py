"""Starts and goals: from what a user writes to two cells, each of which can depend on the other."""

import operator
import re
from collections.abc import Callable

import numpy as np

from maze.base.arrays import Ints, where
from maze.base.errors import MazeError, terms
from maze.base.graph import NONE, components, distances
from maze.base.rng import Rng
from maze.base.values import plainly
from maze.base.work import Work
from maze.grids.grid import Grid, Position

Endpoint = Position | str

# How far down and across each place lies, in halves of the grid.
PLACES = {
    "top-left": (0, 0),
    "top-right": (0, 2),
    "bottom-left": (2, 0),
    "bottom-right": (2, 2),
    "center": (1, 1),
}
NAMES = (*PLACES, "edge", "farthest")
CELL = re.compile(r"\(?\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*\)?")


def parse_endpoint(role: str, value: object) -> Endpoint:
    """A name or a position, from text or a pair of whole numbers."""
    if isinstance(value, str):
        text = plainly(value).strip().lower()
        if text in NAMES:
            return text
        if match := CELL.fullmatch(text):
            return int(match[1]), int(match[2])
    elif isinstance(value, tuple | list | np.ndarray):
        try:
            row, col = map(operator.index, value)
            return parse_endpoint(role, f"{row},{col}")
        except (TypeError, ValueError):
            pass
    raise MazeError("endpoint-malformed", role=role, names=terms(NAMES), value=value)


def endpoint_text(endpoint: Endpoint) -> str:
    return endpoint if isinstance(endpoint, str) else f"{endpoint[0]},{endpoint[1]}"


def locate(grid: Grid, role: str, endpoint: Endpoint, seed: str, avoid: int = NONE) -> int:
    """The cell that an endpoint means. `farthest` needs passages, so it is not settled here."""
    if endpoint == "edge":
        border = grid.border()
        others = border[border != avoid] if len(border) > 1 else border
        return int(others[Rng(seed, role).below(len(others))])
    if isinstance(endpoint, str):
        return _nearest(grid, *PLACES[endpoint])
    cell = grid.tiling.cell_at(*endpoint)
    if cell is None:
        raise _outside(grid, role, endpoint)
    if not grid.exists[cell]:
        raise MazeError("endpoint-outside-mask", role=role, cell=endpoint_text(endpoint))
    return cell


def _outside(grid: Grid, role: str, position: Position) -> MazeError:
    tiling, cell, ring = grid.tiling, endpoint_text(position), position[0]
    if tiling.name != "polar":
        last = endpoint_text((grid.rows - 1, grid.cols - 1))
        return MazeError("endpoint-outside-grid", role=role, cell=cell, last=last)
    if (first := tiling.cell_at(ring, 0)) is None:
        return MazeError("endpoint-outside-rings", role=role, cell=cell, last=grid.rows - 1)
    following = tiling.cell_at(ring + 1, 0) or grid.size
    return MazeError("endpoint-outside-ring", role=role, cell=cell, ring=ring, last=following - first - 1)


def _nearest(grid: Grid, down: int, across: int) -> int:
    tiling = grid.tiling
    if tiling.name != "polar":
        row, col = min(down * grid.rows // 2, grid.rows - 1), min(across * grid.cols // 2, grid.cols - 1)
        if grid.exists[cell := row * grid.cols + col]:
            return cell
    far_x, far_y = tiling.far_spot()
    cells = grid.cells()
    x, y = tiling.spots(cells).T
    return int(cells[np.argmin((2 * x - across * far_x) ** 2 + (2 * y - down * far_y) ** 2)])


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
