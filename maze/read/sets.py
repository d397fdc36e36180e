"""Every maze of a data set, one at a time. JSONL and npz are streamed, so they may be of any length."""

import os
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO

from maze.base.errors import MazeError
from maze.model.maze import Maze
from maze.read.data.arrays import ZIP
from maze.read.files import MAX_FILE_BYTES, bytes_of, read_all, read_zip, reading
from maze.read.hints import NO_HINTS, Hints

_RECORD = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{.*\}\s*")


def mazes_at(path: str | os.PathLike[str], hints: Hints = NO_HINTS) -> Iterator[Maze]:
    with reading(path) as file:
        yield from mazes_in(file, hints)


def mazes_in(file: IO[bytes], hints: Hints = NO_HINTS) -> Iterator[Maze]:
    """A file that is no set gives its one maze."""
    lines = iter(lambda: file.readline(MAX_FILE_BYTES + 1), b"")
    first = next(lines, b"")
    if _RECORD.fullmatch(first):
        yield from _each_line(chain([first], lines), hints)
    elif first.startswith(ZIP) and file.seekable():
        yield from read_zip(file, hints)
    else:
        yield from read_all(first + bytes_of(file), hints)


def _each_line(lines: Iterator[bytes], hints: Hints) -> Iterator[Maze]:
    for number, line in enumerate(lines, 1):
        if number > 1 and line.strip() and not _RECORD.fullmatch(line):
            raise MazeError(f"Line {number} of the set is damaged or cut short.")
        try:
            yield from read_all(line, hints) if line.strip() else ()
        except MazeError as error:
            where = f"In line {number} of the set: " if number > 1 else ""
            raise MazeError(where + str(error).replace("Line 1 of the", "The")) from None
