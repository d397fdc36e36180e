"""numpy's files: `.npz` written and read, and `.npy` read. Each array has an entry for every maze."""

import math
import re
import zipfile
from typing import IO, Any

import numpy as np

from maze.base.errors import MazeError
from maze.base.limits import MAX_READ_CELLS
from maze.base.packing import pack
from maze.read.data.records import Record
from maze.read.tiles import check_size

ZIP, NPY = b"PK\x03\x04", b"\x93NUMPY"
_SMALL = ("kind", "shape", "rows", "cols", "start", "goal")
_HEADER = re.compile(
    rb"'descr': '([<>|=](?:[biuf][1248]|U[1-9][0-9]?))', 'fortran_order': (True|False), "
    rb"'shape': \(([0-9, ]*)\)"
)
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
    lead = file.read(8)
    length = int.from_bytes(file.read(2 if lead[6:7] == b"\1" else 4), "little")
    header = _HEADER.search(file.read(min(length, 4096)))
    if not lead.startswith(NPY) or not header or header[1][1:] in (b"f1", b"b2", b"b4", b"b8"):
        raise MazeError(_DAMAGED)
    shape = [int(size) for size in header[3].replace(b",", b" ").split()]
    by_columns = header[2] == b"True"
    count = shape.pop(0) if len(shape) == axes + 1 and not by_columns else 1
    if len(shape) != axes:
        raise MazeError(f"An array in the file has {len(shape)} dimensions, where {axes} are expected.")
    if max(shape, default=1) > limit or math.prod(shape) > limit:
        raise MazeError(
            f"An array in the file has more than {limit:,} entries for a maze, which is the limit."
        )
    dtype = np.dtype(header[1].decode())
    if dtype.kind == "U" and axes:
        raise MazeError(_DAMAGED)
    size = math.prod(shape) * dtype.itemsize
    if len(data := file.read(size)) != size:
        raise MazeError(_DAMAGED)
    if dtype.kind == "U":
        return np.array(data.decode("utf-32-le", errors="replace").rstrip("\0")), count
    return np.frombuffer(data, dtype=dtype).reshape(shape, order="F" if by_columns else "C"), count
