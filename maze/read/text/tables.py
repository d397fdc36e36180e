"""Tables with bars between their cells: Markdown, and what programs print with rules."""

import re

from maze.read.text.find_rows import without_labels
from maze.read.text.line import Line
from maze.read.text.splitting import symbol_of

_BAR = re.compile("[|│]")
_RULE = re.compile(r"(?=.*(?:[-─=]{2}|-[ :]*\|[ :]*-))[-─=:|+\s├┼┤┌┬┐└┴┘]++")


def without_bars(rows: list[Line]) -> list[Line] | None:
    """The rows with commas between their cells; None unless a bar parts every two cells of every row.

    A maze drawn with lines is never such a table, since some of its rooms are joined.
    """
    if not _BAR.search(rows[min(1, len(rows) - 1)].text + rows[0].text):
        return None
    rules = {row for row in rows if _RULE.fullmatch(row.text[:2000]) or not row.text.strip("|")}
    table = [(row.number, _BAR.split(row.text.strip().strip("|│"))) for row in rows if row not in rules]
    if not table:
        return None
    is_markdown = len(rows) > 2 and rules == {rows[1]} and "+" not in rows[1].text
    heading = Line(table[0][0], ",".join(table[0][1]))
    lines = without_labels([Line(number, ",".join(fields)) for number, fields in table])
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
