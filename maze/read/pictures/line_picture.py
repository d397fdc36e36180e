"""What the lines on a lattice are: walls between rooms, blocks that are joined up, or a ruled grid of blocks.

Each reading is drawn and compared with the ink. A picture that agrees with none is traced instead.
"""

from dataclasses import replace

import numpy as np

from maze.base.arrays import Bools, Floats
from maze.base.errors import Message
from maze.base.graph import regions_of
from maze.read.pictures.bitmaps import Array, dilated
from maze.read.pictures.cells import Cells
from maze.read.pictures.figure import Lines
from maze.read.pictures.ink import FAINT, INK
from maze.read.pictures.lattice import Lattice, lattice_of, pixels_at
from maze.read.tiles import is_inverted

_THERE, _ABSENT = 0.7, 0.3  # the share of a wall or a room that is inked
_FEWEST_POSTS = 0.75  # a perfect maze has them all
_RULED = 0.5  # of the ways between rooms, at least, show a grid that is ruled
_JOINED = 0.45, 0.95  # the least and the most of a cell that our corridors take
_THICKEST = 3  # corridors: broader lines are the paper between lines of the other shade
_LEAST_INSIDE = 0.1  # of the picture is corridors, even in an outline such as a star


def cells_of_lines(lines: Lines) -> Cells | None:
    lattice = lattice_of(lines.ink, lines.width, lines.coloured)
    cells = lattice and _ruled_blocks(lattice)
    if not cells and lines.marks:  # our own looks, which always have marks
        cells = _joined_corridors(lines) or (lattice and _joined_blocks(lattice))
    if not cells and lines.width < _THICKEST * lines.corridor:
        lattice = lattice_of(lines.long, lines.width, lines.coloured)
        cells = lattice and _rooms(lattice, lines)
    return cells.moved(lines.box[0].start, lines.box[1].start) if cells else None


def _rooms(lattice: Lattice, lines: Lines) -> Cells | None:
    across, down, filled = lattice.across >= _THERE, lattice.down >= _THERE, lattice.rooms >= _THERE
    tiles = np.ones((2 * len(filled) + 1, 2 * filled.shape[1] + 1), dtype=np.bool_)
    tiles[::2, 1::2], tiles[1::2, ::2], tiles[1::2, 1::2] = across, down, filled
    cells = Cells("wall", tiles, _middles(lattice.ys), _middles(lattice.xs), Message("meaning-lines"))
    if not cells.agrees_with(lines.long, lines.width) or not _are_walls_clear(lattice, lines):
        return None
    if any(np.count_nonzero(~walls.any(axis=1)) > 2 + len(walls) / 4 for walls in (across, down.T)):
        return None  # so many empty lines mean that the lattice is too fine
    posts, wall_ends = lattice.points[::2, ::2], _wall_ends(across, down)
    missing = ~(posts | wall_ends)
    if np.count_nonzero(missing) - np.count_nonzero(missing[1:-1, 1:-1]) > 2:  # more than two wide gaps lack
        return _shaped(cells, ~missing)
    if 1 - missing.mean() < _FEWEST_POSTS or len(regions_of(~tiles).areas) > 2 + filled.size // 25:
        return None
    return cells


def _are_walls_clear(lattice: Lattice, lines: Lines) -> bool:
    """Whether each way between rooms is clearly open or clearly shut. An arrow may stand in the border."""

    def inner(across: Array, down: Array) -> Array:
        return np.concatenate([across[1:-1].ravel(), down[:, 1:-1].ravel()])

    shares = inner(lattice.across, lattice.down)
    is_open = shares < _THERE
    if _is_doubtful(shares) or is_open.all() or not is_open.any():
        return False
    faint, tinted = (
        inner(*lattice.shares(flags))[is_open] >= _THERE
        for flags in ((lines.darkness >= (FAINT + INK) / 2) & ~lines.coloured, lines.coloured)
    )
    # A faint line may be a wall, unless the whole grid is ruled. So may a colour, unless it is a route.
    rooms = lattice.rooms_of(lines.coloured)
    is_route = np.concatenate([(rooms[1:] | rooms[:-1]).ravel(), (rooms[:, 1:] | rooms[:, :-1]).ravel()])
    is_barred = 0 < faint.mean() < _RULED or (tinted & ~is_route[is_open]).any()
    return not is_barred and all(
        map(np.array_equal, lattice.crossed(lines.long), (lattice.across >= _THERE, lattice.down >= _THERE))
    )


def _wall_ends(across: Bools, down: Bools) -> Bools:
    across, down = np.pad(across, ((0, 0), (1, 1))), np.pad(down, ((1, 1), (0, 0)))
    return across[:, 1:] | across[:, :-1] | down[1:] | down[:-1]


def _shaped(cells: Cells, posts: Bools) -> Cells | None:
    """A maze in an outline. A room outside it lacks a post, and is reached from the edge by such rooms."""
    bare = ~cells.tiles
    bare[1::2, 1::2] = ~(posts[1:, 1:] & posts[1:, :-1] & posts[:-1, 1:] & posts[:-1, :-1])
    bare = np.pad(bare, 1, constant_values=True)
    regions = regions_of(bare)
    outside = regions.only(np.arange(len(regions.areas)) == 0)[1:-1, 1:-1]
    parts = regions_of(~cells.tiles & ~outside)
    if not len(parts.areas) or parts.areas.max() < 0.8 * parts.areas.sum():
        return None
    inside = parts.only(parts.areas == parts.areas.max())
    doors = outside[:-1:2, 1::2] | outside[2::2, 1::2] | outside[1::2, :-1:2] | outside[1::2, 2::2]
    entered = tuple((int(row), int(col)) for row, col in np.argwhere(doors & inside[1::2, 1::2]))
    return replace(cells, tiles=~inside, entrances=entered)


def _joined_blocks(lattice: Lattice) -> Cells | None:
    """A block is a point, joined by lines to those beside it, inside a frame of such points."""
    posts = lattice.points[::2, ::2]
    if not _are_joined(lattice.points) or np.count_nonzero(~posts) != np.count_nonzero(~posts[1:-1, 1:-1]):
        return None
    return Cells(
        "block", posts[1:-1, 1:-1], lattice.ys[1:-1], lattice.xs[1:-1], Message("meaning-joined-blocks")
    )


def _joined_corridors(lines: Lines) -> Cells | None:
    """The reverse, as we draw blocks: inside a closed outline, the open cells are joined up."""
    pads = dilated(lines.marked | lines.coloured, int(lines.corridor / 3))  # which may cut the outline
    regions = regions_of(np.pad(~lines.ink & ~pads, 1, constant_values=True))
    inside = ~lines.ink & ~regions.only(np.arange(len(regions.areas)) == 0)[1:-1, 1:-1]
    if inside.mean() < _LEAST_INSIDE:
        return None
    # The frame is as much wider than the cells as a corridor is narrower than one.
    height, width = np.add(inside.shape, 2 * lines.corridor)
    for count in range(
        int(_JOINED[0] * width / lines.corridor), int(_JOINED[1] * width / lines.corridor) + 2
    ):
        pitch = width / max(1, count)
        ys, xs = (
            (side - 1) / 2 + pitch / 2 * np.arange(3 - across, across - 2)
            for side, across in zip(inside.shape, (round(height / pitch), count), strict=True)
        )
        if min(len(ys), len(xs)) > 0 and abs(height / pitch - round(height / pitch)) < 0.25:
            points = inside[pixels_at(ys, len(inside))][:, pixels_at(xs, inside.shape[1])]
            cells = Cells("block", ~points[::2, ::2], ys[::2], xs[::2], Message("meaning-corridors"), ())
            if _are_joined(points) and cells.agrees_with(~inside):
                return cells
    return None


def _are_joined(points: Bools) -> bool:
    """Whether there is ink between every two neighbours that have it, and none between two that have none."""
    posts = points[::2, ::2]
    pairs = (points[::2, 1::2], posts[:, 1:], posts[:, :-1]), (points[1::2, ::2], posts[1:], posts[:-1])
    are_right = (((between == one) | (one != other)).all() for between, one, other in pairs)
    return min(posts.shape) > 3 and not posts.all() and all(are_right)


def _ruled_blocks(lattice: Lattice) -> Cells | None:
    filled = lattice.rooms >= _THERE
    is_ruled = lattice.across[1:-1].min() >= _THERE and lattice.down[:, 1:-1].min() >= _THERE
    if not is_ruled or min(filled.shape) < 4 or _is_doubtful(lattice.rooms) or filled.all() == filled.any():
        return None
    blocked = filled ^ is_inverted(filled, ~filled)
    return Cells("block", blocked, _middles(lattice.ys), _middles(lattice.xs), Message("meaning-ruled"))


def _is_doubtful(shares: Floats) -> bool:
    return bool(((shares > _ABSENT) & (shares < _THERE)).any())


def _middles(places: Floats) -> Floats:
    return (places[1:] + places[:-1]) / 2
