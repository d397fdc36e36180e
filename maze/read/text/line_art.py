"""Wall mazes drawn with lines: `+--+`, micromouse `o---o`, box-drawing characters, and `|_|`."""

import re
import unicodedata
from itertools import pairwise
from math import gcd

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import MazeError, Message
from maze.model.maze import Maze
from maze.read.hints import Hints
from maze.read.text.characters import (
    ARROWS,
    GOAL,
    GROUND,
    START,
    WALL,
    counts_of,
    marked_maze,
    marks_among,
    roles_of,
)
from maze.read.text.rows import FoundRows, TextLine
from maze.read.text.splitting import dedented
from maze.read.tiles import check_size

POST, ACROSS, DOWN = b"+-|"
_STROKES = (
    dict.fromkeys(map(chr, range(ord("─"), ord("╿") + 1)), POST)
    | dict.fromkeys("-=─━═–—", ACROSS)
    | dict.fromkeys("|│┃║", DOWN)
    | {"+": POST}
)
_TRAILS = f" .*oOxX@•·●○{ARROWS}"
_TOP = re.compile(r"([+oO.])[-=–— A-Za-z]+\1[-=–—+oO. A-Za-z]*|[┌╔┏╭╷╶][─-╿ A-Za-z]+")


def is_drawing(rows: list[TextLine]) -> bool:
    top = rows[0].text.strip()[:200]
    if len(rows) < 2 or len(top) < 3:
        return False
    has_sides = any(side in text for _, text in rows[1:4] for side in "|│┃║")
    is_one_corridor = "-" in top and not rows[1].text.strip(" \tSGEsge")
    return (has_sides or is_one_corridor) and (bool(_TOP.fullmatch(top)) or _is_underscored(rows))


def could_be_drawing(rows: list[TextLine]) -> bool:
    """Whether it begins like one whose corner is open, or that has no posts."""
    has_sides = any(side in text for _, text in rows[1:4] for side in "|│┃║")
    return has_sides and set(rows[0].text[:200]) <= {*_STROKES, *_TRAILS, *"SGEsge"}


def maze_of_drawing(found: FoundRows, hints: Hints) -> Maze:
    rows = dedented(found.rows)
    rows = _with_posts(rows) if _is_underscored(rows) else _stretched(rows) or rows
    width = max(len(text) for _, text in rows)
    check_size(len(rows), -(-width // 4))
    rows = [TextLine(number, text.ljust(width)) for number, text in rows]
    roles = _roles(rows, hints)
    tall, wide = _pitch(roles, rows)
    _check_strokes(roles, rows, tall, wide)

    height, breadth = len(rows) // tall, width // wide
    tiles = np.full((2 * height + 1, 2 * breadth + 1), WALL, dtype=np.uint8)
    tiles[::2, 1::2] = np.where(roles[::tall, 1::wide] == ACROSS, WALL, GROUND)
    tiles[1::2, ::2] = np.where(roles[1::tall, ::wide] == DOWN, WALL, GROUND)
    rooms = tiles[1::2, 1::2]
    rooms[:] = GROUND
    for role in (WALL, GOAL, START):
        down, across = np.nonzero(roles == role)  # a mark in a gap of the border goes to the room behind it
        rooms[np.minimum(down // tall, height - 1), np.minimum(across // wide, breadth - 1)] = role
    note = Message("read-cells", kind="wall", rows=height, cols=breadth, how=Message("meaning-lines"))
    return marked_maze("wall", tiles, rooms, rows[1::tall], found.caption, [*found.notes, note])


def _is_underscored(rows: list[TextLine]) -> bool:
    return "_" in rows[0].text and not any(text.strip("_|. \t") for _, text in rows)


def _with_posts(rows: list[TextLine]) -> list[TextLine]:
    """Redraw `|_|`, where one line holds both a row of rooms and the walls below it."""
    width = max(len(text) for _, text in rows) | 1
    check_size(len(rows), width // 2)
    drawn = []
    for number, text in rows:
        padded = text.ljust(width)
        if "|" in padded[1::2]:
            raise MazeError("drawing-bar-out-of-step", line=number)
        drawn.append(TextLine(number, re.sub("[_.]", " ", padded)))
        drawn.append(TextLine(number, "+" + "+".join(padded[1::2].replace("_", "-")) + "+"))
    return drawn[1:]


def _stretched(rows: list[TextLine]) -> list[TextLine] | None:
    """Redraw boxes with no line between two rows of corners, where only a corner's arms show the walls."""
    symbols = set().union(*(text for _, text in rows))
    if len(rows) < 2 or not all(symbol == " " or "─" <= symbol <= "╿" for symbol in symbols):
        return None
    names = {symbol: unicodedata.name(symbol) for symbol in symbols}
    down, up = (
        {ord(s): "|" if re.search(f" ({way}|VERTICAL)", name) else " " for s, name in names.items()}
        for way in ("DOWN", "UP")
    )
    is_joined = all(
        a.text.translate(down).rstrip() == b.text.translate(up).rstrip() for a, b in pairwise(rows)
    )
    if not is_joined or not any(text.strip(" │┃║") for _, text in rows[1::2]):
        return None
    across = str.maketrans("│┃║", "+++")
    pairs = [(TextLine(n, text.translate(across)), TextLine(n, text.translate(down))) for n, text in rows]
    return [line for pair in pairs for line in pair][:-1]


def _roles(rows: list[TextLine], hints: Hints) -> Bytes:
    counts = counts_of(rows)
    symbols, marks = counts.keys(), marks_among(counts, hints, {*_STROKES, *" #"})
    legend = dict.fromkeys(_TRAILS, GROUND) | {"#": WALL} | marks | _STROKES
    if (post := rows[0].text.strip()[0]) in "oO." and post not in marks:
        legend[post] = POST
    for number, text in rows if symbols - legend.keys() else ():
        if odd := set(text) - legend.keys():
            raise MazeError("drawing-odd-symbol", line=number, symbol=min(odd))
    return roles_of(rows, legend)


def _pitch(roles: Bytes, rows: list[TextLine]) -> tuple[int, int]:
    """The lines and the characters from one wall to the next."""
    tall = wide = 0
    for index, line in enumerate(roles):
        if ACROSS in line or POST in line:
            tall = gcd(tall, index)
        upright = np.flatnonzero((line == DOWN) | (line == POST))
        wide = gcd(wide, int(np.gcd.reduce(upright, initial=0)))
        if 1 in (tall, wide):
            raise MazeError("drawing-wall-out-of-step", line=rows[index].number)
    if not tall or not wide or (len(rows) - 1) % tall:
        raise MazeError("drawing-no-bottom", line=rows[-1].number)
    return tall, wide


def _check_strokes(roles: Bytes, rows: list[TextLine], tall: int, wide: int) -> None:
    """Refuse a wall that is drawn in part, and anything past the right-hand wall."""
    if extra := (roles.shape[1] - 1) % wide:
        index = int((roles[:, -extra:] != GROUND).any(axis=1).argmax())
        raise MazeError("drawing-past-wall", line=rows[index].number)
    spans = (roles[::tall, :-1] == ACROSS).reshape(len(rows) // tall + 1, -1, wide)[:, :, 1:]
    partial = (spans.any(axis=2) & ~spans.all(axis=2)).any(axis=1)
    if partial.any():
        raise MazeError("drawing-half-wall", line=rows[tall * int(partial.argmax())].number)
