"""Where every reader of a square maze ends: from blocked tiles and marks to a Maze with its endpoints."""

from dataclasses import replace

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints
from maze.base.errors import MazeError
from maze.base.graph import NONE, distances
from maze.base.limits import MAX_READ_CELLS
from maze.base.work import finish
from maze.grids import Grid, Position, tiling_of
from maze.grids.endpoints import endpoint_text, locate
from maze.grids.periodic import EAST, SOUTH
from maze.model.cells import codes_of
from maze.model.maze import Maze

BLOCKED_START = (
    "Nothing marks the start, and the corner is a block: name the start (--start) or the wall (--wall)."
)
Choice = tuple[int, str]  # a cell, and why it is an endpoint


def check_size(rows: int, cols: int) -> None:
    if rows * cols > MAX_READ_CELLS:
        raise MazeError(f"The grid has {rows * cols:,} cells, and the limit is {MAX_READ_CELLS:,}.")
    if rows < 1 or cols < 1:
        raise MazeError("The grid has no cells.")


def maze_of_tiles(
    kind: str, blocked: Bools, notes: list[str], start: Position | None = None, goals: Ints | None = None
) -> Maze:
    """The maze whose `to_array` is `blocked`. `goals` has a row and a column for each marked goal."""
    codes = _room_codes(blocked) if kind == "wall" else codes_of(~blocked, {})
    grid = Grid(tiling_of("square", *codes.shape))
    maze = Maze("wall" if kind == "wall" else "block", grid, codes.ravel(), 0, 0)
    ends, why = implied_endpoints(blocked)
    marked_goals = np.zeros((0, 2), dtype=np.int32) if goals is None else goals
    if (start is None) == bool(len(marked_goals)) and len(gaps := border_gaps(blocked) or []) == 1:
        mark = np.array(start or marked_goals[0]) * (2 if kind == "wall" else 1) + (kind == "wall")
        if abs(mark - gaps[0]).sum() > (kind == "wall"):  # the gap is not the mark's own way in
            ends, why = gaps * 2, "a gap in the border"
    if kind == "wall":
        ends = [(min(row // 2, grid.rows - 1), min(col // 2, grid.cols - 1)) for row, col in ends]
    first, last = ((row * grid.cols + col, why) for row, col in ends)
    if start is not None:
        marked = locate(grid, "start", start, "")
        first, last = (marked, "marked"), first if marked == last[0] else last
    elif [list(ends[0])] == marked_goals[:2].tolist():
        first = last
    if len(marked_goals):
        last = _nearest_goal(maze, first[0], marked_goals)
    said = [f"{endpoint_text(grid.tiling.position(cell))} ({why})" for cell, why in (first, last)]
    note = f"The start is {said[0]} and the goal is {said[1]}."
    doubts = [BLOCKED_START] if start is None and not maze.is_open[first[0]] else []
    return replace(maze, start_cell=first[0], goal_cell=last[0], notes=(*notes, note, *doubts))


def tiles_of_walls(north: Bools, east: Bools, south: Bools, west: Bools) -> Bools:
    """The blocked tiles of rooms that each name their walls. A wall that either side names is there."""
    tiles = np.ones((2 * len(north) + 1, 2 * north.shape[1] + 1), dtype=np.bool_)
    tiles[1::2] = tiles[:, 1::2] = False
    tiles[:-1:2, 1::2], tiles[1::2, :-1:2] = north, west
    tiles[2::2, 1::2] |= south
    tiles[1::2, 2::2] |= east
    return tiles


def implied_endpoints(blocked: Bools) -> tuple[list[Position], str]:
    """The two tiles that an unmarked maze runs between, and why."""
    gaps = border_gaps(blocked)
    if gaps is not None and len(gaps) == 2:
        return sorted(gaps), "a gap in the border"
    if gaps == [] and not blocked.all():
        rows, cols = (np.flatnonzero(~blocked.all(axis=axis)).tolist() for axis in (1, 0))
        return [(rows[0], cols[0]), (rows[-1], cols[-1])], "a corner inside the border"
    return [(0, 0), (blocked.shape[0] - 1, blocked.shape[1] - 1)], "a corner"


def border_gaps(blocked: Bools) -> list[Position] | None:
    """The middle of each opening in the border; None where the edge is too open to be a border."""
    rows, cols = blocked.shape
    if min(rows, cols) < 3 or not blocked[:: rows - 1, :: cols - 1].all():
        return None

    def middles(side: Bools) -> list[int]:
        changes = np.flatnonzero(side[1:] != side[:-1])
        return list(((changes[::2] + changes[1::2] + 1) // 2).tolist())

    across = [(row, col) for row in (0, rows - 1) for col in middles(blocked[row])]
    return across + [(row, col) for col in (0, cols - 1) for row in middles(blocked[:, col])]


def fits_walls(blocked: Bools) -> bool:
    """Whether these can be a wall maze's tiles: a post at every corner, and no passage into a closed room."""
    rows, cols = blocked.shape
    if min(rows, cols) < 3 or rows % 2 == 0 or cols % 2 == 0 or not blocked[::2, ::2].all():
        return False
    sides = blocked[:-1:2, 1::2] & blocked[2::2, 1::2] & blocked[1::2, :-1:2] & blocked[1::2, 2::2]
    return not (blocked[1::2, 1::2] & ~sides).any()


def _room_codes(blocked: Bools) -> Bytes:
    rooms = ~blocked[1::2, 1::2]
    east, south = np.zeros_like(rooms), np.zeros_like(rooms)
    east[:, :-1] = rooms[:, :-1] & rooms[:, 1:] & ~blocked[1::2, 2:-1:2]
    south[:-1] = rooms[:-1] & rooms[1:] & ~blocked[2:-1:2, 1::2]
    return codes_of(rooms, {EAST: east, SOUTH: south})


def _nearest_goal(maze: Maze, start: int, goals: Ints) -> Choice:
    if len(goals) == 1:
        return locate(maze.grid, "goal", (int(goals[0, 0]), int(goals[0, 1])), ""), "marked"
    cells = goals[:, 0] * maze.cols + goals[:, 1]
    moves = finish(distances(maze.ways, [start]))[cells]
    nearest = np.where(moves == NONE, np.int32(maze.grid.size), moves).argmin()
    return int(cells[nearest]), f"the nearest of {len(cells):,} marked"
