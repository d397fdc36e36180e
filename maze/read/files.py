"""Read a maze from any file, by its content. `Maze.notes` says how it was understood."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

from maze.base.errors import MazeError, quoted
from maze.model.maze import Maze
from maze.read.carried import carried_maze, link_in_markup, link_in_png, link_in_text
from maze.read.data import arrays
from maze.read.data.records import maze_of_record, values_in
from maze.read.data.tiled import is_tile_map, maze_of_tile_map
from maze.read.pictures import decode
from maze.read.pictures.block_picture import maze_of_grey
from maze.read.text.characters import MOVING_AI, maze_of_cells, maze_of_moving_ai
from maze.read.text.decoding import text_of
from maze.read.text.find_rows import find_rows
from maze.read.text.line_art import is_drawing, maze_of_drawing
from maze.read.text.splitting import cells_of

MAX_FILE_BYTES = 400_000_000
_MARKUP = re.compile(r"\s*<[?!a-zA-Z]")
_SEVERAL = "The file holds several mazes; this is the first."


def read(data: bytes, wall: str | None = None) -> Maze:
    """The file's first maze. `wall` names the wall's characters, or in a picture is "dark" or "light"."""
    mazes = read_all(data, wall)
    maze = next(mazes)
    try:
        has_others = next(mazes, None) is not None
    except MazeError:
        has_others = True
    return replace(maze, notes=(_SEVERAL, *maze.notes)) if has_others else maze


def read_all(data: bytes, wall: str | None = None) -> Iterator[Maze]:
    """Every maze in a file, which is at least one."""
    if needs_pixels(data):
        yield maze_of_grey(decode.grey_of(data), wall)
    elif (link := link_in_png(data)) is not None:
        yield carried_maze(link, "the picture's own record of it")
    elif data.startswith(arrays.ZIP):
        yield from read_zip(io.BytesIO(data), wall)
    elif data.startswith(arrays.NPY):
        yield from (maze_of_record(record, wall) for record in arrays.records_of_npy(io.BytesIO(data)))
    else:
        yield from _read_text(text_of(data), wall)


def needs_pixels(data: bytes) -> bool:
    """Whether this is a picture that has to be decoded. One past the limits is refused from its header."""
    _check_length(len(data))
    if not decode.is_picture(data) or link_in_png(data) is not None:
        return False
    decode.check_header(data)
    return True


def bytes_at(path: str | os.PathLike[str]) -> bytes:
    with reading(path) as file:
        _check_length(os.fstat(file.fileno()).st_size)
        return bytes_of(file)


@contextmanager
def reading(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    try:
        with Path(path).open("rb") as file:
            yield file
    except MazeError:
        raise
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or "that is no file name"
        raise MazeError(f"Cannot read {quoted(Path(path).name or path)}: {why.lower()}.") from None


def bytes_of(file: IO[bytes]) -> bytes:
    """All of a stream, unless it runs past the limit."""
    data = io.BytesIO()
    while chunk := file.read(1 << 20):
        data.write(chunk)
        _check_length(data.tell())
    return data.getvalue()


def _check_length(length: int) -> None:
    if length > MAX_FILE_BYTES:
        raise MazeError(f"The file is larger than {MAX_FILE_BYTES // 10**6} MB, which is the limit.")


def read_zip(file: IO[bytes], wall: str | None) -> Iterator[Maze]:
    try:
        with zipfile.ZipFile(file) as archive:
            # Only these two methods let a read stop at a limit.
            if any(
                m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in archive.filelist
            ):
                raise NotImplementedError
            maps = [member for member in archive.filelist if member.filename.endswith((".tmj", ".tmx"))]
            for member in maps:
                _check_length(member.file_size)
                with archive.open(member) as inner:
                    yield from _read_text(text_of(bytes_of(inner)), wall)
            if not maps:
                yield from (maze_of_record(record, wall) for record in arrays.records_of_npz(archive))
    except MazeError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        raise MazeError("The zip file is damaged, locked or packed in an unusual way.") from None


def _read_text(text: str, wall: str | None) -> Iterator[Maze]:
    value = None
    for value in () if _MARKUP.match(text) else values_in(text):
        yield maze_of_tile_map(value, wall) if is_tile_map(value) else maze_of_record(value, wall)
    if value is None:
        yield _maze_of_text(text, wall)


def _maze_of_text(text: str, wall: str | None) -> Maze:
    if not text or text.isspace():
        raise MazeError("The file is empty.")
    if _MARKUP.match(text):
        if (link := link_in_markup(text)) is None:
            raise MazeError("Only an SVG or HTML file made by Perfect Maze can be read: save others as PNG.")
        return carried_maze(link, "the file's own record of it")
    if link := link_in_text(text):
        return carried_maze(link, "a link")
    if header := MOVING_AI.search(text, 0, 2000):
        return maze_of_moving_ai(text, header, wall)
    grid = find_rows(text, wall)
    if is_drawing(grid.rows):
        return maze_of_drawing(grid)
    return maze_of_cells(cells_of(grid.rows), wall, grid.caption, grid.notes)
