"""Find a block maze in a picture of equal dark and light squares, inside whatever margin."""

from math import gcd

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints, where
from maze.base.errors import MazeError, Message
from maze.read.pictures.bitmaps import bounding_box
from maze.read.pictures.cells import Cells
from maze.read.pictures.figure import CLOSED_SIDE
from maze.read.tiles import border_gaps

MAX_OPEN_GROUND = 0.45  # the share of open squares with no wall near; more means thin lines, or no maze
SMALL = 150  # squares: too few to judge by that share
TINY = 20  # squares: so few that almost any picture fits them
MIN_CONTRAST = 40  # shades from the walls to the ground
_FAINTEST_PAGE = 12  # shades from the wall or the ground
_ODD, _BLURRED, _HALFWAY = 2, 3, 4  # tenths of the way from either tone to the other
_DRIFT = 1.5  # pixels by which enlarging may move a square's edge
_Box = tuple[slice, slice]
_ALL = slice(None), slice(None)


def cells_of_squares(grey: Bytes, coloured: Bools, light_walls: bool) -> Cells:
    """The grid in a picture of equal dark and light squares. What is coloured is open."""
    inked = ~grey if light_walls else grey
    if coloured.any():
        inked = np.where(coloured, inked.max(initial=0, where=~coloured), inked)
    page = _inside_page(inked)
    low, high = _tones(inked := inked[page])
    middle = (low + high + 1) // 2
    inked = inked[sheet := _inside_light_margin(inked < middle)]
    grid, has_frame = _inside_dark_margin(inked < middle)
    inked = inked[grid]
    dark, is_crisp = inked < middle, _is_two_toned(inked, low, high)
    rows, cols = square_centres(dark, is_crisp)
    squares = inked[rows][:, cols]
    if not _is_two_toned(squares, low, high) or (squares.size <= TINY and not is_crisp):
        raise _refusal(Message("squares-many-shades"))
    doubts = _doubts(squares, low, high)
    blocked = squares < middle
    if not Cells("block", blocked, rows.astype(np.float64), cols.astype(np.float64), "").agrees_with(dark):
        raise _refusal(Message("squares-unequal"))
    _check_corridors(dark, blocked)
    pitch = len(inked) / len(rows)
    meaning = Message("meaning-squares", light=light_walls, pitch=float(f"{pitch:.3g}"))
    ys, xs = (
        places.astype(np.float64) + sum(box[axis].start or 0 for box in (page, sheet, grid))
        for axis, places in enumerate((rows, cols))
    )
    if has_frame:
        ring = _ring(blocked)
        blocked = np.pad(blocked, ring, constant_values=True)
        ys, xs = (
            np.concatenate([[places[0] - pitch] * before, places, [places[-1] + pitch] * after])
            for places, (before, after) in zip((ys, xs), ring, strict=True)
        )
    return Cells("block", blocked, ys, xs, meaning, notes=tuple(doubts))


def _ring(blocked: Bools) -> list[tuple[int, int]]:
    """The sides that lost their wall to a dark margin. One with a gap in it was cut at the gap's end."""
    top, bottom, left, right = (
        int(len(side) < 5 or np.count_nonzero(~side) > 2 or side.mean() < 0.7)
        for side in (blocked[0], blocked[-1], blocked[:, 0], blocked[:, -1])
    )
    return [(top, bottom), (left, right)]


def _refusal(why: str) -> MazeError:
    return MazeError("picture-not-squares", why=why)


def _tones(grey: Bytes) -> tuple[int, int]:
    """The mean grey of the dark pixels and of the light ones, which a few stray pixels do not shift."""
    darkest, lightest = int(grey.min()), int(grey.max())
    if lightest - darkest < MIN_CONTRAST:
        raise _refusal(Message("squares-one-shade"))
    dark = grey <= (darkest + lightest) // 2
    return int(grey.mean(where=dark)), int(grey.mean(where=~dark))


def _bands(box: _Box, flags: Bools) -> list[int]:
    """How much lies above, below, left and right of a box."""
    return [
        band for part, size in zip(box, flags.shape, strict=True) for band in (part.start, size - part.stop)
    ]


def _inside_page(grey: Bytes) -> _Box:
    """What lies inside a margin of a third shade, such as a dark page round black walls."""
    darkest, lightest, corner = int(grey.min()), int(grey.max()), int(grey[0, 0])
    room = min(corner - darkest, lightest - corner)
    leeway = room * 2 // 3
    is_flat = all(int(np.ptp(side)) <= room // 4 for side in (grey[0], grey[-1], grey[:, 0], grey[:, -1]))
    if room <= (lightest - darkest) // 4 and not (
        room >= _FAINTEST_PAGE and is_flat and _is_rare(grey, corner, leeway)
    ):
        return _ALL
    return bounding_box((grey < corner - leeway) | (grey > corner + leeway))


def _is_rare(grey: Bytes, shade: int, leeway: int) -> bool:
    """Whether a shade stays out of the picture's middle, which JPEG's overshoot alone does not make it do."""
    middle = grey[len(grey) // 3 : -len(grey) // 3, grey.shape[1] // 3 : -grey.shape[1] // 3]
    return bool(middle.size and ((middle >= shade - leeway) & (middle <= shade + leeway)).mean() < 0.1)


def _inside_light_margin(dark: Bools) -> _Box:
    """A light band is a margin if it runs all round, or lies outside a closed border.

    Otherwise it is a row of open cells, as is a square's worth by which one side of a margin is wider.
    """
    box = bounding_box(dark)
    inner, bands = dark[box], _bands(box, dark)
    if not any(bands):
        return box
    gaps, (rows, cols) = border_gaps(inner), grid_size(inner)
    # Round a few squares, a closed border is as likely to be chance.
    if (
        gaps is not None
        and len(gaps) <= 2
        and (all(bands) or (min(rows, cols) > 4 and _is_mostly_closed(inner)))
    ):
        return box
    excess = [band - min(bands) for band in bands]
    squares = _whole_squares(excess, len(inner) / rows, _DRIFT)
    if not all(bands) and (squares or exact_pitch(dark) > 1):
        return slice(None), slice(None)
    if not squares or max(squares) > 1:
        return box
    top, bottom, left, right = (band * count for band, count in zip(excess, squares, strict=True))
    return slice(box[0].start - top, box[0].stop + bottom), slice(box[1].start - left, box[1].stop + right)


def _is_mostly_closed(dark: Bools) -> bool:
    return all(side.mean() >= CLOSED_SIDE for side in (dark[0], dark[-1], dark[:, 0], dark[:, -1]))


def _inside_dark_margin(dark: Bools) -> tuple[_Box, bool]:
    """A dark band all round that is no whole number of squares is cut off, and counts as a ring of wall."""
    if dark.all():
        raise _refusal(Message("squares-one-shape"))
    box = bounding_box(~dark)
    if all(bands := _bands(box, dark)):
        rows, cols = grid_size(dark[box])
        pitch = len(dark[box]) / rows
        if min(rows, cols) > 2 and (
            _hides_gaps(dark[box], bands, pitch) or not _is_frame(bands, pitch, dark)
        ):
            return box, True
    return _ALL, False


def _hides_gaps(dark: Bools, bands: list[int], pitch: float) -> bool:
    """Whether the light ends in two gaps of a border, which a black page round it makes dead ends of."""
    shares = [side.mean() for side in (dark[0], dark[-1], dark[:, 0], dark[:, -1])]
    return (
        min(bands) > 0.5 * pitch and min(dark.shape) > 6 * pitch and sum(share > 0.8 for share in shares) == 2
    )


def _is_frame(bands: list[int], pitch: float, dark: Bools) -> bool:
    """Whether dark bands are squares of the grid inside them, which the whole picture then has too."""
    whole_pitch = len(dark) / grid_size(dark)[0]
    return pitch <= MAX_STRETCH * whole_pitch and bool(_whole_squares(bands, pitch, max(1, pitch / 5)))


def _whole_squares(bands: list[int], pitch: float, leeway: float) -> list[int] | None:
    """The bands' depths in squares, if each is less than `leeway` pixels from a whole number."""
    squares = [round(band / pitch) for band in bands]
    is_whole = all(abs(band - count * pitch) < leeway for band, count in zip(bands, squares, strict=True))
    return squares if is_whole else None


def _between(grey: Bytes, low: int, high: int, tenths: int) -> Bools:
    """Where a shade is more than so many tenths of the way from dark to light, and from light to dark."""
    leeway = (high - low) * tenths // 10
    return (grey > low + leeway) & (grey < high - leeway)


def _is_two_toned(grey: Bytes, low: int, high: int) -> bool:
    return int(np.count_nonzero(_between(grey, low, high, _BLURRED))) <= grey.size // 20 + 2


def _doubts(squares: Bytes, low: int, high: int) -> list[str]:
    """Refuse a square that is neither dark nor light, and remark on those that are nearly so."""
    if (halfway := _between(squares, low, high, _HALFWAY)).any():
        row, col = divmod(int(halfway.argmax()), squares.shape[1])
        raise _refusal(Message("squares-halfway", row=row, col=col))
    if odd := int(np.count_nonzero(_between(squares, low, high, _ODD))):
        return [Message("squares-rounded", count=odd)]
    return []


def _check_corridors(dark: Bools, blocked: Bools) -> None:
    if blocked.shape == dark.shape and blocked.size > TINY and shortest_runs(dark) >= 2:
        raise _refusal(Message("squares-no-size"))
    wide = ~(blocked[:, :-2] | blocked[:, 1:-1] | blocked[:, 2:])
    open_ground = np.count_nonzero(wide[:-2] & wide[1:-1] & wide[2:])
    if blocked.size > SMALL and open_ground > MAX_OPEN_GROUND * np.count_nonzero(~blocked):
        raise _refusal(Message("squares-open-areas"))


# The least mean cosine of the edges' phases, which is 1 on a perfect grid and about 0 on none.
CRISP_FIT, SMOOTH_FIT = 0.6, 0.4
MAX_STRETCH = 1.1
MIN_PITCH = 1.2  # pixels a square; below this, a few doubled lines are as likely to be the maze's own
_SCANLINES = 200
_CANDIDATES = 600


def grid_size(dark: Bools, min_fit: float = SMOOTH_FIT) -> tuple[int, int]:
    """The rows and columns of squares. Where no larger squares fit, each pixel is one."""
    height, width = dark.shape
    if (pitch := exact_pitch(dark)) > 1:
        return height // pitch, width // pitch
    if bands := _even_bands(dark):
        return len(bands[0]), len(bands[1])
    if (rough := shortest_runs(dark)) >= 2:
        rows, cols = (_best_count(_edges(lines), rough, min_fit) for lines in (dark.T, dark))
        if rows and cols and _is_square(height / rows, width / cols):
            return rows, cols
    return height, width


def square_centres(dark: Bools, is_crisp: bool) -> tuple[Ints, Ints]:
    """A row of pixels for each row of squares, and a column for each column."""
    (height, width), (rows, cols) = dark.shape, grid_size(dark, CRISP_FIT if is_crisp else SMOOTH_FIT)
    # Under two pixels a square, its middle may have been rounded into the next.
    bands = _even_bands(dark) if rows < height < 2 * rows else None
    return bands or (_sample_points(height, rows), _sample_points(width, cols))


def exact_pitch(dark: Bools) -> int:
    """The largest whole number of pixels that every edge is a multiple of."""
    places = (where(_edges(lines) > 0) for lines in (dark, dark.T))
    return gcd(*dark.shape, *(int(np.gcd.reduce(edges, initial=0)) for edges in places))


def _even_bands(dark: Bools) -> tuple[Ints, Ints] | None:
    """Where each run of equal rows and of equal columns begins, if those are the squares.

    In a crisp enlargement by any factor they nearly always are: a maze seldom has two equal lines in a row.
    """
    starts = []
    for lines in (dark.T, dark):
        begins = np.append(np.int32(0), where(_edges(lines) > 0))
        count, length = len(begins), lines.shape[1]
        even = np.arange(count, dtype=np.int64) * length / count
        widths = np.diff(begins, append=np.int32(length))
        is_enlarged = count >= 3 and length >= max(count + 2, count * MIN_PITCH)
        if not is_enlarged or widths.max() - widths.min() > 1 or abs(begins - even).max() > _DRIFT:
            return None
        starts.append(begins)
    rows, cols = starts
    return (rows, cols) if _is_square(dark.shape[0] / len(rows), dark.shape[1] / len(cols)) else None


def _is_square(height: float, width: float) -> bool:
    return 1 / MAX_STRETCH < height / width < MAX_STRETCH


def _sample_points(length: int, count: int) -> Ints:
    """The pixel in the middle of each of `count` equal parts."""
    return ((2 * np.arange(count, dtype=np.int64) + 1) * length // (2 * count)).astype(np.int32)


def _edges(dark: Bools) -> Ints:
    """For each column of pixels, in how many rows it differs from the one before."""
    counts = np.zeros(dark.shape[1], dtype=np.int32)
    counts[1:] = (dark[:, 1:] != dark[:, :-1]).sum(axis=0, dtype=np.int32)
    return counts


def shortest_runs(dark: Bools) -> float:
    """The mean of the shortest runs of one colour that are common: about one square."""
    runs = []
    for lines in (dark, dark.T):
        some = lines[_sample_points(len(lines), min(len(lines), _SCANLINES))]
        begins = np.ones(some.shape, dtype=np.bool_)
        begins[:, 1:] = some[:, 1:] != some[:, :-1]
        runs.append(np.diff(np.flatnonzero(begins), append=some.size))
    lengths = np.sort(np.concatenate(runs))
    short = int(lengths[len(lengths) // 10])
    return 1.0 if short == 1 else float(lengths[(2 * lengths > short) & (2 * lengths <= 3 * short)].mean())


def _best_count(edges: Ints, rough_pitch: float, min_fit: float) -> int:
    """How many squares put the edges nearest to their borders; 0 if no number puts them near."""
    about, places = len(edges) / rough_pitch, where(edges > 0)
    if not len(places):
        return max(1, round(about))
    reach = min(about / 6 + 0.6, _CANDIDATES / 2)
    phases, weights = 2 * np.pi * places / len(edges), edges[places] / edges.sum(dtype=np.int64)
    counts = range(max(1, round(about - reach)), min(round(about + reach), len(edges) // 2) + 1)
    fit, count = max(((float((np.cos(phases * n) * weights).sum()), n) for n in counts), default=(0, 0))
    return count if fit >= min_fit else 0
