"""What the lines on a lattice are: walls between rooms, blocks that are joined up, or a ruled grid of blocks.

Each reading must account for all the ink. A picture that none does is traced instead.
"""

import numpy as np

from maze.base.arrays import Bools, Bytes, Floats
from maze.base.errors import Message
from maze.base.graph import regions_of
from maze.read.pictures.bitmaps import bounding_box
from maze.read.pictures.cells import Cells
from maze.read.pictures.figure import Lines
from maze.read.pictures.lattice import Lattice, lattice_of
from maze.read.tiles import is_inverted

_THERE, _ABSENT = 0.7, 0.3  # the share of a wall or a room that is inked
_FEWEST_POSTS = 0.75  # a perfect maze has them all
_CLEAN = 0.02
_MOST_OUTSIDE = 5  # times the corridors' area, for the paper round an outline such as a star
_RAIL = [0.26, 0.29, 0.32, 0.35, 0.38]  # in rooms from a bridge's middle
_TUNNEL = [-0.7, -0.6, -0.52, 0.52, 0.6, 0.7]
_DECK = [-0.5, -0.32, 0, 0.32, 0.5]
_RAIL_CONTRAST = 60


def cells_of_lines(lines: Lines, coloured: Bools) -> Cells | None:
    hidden = coloured[lines.box]
    lattice = lattice_of(lines.ink, lines.width, hidden)
    cells = lattice and _ruled_blocks(lattice)
    if not cells and hidden.any():  # our own looks, which always have marks
        cells = _joined_corridors(lines) or (lattice and _joined_blocks(lattice))
    if not cells:
        lattice = lattice if lines.long is lines.ink else lattice_of(lines.long, lines.width, hidden)
        cells = lattice and _rooms(lattice)
    return cells.moved(lines.top, lines.left) if cells else None


def shows_bridges(grey: Bytes, cells: Cells) -> bool:
    """Whether any corridor runs between two rails, which stand well inside its room, where no wall would."""

    def shade(steps: list[float], down: int, across: int) -> Floats:
        """In each inner room, the darkest that lies so many rooms from its middle."""
        ys, xs = (
            (at[1:-1] + np.multiply(steps, way)[:, None] * np.diff(at).mean()).round().astype(int)
            for at, way in ((cells.ys, down), (cells.xs, across))
        )
        return np.array(grey[ys[:, :, None], xs[:, None, :]].min(axis=0), dtype=np.float64)

    for down, across in (0, 1), (1, 0):
        rails = np.maximum(shade(_RAIL, down, across), shade(_RAIL, -down, -across))
        clear = np.minimum(shade(_TUNNEL, down, across), shade(_DECK, across, down))
        if (clear - rails > _RAIL_CONTRAST).any():
            return True
    return False


def _rooms(lattice: Lattice) -> Cells | None:
    across, down, filled = lattice.across >= _THERE, lattice.down >= _THERE, lattice.rooms >= _THERE
    inner_walls = lattice.across[1:-1], lattice.down[:, 1:-1]  # an arrow may stand in a gap of the border
    strays = np.count_nonzero((lattice.rooms > _CLEAN) & ~filled)
    if any(_is_doubtful(shares) for shares in inner_walls) or strays > min(4, filled.size // 12):
        return None
    tiles = np.ones((2 * len(filled) + 1, 2 * filled.shape[1] + 1), dtype=np.bool_)
    tiles[::2, 1::2], tiles[1::2, ::2], tiles[1::2, 1::2] = across, down, filled
    if (across[1:-1].all() and down[:, 1:-1].all()) or not (across[1:-1].any() or down[:, 1:-1].any()):
        return None
    if any(np.count_nonzero(~walls.any(axis=1)) > 2 + len(walls) / 4 for walls in (across, down.T)):
        return None  # so many empty lines mean that the lattice is too fine
    posts, wall_ends = lattice.points[::2, ::2], _wall_ends(across, down)
    is_unsteady = (wall_ends & ~posts).mean() > _CLEAN
    if is_unsteady and not all(map(np.array_equal, lattice.crossed, (across, down))):
        return None  # a wall has wandered from its place
    missing = ~(posts | wall_ends)
    if np.count_nonzero(missing) - np.count_nonzero(missing[1:-1, 1:-1]) > 2:  # more than two wide gaps lack
        return _shaped(lattice, tiles, ~missing)
    if 1 - missing.mean() < _FEWEST_POSTS or len(regions_of(~tiles).areas) > 2 + filled.size // 25:
        return None
    return Cells("wall", tiles, _middles(lattice.ys), _middles(lattice.xs), Message("meaning-lines"))


def _wall_ends(across: Bools, down: Bools) -> Bools:
    across, down = np.pad(across, ((0, 0), (1, 1))), np.pad(down, ((1, 1), (0, 0)))
    return across[:, 1:] | across[:, :-1] | down[1:] | down[:-1]


def _shaped(lattice: Lattice, tiles: Bools, posts: Bools) -> Cells | None:
    """A maze in an outline. A room outside it lacks a post, and is reached from the edge by such rooms."""
    bare = ~tiles
    bare[1::2, 1::2] = ~(posts[1:, 1:] & posts[1:, :-1] & posts[:-1, 1:] & posts[:-1, :-1])
    bare = np.pad(bare, 1, constant_values=True)
    regions = regions_of(bare)
    outside = regions.only(np.arange(len(regions.areas)) == 0)[1:-1, 1:-1]
    parts = regions_of(~tiles & ~outside)
    if not len(parts.areas) or parts.areas.max() < 0.8 * parts.areas.sum():
        return None
    inside = parts.only(parts.areas == parts.areas.max())
    doors = outside[:-1:2, 1::2] | outside[2::2, 1::2] | outside[1::2, :-1:2] | outside[1::2, 2::2]
    entered = tuple((int(row), int(col)) for row, col in np.argwhere(doors & inside[1::2, 1::2]))
    ys, xs = _middles(lattice.ys), _middles(lattice.xs)
    return Cells("wall", ~inside, ys, xs, Message("meaning-lines"), entered)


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
    regions = regions_of(np.pad(~lines.ink, 1, constant_values=True))
    if regions.areas[0] > _MOST_OUTSIDE * regions.areas[1:].sum():
        return None
    inside = regions.only(np.arange(len(regions.areas)) > 0)[1:-1, 1:-1]
    box = bounding_box(inside)
    lattice = lattice_of(inside[box], lines.corridor, np.zeros_like(inside[box]))
    if not lattice or not _are_joined(lattice.points):
        return None
    cells = Cells("block", ~lattice.points[::2, ::2], lattice.ys, lattice.xs, Message("meaning-corridors"))
    return cells.moved(box[0].start, box[1].start)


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
