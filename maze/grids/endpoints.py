"""Starts and goals: from what a user writes to a cell of the grid."""

import operator
import re

import numpy as np

from maze.base.errors import MazeError, either, quoted
from maze.base.graph import NONE
from maze.base.rng import Rng
from maze.grids.grid import Grid
from maze.grids.tiling import Position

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
        text = value.strip().lower()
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
    raise MazeError(f"The {role} must be a cell such as 3,7 or one of {either(NAMES)}, not {quoted(value)}.")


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
        raise MazeError(
            f"The {role} {endpoint_text(endpoint)} is outside the grid, {_reach(grid, endpoint)}."
        )
    if not grid.exists[cell]:
        raise MazeError(f"The {role} {endpoint_text(endpoint)} is outside the mask.")
    return cell


def _reach(grid: Grid, position: Position) -> str:
    tiling = grid.tiling
    if tiling.name != "polar":
        return f"which runs from 0,0 to {grid.rows - 1},{grid.cols - 1}"
    if (first := tiling.cell_at(position[0], 0)) is None:
        return f"whose rings run from 0 to {grid.rows - 1}"
    following = tiling.cell_at(position[0] + 1, 0) or grid.size
    return f"whose ring {position[0]} runs from 0 to {following - first - 1}"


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
