"""The start and the goal that a program, or a line beside a grid, states."""

import re

from maze.base.errors import quoted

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
    bare, stated, notes = _BARE_PAIR.findall(code), {}, []
    for form, plain in _ASSIGNMENTS:
        code = re.sub(form, plain, code)
    for index, (role, names) in enumerate(NAMES.items()):
        name = rf"(?<![a-z])(?:{'|'.join(names)})"
        given = rf"{name}(?:ination|ing)?[_ ]?(?:pos|position|point|cell|node)?\W{{0,4}}?\s?[=:]"
        if cell := _pair(given, code) or _by_axes(name, given, code) or (len(bare) == 2 and bare[index]):
            stated[role] = ",".join(cell)
        elif sum_ := re.search(rf"{given} ?[\[{{(][^\n]{{0,60}}- ?[0-9][^\n;]{{0,60}}", code, re.I):
            notes.append(f"Did not work out {quoted(sum_[0])}: if need be, name the {role} (--{role}).")
    return stated, notes


def _pair(given: str, code: str) -> tuple[str, ...] | None:
    """Two plain numbers, perhaps in a constructor, and no part of a sum such as `(rows - 1, 0)`."""
    found = re.search(rf"{given}[^0-9\n=,;+*/-]{{0,20}}{_NUMBER} ?, ?{_NUMBER}(?![0-9]| ?[-+*])", code, re.I)
    return found.groups() if found else None


def _by_axes(name: str, given: str, code: str) -> list[str] | None:
    owner = rf"(?:{name}[_.]?|{given} ?\{{[^}}]{{0,20}}?)"
    found = [re.search(rf"{owner}(?:{'|'.join(axis)})\W{{0,2}}[=:] ?{_NUMBER}", code, re.I) for axis in AXES]
    return [each[1] for each in found if each] if all(found) else None
