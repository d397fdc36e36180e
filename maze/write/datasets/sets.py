"""Write a data set, each maze as soon as it is carved."""

from collections.abc import Generator, Mapping
from contextlib import closing
from functools import partial
from typing import IO, Any

from maze.base.errors import MazeError, either, quoted
from maze.base.work import Work, finish, span
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.write.datasets.different import different_mazes
from maze.write.datasets.sieve import Sieve
from maze.write.export import Export
from maze.write.npz import Arrays, arrays_of, npz_of
from maze.write.records import write_json
from maze.write.registry import FORMATS

# What comes before the first maze, between two, and after the last.
_FRAMES = {"jsonl": (b"", b"", b""), "npz": None, "json": (b"[\n", b",", b"]\n"), "text": (b"", b"\n", b"")}
SET_FORMATS = tuple(_FRAMES)
MAX_NPZ_CELLS = 200_000_000  # an archive is put together in memory


def check_set(recipe: Recipe, wanted: int, format: str) -> None:
    if format not in SET_FORMATS:
        raise MazeError(f"A {format} file holds one maze: for more, choose {either(SET_FORMATS)}.")
    if format == "npz" and wanted * recipe.tiling.size > MAX_NPZ_CELLS:
        raise MazeError(
            f"An npz file holds at most {MAX_NPZ_CELLS:,} cells in all: use jsonl, which streams."
        )


def write_set(
    file: IO[bytes],
    recipe: Recipe,
    wanted: int,
    format: str,
    options: Mapping[str, object],
    sieve: Sieve,
    jobs: int | None,
) -> Work[None]:
    """Afterwards the sieve says how many mazes there were. A set of none is an error."""
    mazes: Generator[Any, None, None] = different_mazes(
        recipe, wanted, partial(_entry, format, options), sieve, jobs
    )
    frame, kept = _FRAMES[format], []
    with closing(mazes):
        for entry in mazes:
            if frame:
                file.write(frame[sieve.found > 1] + entry)
            else:
                kept.append(entry)
            yield sieve.found / wanted
    if not sieve.found:
        raise sieve.shortfall(wanted)
    file.write(frame[2] if frame else (yield from span(npz_of(kept), 1, 1)))


def _entry(format: str, options: Mapping[str, object], maze: Maze) -> bytes | Arrays:
    """One maze's part of a data set. Workers call this."""
    export = Export(maze, options)
    if format == "npz":
        return arrays_of(maze, *finish(export.measured()))
    if format == "json":
        return finish(write_json(export, one_line=True))
    heading = f"Seed {quoted(maze.seed)}\n".encode() if format == "text" else b""
    return heading + finish(FORMATS[format].write(export))
