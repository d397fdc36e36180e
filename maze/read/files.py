"""Read a maze, or each maze of a data set, from any file by its content. `Maze.notes` says how."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import IO

from maze.base.errors import MazeError, Message, refused_as
from maze.base.work import finish
from maze.model.maze import Maze
from maze.read.carried import carried_maze, link_in_markup, link_in_png, link_in_text
from maze.read.data.records import NPY, ZIP, maze_of_record, records_of_npy, records_of_npz, values_in
from maze.read.data.tiled import is_tile_map, json_of_tmx, maze_of_tile_map
from maze.read.hints import NO_HINTS, Hints
from maze.read.markup import tree_of
from maze.read.pictures import decode
from maze.read.pictures.ends import Unsure
from maze.read.pictures.stages import Picture, read_picture
from maze.read.pictures.svg import Outline, outline_of, painted
from maze.read.text.rows import text_of
from maze.read.text.stages import maze_of_text
from maze.read.text.wall_codes import is_mouse_file, maze_of_mouse_file

MAX_FILE_BYTES = 400_000_000
_MARKUP = re.compile(r"\s*<[?!a-zA-Z]")
_SVG = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^<]*)*+<(?:svg:)?svg\b")
_RECORD = re.compile(r'[\s\[]*\{\s*"')
_JSON_LINE = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{.*\}\s*")
_TMX = re.compile(r"<map\s")
_HEAD = 10_000  # characters, within which XML's first element is looked for
_ZIP_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError
_PDF = b"%PDF-"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read(data: bytes, hints: Hints = NO_HINTS) -> Maze:
    """The file's first maze."""
    mazes = read_all(data, hints)
    maze = next(mazes)
    try:
        has_others = next(mazes, None) is not None
    except MazeError:
        has_others = True
    return replace(maze, notes=(Message("file-several-mazes"), *maze.notes)) if has_others else maze


def read_all(data: bytes, hints: Hints = NO_HINTS) -> Iterator[Maze]:
    """Every maze in a file, which is at least one."""
    if picture := picture_of(data):
        found = finish(read_picture(picture, hints, may_trace=False))
        maze = found.maze if isinstance(found, Unsure) else found
        assert isinstance(maze, Maze)
        yield maze
    elif hints.start_pixel or hints.goal_pixel:
        raise MazeError("file-has-no-pixels")
    elif is_mouse_file(data):
        yield maze_of_mouse_file(data)
    elif data.startswith(_PDF):
        raise MazeError("file-is-pdf")
    elif data.startswith(_OLD_OFFICE):
        raise MazeError("file-is-spreadsheet")
    elif (link := link_in_png(data)) is not None:
        yield carried_maze(link, "picture")
    elif data.startswith(ZIP):
        yield from read_zip(io.BytesIO(data), hints)
    elif data.startswith(NPY):
        yield from (maze_of_record(record, hints) for record in records_of_npy(io.BytesIO(data)))
    else:
        yield from _read_text(text_of(data), hints)


def picture_of(data: bytes) -> Picture | None:
    """The pixels of a picture that does not carry its maze. On the page, the browser finds them."""
    if needs_pixels(data):
        return Picture(decode.rgb_of(data))
    return painted(outline) if (outline := outline_in(data)) else None


def outline_in(data: bytes) -> Outline | None:
    """The shapes of an SVG that does not carry its maze."""
    if not _SVG.match(data[:_HEAD]) or link_in_markup(text := text_of(data)):
        return None
    return outline_of(tree_of(text))


def plain_text_of(data: bytes) -> str:
    """The text of a grid, in which a character can be named as wall, start or goal. Empty for other files."""
    try:
        text = text_of(data)
    except MazeError:
        return ""
    return "" if data.startswith(_PDF) or _MARKUP.match(text) or _RECORD.match(text) else text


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
        why = (getattr(error, "strerror", None) or "").lower() or Message("file-name-invalid")
        raise MazeError("file-unreadable", name=Path(path).name or path, why=why) from None


def bytes_of(file: IO[bytes]) -> bytes:
    """All of a stream, unless it runs past the limit."""
    data = io.BytesIO()
    while chunk := file.read(1 << 20):
        data.write(chunk)
        _check_length(data.tell())
    return data.getvalue()


def _check_length(length: int) -> None:
    if length > MAX_FILE_BYTES:
        raise MazeError("file-too-large", megabytes=MAX_FILE_BYTES // 10**6)


def read_zip(file: IO[bytes], hints: Hints) -> Iterator[Maze]:
    with refused_as("zip-damaged", *_ZIP_DAMAGE), zipfile.ZipFile(file) as archive:
        # Only these two methods let a read stop at a limit.
        if {m.compress_type for m in archive.filelist} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise NotImplementedError
        if {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
            raise MazeError("file-is-spreadsheet")
        maps = [member for member in archive.filelist if member.filename.endswith((".tmj", ".tmx"))]
        for member in maps:
            _check_length(member.file_size)
            with archive.open(member) as inner:
                yield from _read_text(text_of(bytes_of(inner)), hints)
        if not maps:
            yield from (maze_of_record(record, hints, "npz") for record in records_of_npz(archive))


def _read_text(text: str, hints: Hints) -> Iterator[Maze]:
    value = None
    for value in () if _MARKUP.match(text) else values_in(text):
        yield maze_of_tile_map(value, hints.wall) if is_tile_map(value) else maze_of_record(value, hints)
    if value is None:
        yield _maze_of_text(text, hints)


def _maze_of_text(text: str, hints: Hints) -> Maze:
    if not text or text.isspace():
        raise MazeError("file-empty")
    if not _MARKUP.match(text):
        link = link_in_text(text)
        return carried_maze(link, "link") if link else maze_of_text(text, hints)
    if (link := link_in_markup(text)) is not None:
        return carried_maze(link, "file")
    if not _TMX.search(text, 0, _HEAD):
        raise MazeError("markup-unknown")
    return maze_of_tile_map(json_of_tmx(tree_of(text)), hints.wall)


def mazes_at(path: str | os.PathLike[str], hints: Hints = NO_HINTS) -> Iterator[Maze]:
    with reading(path) as file:
        yield from mazes_in(file, hints)


def mazes_in(file: IO[bytes], hints: Hints = NO_HINTS) -> Iterator[Maze]:
    """A file that is no set gives its one maze."""
    lines = iter(lambda: file.readline(MAX_FILE_BYTES + 1), b"")
    first = next(lines, b"")
    if _JSON_LINE.fullmatch(first):
        yield from _each_line(chain([first], lines), hints)
    elif first.startswith(ZIP) and file.seekable():
        yield from read_zip(file, hints)
    else:
        yield from read_all(first + bytes_of(file), hints)


def _each_line(lines: Iterator[bytes], hints: Hints) -> Iterator[Maze]:
    for number, line in enumerate(lines, 1):
        if number > 1 and line.strip() and not _JSON_LINE.fullmatch(line):
            raise MazeError("set-line-damaged", line=number)
        try:
            yield from read_all(line, hints) if line.strip() else ()
        except MazeError as error:
            # The line that the JSON's own message names is always the first.
            problem = Message("record-damaged") if error.message.code == "json-damaged" else error.message
            if number > 1:
                problem = Message("set-line", line=number, problem=problem)
            raise MazeError(problem) from None
