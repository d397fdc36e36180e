"""numpy's `.npz`. Each array has an entry for every maze."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import numpy as np

from maze.measure.report import Report
from maze.model.maze import Maze
from maze.solvers.solution import Solution
from maze.write.text import route_tiles

Arrays = dict[str, np.ndarray[Any, Any]]


def arrays_of(maze: Maze, solution: Solution | None = None, report: Report | None = None) -> Arrays:
    """One maze's entries. A figure that does not apply is -1."""
    arrays: Arrays = {
        name: np.array(getattr(maze, name)) for name in ("kind", "shape", "fingerprint", "link")
    }
    numbers = {name: getattr(maze, name) for name in ("rows", "cols", "start", "goal")}
    if maze.shape == "square":
        arrays["tiles"] = maze.to_array()
    if maze.shape != "square" or maze.grid.masked:
        arrays["cells"] = maze.codes
    if report:
        numbers |= {name: figure for name, figure in asdict(report).items() if name != "problems"}
    if solution:
        numbers["moves"] = solution.moves
        arrays["path"] = np.stack(maze.grid.tiling.positions(solution.route), axis=1)
        if maze.shape == "square":
            arrays["solution"] = np.zeros_like(arrays["tiles"])
            arrays["solution"][route_tiles(maze, solution.route)] = 1
    for name, number in numbers.items():
        arrays[name] = np.array(
            -1 if number is None else number, bool if isinstance(number, bool) else np.int32
        )
    return arrays


def npz_of(mazes: Iterable[Arrays]) -> bytes:
    """Paths differ in length, so they lie end to end in `path`, and `path_offsets` says where each begins."""
    columns: dict[str, list[Any]] = {}
    for arrays in mazes:
        for name, array in arrays.items():
            columns.setdefault(name, []).append(array)
    if "path" in columns:
        columns["path_offsets"] = list(np.cumsum([0, *map(len, columns["path"])], dtype=np.int64))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, column in columns.items():
            member = zipfile.ZipInfo(f"{name}.npy")  # with no date, the same mazes give the same bytes
            member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w", force_zip64=True) as file:
                np.save(file, np.concatenate(column) if name == "path" else np.stack(column))
            column.clear()
    return packed.getvalue()
