"""From grey pixels to a block maze. The command decodes with Pillow, the page with the browser."""

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints
from maze.base.errors import MazeError, counted, quoted
from maze.model.maze import Maze
from maze.read.pictures.decode import check_pixels
from maze.read.pictures.find_grid import MAX_STRETCH, exact_pitch, grid_size, shortest_runs, square_centres
from maze.read.tiles import border_gaps, check_size, maze_of_tiles

MIN_CONTRAST = 40
MAX_OPEN_GROUND = 0.45  # the share of open squares with no wall near; more means thin lines, or no maze
SMALL = 150  # squares: too few to judge by that share
TINY = 20  # squares: so few that almost any picture fits them
_DARK_WALLS = dict.fromkeys(("dark", "black", "1", "#"), True) | dict.fromkeys(("light", "white", "0"), False)
_Box = tuple[slice, slice]


def maze_of_grey(grey: Bytes, wall: str | None = None) -> Maze:
    """The block maze in a picture of dark and light squares. `wall` is "dark" unless it is "light"."""
    check_pixels(*grey.shape[::-1])
    dark_walls = _DARK_WALLS.get((wall or "dark").strip().lower())
    if dark_walls is None:
        raise MazeError(f"In a picture the wall must be dark or light, not {quoted(wall)}.")
    inked = _without_grey_margin(grey if dark_walls else ~grey)
    low, high = _tones(inked)
    middle = (low + high + 1) // 2
    inked = inked[_inside_light_margin(inked < middle)]
    inked, frame = _without_dark_margin(inked, inked < middle)
    dark, is_crisp = inked < middle, _is_two_toned(inked, low, high)
    rows, cols = square_centres(dark, is_crisp)
    squares = inked[rows][:, cols]
    if not _is_two_toned(squares, low, high) or (squares.size <= TINY and not is_crisp):
        raise _refusal("it has many shades in between")
    doubts = _doubts(squares, low, high)
    blocked = squares < middle
    _check_filled(dark, rows, cols)
    _check_corridors(dark, blocked)
    blocked = np.pad(blocked, frame, constant_values=True)
    check_size(*blocked.shape)
    pitch = f"{len(inked) / len(rows):.3g}"
    note = (
        f"Read a block maze of {len(blocked):,} x {blocked.shape[1]:,} squares, "
        f"{pitch} pixel{'' if pitch == '1' else 's'} each: {'dark' if dark_walls else 'light'} is wall."
    )
    return maze_of_tiles("block", blocked, [note, *doubts])


def _refusal(why: str) -> MazeError:
    return MazeError(f"The picture is not a grid of dark and light squares: {why}.")


def _tones(grey: Bytes) -> tuple[int, int]:
    """The mean grey of the dark pixels and of the light ones, which a few stray pixels do not shift."""
    darkest, lightest = int(grey.min()), int(grey.max())
    if lightest - darkest < MIN_CONTRAST:
        raise _refusal("it is all one shade")
    dark = grey <= (darkest + lightest) // 2
    return int(grey.mean(where=dark)), int(grey.mean(where=~dark))


def bounding_box(flags: Bools) -> _Box:
    rows, cols = (np.flatnonzero(flags.any(axis=axis)).tolist() for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(cols[0], cols[-1] + 1)


def _bands(box: _Box, flags: Bools) -> list[int]:
    """How much lies above, below, left and right of a box."""
    return [
        band for part, size in zip(box, flags.shape, strict=True) for band in (part.start, size - part.stop)
    ]


def _without_grey_margin(grey: Bytes) -> Bytes:
    darkest, lightest, corner = int(grey.min()), int(grey.max()), int(grey[0, 0])
    room = min(corner - darkest, lightest - corner)
    if room <= (lightest - darkest) // 4:
        return grey
    unlike = (grey < corner - room * 2 // 3) | (grey > corner + room * 2 // 3)
    return grey[bounding_box(unlike)]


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
    squares = _whole_squares(excess, len(inner) / rows, 1.5)
    if not all(bands) and (squares or exact_pitch(dark) > 1):
        return slice(None), slice(None)
    if not squares or max(squares) > 1:
        return box
    top, bottom, left, right = (band * count for band, count in zip(excess, squares, strict=True))
    return slice(box[0].start - top, box[0].stop + bottom), slice(box[1].start - left, box[1].stop + right)


def _is_mostly_closed(dark: Bools) -> bool:
    return all(side.mean() >= 0.6 for side in (dark[0], dark[-1], dark[:, 0], dark[:, -1]))


def _without_dark_margin(grey: Bytes, dark: Bools) -> tuple[Bytes, int]:
    """A dark band all round that is no whole number of squares is cut off, and counts as one ring of wall."""
    if dark.all():
        raise _refusal("it shows one dark shape")
    box = bounding_box(~dark)
    if all(bands := _bands(box, dark)):
        rows, cols = grid_size(dark[box])
        if min(rows, cols) > 2 and not _is_frame(bands, len(dark[box]) / rows, dark):
            return grey[box], 1
    return grey, 0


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
    return int(np.count_nonzero(_between(grey, low, high, 3))) <= grey.size // 20 + 2


def _doubts(squares: Bytes, low: int, high: int) -> list[str]:
    """Refuse a square that is neither dark nor light, and remark on those that are nearly so."""
    if (halfway := _between(squares, low, high, 4)).any():
        row, col = divmod(int(halfway.argmax()), squares.shape[1])
        raise _refusal(f"the square at {row},{col} is halfway between the two")
    if odd := int(np.count_nonzero(_between(squares, low, high, 2))):
        return [f"Took {counted(odd, 'square')} of another shade for whichever is nearer, dark or light."]
    return []


def _check_filled(dark: Bools, rows: Ints, cols: Ints) -> None:
    """A square that is large enough to tell is alike above, below and beside its middle.

    Its corners are left out, because smoothing rounds them.
    """
    if reach := len(dark) // (5 * len(rows)):
        middles, unlike = dark[rows][:, cols], np.zeros((len(rows), len(cols)), dtype=np.bool_)
        for step in (-reach, reach):
            unlike |= (dark[rows + step][:, cols] != middles) | (dark[rows][:, cols + step] != middles)
        if np.count_nonzero(unlike) > unlike.size // 50:
            raise _refusal("its shapes do not fill equal squares")


def _check_corridors(dark: Bools, blocked: Bools) -> None:
    if blocked.shape == dark.shape and blocked.size > TINY and shortest_runs(dark) >= 2:
        raise _refusal("no one size of square fits its shapes")
    wide = ~(blocked[:, :-2] | blocked[:, 1:-1] | blocked[:, 2:])
    open_ground = np.count_nonzero(wide[:-2] & wide[1:-1] & wide[2:])
    if blocked.size > SMALL and open_ground > MAX_OPEN_GROUND * np.count_nonzero(~blocked):
        raise _refusal("it has wide open areas, as a drawing with thin lines does")
