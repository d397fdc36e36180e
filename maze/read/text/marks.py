"""Which characters of a grid mark its start and its goal, and which are a solution drawn in."""

from collections.abc import Collection, Mapping

import numpy as np

from maze.base.arrays import Bools
from maze.base.errors import MazeError, quoted
from maze.read.hints import Hints

WALL, GROUND, START, GOAL = b"#.SG"  # the roles
Legend = dict[str, int]

_PAIRS = "SF", "AB", "23"
_STARTS_TO_GOALS = (
    "S🟩🟢🐭🐁@PRMA1O?2HKDT3BCXF456789$*.🧀🏁🔴🟥EG"  # from the likeliest start to the likeliest goal
)


def marks_among(counts: Mapping[str, int], hints: Hints, never: Collection[str] = ()) -> Legend:
    """The marks that were named, then the customary ones, then those that occur once.

    `never` has the characters that are no mark even if they occur once.
    """
    named: Legend = {}
    for role, name, symbol in ((START, "start", hints.start_char), (GOAL, "goal", hints.goal_char)):
        if symbol and symbol not in counts:
            raise MazeError(f"The {name}'s character, {quoted(symbol)}, does not appear in the grid.")
        named |= {symbol: role} if symbol else {}
    marks = {s: role for s, role in _customary(counts).items() if role not in named.values()} | named
    missing = [role for role in (START, GOAL) if role not in marks.values()]
    singles = [s for s, count in counts.items() if count == 1 and s not in marks and s not in never]
    if missing and len(singles) == len(missing):
        marks |= dict(zip(sorted(singles, key=_goal_likeness), missing, strict=True))
    return marks


def is_trail(drawn: Bools, is_mark: Bools) -> bool:
    """Whether some cells are one unbranched line, which ends at the marks or else at the border."""
    line = np.pad(drawn | is_mark, 1).astype(np.uint8)
    beside = line[:-2, 1:-1] + line[2:, 1:-1] + line[1:-1, :-2] + line[1:-1, 2:]
    may_end = is_mark.copy()
    if np.count_nonzero(is_mark) < 2:
        may_end[[0, -1]] = may_end[:, [0, -1]] = True
    ends = (drawn | is_mark) & (beside != 2)
    return np.count_nonzero(ends) == 2 and bool((may_end & (beside == 1))[ends].all())


def _customary(counts: Mapping[str, int]) -> Legend:
    """S and G or E always mark endpoints. A and B, S and F, and 2 and 3 do so only as a pair."""
    present = {symbol.upper(): count for symbol, count in counts.items()}
    roles = {"S": START, "G": GOAL, "E": GOAL}
    for start, goal in map(tuple, _PAIRS):
        is_pair = goal in present and 0 < present.get(start, 0) <= 2
        if is_pair and not (present.keys() - {start}) & roles.keys():
            roles |= {start: START, goal: GOAL}
    return {symbol: roles[symbol.upper()] for symbol in counts if symbol.upper() in roles}


def _goal_likeness(symbol: str) -> int:
    return _STARTS_TO_GOALS.index(symbol.upper() if symbol.upper() in set(_STARTS_TO_GOALS) else "?")
