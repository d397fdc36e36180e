"""Blank lines that are rows of open cells."""

import re
from itertools import pairwise

from maze.base.errors import MazeError
from maze.read.text.line import Line


def with_open_rows(rows: list[Line], text: str) -> list[Line]:
    """Where a space is a cell, a blank line in or beside the grid may be a row itself.

    It is one if it has a space for each cell. If it has fewer, an editor may have trimmed it.
    """
    gaps = [below.number - above.number - 1 for above, below in pairwise(rows)]
    sample = "".join(row.text.strip() for row in rows[:1000])
    if not _spaces_are_cells(sample) or (len(gaps) > 1 and all(gaps)):  # or double spacing
        return rows
    width, raw = max(len(row.text) for row in rows), ["", *text.split("\n"), ""]
    first, last, is_walled = rows[0].number, rows[-1].number, _has_side_wall(rows)
    while _is_spaces(raw[first - 1], width) and not (is_walled and _is_wall(rows[0])):
        first -= 1
    while _is_spaces(raw[last + 1], width) and not (is_walled and _is_wall(rows[-1])):
        last += 1
    blanks = [number for number in range(first, last + 1) if not raw[number].strip()]
    short = {number for number in blanks if len(raw[number]) < width}
    if short and not (is_walled and _has_endpoints(rows)):
        raise MazeError(
            f"Line {min(short)} is blank, but could be a row of open cells: delete it, or fill it in."
        )
    return sorted(rows + [Line(number, "") for number in blanks if number not in short])


def _is_spaces(line: str, width: int) -> bool:
    return len(line) >= width and not line.strip(" ")


def _spaces_are_cells(sample: str) -> bool:
    if any(symbol in sample for symbol in ",;\t|│┃║") or max(map(sample.count, ".0")) > 1:
        return False
    return " " in sample or len(set(sample.upper()) - set("SGE")) == 1


def _has_side_wall(rows: list[Line]) -> bool:
    """Whether the rows begin in one column, but for a way in and a way out."""
    indents = [len(text) - len(text.lstrip()) for _, text in rows]
    return len(rows) > 4 and indents.count(min(indents)) >= len(rows) - 2


def _is_wall(row: Line) -> bool:
    return len(row.text.split()) <= 3 and row.text.strip().count(" ") < len(row.text.strip()) / 3


def _has_endpoints(rows: list[Line]) -> bool:
    """Whether there are marks or gaps already, so that a blank row would only add two more gaps."""
    marks = re.findall("[SGEAB]", "".join(text for _, text in rows).upper())
    return len(marks) + len(rows[0].text.split()) + len(rows[-1].text.split()) - 2 >= 2
