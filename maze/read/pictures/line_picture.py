"""The lattice that a picture's lines lie on, and what they are: walls, joined blocks or a ruled grid.

Each reading is drawn and compared with the ink. A picture that agrees with none is traced instead.
"""

from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from maze.base.arrays import Bools, Floats, Ints
from maze.base.errors import Message
from maze.base.graph import regions_of, runs_of
from maze.read.pictures.bitmaps import Array, dilated, scanlines
from maze.read.pictures.cells import Cells
from maze.read.pictures.figure import Lines
from maze.read.pictures.light import FAINT, INK
from maze.read.tiles import is_in_pieces, is_inverted

_MAX_SLIP = 0.2  # of a room, by which a line may be out of step
_MAX_STRETCH = 2.5
_ROOM = 0.8  # of a corridor: the part that must be clean
_PROBES = np.linspace(-0.3, 0.3, 5)  # along a wall, from its middle, in corridors


@dataclass(frozen=True)
class Lattice:
    """`across`, `down` and `rooms` hold the share of each place that is inked."""

    ys: Floats
    xs: Floats
    points: Bools  # the ink at each crossing, and halfway between
    across: Floats
    down: Floats
    rooms: Floats
    width: float  # of a line

    def shares(self, flags: Bools) -> tuple[Floats, Floats]:
        """Like `across` and `down`, of other pixels than the ink."""
        none = np.zeros_like(flags)
        down = _walls(flags, none, self.xs, self.ys, self.width)
        return _walls(flags.T, none.T, self.ys, self.xs, self.width).T, down

    def crossed(self, ink: Bools) -> tuple[Bools, Bools]:
        """Likewise, whether there is any ink from one room's middle to the next."""
        rows, cols = (((at[1:] + at[:-1]) / 2).round().astype(np.int32) for at in (self.ys, self.xs))
        across = np.logical_or.reduceat(ink[:, cols], np.append(0, rows), axis=0)
        return across, np.logical_or.reduceat(ink[rows], np.append(0, cols), axis=1)

    def rooms_of(self, flags: Bools) -> Bools:
        return _room_shares(flags, self.ys, self.xs, 0.4 * float(np.diff(self.xs).min())) > 0


def lattice_of(ink: Bools, width: float, coloured: Bools) -> Lattice | None:
    ys, xs = _line_places(ink.T, width), _line_places(ink, width)
    if ys is None or xs is None:
        return None
    tall, wide = float(np.diff(ys).mean()), float(np.diff(xs).mean())
    if not 1 / _MAX_STRETCH < tall / wide < _MAX_STRETCH or min(tall, wide) < width + 0.9:
        return None
    rows, cols = (
        pixels_at(np.interp(np.arange(2 * len(places) - 1) / 2, np.arange(len(places)), places), length)
        for places, length in zip((ys, xs), ink.shape, strict=True)
    )
    down = _walls(ink, coloured, xs, ys, width)
    across = _walls(ink.T, coloured.T, ys, xs, width).T
    return Lattice(ys, xs, ink[rows][:, cols], across, down, _room_shares(ink, ys, xs, width), width)


def _line_places(ink: Bools, width: float) -> Floats | None:
    """The middle of each upright line, and of those that evenly spaced ones imply."""
    numbers = scanlines(np.arange(len(ink)), 1000)
    rows, starts, stops = runs_of(ink[numbers])
    middles, step = (starts + stops - 1) // 2, int(width) + 1
    above, below = (ink[np.clip(numbers[rows] + shift, 0, len(ink) - 1), middles] for shift in (-step, step))
    is_upright = (stops - starts <= 1.5 * width + 1) & above & below
    votes = np.bincount((starts + stops - 1)[is_upright], minlength=2 * ink.shape[1])  # by half pixels
    doubled = np.flatnonzero(votes > votes.max() / 25)
    groups = np.split(doubled, np.flatnonzero(np.diff(doubled) > max(2, width)) + 1) if len(doubled) else []
    middles = np.array([np.average(group, weights=votes[group]) / 2 for group in groups])
    if not (comb := _comb(middles, np.array([votes[group].sum() for group in groups]), width)):
        return None
    places, pitch = comb
    # The outer wall may be thicker than the others, or cut by the picture's edge.
    if places[0] > 0.6 * pitch:
        places.insert(0, max(0, places[0] - pitch * round((places[0] - width / 2) / pitch)))
    if (rest := ink.shape[1] - 1 - places[-1]) > 0.6 * pitch:
        places.append(places[-1] + min(rest, pitch * round((rest - width / 2) / pitch)))
    steps = np.diff(places) / pitch
    if (
        abs(steps - steps.round()).max() > _MAX_SLIP + 0.5 / pitch
        or steps.round().min() < 1
        or steps.sum() < 1.5
    ):
        return None
    indices = np.append(0, steps.round().cumsum())
    return np.asarray(np.interp(np.arange(indices[-1] + 1), indices, places))


def _comb(middles: Floats, votes: Ints, width: float) -> tuple[list[float], float] | None:
    """The widest even spacing that nearly all the votes keep to, and the places that do."""
    heavy = middles[votes >= votes.max(initial=0) / 6]
    for count in range(1, int((heavy[-1] - heavy[0]) / (width + 0.8)) + 1) if len(heavy) > 1 else ():
        pitch = (heavy[-1] - heavy[0]) / count
        steps = (middles - heavy[0]) / pitch
        fits = abs(steps - steps.round()) <= 0.1 + min(0.1, 0.7 / pitch)
        if votes[fits].sum() >= 0.9 * votes.sum():
            teeth = np.flatnonzero(np.diff(steps.round()[fits], prepend=-np.inf))
            sums = [np.add.reduceat(each[fits], teeth) for each in (middles * votes, votes)]
            return (sums[0] / sums[1]).tolist(), float(pitch)
    return None


def _near(flags: Bools, places: Floats, reach: float, width: float) -> Bools:
    """A column for each place, set where a line of this width passes within reach."""
    shifts = np.linspace(-reach, reach, 2 * ceil(2 * reach / width) + 1)
    columns = (pixels_at(places + shift, flags.shape[1]) for shift in shifts)
    return np.asarray(np.any([flags[:, each] for each in columns], axis=0))


def _walls(ink: Bools, coloured: Bools, xs: Floats, ys: Floats, width: float) -> Floats:
    """How much of each upright wall is there, leaving out what a mark hides."""
    middles, room = (ys[1:] + ys[:-1]) / 2, max(0, np.diff(ys).min() - width - 1)
    probes = pixels_at(middles + room * _PROBES[:, None], len(ink))
    # Reach an unsteady line wherever its room does not, but not a plot's frame along a thick wall.
    reach = min(width / 2, 2) + (1 - _ROOM) / 2 * (np.diff(xs).min() - width)
    inked = _near(ink, xs, reach, width)[probes]
    seen = inked | ~_near(coloured, xs, 0, width)[probes]
    return np.asarray(inked.sum(axis=0) / np.maximum(seen.sum(axis=0), 1))


def _room_shares(ink: Bools, ys: Floats, xs: Floats, width: float) -> Floats:
    shares = ink
    for places in (ys, xs):
        half = max(0, _ROOM * (np.diff(places).min() - width) / 2 - 1)
        offsets = np.arange(-int(half), int(half) + 1)
        middles = (places[1:] + places[:-1]) / 2
        shares = shares[pixels_at(middles + offsets[:, None], len(shares))].mean(axis=0, dtype=np.float32).T
    return shares.astype(np.float64)


def pixels_at(places: Floats, length: int) -> Ints:
    return np.clip(places.round(), 0, length - 1).astype(np.int32)


_THERE, _ABSENT = 0.7, 0.3  # the share of a wall or a room that is inked
_FEWEST_POSTS = 0.75  # a perfect maze has them all
_RULED = 0.5  # of the ways between rooms, at least, show a grid that is ruled
_JOINED = 0.45, 0.95  # the least and the most of a cell that our corridors take
_THICKEST = 3  # corridors: broader lines are the paper between lines of the other shade
_LEAST_INSIDE = 0.1  # of the picture is corridors, even in an outline such as a star


def cells_of_lines(lines: Lines) -> Cells | None:
    lattice = lattice_of(lines.ink, lines.width, lines.coloured)
    cells = lattice and _ruled_blocks(lattice)
    if not cells and not all(mark.is_plain for mark in lines.marks):  # our own looks, which have marks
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
    if any(len(walls) > 4 and not (walls[1:] & walls[:-1]).any() for walls in (down, across.T)):
        return None  # no two walls in a row, even in the border: hexagons, whose sides are staggered
    posts, wall_ends = lattice.points[::2, ::2], _wall_ends(across, down)
    missing = ~(posts | wall_ends)
    if np.count_nonzero(missing) - np.count_nonzero(missing[1:-1, 1:-1]) > 2:  # more than two wide gaps lack
        return _shaped(cells, ~missing)
    if 1 - missing.mean() < _FEWEST_POSTS or len(regions_of(~tiles).areas) > 2 + filled.size // 25:
        return None
    return cells


def _are_walls_clear(lattice: Lattice, lines: Lines) -> bool:
    """Whether each way between rooms is clearly open or clearly shut."""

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
    walls = lattice.across >= _THERE, lattice.down >= _THERE
    return not is_barred and all(map(np.array_equal, lattice.crossed(lines.long), walls))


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
    if inside.mean() < _LEAST_INSIDE or is_in_pieces(~inside):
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
