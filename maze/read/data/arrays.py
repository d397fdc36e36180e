"""numpy's `.npy` and `.npz` files. Each array has an entry for every maze."""

import io
import math
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice, zip_longest
from tokenize import TokenError
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy

from maze.base.errors import MazeError
from maze.base.limits import MAX_READ_CELLS
from maze.base.packing import pack
from maze.read.data.records import Record
from maze.read.tiles import check_size

ZIP, NPY = b"PK\x03\x04", b"\x93NUMPY"
_SMALL = ("kind", "shape", "rows", "cols", "start", "goal")
_ARRAYS = (*_SMALL, "tiles", "cells")
_MAX_HEADER = 4096
_MAX_ITEM_BYTES = 400  # a name of a hundred letters
_DAMAGED = "The numpy file is damaged, or holds something other than an array of numbers."


def records_of_npy(file: IO[bytes]) -> Iterator[Record]:
    """Each grid as our JSON would hold it."""
    for tiles in _entries(file, 2):
        check_size(*tiles.shape)
        if not ((tiles == 0) | (tiles == 1)).all():
            raise MazeError("The array must hold only 0 and 1.")
        digits = tiles.astype(np.uint8) + np.uint8(ord("0"))
        yield {"tiles": [row.tobytes().decode() for row in digits]}


def records_of_npz(archive: zipfile.ZipFile) -> Iterator[Record]:
    members = {name.removesuffix(".npy"): name for name in archive.namelist() if name.endswith(".npy")}
    if len(members) == 1 and "cells" not in members:
        members = {"tiles": members.popitem()[1]}
    if not members.keys() & {"tiles", "cells"}:
        raise MazeError("The archive holds no maze: expected a Tiled map, or an array called tiles.")
    with ExitStack() as stack:
        files = {n: stack.enter_context(archive.open(members[n])) for n in _ARRAYS if n in members}
        small = {n: _entries(files[n], int(n in ("start", "goal")), 2) for n in _SMALL if n in files}
        cells = _entries(files["cells"], 1) if "cells" in files else iter(())
        record: Record = {}  # an array with one entry speaks for every maze
        for tiles, codes in zip_longest(records_of_npy(files["tiles"]) if "tiles" in files else (), cells):
            record |= {name: entry.tolist() for name in small for entry in islice(small[name], 1)}
            yield record | (tiles or {}) | ({} if codes is None else {"cells": pack(codes.tobytes())})


def _entries(file: IO[bytes], axes: int, limit: int = MAX_READ_CELLS) -> Iterator[Any]:
    """An array of so many axes, or each of a stack of them. Only one at a time is inflated."""
    head = io.BytesIO(file.read(_MAX_HEADER))
    try:
        read_header = (
            npy.read_array_header_1_0 if npy.read_magic(head) == (1, 0) else npy.read_array_header_2_0
        )
        sizes, by_columns, dtype = read_header(head)
    except (ValueError, TypeError, SyntaxError, LookupError, TokenError, RecursionError, MemoryError):
        raise MazeError(_DAMAGED) from None
    shape, kinds = [int(size) for size in sizes], "biuf" if axes else "biufU"
    if dtype.kind not in kinds or dtype.itemsize > _MAX_ITEM_BYTES or min(shape, default=0) < 0:
        raise MazeError(_DAMAGED)
    count = shape.pop(0) if len(shape) == axes + 1 and not by_columns else 1
    if not count:
        raise MazeError("The numpy file holds no maze.")
    if len(shape) != axes:
        raise MazeError(f"An array in the file has {len(shape)} dimensions, where {axes} are expected.")
    if max(shape, default=1) > limit or math.prod(shape) > limit:
        raise MazeError(
            f"An array in the file has more than {limit:,} entries for a maze, which is the limit."
        )
    size = math.prod(shape) * dtype.itemsize
    for _ in range(count):
        data = head.read(size)
        if len(data := data + file.read(size - len(data))) != size:
            raise MazeError(_DAMAGED)
        if dtype.kind == "U":
            yield np.array(data.decode("utf-32-le", errors="replace").rstrip("\0"))
        else:
            yield np.frombuffer(data, dtype=dtype).reshape(shape, order="F" if by_columns else "C")
