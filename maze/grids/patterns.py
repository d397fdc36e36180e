"""The repeating shapes. The order of a cell's sides is part of every stored maze."""

from math import sqrt

from maze.grids.periodic import Pattern, Tile

NORTH, EAST, SOUTH, WEST = range(4)  # the sides of a square

_SQUARE = Tile(
    centre=(0.5, 0.5),
    corners=((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    moves=((-1, 0), (0, 1), (1, 0), (0, -1)),
)
SQUARE = Pattern("square", pitch=(1, 1), overhang=(0, 0), tiles=(_SQUARE,) * 4)

# Hexagons stand on a corner, one unit across. Odd rows sit half a cell to the right.
_R = 1 / sqrt(3)
_HEXAGON = ((0, -_R), (0.5, -_R / 2), (0.5, _R / 2), (0, _R), (-0.5, _R / 2), (-0.5, -_R / 2))
_EVEN = Tile((0.5, _R), _HEXAGON, moves=((-1, 0), (0, 1), (1, 0), (1, -1), (0, -1), (-1, -1)))
_ODD = Tile((1.0, _R), _HEXAGON, moves=((-1, 1), (0, 1), (1, 1), (1, 0), (0, -1), (-1, 0)))
HEX = Pattern("hex", pitch=(1, 1.5 * _R), overhang=(0.5, _R / 2), tiles=(_EVEN, _EVEN, _ODD, _ODD))

# Triangles have sides of 1.5 units, which gives them about a square's area. The first points up.
_HALF, _THIRD = 0.75, sqrt(3) / 4
_UP = Tile(
    centre=(_HALF, 2 * _THIRD),
    corners=((0, -2 * _THIRD), (_HALF, _THIRD), (-_HALF, _THIRD)),
    moves=((0, 1), (1, 0), (0, -1)),
)
_DOWN = Tile(
    centre=(_HALF, _THIRD),
    corners=((-_HALF, -_THIRD), (_HALF, -_THIRD), (0, 2 * _THIRD)),
    moves=((-1, 0), (0, 1), (0, -1)),
)
TRIANGLE = Pattern("triangle", pitch=(_HALF, 3 * _THIRD), overhang=(_HALF, 0), tiles=(_UP, _DOWN, _DOWN, _UP))

PATTERNS: dict[str, Pattern] = {pattern.name: pattern for pattern in (SQUARE, HEX, TRIANGLE)}
