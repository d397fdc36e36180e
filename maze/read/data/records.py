"""Our JSON, and other people's grids as nested lists."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from maze.base import values
from maze.base.errors import MazeError, quoted
from maze.base.limits import MAX_READ_CELLS
from maze.grids.endpoints import endpoint_text
from maze.model.maze import Maze
from maze.read.carried import carried_maze, maze_of_carried_keys
from maze.read.hints import Hints
from maze.read.text.characters import maze_of_cells
from maze.read.text.find_rows import MAX_LINES
from maze.read.text.legend import stated_cell
from maze.read.text.line import Line
from maze.read.text.splitting import symbol_of
from maze.read.text.stated import AXES
from maze.read.text.wall_codes import maze_of_code_lines
from maze.read.tiles import check_size

VERSION = 1
MAX_NESTING = 64
Record = dict[str, Any]
_GRID_KEYS = ("tiles", "grid", "maze")
_END_KEYS = {"start": ("entrance", "start"), "goal": ("finish", "exit", "end", "goal")}  # the last one wins
# JSON may follow a title or a code fence.
_BEGINNING = re.compile(r'(?:[^\n\[{]{0,200}\n){0,20}?[ \t]*(\{\s*["}]|\[\s*[\[{"\]])')
_NEXT = re.compile(r'\s*(\{|\[\s*[\[{"])')
_MORE = re.compile(r"[0-9]\s*,\s*[0-9]")
_STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))


def values_in(text: str) -> Iterator[Any]:
    """Each maze's JSON, from a list of them or one after another. Nothing if the text is not JSON."""
    if not (beginning := _BEGINNING.match(text)):
        return
    at, is_object = beginning.start(1), "{" in beginning[1]
    _check_bulk(text)
    while True:
        try:
            value, end = json.JSONDecoder().raw_decode(text, at)
        except json.JSONDecodeError as error:
            if is_object or at > beginning.start(1):
                raise MazeError(f"Line {error.lineno} of the JSON is damaged or cut short.") from None
            return  # perhaps rows in another language's brackets
        except ValueError:
            raise MazeError("The JSON has a number that is too long.") from None
        if value == [] and text[end : end + 100].strip():
            return  # walls that are drawn as []
        following = _NEXT.match(text, end)
        if (
            not is_object
            and at == beginning.start(1)
            and not following
            and (_MORE.search(text, end) or _MORE.search(text, 0, at))
        ):
            return  # a grid in a program, with its endpoints beside it
        yield from value if isinstance(value, list) and value and isinstance(value[0], dict) else [value]
        if not following:
            return
        at = following.start(1)


def _check_bulk(text: str) -> None:
    """In the browser, a parser that nests too deeply overflows a stack that Python cannot guard."""
    if (
        text.count(",") > 3 * MAX_READ_CELLS
        or text.count("[") > MAX_READ_CELLS
        or text.count("{") > MAX_LINES
    ):
        raise MazeError(f"The JSON holds more values than a maze of {MAX_READ_CELLS:,} cells, the limit.")
    bare = _STRING.sub("", text).encode(errors="replace").translate(_DEPTH_STEPS, _NOT_BRACKETS)
    if np.frombuffer(bare, dtype=np.int8).cumsum(dtype=np.int32).max(initial=0) > MAX_NESTING:
        raise MazeError(f"The JSON is nested too deeply: the limit is {MAX_NESTING} levels.")


def maze_of_record(value: Any, hints: Hints) -> Maze:
    """The tiles say what the maze is. `cells` counts only where it agrees with them, `link` only alone."""
    record: Record = value if isinstance(value, dict) else {"tiles": value}
    if record.get("format", VERSION) != VERSION:
        raise MazeError(
            f"The JSON is of format {quoted(record['format'])}, and only {VERSION} is known here."
        )
    grid = next((record[key] for key in _GRID_KEYS if key in record), None)
    if grid is not None:
        return _with_mask(_maze_of_grid(grid, record, hints), record)
    if "cells" in record:
        return _maze_of_packed_cells(record)
    if "link" in record:
        return carried_maze(record["link"], "the link in the JSON")
    raise MazeError('The JSON holds no maze: expected a list of rows, or an object with "tiles".')


def _stated(record: Record) -> dict[str, str]:
    ends = {role: _cell(record[key]) for role, keys in _END_KEYS.items() for key in keys if key in record}
    stated = {role: endpoint_text(cell) for role in ends if (cell := stated_cell(role, ends[role]))}
    return stated | ({"kind": str(record["kind"])} if "kind" in record else {})


def _cell(value: Any) -> Any:
    """`{"x": 3, "y": 0}` as a row and a column."""
    named = [value[key] for axis in AXES for key in axis if key in value] if isinstance(value, dict) else []
    return named if len(named) == 2 else value


def _maze_of_grid(grid: Any, record: Record, hints: Hints) -> Maze:
    if not isinstance(grid, list) or not all(isinstance(row, str | list) for row in grid):
        raise MazeError("The JSON's grid must be a list of rows, each a text or a list of cells.")
    check_size(len(grid), len(grid[0]) if grid else 0)
    if len(grid) > MAX_LINES:
        raise MazeError(f"The JSON's grid has more than {MAX_LINES:,} rows, which is the limit.")
    numbers = [Line(n, row if isinstance(row, str) else str(row)[1:-1]) for n, row in enumerate(grid, 1)]
    if not hints.wall and (coded := maze_of_code_lines(numbers, _stated(record))):
        return coded
    rows = []
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise MazeError(
                f"Row {number} of the JSON has {len(row):,} cells, not {len(grid[0]):,} like row 1."
            )
        text = row if isinstance(row, str) else "".join(map(symbol_of, map(str, row)))
        if len(text) != len(row):
            raise MazeError(f"Row {number} of the JSON has a value that is no cell, such as 0 or 1.")
        rows.append(Line(number, text))
    maze = maze_of_cells(rows, hints, _stated(record), [])
    for name, size in (("rows", maze.rows), ("cols", maze.cols)):
        if values.whole(name, record.get(name, size), 1, MAX_READ_CELLS) != size:
            raise MazeError(f"The JSON says that {name} is {record[name]}, but its tiles make {size:,}.")
    return maze


def _maze_of_packed_cells(record: Record) -> Maze:
    keys = {key: str(record[key]) for key in ("shape", "rows", "cols", "cells") if key in record}
    return maze_of_carried_keys(keys | _stated(record), "the JSON")


def _with_mask(maze: Maze, record: Record) -> Maze:
    """Tiles cannot tell a missing cell from a closed one."""
    if "cells" not in record:
        return maze
    try:
        masked = _maze_of_packed_cells(record)
    except MazeError:
        return maze
    return replace(masked, notes=maze.notes) if masked == maze else maze
