"""From a file's bytes to the lines that hold its maze, among titles, code fences, blank lines and remarks."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise
from string import ascii_lowercase
from typing import NamedTuple

from maze.base.errors import MazeError, Message, refused_as


class TextLine(NamedTuple):
    """It keeps its number through every stage, so that an error can name it."""

    number: int
    text: str


_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Unmarked UTF-16 is told by a plain character, so leading blocks and boxes (U+25xx) are passed over.
_LEADING_BLOCKS = re.compile(rb"^(?:.%|%.)+", re.DOTALL)
_DOS_BOX_SIDE = re.compile(r"\n[ \t]*[\udcb3\udcba]")  # │ or ║ begins a line
# A byte that does not decode is replaced on its own: by the block that DOS drew with it, or as on Windows.
_STRAY_BYTES = {
    chr(0xDC00 + byte): bytes([byte]).decode(
        "cp437" if byte in b"\xb0\xb1\xb2\xdb\xfa\xfe" else "cp1252", "replace"
    )
    for byte in range(0x80, 0x100)
} | {"\u06f0": "█░"}  # this DOS pair happens to be UTF-8 too
# What word processors and chat programs put in without showing it.
_DISGUISED = {"\xa0": " ", "\u2007": " ", "\u202f": " ", "\u3000": " ", "\u2028": "\n", "\r": "\n"}
_INVISIBLE = dict.fromkeys("\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a\f", "")


def text_of(data: bytes) -> str:
    """The text, with one kind of line ending and one kind of space."""
    encoding = json.detect_encoding(_LEADING_BLOCKS.sub(b"", data[:65536]))
    with refused_as("file-unknown", UnicodeError):
        text = data.decode(encoding, errors="surrogateescape")
    if _CONTROL.search(text, 0, 4096):
        raise MazeError("file-unknown")
    if _DOS_BOX_SIDE.search(text):
        raise MazeError("text-dos-code-page")
    for old, new in ({"\r\r\n": "\n", "\r\n": "\n"} | _STRAY_BYTES | _DISGUISED | _INVISIBLE).items():
        text = text.replace(old, new)
    return text


MAX_LINES = 1_000_000
CAPTION = re.compile(r"#? ?((?:(?:kind|start|goal|wall)=[^\s=]{1,30} ?){1,4})")
_FENCE = re.compile(r"```[^`]*")
_TABS_ALONE = re.compile(r"^\t+$", re.MULTILINE)
_RULE = re.compile(r"=+|-+|~+")
_REMARK = re.compile(r"[ \t](?:<[-=]|←|//|#|;|--|\()[-= ]*[^\W\d_]{2}")
_STATEMENT = re.compile(r"\s*(?:\w+ )?\w+ ?[=:] ?[\[{(]?[0-9]+, ?[0-9]+[\]})]?[,;]?")
_WORD = re.compile(r"[^\W\d_]{2,}")
_GRID_LETTERS = "sgeabfxow"  # marks, and the usual letters for walls and ground
_MOST_OF_A_ROW = 0.6
_CELLS_PER_LETTER = 3  # a line with so many is a row, whatever it spells
_SAMPLE = 100_000  # characters that are enough to judge a text or a line by


@dataclass(frozen=True)
class FoundRows:
    rows: list[TextLine]
    caption: dict[str, str]  # from a line such as "start=0,0 goal=0,0", which says what marks cannot
    notes: list[str]


def lines_of(text: str) -> list[TextLine]:
    """The lines that are not blank, without their trailing spaces."""
    if text.count("\n") > MAX_LINES:
        raise MazeError("text-too-many-lines", limit=MAX_LINES)
    numbered = enumerate(text.split("\n"), 1)
    return [TextLine(number, line.rstrip(" ")) for number, line in numbered if line and not line.isspace()]


def find_rows(text: str, wall: str | None) -> FoundRows:
    text, lines, caption = _with_empty_rows_shown(text), [], {}
    for line in inside_fence(lines_of(text)):
        if stated := CAPTION.fullmatch(line.text.strip(' \t,;"')):
            caption = dict(re.findall(r"(\w+)=(\S+)", stated[1]))
        elif not _STATEMENT.fullmatch(line.text):
            lines.append(line)
    sample = Counter(text[:_SAMPLE].lower())
    common = {letter for letter, count in sample.items() if count >= max(4, sample.total() // 8)}
    familiar = {*_GRID_LETTERS, *(wall or "").lower(), *common}
    lines = _without_remarks(lines, familiar)
    runs = [list(run) for prose, run in groupby(lines, lambda ln: _is_prose(ln.text, familiar)) if not prose]
    if not runs:
        raise MazeError("text-no-rows")
    rows = max(runs, key=lambda run: sum(len(line.text) for line in run))
    _refuse_second_maze(rows, runs, lines)
    _refuse_damaged_row(rows, lines)
    rows = without_labels(without_rules(rows, wall))
    rows, others = with_open_rows(rows, text), len(lines) - len(rows)
    return FoundRows(rows, caption, _skipped(rows, others))


def _with_empty_rows_shown(text: str) -> str:
    """Commas for the tabs of a pasted sheet, in which a row of empty cells would pass for a blank line."""
    if "\t" not in text or "," in text or ";" in text or not _TABS_ALONE.search(text):
        return text
    lines = text.strip("\n").split("\n")
    is_sheet = len({line.count("\t") for line in lines}) == 1 and any("\t" in line.strip() for line in lines)
    return text.replace("\t", ",") if is_sheet else text


def holds_rows(text: str) -> bool:
    """Whether two lines in a row look like a grid's, and not like words."""
    lines = (line.strip() for line in text[:_SAMPLE].splitlines())
    rows = (len(line) > 2 and not _is_prose(line, set(_GRID_LETTERS)) for line in lines if line)
    return any(map(all, pairwise(rows)))


def inside_fence(lines: list[TextLine]) -> list[TextLine]:
    fences = [index for index, line in enumerate(lines) if _FENCE.fullmatch(line.text.strip())]
    if len(fences) > 2:
        raise MazeError("text-second-block", line=lines[fences[2]].number)
    if len(fences) == 2:
        return lines[fences[0] + 1 : fences[1]]
    return [line for index, line in enumerate(lines) if index not in fences]


def _is_prose(text: str, familiar: set[str]) -> bool:
    """Whether a line has a word that no row of a grid would spell, and is not mostly cells."""
    text = text[:500].lower().replace("true", "").replace("false", "")
    words = (set(word) for word in _WORD.findall(text))
    has_word = any(len(word - familiar) >= (1 if len(word) > 2 else 2) for word in words)
    return has_word and sum(map(text.count, ".01")) < _CELLS_PER_LETTER * sum(map(str.isalpha, text))


def _without_remarks(lines: list[TextLine], familiar: set[str]) -> list[TextLine]:
    """Cut a remark such as `<- goal` from a line that is otherwise as long as a row."""
    if not any(" " in text or "\t" in text for _, text in lines):
        return lines
    widths = {len(text) for _, text in lines if not _is_prose(text, familiar)}

    def cut(line: TextLine) -> TextLine:
        remark = _REMARK.search(line.text)
        row = line.text[: remark.start()].rstrip() if remark else ""
        is_remark = len(row) in widths and _is_prose(line.text[len(row) :], familiar)
        return TextLine(line.number, row) if is_remark and not _is_prose(row, familiar) else line

    return [cut(line) for line in lines]


def without_rules(rows: list[TextLine], wall: str | None) -> list[TextLine]:
    """Without a line such as ---- above or below a grid that has wall and ground of its own."""
    if not (ends := [row for row in (rows[0], rows[-1]) if _RULE.fullmatch(row.text.strip())]):
        return rows
    grid = [row for row in rows if row not in ends]
    symbols = set(wall or "").union(*(text for _, text in grid))
    if len(symbols - set("SGEsge|")) < 2:
        return rows
    rules = [row for row in ends if row.text.strip()[0] not in symbols]
    return [row for row in rows if row not in rules] or rows


def without_labels(rows: list[TextLine]) -> list[TextLine]:
    """Without the column names and the row numbers that a data frame is saved with."""
    if len(rows) < 2 or not (delimiter := next((d for d in ",;\t" if d in rows[0].text.strip()), "")):
        return rows
    names = [name.strip(' "*').lower() for name in rows[0].text.split(delimiter)]
    is_indexed = names[0] == ""
    names = names[is_indexed:]
    numbers = [name.removeprefix("v") for name in names]
    if len(names) < 2 or not (_counts_up(numbers) or names == list(ascii_lowercase[: len(names)])):
        return rows
    if is_indexed:
        labels = [text.partition(delimiter)[0].strip(' "*') for _, text in rows[1:]]
        body = [TextLine(number, text.partition(delimiter)[2]) for number, text in rows[1:]]
        return body if _counts_up(labels) else rows
    # A row of cells may count up too, as far as 0,1,2,3,4, where 2 and 3 are the marks.
    could_be_cells = len(names) < 6 and "2" in names and any("3" in text for _, text in rows)
    return rows if could_be_cells or len(names) < 3 else rows[1:]


def _counts_up(labels: list[str]) -> bool:
    first = int(labels[0] == "1")
    return all(label == str(number) for number, label in enumerate(labels, first))


def _refuse_second_maze(rows: list[TextLine], runs: list[list[TextLine]], lines: list[TextLine]) -> None:
    symbols = set(rows[0].text) | set(rows[-1].text) | set(rows[len(rows) // 2].text)
    for run in runs:
        alike = (set(line.text.strip()) & symbols - set(" ,;\t") for line in run)
        if run is not rows and any(alike) and (len(run) > 1 or len(run[0].text) == len(rows[0].text)):
            between = lines[lines.index(min(run[-1], rows[-1])) + 1]
            raise MazeError("text-between-rows", line=between.number, text=between.text.strip())


def _refuse_damaged_row(rows: list[TextLine], lines: list[TextLine]) -> None:
    """A first or last row with a word in it, such as a spreadsheet's #DIV/0!, is no title."""
    beside = {rows[0].number - 1: rows[0].text, rows[-1].number + 1: rows[-1].text}
    for number, text in lines:
        if number in beside and (_is_mostly_cells(text, beside[number]) or _has_row(text, rows)):
            raise MazeError("text-row-with-words", line=number, text=text.strip())


def _has_row(text: str, rows: list[TextLine]) -> bool:
    """Whether a whole row stands in a line, as after `maze =`."""
    sample = [row.text.strip() for row in rows[:100]]
    symbols, width = re.escape("".join({*"".join(sample), *"SGE"})), max(map(len, sample))
    return width > 2 and any(
        len(found.strip()) >= width for found in re.findall(rf"(?<!\w)[{symbols}]++(?!\w)", f"{text} ")
    )


def _is_mostly_cells(text: str, row: str) -> bool:
    """Whether a line has most of a row's worth of that row's symbols, and not much else."""
    text, row = "".join(text.split()), "".join(row.split())
    cells = sum(text.count(symbol) for symbol in set(row[:500]) if not symbol.isalpha())
    return cells >= _MOST_OF_A_ROW * len(row) and cells > len(text) / 2


def _skipped(rows: list[TextLine], others: int) -> list[str]:
    """Notes on what was left out, since a damaged row can look like a title."""
    first, last = rows[0].number, rows[-1].number
    notes: list[str] = []
    if others:
        notes.append(
            Message("text-skipped-lines", rows=last - first + 1, first=first, last=last, count=others)
        )
    if blanks := last - first + 1 - len(rows):
        line = next(above.number + 1 for above, below in pairwise(rows) if below.number > above.number + 1)
        notes.append(Message("text-skipped-blanks", count=blanks, line=line))
    return notes


def with_open_rows(rows: list[TextLine], text: str) -> list[TextLine]:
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
        raise MazeError("text-blank-row", line=min(short))
    return sorted(rows + [TextLine(number, "") for number in blanks if number not in short])


def _is_spaces(line: str, width: int) -> bool:
    return len(line) >= width and not line.strip(" ")


def _spaces_are_cells(sample: str) -> bool:
    if any(symbol in sample for symbol in ",;\t|│┃║") or max(map(sample.count, ".0")) > 1:
        return False
    return " " in sample or len(set(sample.upper()) - set("SGE")) == 1


def _has_side_wall(rows: list[TextLine]) -> bool:
    """Whether the rows begin in one column, but for a way in and a way out."""
    indents = [len(text) - len(text.lstrip()) for _, text in rows]
    return len(rows) > 4 and indents.count(min(indents)) >= len(rows) - 2


def _is_wall(row: TextLine) -> bool:
    return len(row.text.split()) <= 3 and row.text.strip().count(" ") < len(row.text.strip()) / 3


def _has_endpoints(rows: list[TextLine]) -> bool:
    """Whether there are marks or gaps already, so that a blank row would only add two more gaps."""
    marks = re.findall("[SGEAB]", "".join(text for _, text in rows).upper())
    return len(marks) + len(rows[0].text.split()) + len(rows[-1].text.split()) - 2 >= 2
