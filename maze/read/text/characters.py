"""Grids with a character for each tile: `#` and `.`, 0 and 1, and MovingAI maps."""

import re
from dataclasses import replace

import numpy as np

from maze.base import values
from maze.base.arrays import Bytes
from maze.base.errors import MazeError, counted, quoted
from maze.model.maze import Maze
from maze.model.recipe import KINDS
from maze.read.hints import Hints
from maze.read.sense import is_inverted
from maze.read.text.find_rows import inside_fence, lines_of, without_rules
from maze.read.text.legend import SOLIDS, described, legend_of, marked_maze, roles_of, stated_cell
from maze.read.text.line import Line
from maze.read.text.marks import GOAL, GROUND, START, WALL, Legend
from maze.read.tiles import border_gaps, check_size, fits_walls, maze_of_tiles

MOVING_AI = re.compile(
    r"^\s{0,99}type[ \t]+\w+\s+(height|width)[ \t]+([0-9]{1,9})\s+(?:height|width)[ \t]+([0-9]{1,9})\s+map\b",
    re.IGNORECASE | re.MULTILINE,
)
_FEWEST_WALLS = 0.25  # of the cells; with fewer, columns may be alike by chance
_TERRAIN = dict.fromkeys(".GS", GROUND) | dict.fromkeys("@OTW", WALL)  # S is swamp and G is ground


def maze_of_cells(rows: list[Line], hints: Hints, caption: dict[str, str], notes: list[str]) -> Maze:
    """The maze of equally long rows."""
    wall = hints.wall or caption.get("wall")
    legend = legend_of(rows, replace(hints, wall=wall))
    if hints.wall and WALL not in legend.values() and list(legend.values()).count(GROUND) > 1:
        raise MazeError(
            f"The wall character {quoted(wall)} does not appear in the grid: name another (--wall)."
        )
    if not wall and not caption.get("kind") and (other := _other_reading(rows, legend, caption)):
        usual = "".join(symbol for symbol in legend if legend[symbol] == WALL)
        notes = [
            *notes,
            f"With {quoted(usual)} as wall this is no maze. If that was meant, name it (--wall).",
        ]
        legend = other
    tiles = roles_of(rows, legend)
    if not caption:
        tiles = _single_width(tiles, legend.get("█") == WALL and " " in legend)
    is_numbered = legend.get("2") == START and legend.get("3") == GOAL
    likely_kind = "wall" if is_numbered and numbered_as_walls(tiles) else "block"
    kind = values.choice("kind", caption.get("kind", likely_kind), KINDS)
    if kind == "wall" and not fits_walls(tiles == WALL):
        raise MazeError("The file says kind=wall, but its tiles are not rooms with walls between them.")
    marks, lines = (tiles[1::2, 1::2], rows[1::2]) if kind == "wall" else (tiles, rows)
    notes = [*notes, f"Read a {kind} maze of {len(marks):,} x {marks.shape[1]:,}: {described(legend)}."]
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


def _single_width(tiles: Bytes, is_customary: bool) -> Bytes:
    """Terminal programs print every cell two or three times, to make it square."""
    blocked = tiles == WALL
    if not is_customary and (min(len(tiles), tiles.shape[1] // 2) < 3 or blocked.mean() < _FEWEST_WALLS):
        return tiles
    for times in (2, 3):
        if tiles.shape[1] % times == 0:
            cells, walls = (each.reshape(len(tiles), -1, times) for each in (tiles, blocked))
            if (walls == walls[..., :1]).all():
                return np.asarray(cells.max(axis=2))  # a mark outranks the ground beside it
    return tiles


def _other_reading(rows: list[Line], legend: Legend, caption: dict[str, str]) -> Legend | None:
    """The legend with wall and ground swapped, if only that makes a maze. Many programs have 1 for open."""
    plain = {symbol: role for symbol, role in legend.items() if role in (WALL, GROUND)}
    if sorted(plain.values()) != [WALL, GROUND] or plain.keys() & set(f" {SOLIDS}"):
        return None
    other = legend | {symbol: WALL + GROUND - role for symbol, role in plain.items()}
    usual, swapped = roles_of(rows, legend), roles_of(rows, other)
    stated = [cell for role in ("start", "goal") if (cell := stated_cell(role, caption.get(role)))]
    return other if is_inverted(usual == WALL, swapped == WALL, stated) else None
