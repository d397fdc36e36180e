"""Find the lines that hold the maze, among titles, code fences, blank lines and remarks."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from maze.errors import MazeError, counted, quoted

MAX_LINES = 1_000_000
CAPTION = re.compile(r"#? ?((?:(?:kind|start|goal|wall)=[^\s=]{1,30} ?){1,4})")
_FENCE = re.compile(r"```[\w -]*")
_UNDERLINE = re.compile(r"=+|-+|~+")
_WORD = re.compile(r"[^\W\d_]{2,}")
_GRID_LETTERS = "sgeabfxow"  # marks, and the usual letters for walls and ground
_SAMPLE = 100_000  # characters that are enough to judge a text or a line by


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Layout:
    rows: list[Line]
    caption: dict[str, str]  # from a line such as "start=0,0 goal=0,0", which says what marks cannot
    notes: list[str]


def lines_of(text: str) -> list[Line]:
    """The lines that are not blank, without their trailing spaces."""
    if text.count("\n") > MAX_LINES:
        raise MazeError(f"The file has more than {MAX_LINES:,} lines, which is the limit.")
    numbered = enumerate(text.split("\n"), 1)
    return [Line(number, line.rstrip(" ")) for number, line in numbered if line and not line.isspace()]


def layout_of(text: str, wall: str | None) -> Layout:
    lines, caption = [], {}
    for line in inside_fence(lines_of(text)):
        if stated := CAPTION.fullmatch(line.text.strip(' \t,;"')):
            caption = dict(re.findall(r"(\w+)=(\S+)", stated[1]))
        else:
            lines.append(line)
    sample = Counter(text[:_SAMPLE].lower())
    common = {letter for letter, count in sample.items() if count >= max(4, sample.total() // 8)}
    familiar = {*_GRID_LETTERS, *(wall or "").lower(), *common}
    runs = [list(run) for prose, run in groupby(lines, lambda ln: _is_prose(ln.text, familiar)) if not prose]
    if not runs:
        raise MazeError("No maze was found: expected rows of characters such as # and ., or of 0 and 1.")
    rows = max(runs, key=lambda run: sum(len(line.text) for line in run))
    _refuse_second_maze(rows, runs, lines)
    _refuse_damaged_row(rows, lines)
    if rows[0] != lines[0] and _is_underline(rows):
        rows = rows[1:]
    return Layout(rows, caption, _skipped(rows, lines))


def inside_fence(lines: list[Line]) -> list[Line]:
    fences = [index for index, line in enumerate(lines) if _FENCE.fullmatch(line.text.strip())]
    if len(fences) > 2:
        raise MazeError(f"Line {lines[fences[2]].number} opens a second code block: keep only the maze.")
    if len(fences) == 2:
        return lines[fences[0] + 1 : fences[1]]
    return [line for index, line in enumerate(lines) if index not in fences]


def _is_prose(text: str, familiar: set[str]) -> bool:
    """Whether a line has a word that no row of a grid would spell, and is not mostly cells."""
    text = text[:500].lower().replace("true", "").replace("false", "")
    words = (set(word) for word in _WORD.findall(text))
    has_word = any(len(word - familiar) >= (1 if len(word) > 2 else 2) for word in words)
    return has_word and sum(map(text.count, ".01")) < 3 * sum(map(str.isalpha, text))


def _is_underline(rows: list[Line]) -> bool:
    first = rows[0].text.strip()
    return (
        len(rows) > 1 and bool(_UNDERLINE.fullmatch(first)) and all(first[0] not in r.text for r in rows[1:])
    )


def _refuse_second_maze(rows: list[Line], runs: list[list[Line]], lines: list[Line]) -> None:
    symbols = set(rows[0].text) | set(rows[-1].text) | set(rows[len(rows) // 2].text)
    for run in runs:
        alike = (set(line.text.strip()) & symbols - set(" ,;\t") for line in run)
        if run is not rows and any(alike) and (len(run) > 1 or len(run[0].text) == len(rows[0].text)):
            between = lines[lines.index(min(run[-1], rows[-1])) + 1]
            raise MazeError(
                f"Line {between.number}, {quoted(between.text.strip())}, has rows of cells on both sides:"
                " keep one maze in the file, with no text inside it."
            )


def _refuse_damaged_row(rows: list[Line], lines: list[Line]) -> None:
    """A first or last row with a word in it, such as a spreadsheet's #DIV/0!, is no title."""
    beside = {rows[0].number - 1: rows[0].text, rows[-1].number + 1: rows[-1].text}
    for number, text in lines:
        if number in beside:
            row = "".join(beside[number].split())
            shared = sum(text.count(symbol) for symbol in set(row[:500]) if not symbol.isalpha())
            if 5 * shared >= 3 * len(row) and 2 * shared > len("".join(text.split())):
                raise MazeError(f"Line {number}, {quoted(text.strip())}, is partly cells and partly words.")


def _skipped(rows: list[Line], lines: list[Line]) -> list[str]:
    """Notes on what was left out, since a damaged row can look like a title."""
    first, last = rows[0].number, rows[-1].number
    notes = []
    if others := len(lines) - len(rows):
        where = f"lines {first} to {last}" if last > first else f"line {first}"
        notes.append(f"The maze is on {where}; skipped {counted(others, 'other line')} of text.")
    if blanks := last - first + 1 - len(rows):
        notes.append(f"Skipped {counted(blanks, 'blank line')} between the rows.")
    return notes
