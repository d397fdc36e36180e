"""From any text to its maze: find the rows, split them into cells, and decide what each stands for."""

import re
from contextlib import suppress
from dataclasses import replace

from maze.base.errors import MazeError, Message
from maze.model.maze import Maze
from maze.read.hints import Hints
from maze.read.text.characters import MOVING_AI, TAP, maze_of_cells, maze_of_moving_ai
from maze.read.text.line_art import could_be_drawing, is_drawing, maze_of_drawing
from maze.read.text.rows import FoundRows, find_rows, lines_of
from maze.read.text.source import endpoints_in, long_string, rows_in_source
from maze.read.text.splitting import SIZE, cells_of, number_for_one, with_one_for, without_bars
from maze.read.text.wall_codes import maze_of_code_lines, maze_of_mouse_lines
from maze.read.tiles import is_in_pieces

_ENDS = 5_000  # characters at each end of a plain grid, where its endpoints may be stated
_NUMBERS = re.compile(r"(?<![\w.-])-?[0-9.¤]++(?:[ \t,;|]++-?[0-9.¤]++){2,}+")  # three or more; ¤ is TAP
_SAVETXT = re.compile(r"(?<![\w.])-?[0-9]\.[0-9]{1,18}e\+0[0-2]\b")  # how numpy writes numbers by default


def maze_of_text(text: str, hints: Hints) -> Maze:
    if "e+0" in text and re.search(r"-1\.0+e|2\.550*e", text):
        text = _SAVETXT.sub(lambda number: f"{float(number[0]):zg}", text)
    rows = _NUMBERS.finditer(text) if "255" in text or "-1" in text else ()
    if not (other := number_for_one(row[0].replace(TAP, "0") for row in rows)):
        return _maze_of_text(text, hints)
    maze = _maze_of_text(
        _NUMBERS.sub(lambda row: row[0].replace(other, "1"), text), with_one_for(other, hints)
    )
    return replace(maze, notes=(Message("text-read-as-one", number=other), *maze.notes))


def _maze_of_text(text: str, hints: Hints) -> Maze:
    if header := MOVING_AI.search(text, 0, 2000):
        return maze_of_moving_ai(text, header, hints.wall)
    stated, unread = endpoints_in(text if len(text) < 2 * _ENDS else f"{text[:_ENDS]}\n{text[-_ENDS:]}")
    inner = long_string(text)
    found = None if inner else rows_in_source(text)
    lines = found.rows if found else lines_of(inner or text)
    if not hints.wall and (maze := maze_of_mouse_lines(lines) or maze_of_code_lines(lines, stated)):
        return maze
    if found and len({len(text) for _, text in lines}) == 1 and all(text[:1] == " " for _, text in lines):
        return maze_of_cells(lines, hints, found.caption, [])  # in quotes, leading spaces are cells
    if not found:
        found = find_rows((inner or text).replace("[][]", "####").replace("[]", "##"), hints.wall)
        if found.caption:  # our own, which is exact
            return _maze_of_rows(found, hints)
        found = replace(found, caption=stated, notes=[*found.notes, *unread])
    return _in_either_order(found, hints)


def _in_either_order(found: FoundRows, hints: Hints) -> Maze:
    """A program's pair is a row and a column, unless only as x and y does it name open cells."""
    if not found.caption:
        return _maze_of_rows(found, hints)
    swapped = {role: ",".join(cell.split(",")[::-1]) for role, cell in found.caption.items()}
    for caption, notes in ((found.caption, []), (swapped, [Message("source-endpoints-swapped")])):
        with suppress(MazeError):
            maze = _maze_of_rows(FoundRows(found.rows, caption, [*found.notes, *notes]), hints)
            if all(maze.is_open[maze.start_cell if role == "start" else maze.goal_cell] for role in caption):
                return maze
    return _maze_of_rows(found, hints)


def _maze_of_rows(found: FoundRows, hints: Hints) -> Maze:
    if table := without_bars(found.rows):
        return _maze_of_blocks(replace(found, rows=table), hints)
    rows = found.rows[1:] if SIZE.fullmatch(found.rows[0].text) else found.rows
    if len(rows) < 2 or not (is_drawing(rows) or could_be_drawing(rows)):
        return _maze_of_blocks(found, hints)
    try:
        return maze_of_drawing(replace(found, rows=rows), hints)
    except MazeError:
        if is_drawing(rows):
            raise
        blocks = _maze_of_blocks(found, hints)  # they may happen to be drawn with line characters
        if not hints.wall and is_in_pieces(blocks.to_array() > 0):
            raise
        return blocks


def _maze_of_blocks(found: FoundRows, hints: Hints) -> Maze:
    return maze_of_cells(cells_of(found.rows), hints, found.caption, found.notes)
