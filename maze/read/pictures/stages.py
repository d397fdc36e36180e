"""From a picture to its maze, by the first reading that makes sense: blocks, lines on a grid, or a trace."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil, sqrt

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import MazeError, Message
from maze.base.graph import NONE, distances, regions_of
from maze.base.work import Work, span
from maze.draw.colors import color_of
from maze.model.maze import Maze
from maze.read.hints import Hints, Pixel, Taps
from maze.read.pictures.bitmaps import Array, averaged, scanlines
from maze.read.pictures.block_picture import cells_of_squares
from maze.read.pictures.cells import Cells
from maze.read.pictures.colours import MIN_CHROMA, Parted, parted
from maze.read.pictures.decode import check_pixels
from maze.read.pictures.ends import Unsure
from maze.read.pictures.figure import BOLD, KEEN, Lines, inside_axes, maze_lines, stroke_width
from maze.read.pictures.light import WALL, has_light_lines, is_flat
from maze.read.pictures.line_picture import cells_of_lines
from maze.read.pictures.tracing import Trace, has_bridges, trace_of
from maze.read.tiles import border_gaps, broad_share

Reading = Maze | Trace | Unsure

PHOTO_PIXELS = 3_200_000  # a larger photograph is shrunk,
_FINEST_CORRIDOR = 8  # unless that leaves its corridors fewer pixels than this
_FEWEST_PIXELS = 13  # across four rooms between the finest lines
_BROAD = 0.3  # of the open squares: more are no corridors one square wide
_MANY_DOUBTS = 5
_GRAIN = 3  # times closer than the bold lines of a photograph, fine ones are the grain of a dim table
_SPECK = 0.02  # of the figure's box: so small a grid in the other shade is a glint or a letter
_THIN = 3  # times their width apart, for light lines that are no corridors between dark blocks
_FAR_APART = 5  # times their width, for lines that are no squares
_LIKE_BLOCKS = 0.43, 0.57  # a line's share of the pitch
_LIGHT_WALLS = dict.fromkeys(("dark", "black", "1", "#"), False) | dict.fromkeys(
    ("light", "white", "0"), True
)


@dataclass(frozen=True)
class Picture:
    rgb: Bytes
    scale: float = 1  # of the file's own pixels to one of these


def read_picture(picture: Picture, hints: Hints, may_trace: bool = True) -> Work[Reading]:
    check_pixels(*picture.rgb.shape[1::-1])
    _check_taps(picture, hints)
    yield 0
    return (yield from _read(picture, _photo_step(picture.rgb), hints, may_trace))


def _read(picture: Picture, step: int, hints: Hints, may_trace: bool) -> Work[Reading]:
    """`step` is how many times the picture is shrunk first."""
    rgb, scale = averaged(picture.rgb, step) if step > 1 else picture.rgb, picture.scale * step
    taps = _scaled(hints.start_pixel, 1 / scale), _scaled(hints.goal_pixel, 1 / scale)
    colour, is_light = _named_wall(hints.wall, rgb)
    yield 0.1
    parts = parted(rgb, colour)
    yield 0.2
    refusals = [Message("picture-not-squares", why=Message("squares-photograph"))]

    def blocks(light: bool, box: tuple[slice, slice] = np.s_[:, :]) -> Cells | None:
        try:
            cells = cells_of_squares(parts.grey[box], parts.coloured[box], light) if step == 1 else None
        except MazeError as refusal:
            refusals.append(refusal.message)
            return None
        return cells and cells.moved(box[0].start or 0, box[1].start or 0)

    def in_file(found: Reading) -> Reading:
        if isinstance(found, Unsure):
            return replace(found, candidates=[_scaled(at, scale) or at for at in found.candidates])
        return found.enlarged(scale, max(rgb.shape)) if isinstance(found, Trace) else found

    whole = _either_way(blocks, is_light)
    if whole and not is_flat(parts.grey) and broad_share(~whole.tiles) > _BROAD:
        whole = None  # a photograph of lines, whose widths happen to fit some small square
    if whole and _is_exact(whole):
        return in_file(whole.maze(parts.marks, taps))
    light = has_light_lines(parts.grey, parts.coloured) if is_light is None else is_light
    lines, lined = yield from span(_drawn(parts, light, taps), 0.3, 0.5)
    if step > 1 and (not lines or lines.corridor < _FINEST_CORRIDOR):
        return (yield from span(_read(picture, step // 2, hints, may_trace), 0.5, 1))
    if lines and is_flat(parts.grey // 4) and has_bridges(lines):
        raise MazeError("picture-has-bridges")
    if not lined and is_light is None and is_flat(parts.grey):
        other, cells = yield from span(_drawn(parts, not light, taps), 0.5, 0.6)
        is_speck = lines and other and other.ink.size < _SPECK * lines.ink.size
        is_fine = other and _THIN * other.width < other.corridor
        if cells and not is_speck and (cells.kind == "block" or light or is_fine):
            lines, lined, light = other, cells, not light
    is_thin = lines and light and lines.corridor > _FAR_APART * lines.width
    if whole and is_thin and np.diff(whole.xs).max(initial=0) <= 1:
        whole = None  # light lines on a dark page, and no corridors one pixel wide through solid wall
    cells = lined
    if not (lines and lined) or _may_be_blocks(lines, lined):
        cells = _likeliest(whole, blocks(light, lines.box) if lines else None, lined)
    if not cells and is_flat(parts.grey) and (box := inside_axes(parts.grey < 128)):
        plot = blocks(bool(is_light), box)
        cells = plot if plot and min(plot.tiles.shape) >= 4 and np.diff(plot.xs).min() > 4 else None
    is_maze = lines and min(lines.ink.shape) >= 2.5 * (lines.corridor + lines.width) and lines.corridor >= 2
    if cells and is_maze and may_trace and not all(map(cells.place_of, filter(None, taps))):
        cells = None  # a tap lies far outside, so this grid is not the maze that is meant
    grid = cells and in_file(cells.maze(lines.marks if lines else parts.marks, taps))
    if grid and not (may_trace and is_maze and isinstance(grid, Maze)):
        return grid
    if isinstance(grid, Maze):
        moves = yield from span(distances(grid.ways, [grid.start_cell]), 0.6, 0.6)
        if moves[grid.goal_cell] != NONE:
            return grid
    why = refusals[min(1, len(refusals) - 1)]
    if not lines or not is_maze:
        raise MazeError("picture-no-lines", why=why)
    if not may_trace:
        raise MazeError("picture-only-traceable", why=why)
    found = yield from span(trace_of(lines, taps), 0.6, 0.9)
    if grid:  # it has no solution, which stands unless the pixels plainly show one
        return in_file(found) if isinstance(found, Trace) and len(found.points) and not found.doubts else grid
    # The outline may have missed a faint outer wall, or have taken in the rules of squared paper.
    if isinstance(found, Trace) and (not len(found.points) or len(found.doubts) >= _MANY_DOUBTS):
        other = yield from span(maze_lines(parts, light, taps, BOLD if len(found.points) else KEEN), 0.9, 0.9)
        again = other and (yield from span(trace_of(other, taps), 0.9, 1))
        found = again if isinstance(again, Trace) and len(again.points) else found
    return in_file(found)


def _drawn(parts: Parted, is_light: bool, taps: Taps) -> Work[tuple[Lines | None, Cells | None]]:
    """The lines, and their cells if they lie on a grid."""
    if min(parts.grey.shape) < _FEWEST_PIXELS:
        return None, None
    lines = yield from maze_lines(parts, is_light, taps)
    if lines and lines.corridor < _FINEST_CORRIDOR and not is_flat(parts.grey):
        bold = yield from maze_lines(parts, is_light, taps, BOLD)
        lines = bold if bold and bold.corridor > _GRAIN * lines.corridor else lines
    return lines, cells_of_lines(lines) if lines else None


def _may_be_blocks(lines: Lines, cells: Cells) -> bool:
    share = stroke_width(lines.darkness >= WALL // 2) / np.diff(cells.xs).mean()
    return cells.kind == "wall" and _LIKE_BLOCKS[0] <= share <= _LIKE_BLOCKS[1]


def _likeliest(whole: Cells | None, cropped: Cells | None, lined: Cells | None) -> Cells | None:
    """Of the squares in the whole picture, those in its main figure, and the cells between its lines."""
    # A title or a page round a maze can pass for more squares, but the maze's own border tells.
    if whole and cropped and (min(cropped.tiles.shape) < 5 or border_gaps(cropped.tiles) is None):
        cropped = None
    narrow = [cells for cells in (whole, cropped) if cells and broad_share(~cells.tiles) < _BROAD]
    is_roomy = lined and np.diff(lined.xs).min() > 4
    return max(narrow, key=_has_two_gaps, default=None) or (lined if is_roomy else whole)


def _either_way(blocks: Callable[[bool], Cells | None], is_light: bool | None) -> Cells | None:
    """Dark squares are the walls, unless only light ones make a bordered maze."""
    cells = blocks(bool(is_light))
    if is_light is not None or not cells or _has_two_gaps(cells) or cells.tiles.size > 1_000_000:
        return cells
    if not (other := blocks(True)) or not _has_two_gaps(other) or min(other.tiles.shape) < 5:
        return cells
    return other if len(regions_of(~other.tiles).areas) == 1 else cells


def _has_two_gaps(cells: Cells) -> bool:
    return len(border_gaps(cells.tiles) or []) == 2


def _is_exact(cells: Cells) -> bool:
    """Whether squares need no second opinion: there are too few for lines, or they are a maze as they are."""
    is_narrow = max(broad_share(cells.tiles), broad_share(~cells.tiles)) < _BROAD
    return cells.tiles.size <= 20 or (
        is_narrow and (np.diff(cells.xs).max(initial=0) <= 3 or cells.tiles.size > 100_000)
    )


def _photo_step(rgb: Bytes) -> int:
    """How many times to shrink a photograph."""
    is_kept = is_flat(rgb[..., 1]) or min(rgb.shape[:2]) < 100
    return 1 if is_kept else ceil(sqrt(len(rgb) * rgb.shape[1] / PHOTO_PIXELS))


def _named_wall(wall: str | None, rgb: Bytes) -> tuple[Array | None, bool | None]:
    """The walls' colour if it is one, and whether they are light; None where that is left to the reader."""
    if wall is None or (name := wall.strip().lower()) in _LIGHT_WALLS:
        return None, None if wall is None else _LIGHT_WALLS[name]
    try:
        colour = np.frombuffer(bytes.fromhex(color_of("wall", wall)[1:]), dtype=np.uint8)
    except MazeError:
        raise MazeError("picture-wall-unknown", wall=wall) from None
    if np.ptp(colour) >= MIN_CHROMA:
        return colour, False
    shades = scanlines(rgb[..., 1])
    return None, bool(colour[1] > (int(shades.min()) + int(shades.max())) / 2)


def _check_taps(picture: Picture, hints: Hints) -> None:
    height, width = (round(side * picture.scale) for side in picture.rgb.shape[:2])
    for role, tap in (("start", hints.start_pixel), ("goal", hints.goal_pixel)):
        if tap and (tap[0] > width or tap[1] > height):
            pixel = f"{tap[0]:g},{tap[1]:g}"
            raise MazeError("pixel-outside-picture", role=role, pixel=pixel, width=width, height=height)


def _scaled(pixel: Pixel | None, scale: float) -> Pixel | None:
    return pixel and ((pixel[0] + 0.5) * scale - 0.5, (pixel[1] + 0.5) * scale - 0.5)
