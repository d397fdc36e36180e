"""Decide what each character of a grid stands for, and say so."""

from collections.abc import Iterable

import numpy as np

from maze.base.arrays import Bytes, Ints
from maze.base.errors import MazeError, quoted
from maze.grids import Position
from maze.grids.endpoints import parse_endpoint
from maze.model.maze import Maze
from maze.read.hints import Hints
from maze.read.text.line import Line
from maze.read.text.marks import GOAL, GROUND, START, WALL, Legend, is_trail, marks_among
from maze.read.tiles import maze_of_tiles

_GROUNDS = " .0·_░□⬜◻☐"
_TRAILS = "*o•+-~4"  # beside a real wall these are a drawn solution, or ground
ARROWS = "<>^v←↑→↓"
SOLIDS = "#█▓▒■⬛◼🧱"
_IF_A_MARK = " If it is a mark, name the start or the goal (--start-char, --goal-char)."
_MAX_SYMBOLS = 64
_FEW_CELLS = 9  # among so few, one wall is no surprise


def legend_of(rows: list[Line], hints: Hints) -> Legend:
    counts, wall = counts_of(rows), (hints.wall or "").lower()
    walls = {symbol for symbol in counts if symbol.lower() in wall} - {hints.start_char, hints.goal_char}
    others = {symbol: count for symbol, count in counts.items() if symbol not in walls}
    # One of a kind is a mark only beside a wall and a ground that are not.
    is_roomy = sum(count > 1 for count in counts.values()) >= 2
    marks = marks_among(others, hints, f" {SOLIDS}" if is_roomy else counts)
    if not wall:
        symbols = counts.keys() - marks.keys()
        walls = _likely_walls(symbols - _drawn_solution(symbols, marks, counts, rows), marks, counts, rows)
    return dict.fromkeys(counts, GROUND) | marks | dict.fromkeys(walls, WALL)


def counts_of(rows: list[Line]) -> dict[str, int]:
    """How often each character occurs, in the order of reading."""
    text = "".join(text for _, text in rows)
    if len(symbols := set(text)) > _MAX_SYMBOLS:
        raise MazeError(f"No maze was found: the text has {len(symbols):,} different characters.")
    return {symbol: text.count(symbol) for symbol in sorted(symbols, key=text.index)}


def roles_of(rows: list[Line], legend: Legend) -> Bytes:
    table = {ord(symbol): role for symbol, role in legend.items()}
    text = "".join(text.translate(table) for _, text in rows)
    return np.frombuffer(text.encode(), dtype=np.uint8).reshape(len(rows), -1)


def described(legend: Legend) -> str:
    """A clause such as `"#" is wall and "." is open`."""

    def clause(role: int, state: str) -> str:
        chosen = sorted(symbol for symbol in legend if legend[symbol] == role)
        return f"{_listed(chosen) or 'nothing'} {'are' if len(chosen) > 1 else 'is'} {state}"

    odd = [(s, role) for s, role in legend.items() if role in (START, GOAL) and s not in "SGEsge"]
    marks = [f"{quoted(symbol)} is the {'start' if role == START else 'goal'}" for symbol, role in odd]
    return ", ".join([clause(WALL, "wall"), clause(GROUND, "open"), *marks])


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


def _drawn_solution(symbols: set[str], marks: Legend, counts: dict[str, int], rows: list[Line]) -> set[str]:
    """Of several characters that could be walls, those that only draw a line from the start to the goal."""
    candidates = symbols - set(_GROUNDS)
    for trail in [{symbol} for symbol in sorted(candidates - set(SOLIDS))] + [candidates & set(ARROWS)]:
        if trail and trail != candidates and (symbols != candidates or symbols & set(SOLIDS)):
            roles = roles_of(rows, dict.fromkeys(symbols, GROUND) | marks | dict.fromkeys(trail, WALL))
            walls, is_mark = sum(counts[s] for s in candidates - trail), (roles == START) | (roles == GOAL)
            if 3 * walls > sum(map(counts.__getitem__, trail)) and is_trail(roles == WALL, is_mark):
                return trail
    return set()


def _likely_walls(symbols: set[str], marks: Legend, counts: dict[str, int], rows: list[Line]) -> set[str]:
    walls = symbols - set(_GROUNDS)
    if not walls and len(symbols) > 1:
        walls = symbols - set(" .") or symbols  # beside the plainest ground, even 0 or ░ is a wall
    for harmless in (_TRAILS, "O"):
        if (solid := walls - set(harmless)) and solid != {"|"}:
            walls = solid
    is_toss_up = walls == symbols and len(walls) == 2 and min(counts[symbol] for symbol in walls) > 2
    if is_toss_up and (border := _border_symbol(rows)) in walls:
        return {border}
    one_letter = len({symbol.lower() for symbol in walls}) <= 1
    drawn = all(symbol in SOLIDS or symbol in "+-|" or "─" <= symbol <= "╿" for symbol in walls)
    is_stray = not walls & set(f"{SOLIDS}1") and _are_too_few(walls, symbols, counts, marks)
    if is_stray or (not one_letter and not (drawn and walls != symbols)):
        rarest = min(sorted(walls), key=counts.__getitem__)
        number = next(number for number, text in rows if rarest in text)
        may_be_mark = counts[rarest] == 1 and len(marks) < 2
        raise MazeError(
            f"Line {number} has {quoted(rarest)}, which could be wall or open: "
            f"correct it, or name the wall characters (--wall).{_IF_A_MARK if may_be_mark else ''}"
        )
    return walls


def _border_symbol(rows: list[Line]) -> str:
    """The one character that runs all round the grid, but for two gaps."""
    ring = rows[0].text + rows[-1].text + "".join(text[0] + text[-1] for _, text in rows[1:-1])
    return ring[0] if min(len(rows), len(rows[0].text)) > 2 and ring.count(ring[0]) >= len(ring) - 2 else ""


def _are_too_few(walls: set[str], symbols: set[str], counts: dict[str, int], marks: Legend) -> bool:
    """Whether these could be a missing mark, or are far rarer than another that could be the wall."""
    total = sum(counts[symbol] for symbol in walls)
    rival = max((counts[symbol] for symbol in symbols - walls - set(_GROUNDS)), default=0)
    may_be_mark = total == 1 and len(marks) < 2 and sum(counts.values()) > _FEW_CELLS
    return may_be_mark or 0 < 10 * total < rival


def _listed(symbols: Iterable[str]) -> str:
    return " and ".join("a space" if symbol == " " else quoted(symbol) for symbol in symbols)
