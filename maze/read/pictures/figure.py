"""Pick the maze's own lines out of a picture's ink, and leave out titles, frames and the page's edge."""

from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Bools, Ints
from maze.base.graph import Regions, regions_of, runs_of
from maze.read.pictures.bitmaps import Array, bounding_box, dilated
from maze.read.pictures.ink import mean_short, run_lengths, usual

_PLAIN = 2.5  # an outline, in turns round its box; that of a bare loop makes two
_MAX_RUNS = 3_000_000
_AXIS_WIDTH = 2  # pixels


@dataclass(frozen=True)
class Lines:
    ink: Bools  # cropped to the maze
    long: Bools  # without dots, letters and arrows
    top: int
    left: int
    width: float  # of a line
    corridor: float

    @property
    def box(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + len(self.ink)), slice(self.left, self.left + self.ink.shape[1])


def maze_lines(ink: Bools, coloured: Bools) -> Lines | None:
    """The most intricate figure, and what belongs to it."""
    if not 0 < np.count_nonzero(ink[:, 1:] != ink[:, :-1]) < 2 * _MAX_RUNS:
        return None
    regions = regions_of(ink, corners_join=True)
    sizes = regions.boxes[:, 2:] - regions.boxes[:, :2]
    outlines = _outlines(regions, ink)
    main = _main_figure(regions, outlines)
    top, left, bottom, right = regions.boxes[main]
    around = ink[top:bottom, left:right]
    width, corridor = usual(run_lengths(around), 0.4), usual(run_lengths(~around), 0.35)
    chosen, box = _belonging(regions, main, outlines, width, width + corridor)
    if main == 0 and ink[[0, -1]].all() and ink[:, [0, -1]].all():
        box = _without_page(ink, width)
    chosen &= regions.areas >= min(width * width / 2, 6)
    if coloured.any():  # the rim of a mark would shut it in
        is_rim = np.bincount(regions.of_run, dilated(coloured, 3)[regions.runs[:2]]) > 0
        chosen &= ~is_rim | (sizes.max(axis=1) >= 1.2 * (corridor + width))
    crop = slice(box[0], box[2]), slice(box[1], box[3])
    is_long = chosen & (sizes.max(axis=1) >= corridor + width)
    lines = regions.only(chosen)[crop]
    long = lines if np.array_equal(is_long, chosen) else regions.only(is_long)[crop]
    width = mean_short(run_lengths(long))
    return Lines(lines, long, int(box[0]), int(box[1]), width, usual(run_lengths(~long), 0.35))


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


def _main_figure(regions: Regions, outlines: Array) -> int:
    """The one with the longest outline that is no frame round another."""
    boxes, sizes = regions.boxes, regions.boxes[:, 2:] - regions.boxes[:, :2]
    is_plain = outlines < _PLAIN * sizes.sum(axis=1)
    best = np.argsort(-outlines * sizes.min(axis=1) ** 0.5, kind="stable")[:8]
    is_frame = np.zeros(len(best), dtype=np.bool_)
    for inner in best:
        if (holds := _encloses(boxes[best], boxes[inner]) & (outlines[inner] > outlines[best] / 12)).any():
            is_intricate = outlines[inner] > outlines[best] / 3  # so no mere island in a maze
            is_frame |= holds & (is_plain[best] | is_intricate & _keep_out(regions, boxes[inner])[best])
    return int(best[~is_frame][0])


def _belonging(
    regions: Regions, main: int, outlines: Array, width: float, pitch: float
) -> tuple[Bools, Ints]:
    """Grow a box over the long figures beside it, as the halves of a maze lie. Small ones count inside it."""
    boxes, box = regions.boxes, regions.boxes[main]
    sizes = boxes[:, 2:] - boxes[:, :2]
    is_plain = outlines < _PLAIN * sizes.sum(axis=1)
    is_long = sizes.max(axis=1) >= 0.95 * pitch
    chosen = np.arange(len(boxes)) == main
    touches_edge = (boxes[:, :2] == 0).any(axis=1) | (boxes[:, 2:] == regions.shape).any(axis=1)
    is_backdrop = touches_edge & (regions.areas > 1.7 * width * outlines)
    is_backdrop |= is_plain & ((sizes == regions.shape) & (sizes[main] < sizes - 2 * width)).any(axis=1)
    is_slim = (sizes.min(axis=1) < 0.9 * pitch) & (sizes.max(axis=1) < 4 * pitch)
    for _ in range(50):
        is_arrow = is_slim & (
            np.maximum(box[:2] - boxes[:, :2], boxes[:, 2:] - box[2:]).max(axis=1) > pitch / 2
        )
        gaps = np.maximum(boxes[:, :2] - box[2:], box[:2] - boxes[:, 2:]).max(axis=1)
        # Only a maze of many islands has an outer wall that none of them touches.
        is_wall = _is_outer_wall(boxes, box, pitch) & (np.count_nonzero(chosen) > 3)
        is_frame = (is_plain | _keep_out(regions, box)) & _encloses(boxes, box) & ~is_wall
        is_beside = (gaps < 0) | (
            (gaps < 1.1 * pitch) & (sizes.max(axis=1) > max(0.9 * pitch, 0.4 * (box[2:] - box[:2]).min()))
        )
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
    lost = np.array([side.mean() < 0.6 for side in (inner[0], inner[:, 0], inner[-1], inner[:, -1])])
    box = np.array([rows.start, cols.start, rows.stop, cols.stop]) + lost * round(width) * np.array(
        [-1, -1, 1, 1]
    )
    return np.asarray(np.clip(box, 0, ink.shape * 2), dtype=np.int32)


def _keep_out(regions: Regions, box: Ints) -> Bools:
    """Which figures have next to none of their ink in a box."""
    rows, starts, _ = regions.runs
    is_within = (rows >= box[0]) & (rows < box[2]) & (starts >= box[1]) & (starts < box[3])
    return np.asarray(np.bincount(regions.of_run, is_within) < 0.1 * np.bincount(regions.of_run))


def _encloses(boxes: Ints, box: Ints) -> Bools:
    return np.asarray(((boxes[:, :2] < box[:2]) & (boxes[:, 2:] > box[2:])).all(axis=1))


def _is_outer_wall(boxes: Ints, box: Ints, pitch: float) -> Bools:
    """Whether a loop keeps one corridor's distance all round."""
    return np.asarray((abs(abs(boxes - box) - pitch) < 0.15 * pitch).all(axis=1))
