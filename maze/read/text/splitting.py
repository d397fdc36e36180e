"""Split rows of text into cells, one character each, whatever stood between them: commas, spaces or bars."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from os.path import commonprefix

from maze.base.errors import MazeError
from maze.read.hints import Hints
from maze.read.text.rows import TextLine, without_labels
from maze.read.tiles import check_size

SIZE = re.compile(r"\s*([1-9][0-9]{0,7})(?:(\s*[x×,;]\s*|\s+)([1-9][0-9]{0,7}))?[\s,;]*")
_SIZE_AND_KEY = re.compile(r"([1-9][0-9]{0,7})x[1-9][0-9]*+\S")  # then the characters that it uses
_NUMBER = re.compile(r"(?:0x0?)?([0-9])(?:[.,]0*)?(?:[eE]\+00)?")
_NUMBERS = re.compile(r" *-?[0-9]+(?: +-?[0-9]+)++")
_QUOTES = "\"'“”‘’"  # noqa: RUF001
_WORDS = {"": " ", "true": "1", "false": "0"}
_WIDEST_CELL = 32  # characters, however it is written
_GROUND = ".0"  # where one of these stands for open ground, a space does not


def cells_of(rows: list[TextLine]) -> list[TextLine]:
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
            line, given = rows[0].number, f"{size[1]} x {size[3]}"
            raise MazeError("text-size-disagrees", line=line, size=given, rows=height, cols=width)
    return _split(rows)


def dedented(rows: list[TextLine]) -> list[TextLine]:
    margin = commonprefix([text[: len(text) - len(text.lstrip())] for _, text in rows])  # noqa: RUF071
    return [TextLine(number, text[len(margin) :].rstrip()) for number, text in rows]


def _split(rows: list[TextLine]) -> list[TextLine]:
    check_size(len(rows), max(1, len(rows[0].text.strip()) // _WIDEST_CELL))
    for delimiter in ";\t,|":
        if _parts_cells(delimiter, rows):
            return _even(_delimited(rows, delimiter))
    rows = dedented(rows)
    has_ground = any(ground in text for ground in (*_GROUND, "False", "false") for _, text in rows)
    if has_ground and (all(_is_spaced(text) for _, text in rows) or _is_table_of_numbers(rows)):
        return _even([_joined(row, " ".join(row.text.split()), " ") for row in rows])
    if has_ground and not any(" " in text.strip() for _, text in rows):
        return _even([TextLine(number, text.strip()) for number, text in rows])
    if not any(text[1::2].strip() for _, text in rows):
        rows = [TextLine(number, text[::2]) for number, text in rows]
    return _even(_refilled(rows) if any(" " in text for _, text in rows) else rows)


def _parts_cells(delimiter: str, rows: list[TextLine]) -> bool:
    """Whether most rows hold it. A bar parts only digits: elsewhere it is a wall."""
    if delimiter == "|" and not {"0", "1"} & set(rows[0].text):
        return False
    return sum(delimiter in text.strip() for _, text in rows) > len(rows) / 2


def _is_spaced(text: str) -> bool:
    return not text[1::2].strip() or all(symbol_of(field) for field in set(text.split()))


def _is_table_of_numbers(rows: list[TextLine]) -> bool:
    """Whether spaces part numbers such as -1 or 255, which must not be taken for several cells each."""
    return all(_NUMBERS.fullmatch(text) for _, text in rows) and any("0" in text for _, text in rows)


def _delimited(rows: list[TextLine], delimiter: str) -> list[TextLine]:
    """In a spreadsheet of walls alone an empty field is open ground; beside 0 or `.` it is padding."""
    cells = [_joined(row, row.text, delimiter) for row in rows]
    if not any(ground in text for ground in _GROUND for _, text in cells):
        return _without_margin(_refilled(cells), is_typed=rows[0].text.startswith(" "))
    cells = dedented([row for row in cells if row.text.strip()])
    for number, text in cells:
        if " " in text:
            raise MazeError("text-empty-cell", line=number, column=text.index(" ") + 1)
    return cells


def _without_margin(rows: list[TextLine], is_typed: bool) -> list[TextLine]:
    """Without the empty rows and columns of a sheet that starts at B2, or that lie outside a border.

    A sheet leaves nothing in an unused cell, so typed spaces are open ground.
    """
    used = [index for index, row in enumerate(rows) if row.text.strip()]
    if not used:
        raise MazeError("text-only-empty-cells", line=rows[0].number)
    inner = _refilled(dedented(rows[used[0] : used[-1] + 1]))
    above, left = used[0], min(len(text) - len(text.lstrip()) for _, text in rows)
    ring = inner[0].text + inner[-1].text + "".join(text[:1] + text[-1:] for _, text in inner[1:-1])
    if min(len(inner), len(inner[0].text)) > 2 and ring.count(" ") <= 2:
        return inner
    if is_typed or not above or not left:
        return rows
    if above != left:
        raise MazeError("text-margin-unclear", line=rows[0].number)
    return [TextLine(number, text[left:]) for number, text in rows[above:]]


def _joined(row: TextLine, text: str, delimiter: str) -> TextLine:
    if text.count(delimiter) == len(text) // 2 and not text[1::2].strip(delimiter):
        return TextLine(row.number, text[::2])
    fields = text.split(delimiter)
    symbols = list(map(symbol_of, fields))
    if "" in symbols:
        raise MazeError("text-value-not-cell", line=row.number, value=fields[symbols.index("")].strip())
    return TextLine(row.number, "".join(symbols))


@lru_cache(maxsize=64)
def symbol_of(field: str) -> str:
    """The one character that a field stands for; empty if it is none."""
    value = field.strip().strip(_QUOTES).strip()
    if number := _NUMBER.fullmatch(value):
        return number[1]
    return value if len(value) == 1 else _WORDS.get(value.lower(), "")


def number_for_one(rows: Iterable[str]) -> str:
    """255 or -1, if the rows hold only that and 0. It is then read as 1 would be."""
    fields: set[str] = set()
    for row in rows:
        fields |= {field.removesuffix(".0") for field in set(re.findall(r"[^\s,;|]+", row))}
        if not (fields <= {"0", "255"} or fields <= {"0", "-1"}):
            return ""
    return min(fields - {"0"}) if len(fields) == 2 else ""


def with_one_for(number: str, hints: Hints) -> Hints:
    return replace(hints, wall="1") if hints.wall and set(hints.wall) <= set(number) else hints


def _refilled(rows: list[TextLine]) -> list[TextLine]:
    """Where a space is a cell, put back those that an editor trimmed from the ends of lines."""
    lengths = Counter(len(text) for _, text in rows)
    width = max(lengths)
    if len(rows) > 3 and len(lengths) == 2 and lengths[width] == 1:
        return rows  # one line that sticks out is a slip, and is refused
    check_size(len(rows), width)
    return [TextLine(number, text.ljust(width)) for number, text in rows]


def _even(rows: list[TextLine]) -> list[TextLine]:
    width = Counter(len(text) for _, text in rows).most_common(1)[0][0]
    for number, text in rows:
        if len(text) != width:
            raise MazeError("text-row-uneven", line=number, cells=len(text), width=width)
    check_size(len(rows), width)
    return rows


_BAR = re.compile("[|│]")
_TABLE_RULE = re.compile(r"(?=.*(?:[-─=]{2}|-[ :]*\|[ :]*-))[-─=:|+\s├┼┤┌┬┐└┴┘]++")


def without_bars(rows: list[TextLine]) -> list[TextLine] | None:
    """The rows with commas between their cells; None unless a bar parts every two cells of every row.

    A maze drawn with lines is never such a table, since some of its rooms are joined.
    """
    if not _BAR.search(rows[min(1, len(rows) - 1)].text + rows[0].text):
        return None
    rules = {row for row in rows if _TABLE_RULE.fullmatch(row.text[:2000]) or not row.text.strip("|")}
    table = [(row.number, _BAR.split(row.text.strip().strip("|│"))) for row in rows if row not in rules]
    if not table:
        return None
    is_markdown = len(rows) > 2 and rules == {rows[1]} and "+" not in rows[1].text
    heading = TextLine(table[0][0], ",".join(table[0][1]))
    lines = without_labels([TextLine(number, ",".join(fields)) for number, fields in table])
    if is_markdown:  # it needs a heading, so one may be made up or left empty
        return lines[1:] if lines[0] == heading and not _is_cells(table[0][1], table[1:]) else lines
    symbols = {symbol_of(field) for _, text in lines for field in text.split(",")}
    widths = {len(fields) for _, fields in table}
    is_walled = any("  " in rule.text.strip() for rule in rules) or not symbols - set(" .*SGEsge")
    return lines if len(widths) == 1 and widths != {1} and "" not in symbols and not is_walled else None


def _is_cells(heading: list[str], body: list[tuple[int, list[str]]]) -> bool:
    names = [symbol_of(field) for field in heading]
    known = {symbol_of(field) for _, fields in body for field in fields}
    return all(names) and set(names) != {" "} and len(set(names) - known) <= 2 and len(set(names)) < 5
