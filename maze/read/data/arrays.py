"""numpy's `.npy` and `.npz` files. Each array has an entry for every maze."""

import io
import math
import zipfile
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
_MAX_HEADER = 4096
_MAX_ITEM_BYTES = 400  # a name of a hundred letters
_DAMAGED = "The numpy file is damaged, or holds something other than an array of numbers."


def record_of_npy(file: IO[bytes]) -> tuple[Record, int]:
    """The first grid as our JSON would hold it, and how many grids there are."""
    tiles, count = _first_entry(file, 2)
    check_size(*tiles.shape)
    if not ((tiles == 0) | (tiles == 1)).all():
        raise MazeError("The array must hold only 0 and 1.")
    digits = tiles.astype(np.uint8) + np.uint8(ord("0"))
    return {"tiles": [row.tobytes().decode() for row in digits]}, count


def record_of_npz(archive: zipfile.ZipFile) -> tuple[Record, int]:
    members = {name.removesuffix(".npy"): name for name in archive.namelist() if name.endswith(".npy")}
    record: Record = {}
    count = 1
    for name in _SMALL:
        if name in members:
            with archive.open(members[name]) as file:
                record[name] = _first_entry(file, 1 if name in ("start", "goal") else 0, 2)[0].tolist()
    if "cells" in members:
        with archive.open(members["cells"]) as file:
            codes, count = _first_entry(file, 1)
        record["cells"] = pack(codes.tobytes())
    if "tiles" in members or len(members) == 1:
        with archive.open(members.get("tiles") or next(iter(members.values()))) as file:
            tiles, count = record_of_npy(file)
        record |= tiles
    if not record.keys() & {"tiles", "cells"}:
        raise MazeError("The archive holds no maze: expected a Tiled map, or an array called tiles.")
    return record, count


def _first_entry(file: IO[bytes], axes: int, limit: int = MAX_READ_CELLS) -> tuple[Any, int]:
    """An array of so many axes, or the first of a stack of them. No more than that is inflated."""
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
    if len(shape) != axes:
        raise MazeError(f"An array in the file has {len(shape)} dimensions, where {axes} are expected.")
    if max(shape, default=1) > limit or math.prod(shape) > limit:
        raise MazeError(
            f"An array in the file has more than {limit:,} entries for a maze, which is the limit."
        )
    size = math.prod(shape) * dtype.itemsize
    data = head.read(size)
    if len(data := data + file.read(size - len(data))) != size:
        raise MazeError(_DAMAGED)
    if dtype.kind == "U":
        return np.array(data.decode("utf-32-le", errors="replace").rstrip("\0")), count
    return np.frombuffer(data, dtype=dtype).reshape(shape, order="F" if by_columns else "C"), count
