"""Where every reader of a square maze ends: from tiles and marks to a Maze, if they make sense as one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints
from maze.base.errors import MazeError, Message
from maze.base.graph import NONE, distances, regions_of
from maze.base.limits import MAX_READ_CELLS
from maze.base.work import finish
from maze.grids import Grid, Position, tiling_of
from maze.grids.endpoints import endpoint_text, locate
from maze.grids.grid import EAST, NORTH, SOUTH, WEST
from maze.model.cells import codes_of
from maze.model.maze import Maze

BLOCKED_START = Message("start-is-block")
Choice = tuple[int, str]  # a cell, and why it is an endpoint


def check_size(rows: int, cols: int) -> None:
    if rows * cols > MAX_READ_CELLS:
        raise MazeError("grid-too-large", cells=rows * cols, limit=MAX_READ_CELLS)
    if rows < 1 or cols < 1:
        raise MazeError("grid-empty")


def maze_of_tiles(
    kind: str, blocked: Bools, notes: list[str], start: Position | None = None, goals: Ints | None = None
) -> Maze:
    """The maze whose `to_array` is `blocked`. `goals` has a row and a column for each marked goal."""
    codes = _room_codes(blocked) if kind == "wall" else codes_of(~blocked, {})
    grid = Grid(tiling_of("square", *codes.shape))
    maze = Maze("wall" if kind == "wall" else "block", grid, codes.ravel(), 0, 0)
    if kind == "wall":
        maze = replace(maze, doors=_doors(blocked, grid))
    ends, why = implied_endpoints(blocked)
    marked_goals = np.zeros((0, 2), dtype=np.int32) if goals is None else goals
    if (start is None) == bool(len(marked_goals)) and len(gaps := border_gaps(blocked) or []) == 1:
        mark = np.array(start or marked_goals[0]) * (2 if kind == "wall" else 1) + (kind == "wall")
        if abs(mark - gaps[0]).sum() > (kind == "wall"):  # the gap is not the mark's own way in
            ends, why = gaps * 2, Message("why-gap")
    if kind == "wall":
        ends = [(min(row // 2, grid.rows - 1), min(col // 2, grid.cols - 1)) for row, col in ends]
    first, last = ((row * grid.cols + col, why) for row, col in ends)
    if start is not None:
        marked = locate(grid, "start", start, "")
        first, last = (marked, Message("why-marked")), first if marked == last[0] else last
    elif [list(ends[0])] == marked_goals[:2].tolist():
        first = last
    if len(marked_goals):
        last = _nearest_goal(maze, first[0], marked_goals)
    cells = [endpoint_text(grid.tiling.position(cell)) for cell, _ in (first, last)]
    note = Message("read-endpoints", start=cells[0], start_why=first[1], goal=cells[1], goal_why=last[1])
    doubts = [BLOCKED_START] if start is None and not maze.is_open[first[0]] else []
    return replace(maze, start_cell=first[0], goal_cell=last[0], notes=(*notes, note, *doubts))


def cells_at(places: Iterable[Sequence[int]], maze: Maze) -> list[int]:
    """By row and column. One outside the grid becomes NONE, which `Maze.holding` refuses."""
    return [NONE if (cell := maze.grid.tiling.cell_at(*place)) is None else cell for place in places]


def _doors(blocked: Bools, grid: Grid) -> tuple[tuple[int, int], ...]:
    """The rooms that are open to the outside, and on which side."""
    cells = np.arange(grid.size).reshape(grid.rows, grid.cols)
    edges = (NORTH, np.s_[0, :]), (SOUTH, np.s_[-1, :]), (WEST, np.s_[:, 0]), (EAST, np.s_[:, -1])
    return tuple((cell, side) for side, edge in edges for cell in cells[edge][~blocked[edge][1::2]].tolist())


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
        return sorted(gaps), Message("why-gap")
    if gaps == [] and not blocked.all():
        rows, cols = (np.flatnonzero(~blocked.all(axis=axis)).tolist() for axis in (1, 0))
        return [(rows[0], cols[0]), (rows[-1], cols[-1])], Message("why-inner-corner")
    return [(0, 0), (blocked.shape[0] - 1, blocked.shape[1] - 1)], Message("why-corner")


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
        return locate(maze.grid, "goal", (int(goals[0, 0]), int(goals[0, 1])), ""), Message("why-marked")
    cells = goals[:, 0] * maze.cols + goals[:, 1]
    moves = finish(distances(maze.ways, [start]))[cells]
    nearest = np.where(moves == NONE, np.int32(maze.grid.size), moves).argmin()
    return int(cells[nearest]), Message("why-nearest", count=len(cells))


_MOST = 0.9
_FEW_CELLS = 12  # among so few, blocks join the endpoints by chance


def is_inverted(blocked: Bools, swapped: Bools, stated: Sequence[Position] = ()) -> bool:
    """Whether only with wall and ground swapped is there a proper border, or a way between the endpoints."""
    if is_bordered(blocked):
        return False
    is_marked, side = not np.array_equal(blocked, ~swapped), min(blocked.shape)
    # Round few cells a border may be chance, the more so where a mark makes one of its gaps.
    has_border = is_bordered(swapped) and (side >= 5 or (side > 2 + is_marked and border_gaps(swapped) != []))
    ends = [(row, col) for row, col in stated if row < len(blocked) and col < blocked.shape[1]]
    if not ends and not is_marked:
        ends = [(0, 0), (len(blocked) - 1, blocked.shape[1] - 1)]
    are_blocked = len(ends) == 2 and blocked.size > _FEW_CELLS and all(blocked[end] for end in ends)
    if swapped.all() or not (has_border or are_blocked):
        return False
    parts = regions_of(~swapped)
    if are_blocked:
        labels = parts.labels()
        return bool(labels[ends[0]] == labels[ends[1]])
    return bool(parts.areas.max() >= _MOST * parts.areas.sum())


def broad_share(flags: Bools) -> float:
    """The share of the tiles that begin a square of four. In a maze of blocks, few open ones do."""
    fours = flags[1:, 1:] & flags[1:, :-1] & flags[:-1, 1:] & flags[:-1, :-1]
    return int(np.count_nonzero(fours)) / max(1, int(np.count_nonzero(flags)))


def is_in_pieces(blocked: Bools) -> bool:
    """Whether no part of the open ground is even half of it."""
    areas = regions_of(~blocked).areas
    return bool(2 * areas.max(initial=0) <= areas.sum())


def is_bordered(blocked: Bools) -> bool:
    """Whether a wall runs all round, with no gap or with two."""
    gaps = border_gaps(blocked)
    ring = int(np.count_nonzero(~blocked)) - int(np.count_nonzero(~blocked[1:-1, 1:-1]))
    return gaps is not None and len(gaps) in (0, 2) and ring <= 2
