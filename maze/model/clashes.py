"""The one table of what goes with what. Every refusal and every disabled control of that kind comes from it.

A choice is written `shape=hex`, or as a bare name such as `mask` for whatever is merely in use.
Any two choices that the table does not part must work together: tests/unit/test_clashes.py tries each pair.
"""

from collections.abc import Collection
from functools import lru_cache
from itertools import product

from maze.base.errors import MazeError, Message


def _each(setting: str, names: str) -> list[str]:
    return [f"{setting}={name}" for name in names.split()]


_NOT_SQUARE = _each("shape", "hex triangle polar")
_ITEMS = ["gems", "locks"]
_TOYS = _each("format", "stl dxf layers")
_BY_ROWS = _each("algorithm", "eller sidewinder binary-tree division")
_NOT_GROWN = [*_BY_ROWS, *_each("algorithm", "kruskal dense densest optimal lattice tricky")]
_GROWN = _each("algorithm", "frontier walk dfs-retry frontier-retry bfs prim wilson aldous-broder")
_GROWN += _each("algorithm", "hunt-and-kill growing-tree")  # all but dfs

# These cannot take those, and the message that says why. It is a clause, so that a front can add advice.
_TABLE = (
    (_each("algorithm", "lattice division"), _NOT_SQUARE, "clash-needs-squares"),
    (["algorithm=binary-tree"], ["shape=triangle"], "clash-triangles"),
    ([*_BY_ROWS, "algorithm=lattice"], ["mask"], "clash-mask"),
    (_NOT_GROWN, ["stop_at_goal"], "clash-stop-at-goal"),
    (["bridges"], ["kind=block", *_NOT_SQUARE], "clash-bridges-grid"),
    (_BY_ROWS, ["bridges"], "clash-bridges-rows"),
    (["bridges"], ["stop_at_goal"], "clash-bridges-stop"),
    (["rooms"], _NOT_SQUARE, "clash-rooms-shape"),
    (["rooms"], ["stop_at_goal"], "clash-rooms-stop"),
    (["hidden"], _NOT_SQUARE, "clash-hidden-shape"),
    (["hidden"], ["mask", "rooms", "bridges", "stop_at_goal"], "clash-hidden-grid"),
    (["hidden"], ["braid", *_ITEMS, "farthest"], "clash-hidden-route"),
    (["hidden"], ["level", "difficulty"], "clash-hidden-preset"),
    ([*_NOT_GROWN, *_GROWN], ["hidden"], "clash-hidden-algorithm"),
    (_each("solver", "dfs exhaustive astar dead-end wall-follower tremaux"), _ITEMS, "clash-solver-items"),
    (["format=text"], _ITEMS, "clash-text-items"),
    (["format=csv"], _ITEMS, "clash-csv-items"),
    (["tiles"], _NOT_SQUARE, "clash-tiles-shape"),
    (["format=text"], _NOT_SQUARE, "clash-text-shape"),
    (["format=csv"], _NOT_SQUARE, "clash-csv-shape"),
    (["format=tmj"], _NOT_SQUARE, "clash-tiled-shape"),
    (["tiles"], ["bridges"], "clash-tiles-bridges"),
    (["format=text"], ["bridges"], "clash-text-bridges"),
    (["format=csv"], ["bridges"], "clash-csv-bridges"),
    (["format=tmj"], ["bridges"], "clash-tiled-bridges"),
    (_TOYS, ["bridges"], "clash-toy-bridges"),
    (_TOYS, _ITEMS, "clash-toy-items"),
    (["thickness"], ["bridges"], "clash-thickness-bridges"),
)
CLASHES = {pair: code for these, those, code in _TABLE for pair in product(these, those)}


def objection(choice: str, others: Collection[str], subject: str = "") -> Message | None:
    """Why a choice does not go with the others. `subject` is what to call an algorithm, if not its name."""
    for (this, that), code in _clashes_of(choice):
        if (that if this == choice else this) in others:
            subject = subject or Message("the-algorithm", name=this.rpartition("=")[2])
            return Message(code, subject=subject, other=that.rpartition("=")[2])
    return None


@lru_cache
def _clashes_of(choice: str) -> list[tuple[tuple[str, str], str]]:
    return [(pair, code) for pair, code in CLASHES.items() if choice in pair]


def require(choice: str, others: Collection[str]) -> None:
    if why := objection(choice, others):
        raise MazeError("clash", why=why)


def refusals(made: Collection[str]) -> dict[str, Message]:
    """For a menu: each switch, option and format that the choices made so far rule out, and why."""
    offered = {choice for pair in CLASHES for choice in pair if not choice.startswith(_RULING)}
    reasons = {choice: objection(choice, made) for choice in sorted(offered)}
    return {choice: Message("clash", why=why) for choice, why in reasons.items() if why}


# The grid can always be changed, and the rest gives way. The menu of algorithms lists only those that fit.
_RULING = "kind", "shape", "mask", "algorithm", "tiles", "hidden", "level", "difficulty", "farthest"
