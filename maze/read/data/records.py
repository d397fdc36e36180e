"""A maze as a record: our JSON, other people's nested lists, and the entries of numpy's files."""

import io
import json
import math
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice, zip_longest
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy

from maze.base import values
from maze.base.errors import MazeError, Message, refused_as
from maze.base.limits import MAX_READ_CELLS
from maze.base.packing import pack
from maze.grids.endpoints import endpoint_text
from maze.model.items import MOST, items_of
from maze.model.maze import Maze
from maze.read.carried import carried_maze, maze_of_carried_keys
from maze.read.hints import Hints
from maze.read.text.characters import maze_of_cells, stated_cell
from maze.read.text.rows import MAX_LINES, TextLine
from maze.read.text.source import AXES
from maze.read.text.splitting import number_for_one, symbol_of, with_one_for
from maze.read.text.wall_codes import maze_of_code_lines
from maze.read.tiles import cells_at, check_size

VERSION = 1
MAX_NESTING = 64
Record = dict[str, Any]
_GRID_KEYS = ("tiles", "grid", "maze")
_OBJECT_KEYS = "cell", "key", "door", "first", "last"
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
                raise MazeError("json-damaged", line=error.lineno) from None
            return  # perhaps rows in another language's brackets
        except ValueError:
            raise MazeError("json-number-too-long") from None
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
        raise MazeError("json-too-large", limit=MAX_READ_CELLS)
    bare = _STRING.sub("", text).encode(errors="replace").translate(_DEPTH_STEPS, _NOT_BRACKETS)
    if np.frombuffer(bare, dtype=np.int8).cumsum(dtype=np.int32).max(initial=0) > MAX_NESTING:
        raise MazeError("json-too-deep", limit=MAX_NESTING)


def maze_of_record(value: Any, hints: Hints, carrier: str = "json") -> Maze:
    """The tiles say what the maze is. `cells` counts only where it agrees with them, `link` only alone."""
    record: Record = value if isinstance(value, dict) else {"tiles": value}
    if record.get("format", VERSION) != VERSION:
        raise MazeError("json-format-unknown", format=record["format"], known=VERSION)
    grid = next((record[key] for key in _GRID_KEYS if key in record), None)
    if grid is not None:
        return _with_items(_with_mask(_maze_of_grid(grid, record, hints), record), record)
    if "cells" in record:
        return _with_items(_maze_of_packed_cells(record, carrier), record)
    if "link" in record:
        return carried_maze(record["link"], "jsonlink")
    raise MazeError("json-no-maze")


def _with_items(maze: Maze, record: Record) -> Maze:
    """In another program's file these names may mean something else."""
    try:
        return maze.holding(items_of(*(_cells_in(record.get(name, []), maze) for name in MOST)))
    except MazeError as error:
        if record.keys() & {"format", "fingerprint"}:
            raise
        return replace(maze, notes=(*maze.notes, Message("read-without-items", why=error.message)))


def _cells_in(objects: Any, maze: Maze) -> list[int]:
    """Each object is its cells, bare or by name."""
    with refused_as("items-malformed", TypeError, ValueError):
        bare = [
            [each[key] for key in _OBJECT_KEYS if key in each] if isinstance(each, dict) else each
            for each in objects
        ]
        places = np.array(bare).reshape(-1, 2).tolist()
        if not all(bare) or any(type(number) is not int for place in places for number in place):
            raise ValueError
    return cells_at(places, maze)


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
        raise MazeError("json-grid-not-rows")
    check_size(len(grid), len(grid[0]) if grid else 0)
    if len(grid) > MAX_LINES:
        raise MazeError("json-too-many-rows", limit=MAX_LINES)
    numbers = [TextLine(n, row if isinstance(row, str) else str(row)[1:-1]) for n, row in enumerate(grid, 1)]
    if not hints.wall and (coded := maze_of_code_lines(numbers, _stated(record))):
        return coded
    rows = []
    if other := number_for_one(text for _, text in numbers):
        grid = [row if isinstance(row, str) else [int(bool(value)) for value in row] for row in grid]
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise MazeError("json-row-uneven", row=number, cells=len(row), expected=len(grid[0]))
        text = row if isinstance(row, str) else "".join(map(symbol_of, map(str, row)))
        if len(text) != len(row):
            raise MazeError("json-row-not-cells", row=number)
        rows.append(TextLine(number, text))
    notes: list[str] = [Message("text-read-as-one", number=other)] if other else []
    maze = maze_of_cells(rows, with_one_for(other, hints), _stated(record), notes)
    for name, size in (("rows", maze.rows), ("cols", maze.cols)):
        if values.whole(name, record.get(name, size), 1, MAX_READ_CELLS) != size:
            raise MazeError("json-size-disagrees", name=name, stated=record[name], size=size)
    return maze


def _maze_of_packed_cells(record: Record, carrier: str = "json") -> Maze:
    keys = {key: str(record[key]) for key in ("shape", "rows", "cols", "cells") if key in record}
    return maze_of_carried_keys(keys | _stated(record), carrier)


def _with_mask(maze: Maze, record: Record) -> Maze:
    """Tiles cannot tell a missing cell from a closed one."""
    if "cells" not in record:
        return maze
    try:
        masked = _maze_of_packed_cells(record)
    except MazeError:
        return maze
    return replace(masked, notes=maze.notes) if masked == maze else maze


ZIP, NPY = b"PK\x03\x04", b"\x93NUMPY"
_SMALL = ("kind", "shape", "rows", "cols", "start", "goal")
_ARRAYS = (*_SMALL, "tiles", "cells")
_MAX_HEADER = 4096
_MAX_ITEM_BYTES = 400  # a name of a hundred letters


def records_of_npy(file: IO[bytes]) -> Iterator[Record]:
    """Each grid as our JSON would hold it."""
    for tiles in _entries(file, 2):
        check_size(*tiles.shape)
        if not ((tiles == 0) | (tiles == 1)).all():
            raise MazeError("numpy-not-binary")
        digits = tiles.astype(np.uint8) + np.uint8(ord("0"))
        yield {"tiles": [row.tobytes().decode() for row in digits]}


def records_of_npz(archive: zipfile.ZipFile) -> Iterator[Record]:
    members = {name.removesuffix(".npy"): name for name in archive.namelist() if name.endswith(".npy")}
    if len(members) == 1 and "cells" not in members:
        members = {"tiles": members.popitem()[1]}
    if not members.keys() & {"tiles", "cells"}:
        raise MazeError("archive-no-maze")
    with ExitStack() as stack:
        files = {n: stack.enter_context(archive.open(members[n])) for n in _ARRAYS if n in members}
        small = {n: _entries(files[n], int(n in ("start", "goal")), 2) for n in _SMALL if n in files}
        ours = [name for name in MOST if {name, "fingerprint"} <= members.keys()]
        small |= {n: _entries(stack.enter_context(archive.open(members[n])), 2, 4 * MOST[n]) for n in ours}
        cells = _entries(files["cells"], 1) if "cells" in files else iter(())
        record: Record = {"format": VERSION}  # an array with one entry speaks for every maze
        for tiles, codes in zip_longest(records_of_npy(files["tiles"]) if "tiles" in files else (), cells):
            record |= {name: entry.tolist() for name in small for entry in islice(small[name], 1)}
            yield record | (tiles or {}) | ({} if codes is None else {"cells": pack(codes.tobytes())})


def _entries(file: IO[bytes], axes: int, limit: int = MAX_READ_CELLS) -> Iterator[Any]:
    """An array of so many axes, or each of a stack of them. Only one at a time is inflated."""
    head = io.BytesIO(file.read(_MAX_HEADER))
    # numpy warns of a header as Python 2 wrote it.
    with refused_as("numpy-damaged", Exception), warnings.catch_warnings(action="ignore"):
        is_first_version = npy.read_magic(head) == (1, 0)
        read_header = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
        sizes, by_columns, dtype = read_header(head)
    shape, kinds = [int(size) for size in sizes], "biuf" if axes else "biufU"
    if dtype.kind not in kinds or dtype.itemsize > _MAX_ITEM_BYTES or min(shape, default=0) < 0:
        raise MazeError("numpy-damaged")
    count = shape.pop(0) if len(shape) == axes + 1 and not by_columns else 1
    if not count:
        raise MazeError("numpy-no-maze")
    if len(shape) != axes:
        raise MazeError("numpy-dimensions", found=len(shape), expected=axes)
    if max(shape, default=1) > limit or math.prod(shape) > limit:
        raise MazeError("numpy-too-large", limit=limit)
    size = math.prod(shape) * dtype.itemsize
    for _ in range(count):
        data = head.read(size)
        if len(data := data + file.read(size - len(data))) != size:
            raise MazeError("numpy-damaged")
        if dtype.kind == "U":
            yield np.array(data.decode("utf-32-le", errors="replace").rstrip("\0"))
        else:
            yield np.frombuffer(data, dtype=dtype).reshape(shape, order="F" if by_columns else "C")
