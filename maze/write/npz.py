"""numpy's `.npz`. Each array has an entry for every maze."""

import io
from dataclasses import asdict
from typing import Any

import numpy as np

from maze.base.work import Work
from maze.measure.report import Report
from maze.model.maze import Maze
from maze.solvers.solution import Solution
from maze.write.archive import zip_of
from maze.write.export import Export
from maze.write.text import route_tiles

Arrays = dict[str, np.ndarray[Any, Any]]


def write_npz(export: Export) -> Work[bytes]:
    return (yield from npz_of([arrays_of(export.maze, *(yield from export.measured()))]))


def arrays_of(maze: Maze, solution: Solution | None, report: Report) -> Arrays:
    """One maze's entries. A figure that does not apply is -1."""
    arrays: Arrays = {
        name: np.array(getattr(maze, name)) for name in ("kind", "shape", "fingerprint", "link")
    }
    numbers = {name: getattr(maze, name) for name in ("rows", "cols", "start", "goal")}
    pairs = {"locks": maze.locks, "rooms": [(cells[0], cells[-1]) for cells in maze.rooms]}
    for name, cells in ({"gems": maze.gems} | pairs).items():
        arrays |= {name: np.array(cells, dtype=np.int32).reshape(len(cells), -1)} if cells else {}
    if maze.has_tiles:
        arrays["tiles"] = maze.to_array()
    if not maze.has_tiles or maze.grid.masked:
        arrays["cells"] = maze.codes
    numbers |= {name: figure for name, figure in asdict(report).items() if name != "problems"}
    if solution:
        numbers["moves"] = solution.moves
        arrays["path"] = np.stack(maze.grid.tiling.positions(solution.route), axis=1)
        if maze.has_tiles:
            arrays["solution"] = np.zeros_like(arrays["tiles"])
            arrays["solution"][route_tiles(maze, solution.route)] = 1
    for name, number in numbers.items():
        arrays[name] = np.array(
            -1 if number is None else number, bool if isinstance(number, bool) else np.int32
        )
    return arrays


def npz_of(mazes: list[Arrays]) -> Work[bytes]:
    """Paths differ in length, so they lie end to end in `path`, and `path_offsets` says where each begins."""
    columns = {name: [arrays.pop(name) for arrays in mazes] for name in list(mazes[0])}
    columns["path_offsets"] = list(np.cumsum([0, *map(len, columns["path"])], dtype=np.int64))
    files: dict[str, io.BytesIO] = {}
    for name, column in columns.items():
        np.save(
            files.setdefault(f"{name}.npy", io.BytesIO()),
            (np.concatenate if name == "path" else np.stack)(column),
        )
        column.clear()
    return (yield from zip_of({name: file.getbuffer() for name, file in files.items()}))
