"""Pick the maze's own lines out of the ink: no titles, frames or table."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints
from maze.base.graph import Regions, regions_of, runs_of
from maze.base.work import Work
from maze.read.hints import Taps
from maze.read.pictures.bitmaps import Array, bounding_box, dilated, eroded, scanlines, usual, usual_colour
from maze.read.pictures.colours import MIN_CHROMA, Blot, Parted, blot_of, merged
from maze.read.pictures.light import FAINT, INK, darkness_of, is_flat

# The darkness of a line, and the share of all strokes that may be fainter than the walls.
Look = tuple[int, float]
USUAL, KEEN, BOLD = (INK, 0.62), (FAINT, 0.62), (60, 0.95)
_CLOSED, _PLAIN = 1.9, 2.5  # an outline, in turns round its box; that of a bare loop makes two
_TRIFLE, _RIVAL = 1 / 12, 1 / 3  # of a figure's outline: what it holds is then a speck, or a maze of its own
_MAX_RUNS = 3_000_000
_AXIS_WIDTH = 2  # pixels
_LONG = 0.9  # of a cell: anything shorter is no wall
_BROAD_FILL = 0.4  # of its box: a figure that fills more is made of blocks
_CORE = 80  # the darkness of a line's middle, which no blurred edge has
_SPOT = 0.3, 1.8  # the least and the greatest size of a mark, in corridors
_SPOT_FILL, _BENT_FILL, _SQUARE_FILL = 0.25, 0.4, 0.88  # of its box: a letter, a bent wall, a lone block
_MAX_SPOTS = 20  # more are a pattern, such as a wall of dots
_STRAY = 0.1  # of a frame, at most, lies within the box of what it holds
CLOSED_SIDE = 0.6  # of a maze's side, at least, is dark where a wall runs along it


@dataclass(frozen=True)
class Lines:
    """Each bitmap is cropped to the maze."""

    darkness: Bytes  # without the marks
    coloured: Bools
    ink: Bools
    long: Bools  # without specks, letters and arrows
    box: tuple[slice, slice]
    width: float  # of a line
    corridor: float
    marks: list[Blot]
    marked: Bools  # what they cover


def maze_lines(picture: Parted, is_light: bool, taps: Taps, look: Look = USUAL) -> Work[Lines | None]:
    """The most intricate figure near the taps, and what belongs to it."""
    darkness = darkness_of(~picture.grey if is_light else picture.grey, coloured := picture.coloured, look[1])
    yield 0.4
    if coloured.any():  # blurring drains the colour from a mark's edge, which is lighter than a line
        coloured = coloured | (dilated(coloured, 2) & (darkness < _CORE))
    ink = (darkness >= look[0]) & ~coloured
    if not 0 < np.count_nonzero(ink[:, 1:] != ink[:, :-1]) < 2 * _MAX_RUNS:
        return None
    table = _table(darkness >= INK, reach := ceil(stroke_width(ink)) + 1)
    is_photo = not is_flat(picture.grey)
    for is_sure in (False, True):
        drawn = _without_table(ink, table, reach) if table.any() and not is_light else ink & ~table
        regions = regions_of(drawn, corners_join=True)
        if not len(regions.areas):
            return None
        main = _main_figure(regions, outlines := _outlines(regions, drawn), taps, is_photo)
        top, left, bottom, right = regions.boxes[main]
        rows, cols = (bottom - top) // 4, (right - left) // 4
        middle = table[top + rows : bottom - rows, left + cols : right - cols]
        if is_sure or middle.mean() < _BROAD_FILL / 2:
            break
        table[:] = False  # it reaches into the maze, so it is broad walls
    yield 0.7
    ink, sizes = drawn, (regions.boxes[:, 2:] - regions.boxes[:, :2]).max(axis=1)
    around = ink[top:bottom, left:right]
    width, corridor = usual(run_lengths(around), 0.4), corridor_width(around)
    chosen, box = _belonging(regions, main, outlines, width, width + corridor, is_photo)
    if table[[0, -1]].all() and table[:, [0, -1]].all() and dilated(table, 1)[top, left:right].any():
        box = _without_page(ink | table, width)
    crop = slice(int(box[0]), int(box[2])), slice(int(box[1]), int(box[3]))
    ink = regions.only(chosen & (regions.areas >= min(width * width / 2, 6)))[crop]
    long = regions.only(chosen & (sizes >= _LONG * (corridor + width)))[crop]
    width, corridor = stroke_width(long), corridor_width(long)
    yield 0.8
    darkness, coloured = darkness[crop], coloured[crop]
    spots, covered = _spots(darkness * ~coloured, ink & ~long, picture.rgb[crop], width, corridor)
    if covered.any() or coloured.any():  # the rest of a mark, such as its rim
        covered |= ink & ~long & dilated(covered | coloured, ceil(corridor / 4))
    marks = [mark for mark in picture.marks if is_light or not mark.glows]
    marks = merged(marks + [spot._replace(box=spot.box + np.tile(box[:2], 2)) for spot in spots])
    if is_photo:  # what the edge of a photograph cuts lies beside the paper
        marks = [mark for mark in marks if mark.box.min() > 0 and (mark.box[2:] < picture.grey.shape).all()]
    darkness, ink, long = darkness * ~covered, ink & ~covered, long & ~covered
    return Lines(darkness, coloured, ink, long, crop, width, corridor, marks, covered)


def _table(dark: Bools, width: int) -> Bools:
    """The dark round the paper, but for a line's width along its edge, which may be the outer wall."""
    broad = regions_of(eroded(dark, width))
    at_edge = (broad.boxes[:, :2] == 0).any(axis=1) | (broad.boxes[:, 2:] == dark.shape).any(axis=1)
    return broad.only(at_edge)


def _without_table(ink: Bools, table: Bools, width: int) -> Bools:
    """Its edge stays only where walls branch off it: the rest is the paper's edge, or things on the table."""
    figures = regions_of(drawn := ink & ~table, corners_join=True)
    labels, count = figures.labels(), len(figures.areas)
    on, near = (np.bincount(labels[drawn & dilated(table, by)], minlength=count) for by in (1, 2 * width))
    return figures.only((on == 0) | (near < (1 - _STRAY) * figures.areas))


def _spots(
    darkness: Bytes, specks: Bools, rgb: Bytes, width: float, corridor: float
) -> tuple[list[Blot], Bools]:
    """Marks that no tint gives away: compact patches that stand free in a corridor. And what they cover."""
    spots, covered = [], np.zeros(darkness.shape, dtype=np.bool_)
    wall = usual_colour(scanlines(rgb, 60)[scanlines(darkness, 60) >= _CORE])
    # A gem is in facets, and a dot that all but touches the walls is free only at its core.
    whole = eroded(dilated(specks, 2), 2)
    for level, flags in (INK, whole), (INK, darkness >= INK), (_CORE, darkness >= _CORE):
        regions = regions_of(flags := flags & ~covered, corners_join=True)
        sides = regions.boxes[:, 2:] - regions.boxes[:, :2]
        short, long, fill = sides.min(axis=1), sides.max(axis=1), regions.areas / sides.prod(axis=1)
        is_spot = (short >= max(5, _SPOT[0] * corridor)) & (long <= _SPOT[1] * corridor) & (fill > _SPOT_FILL)
        is_spot &= (short > 2 * width) | (width > corridor / 2)
        is_spot &= (fill < _SQUARE_FILL) & (np.count_nonzero(is_spot) <= _MAX_SPOTS)
        for index in np.flatnonzero(is_spot):
            spot = blot_of(regions.boxes[index], flags, rgb)
            is_plain = bool(abs(spot.colour - wall).max() < MIN_CHROMA)
            top, left, bottom, right = spot.box
            core = eroded(np.pad(flags[top:bottom, left:right], 1), int(min(width, corridor / 3) / 2) + 1)
            is_fat = core.any() and fill[index] > _BENT_FILL
            is_spot[index] = not is_plain or long[index] < corridor or is_fat
            spots += [spot._replace(is_plain=is_plain)] * int(is_spot[index])
        if is_spot.any():
            own = regions.only(is_spot)
            covered |= own | (dilated(own, 2) & (darkness < level) & ~dilated(flags & ~own, 1))
    return spots, covered


def inside_axes(dark: Bools) -> tuple[slice, slice] | None:
    """What a plot's frame holds: the box within the outermost of the longest straight lines."""
    sides = []
    for lines in (dark, dark.T):
        rows, starts, stops = runs_of(lines)
        longest = rows[stops - starts >= 0.9 * (stops - starts).max(initial=0)]
        if len(longest) < 2 or longest[-1] - longest[0] < len(lines) / 4:
            return None
        sides.append(slice(int(longest[0]) + _AXIS_WIDTH, int(longest[-1]) + 1 - _AXIS_WIDTH))
    return (sides[0], sides[1]) if dark[sides[0], sides[1]].size else None


def _outlines(regions: Regions, ink: Bools) -> Array:
    """Half the length of each figure's outline."""
    rows, starts, stops = regions.runs
    tops = np.pad(ink & ~np.pad(ink, ((1, 0), (0, 0)))[:-1], ((0, 0), (1, 0))).cumsum(axis=1, dtype=np.int32)
    return np.bincount(regions.of_run, 1 + tops[rows, stops] - tops[rows, starts])


def _main_figure(regions: Regions, outlines: Array, taps: Taps, is_photo: bool) -> int:
    """The one with the longest outline that is no frame round another."""
    boxes, sizes = regions.boxes, regions.boxes[:, 2:] - regions.boxes[:, :2]
    is_plain = outlines < _PLAIN * sizes.sum(axis=1)
    merit = outlines * sizes.min(axis=1) ** 0.5
    for x, y in filter(None, taps):  # of several mazes on a page, the one that was tapped
        away = np.maximum(boxes[:, :2] - (y, x), np.subtract((y, x), boxes[:, 2:])).max(axis=1).clip(0)
        merit /= 1 + 4 * away / sizes.max(axis=1)
    best = np.argsort(-merit, kind="stable")[:8]
    is_frame = np.zeros(len(best), dtype=np.bool_)
    is_loop = (is_plain & (outlines > _CLOSED * sizes.sum(axis=1)))[best]
    for inner in best:
        holds = _encloses(boxes[best], boxes[inner]) & (outlines[inner] > outlines[best] * _TRIFLE)
        if is_photo and is_plain[inner]:  # within anything but a bare loop, it is an island in a maze
            holds &= is_loop
        if holds.any():
            is_intricate = outlines[inner] > outlines[best] * _RIVAL
            is_broad = regions.areas[inner] > _BROAD_FILL * sizes[inner].prod()
            within = _share_within(regions, boxes[inner])[best]
            is_bare = is_plain[best] | is_intricate & (within < _STRAY)
            is_frame |= holds & is_bare & ~(is_broad & (within > 0))
    return int(best[~is_frame][0])


def _belonging(
    regions: Regions, main: int, outlines: Array, width: float, pitch: float, is_photo: bool
) -> tuple[Bools, Ints]:
    """Grow a box over the long figures beside it, as the halves of a maze lie. Small ones count inside it."""
    boxes, box = regions.boxes, regions.boxes[main]
    sizes = boxes[:, 2:] - boxes[:, :2]
    is_plain = outlines < _PLAIN * sizes.sum(axis=1)
    is_long = sizes.max(axis=1) >= _LONG * pitch
    chosen = np.arange(len(boxes)) == main
    is_backdrop = is_plain & ((sizes == regions.shape) & (sizes[main] < sizes - 2 * width)).any(axis=1)
    margins = np.minimum(boxes[:, :2], regions.shape - boxes[:, 2:]).min(axis=1)
    is_backdrop |= is_photo & is_plain & (margins == 0) & (margins[main] > pitch)  # the paper's edge
    is_slim = (sizes.min(axis=1) < 0.9 * pitch) & (sizes.max(axis=1) < 4 * pitch)
    for _ in range(50):
        juts = np.maximum(box[:2] - boxes[:, :2], boxes[:, 2:] - box[2:]).max(axis=1)
        is_arrow = is_slim & (juts > pitch / 2)
        gaps = np.maximum(boxes[:, :2] - box[2:], box[:2] - boxes[:, 2:]).max(axis=1)
        # Only a maze of many islands has an outer wall that none of them touches.
        is_wall = _is_outer_wall(boxes, box, pitch) & (np.count_nonzero(chosen) > 3)
        is_frame = (is_plain | (_share_within(regions, box) < _STRAY)) & _encloses(boxes, box) & ~is_wall
        is_large = sizes.max(axis=1) > max(_LONG * pitch, 0.4 * (box[2:] - box[:2]).min())
        is_beside = (gaps < 0) | ((gaps < 1.1 * pitch) & is_large)
        if not (added := is_long & is_beside & ~is_frame & ~is_backdrop & ~is_arrow & ~chosen).any():
            break
        # Those inside first, since whether a loop is a frame depends on how much it holds.
        added = inner if (inner := added & ~_encloses(boxes, box)).any() else added
        chosen |= added
        box = np.concatenate([boxes[chosen, :2].min(axis=0), boxes[chosen, 2:].max(axis=0)])
    return chosen | ((boxes[:, :2] >= box[:2]) & (boxes[:, 2:] <= box[2:])).all(axis=1), box


def _without_page(ink: Bools, width: float) -> Ints:
    """Where a dark page runs into the outer wall: the light, and a line's width on each side with no gap."""
    rows, cols = bounding_box(~ink)
    inner = ink[rows, cols]
    lost = np.array([side.mean() < CLOSED_SIDE for side in (inner[0], inner[:, 0], inner[-1], inner[:, -1])])
    box = (rows.start, cols.start, rows.stop, cols.stop) + lost * round(width) * (-1, -1, 1, 1)
    return np.asarray(np.clip(box, 0, ink.shape * 2), dtype=np.int32)


def _share_within(regions: Regions, box: Ints) -> Array:
    """How much of each figure lies in a box."""
    rows, starts, _ = regions.runs
    is_within = (rows >= box[0]) & (rows < box[2]) & (starts >= box[1]) & (starts < box[3])
    return np.asarray(np.bincount(regions.of_run, is_within) / np.bincount(regions.of_run))


def _encloses(boxes: Ints, box: Ints) -> Bools:
    return np.asarray(((boxes[:, :2] < box[:2]) & (boxes[:, 2:] > box[2:])).all(axis=1))


def _is_outer_wall(boxes: Ints, box: Ints, pitch: float) -> Bools:
    """Whether a loop keeps one corridor's distance all round."""
    return np.asarray((abs(abs(boxes - box) - pitch) < 0.15 * pitch).all(axis=1))


def stroke_width(ink: Bools) -> float:
    """The mean of the runs that cross a line, rather than follow it."""
    lengths = run_lengths(ink)
    return float(lengths[lengths <= 1.5 * usual(lengths, 0.4) + 1].mean()) if len(lengths) else 1.0


def corridor_width(ink: Bools) -> float:
    """The usual short run of paper. Slivers beside the lines may be many, but they hold little of it."""
    lengths = np.sort(run_lengths(~ink))
    held = lengths.cumsum(dtype=np.int64)
    return (
        max(usual(lengths, 0.35), float(lengths[np.searchsorted(held, held[-1] // 12)])) if len(held) else 1
    )


def run_lengths(flags: Bools) -> Ints:
    """Of some runs across and down. Those that an edge of the picture cuts are left out."""
    lengths = []
    for lines in map(scanlines, (flags, flags.T)):
        _, starts, stops = runs_of(lines)
        lengths.append((stops - starts)[(starts > 0) & (stops < lines.shape[1])])
    return np.concatenate(lengths)
