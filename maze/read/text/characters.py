"""Grids with a character for each tile, and what each character stands for: wall, ground, start or goal."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Bytes, Ints
from maze.base.errors import MazeError, Message
from maze.grids import Position
from maze.grids.endpoints import parse_endpoint
from maze.model.maze import Maze
from maze.model.recipe import KINDS
from maze.read.hints import Hints
from maze.read.text.rows import TextLine, inside_fence, lines_of, without_rules
from maze.read.tiles import border_gaps, check_size, fits_walls, is_inverted, maze_of_tiles

WALL, GROUND, START, GOAL = b"#.SG"  # the roles
Legend = dict[str, int]

TAP = "¤"  # put in a text for a moment, to find which cell lies at a place in it

_PAIRS = "SF", "AB", "23"
_STARTS_TO_GOALS = (
    "S🟩🟢🐭🐁@PRMA1O?2HKDT3BCXF456789$*.🧀🏁🔴🟥EG"  # from the likeliest start to the likeliest goal
)


def marks_among(counts: Mapping[str, int], hints: Hints, never: Collection[str] = ()) -> Legend:
    """The marks that were named, then the customary ones, then those that occur once.

    `never` has the characters that are no mark even if they occur once.
    """
    if hints.start_char == TAP and TAP in counts:
        others = marks_among(
            {s: n for s, n in counts.items() if s != TAP}, replace(hints, start_char=None), never
        )
        singles = [s for s, count in counts.items() if count == 1 and s not in never]
        return dict.fromkeys((*others, *singles), GROUND) | {TAP: START}
    named: Legend = {}
    for role, name, symbol in ((START, "start", hints.start_char), (GOAL, "goal", hints.goal_char)):
        if symbol and symbol not in counts:
            raise MazeError("mark-absent", role=name, symbol=symbol)
        named |= {symbol: role} if symbol else {}
    marks = {s: role for s, role in _customary(counts).items() if role not in named.values()} | named
    missing = [role for role in (START, GOAL) if role not in marks.values()]
    singles = [s for s, count in counts.items() if count == 1 and s not in marks and s not in never]
    if missing and len(singles) == len(missing):
        marks |= dict(zip(sorted(singles, key=_goal_likeness), missing, strict=True))
    return marks


def is_trail(drawn: Bools, is_mark: Bools) -> bool:
    """Whether some cells are one unbranched line, which ends at the marks or else at the border."""
    line = np.pad(drawn | is_mark, 1).astype(np.uint8)
    beside = line[:-2, 1:-1] + line[2:, 1:-1] + line[1:-1, :-2] + line[1:-1, 2:]
    may_end = is_mark.copy()
    if np.count_nonzero(is_mark) < 2:
        may_end[[0, -1]] = may_end[:, [0, -1]] = True
    ends = (drawn | is_mark) & (beside != 2)
    return np.count_nonzero(ends) == 2 and bool((may_end & (beside == 1))[ends].all())


def _customary(counts: Mapping[str, int]) -> Legend:
    """S and G or E always mark endpoints. A and B, S and F, and 2 and 3 do so only as a pair."""
    present = {symbol.upper(): count for symbol, count in counts.items()}
    roles = {"S": START, "G": GOAL, "E": GOAL}
    for start, goal in map(tuple, _PAIRS):
        is_pair = goal in present and 0 < present.get(start, 0) <= 2
        if is_pair and not (present.keys() - {start}) & roles.keys():
            roles |= {start: START, goal: GOAL}
    return {symbol: roles[symbol.upper()] for symbol in counts if symbol.upper() in roles}


def _goal_likeness(symbol: str) -> int:
    return _STARTS_TO_GOALS.index(symbol.upper() if symbol.upper() in set(_STARTS_TO_GOALS) else "?")


_GROUNDS = " .0·_░□⬜◻☐"
_TRAILS = "*o•+-~4"  # beside a real wall these are a drawn solution, or ground
ARROWS = "<>^v←↑→↓"
SOLIDS = "#█▓▒■⬛◼🧱"

_MAX_SYMBOLS = 64
_FEW_CELLS = 9  # among so few, one wall is no surprise


def legend_of(rows: list[TextLine], hints: Hints) -> Legend:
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


def counts_of(rows: list[TextLine]) -> dict[str, int]:
    """How often each character occurs, in the order of reading."""
    text = "".join(text for _, text in rows)
    if len(symbols := set(text)) > _MAX_SYMBOLS:
        raise MazeError("text-too-many-symbols", count=len(symbols))
    return {symbol: text.count(symbol) for symbol in sorted(symbols, key=text.index)}


def roles_of(rows: list[TextLine], legend: Legend) -> Bytes:
    table = {ord(symbol): role for symbol, role in legend.items()}
    text = "".join(text.translate(table) for _, text in rows)
    return np.frombuffer(text.encode(), dtype=np.uint8).reshape(len(rows), -1)


def described(legend: Legend) -> Message:
    """A clause such as `"#" is wall, "." is open`."""
    walls, ground = ([_named(s) for s in sorted(legend) if legend[s] == role] for role in (WALL, GROUND))
    clauses = [
        Message("legend-walls", symbols=walls, count=len(walls)),
        Message("legend-ground", symbols=ground, count=len(ground)),
    ]
    for symbol, role in legend.items():
        if role in (START, GOAL) and symbol not in "SGEsge":
            clauses.append(Message("legend-start" if role == START else "legend-goal", symbol=symbol))
    return Message("legend", clauses=clauses)


def marked_maze(
    kind: str, tiles: Bytes, marks: Bytes, rows: list[TextLine], caption: dict[str, str], notes: list[str]
) -> Maze:
    """The maze of some roles. `marks` has a role for each cell, and `rows` a line for each of its rows."""
    starts, goals = (np.argwhere(marks == role).astype(np.int32) for role in (START, GOAL))
    if len(starts) > 1:
        raise MazeError("text-second-start", line=rows[starts[1, 0]].number)
    start = (int(starts[0, 0]), int(starts[0, 1])) if len(starts) else None
    if not any(TAP in text for _, text in rows):
        start = stated_cell("start", caption.get("start")) or start
    if "goal" in caption:
        goals = stated_goals(caption["goal"])
    return maze_of_tiles(kind, tiles == WALL, notes, start, goals)


def stated_cell(role: str, value: object) -> Position | None:
    """An endpoint that a file states in words or numbers."""
    endpoint = None if value is None else parse_endpoint(role, value)
    if isinstance(endpoint, str):
        raise MazeError("file-endpoint-not-cell", role=role, value=value)
    return endpoint


def stated_goals(value: object) -> Ints:
    goal = stated_cell("goal", value)
    return np.array([goal] if goal else [], dtype=np.int32).reshape(-1, 2)


def _drawn_solution(
    symbols: set[str], marks: Legend, counts: dict[str, int], rows: list[TextLine]
) -> set[str]:
    """Of several characters that could be walls, those that only draw a line from the start to the goal."""
    candidates = symbols - set(_GROUNDS)
    for trail in [{symbol} for symbol in sorted(candidates - set(SOLIDS))] + [candidates & set(ARROWS)]:
        if trail and trail != candidates and (symbols != candidates or symbols & set(SOLIDS)):
            roles = roles_of(rows, dict.fromkeys(symbols, GROUND) | marks | dict.fromkeys(trail, WALL))
            walls, is_mark = sum(counts[s] for s in candidates - trail), (roles == START) | (roles == GOAL)
            if 3 * walls > sum(map(counts.__getitem__, trail)) and is_trail(roles == WALL, is_mark):
                return trail
    return set()


def _likely_walls(symbols: set[str], marks: Legend, counts: dict[str, int], rows: list[TextLine]) -> set[str]:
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
        line = next(number for number, text in rows if rarest in text)
        is_lone = counts[rarest] == 1 and len(marks) < 2  # so it may be a mark
        raise MazeError("text-mark-unclear" if is_lone else "text-symbol-unclear", line=line, symbol=rarest)
    return walls


def _border_symbol(rows: list[TextLine]) -> str:
    """The one character that runs all round the grid, but for two gaps."""
    ring = rows[0].text + rows[-1].text + "".join(text[0] + text[-1] for _, text in rows[1:-1])
    return ring[0] if min(len(rows), len(rows[0].text)) > 2 and ring.count(ring[0]) >= len(ring) - 2 else ""


def _are_too_few(walls: set[str], symbols: set[str], counts: dict[str, int], marks: Legend) -> bool:
    """Whether these could be a missing mark, or are far rarer than another that could be the wall."""
    total = sum(counts[symbol] for symbol in walls)
    rival = max((counts[symbol] for symbol in symbols - walls - set(_GROUNDS)), default=0)
    may_be_mark = total == 1 and len(marks) < 2 and sum(counts.values()) > _FEW_CELLS
    return may_be_mark or 0 < 10 * total < rival


def _named(symbol: str) -> Message:
    return Message("legend-space") if symbol == " " else Message("value-given", value=symbol)


MOVING_AI = re.compile(
    r"^\s{0,99}type[ \t]+\w+\s+(height|width)[ \t]+([0-9]{1,9})\s+(?:height|width)[ \t]+([0-9]{1,9})\s+map\b",
    re.IGNORECASE | re.MULTILINE,
)
_FEWEST_WALLS = 0.25  # of the cells; with fewer, columns may be alike by chance
_TERRAIN = dict.fromkeys(".GS", GROUND) | dict.fromkeys("@OTW", WALL)  # S is swamp and G is ground


def maze_of_cells(rows: list[TextLine], hints: Hints, caption: dict[str, str], notes: list[str]) -> Maze:
    """The maze of equally long rows."""
    wall = hints.wall or caption.get("wall")
    legend = legend_of(rows, replace(hints, wall=wall))
    if hints.wall and WALL not in legend.values() and list(legend.values()).count(GROUND) > 1:
        raise MazeError("text-wall-absent", wall=wall)
    if not wall and not caption.get("kind") and (other := _other_reading(rows, legend, caption)):
        usual = "".join(symbol for symbol in legend if legend[symbol] == WALL)
        notes = [
            *notes,
            Message("text-walls-swapped", usual=usual),
        ]
        legend = other
    tiles = roles_of(rows, legend)
    if not caption:
        tiles = _single_width(tiles, legend.get("█") == WALL and " " in legend)
    is_numbered = legend.get("2") == START and legend.get("3") == GOAL
    likely_kind = "wall" if is_numbered and numbered_as_walls(tiles) else "block"
    kind = values.choice("kind", caption.get("kind", likely_kind), KINDS)
    if kind == "wall" and not fits_walls(tiles == WALL):
        raise MazeError("text-not-rooms")
    marks, lines = (tiles[1::2, 1::2], rows[1::2]) if kind == "wall" else (tiles, rows)
    notes = [
        *notes,
        Message("read-text", kind=kind, rows=len(marks), cols=marks.shape[1], legend=described(legend)),
    ]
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
    rows = [TextLine(n, row.strip().upper()) for n, row in inside_fence(lines_of(text)) if n > header_end]
    rows = without_rules(rows, wall) if len(rows) > height else rows
    if len(rows) != height:
        raise MazeError("movingai-height", height=height, rows=len(rows))
    legend = {}
    for number, row in rows:
        if len(row) != width:
            raise MazeError("movingai-width", line=number, cells=len(row), width=width)
        for symbol in sorted(set(row)):
            if not wall and symbol not in _TERRAIN:
                raise MazeError("movingai-terrain", line=number, symbol=symbol)
            legend[symbol] = (WALL if symbol in wall.upper() else GROUND) if wall else _TERRAIN[symbol]
    note = Message("read-movingai", rows=height, cols=width, legend=described(legend))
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


def _other_reading(rows: list[TextLine], legend: Legend, caption: dict[str, str]) -> Legend | None:
    """The legend with wall and ground swapped, if only that makes a maze. Many programs have 1 for open."""
    plain = {symbol: role for symbol, role in legend.items() if role in (WALL, GROUND)}
    if sorted(plain.values()) != [WALL, GROUND] or plain.keys() & set(f" {SOLIDS}"):
        return None
    other = legend | {symbol: WALL + GROUND - role for symbol, role in plain.items()}
    usual, swapped = roles_of(rows, legend), roles_of(rows, other)
    stated = [cell for role in ("start", "goal") if (cell := stated_cell(role, caption.get(role)))]
    return other if is_inverted(usual == WALL, swapped == WALL, stated) else None
