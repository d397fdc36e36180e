"""Mazes with a number for each room, whose four bits are its walls: hex digits, and micromouse files."""

import re
from collections.abc import Sequence
from itertools import groupby, permutations

import numpy as np

from maze.base.arrays import Bools, Bytes
from maze.base.errors import MazeError, Message
from maze.grids import Position
from maze.model.maze import Maze
from maze.read.text.rows import TextLine
from maze.read.tiles import check_size, maze_of_tiles, tiles_of_walls

MIN_CODES = 5  # different ones: a grid of blocks has fewer, even with its marks
_MOUSE_SIDES = {256: 16, 1024: 32}
_MOUSE_LINE = re.compile(r"\s*[0-9]{1,2}\s+[0-9]{1,2}(?:\s+[01]){4}\s*")
_HEX = re.compile(r"[0-9a-fA-F]{2,}")
_CODE = re.compile(r"(?:0x0?)?([0-9a-fA-F])|(1[0-5])")
_POINT = re.compile(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*")


def is_mouse_file(data: bytes) -> bool:
    return len(data) in _MOUSE_SIDES and max(data) < 16 and any(data)


def maze_of_mouse_file(data: bytes) -> Maze:
    """`.maz`: a byte for each room, column by column from the south-west."""
    side = _MOUSE_SIDES[len(data)]
    return _mouse_maze(np.frombuffer(data, dtype=np.uint8).reshape(side, side))


def maze_of_mouse_lines(lines: list[TextLine]) -> Maze | None:
    """`.num`: a line `x y N E S W` for each room."""
    rooms = [line.text.split() for line in lines[:10_000] if _MOUSE_LINE.fullmatch(line.text)]
    places = {(int(x), int(y)): int("".join(walls[::-1]), 2) for x, y, *walls in rooms}
    if len(places) < 9 or len(places) < 0.9 * len(lines):
        return None
    codes = np.zeros([1 + max(axis) for axis in zip(*places, strict=True)], dtype=np.uint8)
    for x, y in np.ndindex(codes.shape):
        if (x, y) not in places:
            raise MazeError("micromouse-room-missing", x=x, y=y)
        codes[x, y] = places[x, y]
    return _mouse_maze(codes)


def maze_of_code_lines(lines: list[TextLine], caption: dict[str, str]) -> Maze | None:
    """Rows of hex digits, or of numbers to 15. Two lines `x,y` below them are the start and the goal."""
    if len(set("".join(line.text[:200] for line in lines[:50])) & set("456789abcdefABCDEF")) < 2:
        return None
    runs = (list(run) for width, run in groupby(lines, lambda line: len(_codes(line.text))) if width > 1)
    rows = max(runs, key=lambda run: len(run) * len(_codes(run[0].text)), default=[])
    if len(rows) < 2:
        return None
    check_size(len(rows), len(_codes(rows[0].text)))
    codes = np.array([np.frombuffer(_codes(text), dtype=np.uint8) for _, text in rows])
    if np.count_nonzero(np.bincount(codes.ravel()) > 0) < MIN_CODES or codes.max() < 8:
        return None
    order = min(permutations(range(4)), key=lambda order: int(_clashes(_sides(codes[:64, :64], order)).sum()))
    sides = _sides(codes, order)
    if (clashes := _clashes(sides)).mean() > 0.2:
        return None
    if clashes.any():
        row, col = np.argwhere(clashes)[0]
        raise MazeError("codes-rooms-disagree", line=rows[row].number, room=col + 1)
    are_walls = sides[0][0].mean() + sides[3][:, 0].mean() > 1  # or else a bit is a way through
    north, east, south, west = (side == are_walls for side in sides)
    if min(south[-1].mean(), north[0].mean()) < 0.5:
        raise MazeError("codes-row-lost", first=rows[0].number, last=rows[-1].number)
    points = [f"{p[2]},{p[1]}" for n, text in lines if n > rows[-1].number and (p := _POINT.fullmatch(text))]
    ends = dict(zip(("start", "goal"), points, strict=True)) if len(points) == 2 else caption
    start, goal = (_cell(ends[role]) if role in ends else None for role in ("start", "goal"))
    bits = [f"{side}={1 << bit}" for side, bit in zip("NESW", order, strict=True)]
    meaning = Message("meaning-wall-bits" if are_walls else "meaning-door-bits", bits=bits)
    return _maze((north, east, south, west), meaning, start, [goal] if goal else [])


def _cell(text: str) -> Position | None:
    return (int(found[1]), int(found[2])) if (found := _POINT.fullmatch(text)) else None


def _codes(text: str) -> bytes:
    if _HEX.fullmatch(text := text.strip()):
        return bytes.fromhex("0" + "0".join(text))
    fields = [_CODE.fullmatch(field) for field in re.split(r"[\s,;]+", text.strip(",;"))]
    codes = [int(field[2]) if field[2] else int(field[1], 16) for field in fields if field]
    return bytes(codes) if len(codes) == len(fields) else b""


def _sides(codes: Bytes, order: Sequence[int]) -> list[Bools]:
    """North, east, south and west, given the bit of each."""
    return [(codes & np.uint8(1 << bit)) > 0 for bit in order]


def _clashes(sides: Sequence[Bools]) -> Bools:
    """The rooms that disagree with the one above or to the left. Only the right order of bits has none."""
    north, east, south, west = sides
    clashes = np.zeros_like(north)
    clashes[1:] |= north[1:] != south[:-1]
    clashes[:, 1:] |= west[:, 1:] != east[:, :-1]
    return clashes


def _mouse_maze(columns: Bytes) -> Maze:
    sides = _sides(columns.T[::-1], range(4))
    if _clashes(sides).mean() > 0.2:
        raise MazeError("micromouse-damaged")
    rows, cols = sides[0].shape
    centre = [(row, col) for row in {(rows - 1) // 2, rows // 2} for col in {(cols - 1) // 2, cols // 2}]
    return _maze(sides, Message("meaning-micromouse"), (rows - 1, 0), sorted(centre))


def _maze(sides: Sequence[Bools], meaning: str, start: Position | None, goals: list[Position]) -> Maze:
    rows, cols = sides[0].shape
    note = Message("read-cells", kind="wall", rows=rows, cols=cols, how=meaning)
    marked = np.array(goals, dtype=np.int32).reshape(-1, 2)
    return maze_of_tiles("wall", tiles_of_walls(*sides), [note], start, marked)
