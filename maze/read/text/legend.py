"""Decide what each character of a grid stands for, and say so."""

from collections.abc import Collection, Iterable

import numpy as np

from maze.base.arrays import Bytes, Ints
from maze.base.errors import MazeError, quoted
from maze.grids import Position
from maze.grids.endpoints import parse_endpoint
from maze.model.maze import Maze
from maze.read.text.find_rows import Line
from maze.read.tiles import maze_of_tiles

WALL, GROUND, START, GOAL = b"#.SG"  # the roles
Legend = dict[str, int]

_GROUNDS = " .0·_░□⬜◻☐"
_TRAILS = "*o•+-~4"  # beside a real wall these are a drawn solution, or ground
_SOLIDS = "#█▓▒■⬛◼🧱"
_MAX_SYMBOLS = 64


def legend_of(rows: list[Line], wall: str | None) -> Legend:
    symbols = set().union(*(text for _, text in rows))
    if len(symbols) > _MAX_SYMBOLS:
        raise MazeError(f"No maze was found: the text has {len(symbols):,} different characters.")
    walls = {symbol for symbol in symbols if wall and symbol.lower() in wall.lower()}
    marks = marks_among(symbols - walls)
    if not wall:
        walls = _likely_walls(symbols - marks.keys(), rows)
    return dict.fromkeys(symbols, GROUND) | marks | dict.fromkeys(walls, WALL)


def marks_among(symbols: Collection[str]) -> Legend:
    """S and G or E always mark endpoints. A and B, S and F, and 2 and 3 do so only as a pair."""
    present = {symbol.upper() for symbol in symbols}
    roles = {"S": START, "G": GOAL, "E": GOAL}
    for start, goal in ("SF", "AB", "23"):
        if {start, goal} <= present and not (present - {start}) & roles.keys():
            roles |= {start: START, goal: GOAL}
    return {symbol: roles[symbol.upper()] for symbol in symbols if symbol.upper() in roles}


def roles_of(rows: list[Line], legend: Legend) -> Bytes:
    table = {ord(symbol): role for symbol, role in legend.items()}
    text = "".join(text.translate(table) for _, text in rows)
    return np.frombuffer(text.encode(), dtype=np.uint8).reshape(len(rows), -1)


def described(legend: Legend) -> str:
    """A clause such as `"#" is wall and "." is open`."""

    def clause(role: int, state: str) -> str:
        chosen = sorted(symbol for symbol in legend if legend[symbol] == role)
        return f"{_listed(chosen) or 'nothing'} {'are' if len(chosen) > 1 else 'is'} {state}"

    return f"{clause(WALL, 'wall')}, {clause(GROUND, 'open')}"


def marked_maze(
    kind: str, tiles: Bytes, marks: Bytes, rows: list[Line], caption: dict[str, str], notes: list[str]
) -> Maze:
    """The maze of some roles. `marks` has a role for each cell, and `rows` a line for each of its rows."""
    starts, goals = (np.argwhere(marks == role).astype(np.int32) for role in (START, GOAL))
    if len(starts) > 1:
        raise MazeError(f"Line {rows[starts[1, 0]].number} marks a second start: keep only one.")
    start = (int(starts[0, 0]), int(starts[0, 1])) if len(starts) else None
    start = stated_cell("start", caption.get("start")) or start
    if "goal" in caption:
        goals = stated_goals(caption["goal"])
    return maze_of_tiles(kind, tiles == WALL, notes, start, goals)


def stated_cell(role: str, value: object) -> Position | None:
    """An endpoint that a file states in words or numbers."""
    endpoint = None if value is None else parse_endpoint(role, value)
    if isinstance(endpoint, str):
        raise MazeError(f"In a file the {role} must be a cell such as 3,7, not {quoted(value)}.")
    return endpoint


def stated_goals(value: object) -> Ints:
    goal = stated_cell("goal", value)
    return np.array([goal] if goal else [], dtype=np.int32).reshape(-1, 2)


def _likely_walls(symbols: set[str], rows: list[Line]) -> set[str]:
    walls = symbols - set(_GROUNDS)
    if not walls and len(symbols) > 1:
        walls = symbols - set(" .") or symbols  # beside the plainest ground, even 0 or ░ is a wall
    for harmless in (_TRAILS, "O"):
        if (solid := walls - set(harmless)) and solid != {"|"}:
            walls = solid
    one_letter = len({symbol.lower() for symbol in walls}) <= 1
    drawn = all(symbol in _SOLIDS or symbol in "+-|" or "─" <= symbol <= "╿" for symbol in walls)
    if not one_letter and not (drawn and walls != symbols):
        rarest = min(sorted(walls), key=lambda symbol: sum(text.count(symbol) for _, text in rows))
        number = next(number for number, text in rows if rarest in text)
        raise MazeError(
            f"Line {number} has {quoted(rarest)}, which could be wall or open: "
            "correct it, or name the wall characters (--wall)."
        )
    return walls


def _listed(symbols: Iterable[str]) -> str:
    return " and ".join("a space" if symbol == " " else quoted(symbol) for symbol in symbols)
