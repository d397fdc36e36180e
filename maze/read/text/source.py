"""Grids in a program's source, as lists or strings, and the endpoints that are stated beside a grid.

No language is parsed. A grid is the longest run of like literals that only punctuation and comments part.
"""

import re
from bisect import bisect
from collections.abc import Iterable
from itertools import islice

from maze.base.errors import MazeError, Message
from maze.read.text.rows import MAX_LINES, FoundRows, TextLine, holds_rows
from maze.read.text.splitting import symbol_of

Run = list[re.Match[str]]

_STRING = re.compile(r"""(?<!\w)r?(["'])([^"'\n]*)\1""")
_REMARK = r"//.*|/\*(?s:.{0,2000}?)\*/|(?:^|(?<=[,;\]})\[{]))[ \t]{0,99}#(?!define )[ A-Za-z].*"
_COMMENT = re.compile(rf"{_STRING.pattern}|({_REMARK})", re.M)
_LONG_STRING = re.compile(r"""(\"\"\"|'''|(?<!`)`(?!`))\\?((?s:.)*?)\1""")
_LIST = re.compile(r"([\[{(])([^\[\]{}()]++)[\]})]")
_BETWEEN_LISTS = re.compile(
    r"(?:[\s,;]|new \w+ ?\[\]|vec!|\w+Of|Arrays\.asList|List\.of|\);?\s*\w+\.(?:append|push|add)\()*+"
)
_BETWEEN_STRINGS = re.compile(r"(?:[\s,;+\[\](){}\\]|\.?[A-Za-z][\w.]*+(?=\()|\w++ ?=)*+")
_CODE = re.compile(r"^.*[=(){}\[\]:;].*$", re.M)
_VARIABLE = re.compile(r"(\w+) ?(?:\[\w*\])* ?= ?(?:new \w+ ?(?:\[\])+ ?|vec!)?[\[{(\s]*$")
_MAX_LETTERS = 4  # different ones in a row: wall, ground and two marks


def rows_in_source(text: str) -> FoundRows | None:
    """The rows of a list or of a list of strings; None if the text has neither."""
    if not any(opening in text for opening in "[{(\"'"):
        return None
    code = _COMMENT.sub(_blanked, text) if "#" in text or "/" in text else text
    lists = _runs(_LIST.finditer(code), _BETWEEN_LISTS, code)
    in_quotes = _STRING.finditer(code) if '"' in code or "'" in code else ()
    strings = _runs((string for string in in_quotes if _is_row(string[2])), _BETWEEN_STRINGS, code)
    lists = [run for run in lists if _is_grid(run, code)]
    strings = [run for run in strings if len(run) > 1]
    if not (run := max(lists + strings, key=lambda run: sum(len(row[2]) for row in run), default=None)):
        return None
    rest = code[: run[0].start()] + "\n" + code[run[-1].end() :]
    if holds_rows(_CODE.sub("some code", rest)):
        return None  # the literals are a heading or a remark beside a plain grid
    breaks = [found.start() for found in re.finditer("\n", code)]
    rows = [TextLine(bisect(breaks, row.start()) + 1, _cells(row)) for row in run]
    if sum(map(rest.count, "[{(")) > sum(map(rest.count, "]})")) and not rest.split("\n")[-1].strip("\t ,"):
        raise MazeError("source-cut-short", line=rows[-1].number)
    strays = [row for other in lists + strings if other is not run and len(other) > 2 for row in other[:1]]
    for other in (*run[0].re.finditer(code), *strays):
        is_outside = not run[0].start() <= other.start() < run[-1].end()
        if is_outside and _are_alike(other, run[0], other in strays) and not _is_other_list(other, run, code):
            number = bisect(breaks, other.start()) + 1
            raise MazeError("source-stray-row", line=number)
    return FoundRows(rows, *endpoints_in(rest))


def long_string(text: str) -> str | None:
    """The text with all blanked but the longest string of several lines that holds rows."""
    if not any(quotes in text for quotes in ('"""', "'''", "`")):
        return None
    strings = (found for found in _LONG_STRING.finditer(text) if holds_rows(found[2]))
    if not (found := max(strings, key=lambda found: len(found[2]), default=None)):
        return None
    return "\n" * text.count("\n", 0, found.start(2)) + found[2].replace("\\n", "\n").rstrip(" ")


def _blanked(found: re.Match[str]) -> str:
    """A comment as spaces. A string is matched too, so that no # in it begins a comment, and is kept."""
    return re.sub(".", " ", found[0]) if found[3] else found[0]


def _runs(literals: Iterable[re.Match[str]], between: re.Pattern[str], code: str) -> list[Run]:
    runs: list[Run] = []
    for count, literal in enumerate(islice(literals, MAX_LINES + 1)):
        if count == MAX_LINES:
            raise MazeError("source-too-many-rows", limit=MAX_LINES)
        if runs and between.fullmatch(code, runs[-1][-1].end(), literal.start()):
            runs[-1].append(literal)
        else:
            runs.append([literal])
    return runs


def _is_row(string: str) -> bool:
    """Whether a string is several cells, and neither one cell, such as "0.0", nor words."""
    is_one_cell = symbol_of(string) and (len(string) < 3 or string == string.strip())
    return len(string) > 1 and not is_one_cell and sum(map(str.islower, set(string[:200]))) <= _MAX_LETTERS


def _is_grid(run: Run, code: str) -> bool:
    is_nested = code[: run[0].start()][-200:].rstrip().endswith(("[", "{"))
    fields = _fields(run[0][2][:2000])
    is_rows = is_nested or min(len(run), len(fields)) > 1  # which `maze[5][6]` is not
    return is_rows and any(map(symbol_of, fields)) and not _is_row_in_quotes(fields)


def _is_row_in_quotes(fields: list[str]) -> bool:
    return any((string := _STRING.fullmatch(field.strip())) and _is_row(string[2]) for field in fields)


def _fields(inside: str) -> list[str]:
    return inside.strip(" \t\n,").split("," if "," in inside else None)


def _cells(row: re.Match[str]) -> str:
    if row.re is _STRING:
        return row[2].removesuffix("\\n")
    if not row[2].strip("0123456789, ") and not re.search("[0-9] ", row[2]):  # the same, but far quicker
        return row[2].replace(" ", "").strip(",")
    return ",".join(_fields(" ".join(row[2].split())))


def _is_other_list(literal: re.Match[str], run: Run, code: str) -> bool:
    """Whether it is no row, but such as `dx = {0, 1, 0, -1}` or `int seen[4] = {0, 0, 0, 0}`."""
    named = _VARIABLE.search(code[max(0, literal.start() - 80) : literal.start()])
    is_own = named and re.match(r"d[a-z]?$|dir|delta|step|move|off|visit|seen", named[1], re.I)
    return bool(is_own) or ("-1" in literal[2] and not any("-1" in row[2] for row in run))


def _are_alike(one: re.Match[str], row: re.Match[str], of_any_length: bool) -> bool:
    cells, wanted = (_cells(each) if each.re is _STRING else _fields(each[2]) for each in (one, row))
    known = {*map(symbol_of, wanted), *"01 ."}
    is_as_long = len(cells) > 3 if of_any_length else len(cells) == len(wanted) > 2
    return is_as_long and sum(symbol_of(cell) in known for cell in cells) > len(cells) - 2


NAMES = {
    "start": ("start", "source", "src", "begin", "entry", "entrance", "player"),
    "goal": ("goal", "end", "dest", "dst", "target", "exit", "finish"),
}
AXES = ("row", "r", "y"), ("col", "column", "c", "x")

_NUMBER = r"([0-9]{1,9})"
_PAIR = rf"[\[{{(]\s*{_NUMBER}\s*,\s*{_NUMBER}\s*[\]}})]"
_BARE_PAIR = re.compile(rf"^\s{{0,99}}{_PAIR},?[ \t]*$", re.M)
_BOTH = re.compile(
    rf"(?:\b(?:{'|'.join(NAMES['start'])})\w*, ?\w+ ?= ?|\w\(\w+, ?){_PAIR}, ?{_PAIR}(?!, ?[(\[])"
)
# Other ways to write `name = value`.
_ASSIGNMENTS = (
    (r"#define[ \t]+(\w+)[ \t]+", r"\1 = "),
    (r"\b(\w++): ?[A-Za-z][\w\[\], ]{0,30}=", r"\1 ="),
    (rf"\b(\w++), ?(\w++) ?= ?\(?{_NUMBER}, ?{_NUMBER}", r"\1 = \3; \2 = \4"),
    (r"(?<=[\w>] )(?<!new )(\w++) ?(?=[{(][0-9]+, ?[0-9]+[})];)", r"\1 = "),
)


def endpoints_in(code: str) -> tuple[dict[str, str], list[str]]:
    """From `start = (0, 6)`, `startRow = 0` and `startCol = 6`, or two bare pairs. Also notes."""
    if both := _BOTH.search(code):  # start, goal = (0, 6), (4, 0); or solve(maze, (0, 6), (4, 0))
        return {"start": ",".join(both.groups()[:2]), "goal": ",".join(both.groups()[2:])}, []
    bare, stated, notes = _BARE_PAIR.findall(code), {}, list[str]()
    for form, plain in _ASSIGNMENTS:
        code = re.sub(form, plain, code)
    for index, (role, names) in enumerate(NAMES.items()):
        name = rf"(?<![a-z])(?:{'|'.join(names)})"
        given = rf"{name}(?:ination|ing)?[_ ]?(?:pos|position|point|cell|node)?\W{{0,4}}?\s?[=:]"
        if cell := _pair(given, code) or _by_axes(name, given, code) or (len(bare) == 2 and bare[index]):
            stated[role] = ",".join(cell)
        elif sum_ := re.search(rf"{given} ?[\[{{(][^\n]{{0,60}}- ?[0-9][^\n;]{{0,60}}", code, re.I):
            notes.append(Message("source-sum-skipped", sum=sum_[0], role=role))
    return stated, notes


def _pair(given: str, code: str) -> tuple[str, ...] | None:
    """Two plain numbers, perhaps in a constructor, and no part of a sum such as `(rows - 1, 0)`."""
    found = re.search(rf"{given}[^0-9\n=,;+*/-]{{0,20}}{_NUMBER} ?, ?{_NUMBER}(?![0-9]| ?[-+*])", code, re.I)
    return found.groups() if found else None


def _by_axes(name: str, given: str, code: str) -> list[str] | None:
    owner = rf"(?:{name}[_.]?|{given} ?\{{[^}}]{{0,20}}?)"
    found = [re.search(rf"{owner}(?:{'|'.join(axis)})\W{{0,2}}[=:] ?{_NUMBER}", code, re.I) for axis in AXES]
    return [each[1] for each in found if each] if all(found) else None
