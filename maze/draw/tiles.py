"""The tiles of a game map: what each looks like, and where it is solid.

A tile of floor has a bit for each thin wall along its sides, and for each post in its corners.
"""

from collections.abc import Iterator

# Where each bit lies in the tile, as (row, column) of three by three. Corners and sides take turns.
PARTS = ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0))
SIDES = {"north": 1, "east": 3, "south": 5, "west": 7}
FLOOR, SOLID = 0, 256


Box = tuple[int, int, int, int]  # x, y, width, height


def _has(code: int, part: int) -> bool:
    return bool(code >> part % 8 & 1)


def _possible(code: int) -> bool:
    """A wall reaches into both its corners."""
    return all(_has(code, side - 1) and _has(code, side + 1) for side in SIDES.values() if _has(code, side))


# By tile id. The order is promised, so that a game's own art fits every map.
TILES = (FLOOR, SOLID, *filter(_possible, range(1, SOLID)))


def walled_sides(code: int) -> dict[str, bool]:
    return {name: _has(code, side) for name, side in SIDES.items()}


def boxes_of(code: int, size: int) -> Iterator[Box]:
    """The solid parts of a tile, in pixels."""
    if code == SOLID:
        yield 0, 0, size, size
    thin = max(size // 8, 1)
    spans = (0, thin), (0, size), (size - thin, thin)
    for part, (row, col) in enumerate(PARTS):
        within_wall = part not in SIDES.values() and (_has(code, part - 1) or _has(code, part + 1))
        if _has(code, part) and not within_wall:
            (x, width), (y, height) = spans[col], spans[row]
            yield x, y, width, height
