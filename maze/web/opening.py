"""The requests that open a visitor's file."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

import numpy as np

from maze.base.errors import ENGLISH, MazeError, Message, code_of, worded
from maze.base.work import Work, span
from maze.carvers.plan import moved
from maze.grids import Position
from maze.model.maze import Maze
from maze.web.making import show
from maze.web.shown import MazeReply, Texts, maze_reply

LONGEST_RECIPE = 100_000  # bytes, with a large mask
SHOWN_TEXT = 20_000  # characters of the original
_LONG_CELL = re.compile(r"-?[0-9]\.[0-9]+(?:e\+00)?|\b(?:255(?:\.0)?|true|false)\b|-1", re.I)
_WALLS_MISSED = "picture-no-lines", "picture-no-maze", "picture-wall-unknown"


class Opened(TypedDict, total=False):
    """A maze, a trace, a problem that a tap may settle, or a call for pixels; and the original, to tap on."""

    maze: MazeReply
    trace: dict[str, object]
    problem: str
    code: str
    wallsMissed: bool
    needsPixels: bool
    outline: dict[str, object]  # an SVG, to paint in the file's place
    text: str
    size: list[float]
    colours: list[str]
    rings: list[list[float]]  # likely ends, or the places where a trace is in doubt


def open_file(data: bytes, hints: Texts) -> Work[Opened]:
    """Read a file, or ask the page to decode it if it is a picture within the limits."""
    from maze.read.carried import link_in_text
    from maze.read.files import needs_pixels, outline_in, plain_text_of, read
    from maze.read.hints import hints_of

    # A pasted link may take long to carve, which `read` would do in one piece.
    if len(data) < LONGEST_RECIPE and (link := link_in_text(data.decode(errors="replace"))):
        return {"maze": (yield from show(link))}
    if needs_pixels(data):
        return {"needsPixels": True}
    if outline := outline_in(data):
        return {"needsPixels": True, "outline": {"text": outline.text, "scale": outline.scale}}
    original: Opened = {"text": text} if (text := plain_text_of(data[: 4 * SHOWN_TEXT])[:SHOWN_TEXT]) else {}
    try:
        maze = read(data, hints_of(hints))
        if places := {role: hints[key] for role in ("start", "goal") if (key := f"{role}_at") in hints}:
            cells = {role: _cell_at(int(place), maze, data, hints) for role, place in places.items()}
            kept = (note for note in maze.notes if code_of(note) not in ("read-endpoints", "start-is-block"))
            maze = replace((yield from moved(maze, **cells)), notes=tuple(kept))
    except MazeError as error:
        if text and (hints or f"{error.message.code}@tap" in ENGLISH):
            return original | _problem(error.message)
        raise
    return original | {"maze": (yield from _shown(maze))}


def _cell_at(place: int, maze: Maze, data: bytes, hints: Texts) -> Position:
    """Which cell a character of the text is in. In any layout, a mark put there is read as that cell."""
    from maze.read.files import plain_text_of, read
    from maze.read.hints import Hints
    from maze.read.text.characters import TAP

    text = plain_text_of(data)
    spans = (found.span() for found in _LONG_CELL.finditer(text, 0, SHOWN_TEXT) if "," in text or " " in text)
    first, end = next((span for span in spans if span[0] <= place < span[1]), (place, place + 1))
    with suppress(MazeError):
        marked = read(f"{text[:first]}{TAP}{text[end:]}".encode(), Hints(hints.get("wall"), TAP))
        row, col = marked.start
        if (marked.rows, marked.cols) == (2 * maze.rows + 1, 2 * maze.cols + 1) and row % 2 and col % 2:
            return row // 2, col // 2  # without its own marks, a table of rooms reads as tiles
        if (marked.rows, marked.cols) == (maze.rows, maze.cols) and maze.is_open[marked.start_cell]:
            return row, col
    raise MazeError("tap-not-open-cell")


def open_pixels(data: bytes, width: int, hints: Texts) -> Work[Opened]:
    from maze.read.hints import hints_of
    from maze.read.pictures.colours import main_colours
    from maze.read.pictures.decode import check_not_blank
    from maze.read.pictures.ends import Unsure
    from maze.read.pictures.stages import Picture, read_picture
    from maze.read.pictures.tracing import NO_ROUTE

    rgb = np.frombuffer(data, dtype=np.uint8).reshape(-1, width, 3)
    plain = np.tile(rgb[0, 0], (width, 1))
    marked = sum(int(np.count_nonzero(row != plain)) for row in rgb)  # by rows, so that nothing is copied
    check_not_blank([rgb.size, marked])
    scale = float(hints.get("scale", 1))  # of an outline that the page painted
    size = [side * scale for side in rgb.shape[1::-1]]
    original: Opened = {"size": size, "colours": main_colours(rgb)}
    try:
        found = yield from span(read_picture(Picture(rgb, scale), hints_of(hints)), 0, 0.8)
    except MazeError as error:
        return original | _problem(error.message)
    if isinstance(found, Maze):
        return original | {"maze": (yield from _shown(found))}
    if isinstance(found, Unsure):
        return original | _problem(found.message) | {"rings": [list(at) for at in found.candidates]}
    trace = {"points": found.points.tolist(), "ends": [list(found.start), list(found.goal)]}
    original["trace"] = trace | {"lineWidth": found.line_width, "note": Message("notes", notes=found.notes)}
    original["rings"] = [list(at) for at in found.doubts]
    return original if len(found.points) else original | _problem(NO_ROUTE)


def _shown(maze: Maze) -> Work[MazeReply]:
    return (yield from maze_reply(replace(maze, notes=tuple(worded(note, "tap") for note in maze.notes))))


def _problem(message: Message) -> Opened:
    """Where the command's advice names a flag, the visitor taps the original instead."""
    code = message.code
    return {"problem": worded(message, "tap"), "code": code, "wallsMissed": code in _WALLS_MISSED}


REQUESTS = open_file, open_pixels
