"""Split rows of text into cells, one character each, whatever stood between them."""

import re
from collections import Counter
from functools import lru_cache
from os.path import commonprefix

from maze.base.errors import MazeError, counted, quoted
from maze.read.text.line import Line
from maze.read.tiles import check_size

SIZE = re.compile(r"\s*([1-9][0-9]{0,7})(?:(\s*[x×,;]\s*|\s+)([1-9][0-9]{0,7}))?[\s,;]*")
_SIZE_AND_KEY = re.compile(r"([1-9][0-9]{0,7})x[1-9][0-9]*+\S")  # then the characters that it uses
_NUMBER = re.compile(r"(?:0x0?)?([0-9])(?:[.,]0*)?(?:[eE]\+00)?")
_NUMBERS = re.compile(r" *-?[0-9]+(?: +-?[0-9]+)++")
_QUOTES = "\"'“”‘’"  # noqa: RUF001
_WORDS = {"": " ", "true": "1", "false": "0"}
_WIDEST_CELL = 32  # characters, however it is written
_GROUND = ".0"  # where one of these stands for open ground, a space does not


def cells_of(rows: list[Line]) -> list[Line]:
    """The rows, equally long. A first line that gives the size is checked and dropped."""
    size = SIZE.fullmatch(rows[0].text) if len(rows) > 1 else None
    if (header := _SIZE_AND_KEY.match(rows[0].text)) and int(header[1]) == len(rows) - 1 > 0:
        return _split(rows[1:])
    if size:
        stated, rest = sorted([int(size[1]), int(size[3] or size[1])]), _split(rows[1:])
        height, width = len(rest), len(rest[0].text)
        could_be_row = stated[1] == 1 or (width == 2 and stated[1] <= 4 and size[2] in (",", ";"))
        if stated == sorted([height, width]) and not could_be_row:
            return rest
        if size[3] and width != 2:
            raise MazeError(
                f"Line {rows[0].number} gives the size {size[1]} x {size[3]}, "
                f"but {counted(height, 'row')} of {counted(width, 'cell')} follow."
            )
    return _split(rows)


def dedented(rows: list[Line]) -> list[Line]:
    margin = commonprefix([text[: len(text) - len(text.lstrip())] for _, text in rows])  # noqa: RUF071
    return [Line(number, text[len(margin) :].rstrip()) for number, text in rows]


def _split(rows: list[Line]) -> list[Line]:
    check_size(len(rows), max(1, len(rows[0].text.strip()) // _WIDEST_CELL))
    for delimiter in ";\t,|":
        if _parts_cells(delimiter, rows):
            return _even(_delimited(rows, delimiter))
    rows = dedented(rows)
    has_ground = any(ground in text for ground in (*_GROUND, "False", "false") for _, text in rows)
    if has_ground and (all(_is_spaced(text) for _, text in rows) or _is_table_of_numbers(rows)):
        return _even([_joined(row, " ".join(row.text.split()), " ") for row in rows])
    if has_ground and not any(" " in text.strip() for _, text in rows):
        return _even([Line(number, text.strip()) for number, text in rows])
    if not any(text[1::2].strip() for _, text in rows):
        rows = [Line(number, text[::2]) for number, text in rows]
    return _even(_refilled(rows) if any(" " in text for _, text in rows) else rows)


def _parts_cells(delimiter: str, rows: list[Line]) -> bool:
    """Whether most rows hold it. A bar parts only digits: elsewhere it is a wall."""
    if delimiter == "|" and not {"0", "1"} & set(rows[0].text):
        return False
    return sum(delimiter in text.strip() for _, text in rows) > len(rows) / 2


def _is_spaced(text: str) -> bool:
    return not text[1::2].strip() or all(symbol_of(field) for field in set(text.split()))


def _is_table_of_numbers(rows: list[Line]) -> bool:
    """Whether spaces part numbers such as -1 or 255, which must not be taken for several cells each."""
    return all(_NUMBERS.fullmatch(text) for _, text in rows) and any("0" in text for _, text in rows)


def _delimited(rows: list[Line], delimiter: str) -> list[Line]:
    """In a spreadsheet of walls alone an empty field is open ground; beside 0 or `.` it is padding."""
    cells = [_joined(row, row.text, delimiter) for row in rows]
    if not any(ground in text for ground in _GROUND for _, text in cells):
        return _without_margin(_refilled(cells), is_typed=rows[0].text.startswith(" "))
    cells = dedented([row for row in cells if row.text.strip()])
    for number, text in cells:
        if " " in text:
            raise MazeError(f"Line {number} has an empty cell in column {text.index(' ') + 1}: fill it in.")
    return cells


def _without_margin(rows: list[Line], is_typed: bool) -> list[Line]:
    """Without the empty rows and columns of a sheet that starts at B2, or that lie outside a border.

    A sheet leaves nothing in an unused cell, so typed spaces are open ground.
    """
    used = [index for index, row in enumerate(rows) if row.text.strip()]
    if not used:
        raise MazeError(f"No maze was found: line {rows[0].number} has only empty cells.")
    inner = _refilled(dedented(rows[used[0] : used[-1] + 1]))
    above, left = used[0], min(len(text) - len(text.lstrip()) for _, text in rows)
    ring = inner[0].text + inner[-1].text + "".join(text[:1] + text[-1:] for _, text in inner[1:-1])
    if min(len(inner), len(inner[0].text)) > 2 and ring.count(" ") <= 2:
        return inner
    if is_typed or not above or not left:
        return rows
    if above != left:
        raise MazeError(f"Line {rows[0].number} is empty, and may be a margin or open cells: put 0 in those.")
    return [Line(number, text[left:]) for number, text in rows[above:]]


def _joined(row: Line, text: str, delimiter: str) -> Line:
    if text.count(delimiter) == len(text) // 2 and not text[1::2].strip(delimiter):
        return Line(row.number, text[::2])
    fields = text.split(delimiter)
    symbols = list(map(symbol_of, fields))
    if "" in symbols:
        odd = quoted(fields[symbols.index("")].strip())
        raise MazeError(f"Line {row.number} has the value {odd}, where a cell such as 0 or 1 should be.")
    return Line(row.number, "".join(symbols))


@lru_cache(maxsize=64)
def symbol_of(field: str) -> str:
    """The one character that a field stands for; empty if it is none."""
    value = field.strip().strip(_QUOTES).strip()
    if number := _NUMBER.fullmatch(value):
        return number[1]
    return value if len(value) == 1 else _WORDS.get(value.lower(), "")


def _refilled(rows: list[Line]) -> list[Line]:
    """Where a space is a cell, put back those that an editor trimmed from the ends of lines."""
    lengths = Counter(len(text) for _, text in rows)
    width = max(lengths)
    if len(rows) > 3 and len(lengths) == 2 and lengths[width] == 1:
        return rows  # one line that sticks out is a slip, and is refused
    check_size(len(rows), width)
    return [Line(number, text.ljust(width)) for number, text in rows]


def _even(rows: list[Line]) -> list[Line]:
    width = Counter(len(text) for _, text in rows).most_common(1)[0][0]
    for number, text in rows:
        if len(text) != width:
            raise MazeError(f"Line {number} has {counted(len(text), 'cell')}, not {width:,} like the others.")
    check_size(len(rows), width)
    return rows
