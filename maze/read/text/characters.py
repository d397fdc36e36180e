"""Grids with a character for each tile: `#` and `.`, 0 and 1, and MovingAI maps."""

import re

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Bytes
from maze.base.errors import MazeError, counted, quoted
from maze.model.maze import Maze
from maze.model.recipe import KINDS
from maze.read.text.find_rows import Line, inside_fence, lines_of, without_rules
from maze.read.text.legend import GOAL, GROUND, START, WALL, described, legend_of, marked_maze, roles_of
from maze.read.tiles import border_gaps, check_size, fits_walls, maze_of_tiles

MOVING_AI = re.compile(
    r"^\s{0,99}type[ \t]+\w+\s+(height|width)[ \t]+([0-9]{1,9})\s+(?:height|width)[ \t]+([0-9]{1,9})\s+map\b",
    re.IGNORECASE | re.MULTILINE,
)
_TERRAIN = dict.fromkeys(".GS", GROUND) | dict.fromkeys("@OTW", WALL)  # S is swamp and G is ground


def maze_of_cells(rows: list[Line], wall: str | None, caption: dict[str, str], notes: list[str]) -> Maze:
    """The maze of equally long rows."""
    legend = legend_of(rows, wall or caption.get("wall"))
    tiles = roles_of(rows, legend)
    if legend.get("█") == WALL and " " in legend:
        tiles = _single_width(tiles)
    is_numbered = "2" in legend and "3" in legend
    likely_kind = "wall" if is_numbered and numbered_as_walls(tiles) else "block"
    kind = values.choice("kind", caption.get("kind", likely_kind), KINDS)
    if kind == "wall" and not fits_walls(tiles == WALL):
        raise MazeError("The file says kind=wall, but its tiles are not rooms with walls between them.")
    marks, lines = (tiles[1::2, 1::2], rows[1::2]) if kind == "wall" else (tiles, rows)
    notes = [*notes, f"Read a {kind} maze of {len(marks):,} x {marks.shape[1]:,}: {described(legend)}."]
    if not wall and legend.keys() == {"0", "1"} and _seems_inverted(tiles == WALL):
        notes.append("The border suggests that 0 is the wall: if so, name it (--wall 0).")
    if wall and WALL not in legend.values():
        notes.append(f"The wall character {quoted(wall)} does not appear in the grid.")
    return marked_maze(kind, tiles, marks, lines, caption, notes)


def numbered_as_walls(tiles: Bytes) -> bool:
    """Whether tiles are a wall maze's as CSV holds it: a closed border, with both marks in rooms."""
    rooms, blocked = tiles[1::2, 1::2], tiles == WALL
    return START in rooms and GOAL in rooms and fits_walls(blocked) and border_gaps(blocked) == []


def maze_of_moving_ai(text: str, header: re.Match[str], wall: str | None) -> Maze:
    first, second = int(header[2]), int(header[3])
    height, width = (first, second) if header[1].lower() == "height" else (second, first)
    check_size(height, width)
    header_end = text.count("\n", 0, header.end()) + 1
    rows = [Line(n, row.strip().upper()) for n, row in inside_fence(lines_of(text)) if n > header_end]
    rows = without_rules(rows, wall) if len(rows) > height else rows
    if len(rows) != height:
        raise MazeError(f"The map's header says {counted(height, 'row')}, but it has {len(rows):,}.")
    legend = {}
    for number, row in rows:
        if len(row) != width:
            raise MazeError(
                f"Line {number} has {counted(len(row), 'cell')}, not {width:,} as the header says."
            )
        for symbol in sorted(set(row)):
            if not wall and symbol not in _TERRAIN:
                raise MazeError(f"Line {number} has {quoted(symbol)}, which is no MovingAI terrain.")
            legend[symbol] = (WALL if symbol in wall.upper() else GROUND) if wall else _TERRAIN[symbol]
    note = f"Read a MovingAI map of {height:,} x {width:,}, with no diagonal moves: {described(legend)}."
    return maze_of_tiles("block", roles_of(rows, legend) == WALL, [note])


def _single_width(tiles: Bytes) -> Bytes:
    """Terminal programs print every cell twice, to make it square."""
    left, right = tiles[:, ::2], tiles[:, 1::2]
    if left.shape != right.shape or not np.array_equal(left == WALL, right == WALL):
        return tiles
    return np.where(left == GROUND, right, left)


def _seems_inverted(blocked: Bools) -> bool:
    """Whether swapping wall and open would give a proper border, or free both corners."""
    if (gaps := border_gaps(blocked)) is not None and len(gaps) <= 2:
        return False
    ring = int(blocked.sum()) - int(blocked[1:-1, 1:-1].sum())
    return bool(blocked[0, 0] and blocked[-1, -1]) or (border_gaps(~blocked) is not None and ring <= 2)
