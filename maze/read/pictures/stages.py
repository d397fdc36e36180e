"""From a picture to its maze, by the first reading that makes sense: blocks, lines on a grid, or a trace."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil, sqrt

import numpy as np

from maze.base.arrays import Bools, Bytes
from maze.base.errors import MazeError, Message
from maze.base.graph import regions_of
from maze.base.work import Work, span
from maze.draw.colors import color_of
from maze.model.maze import Maze
from maze.read.hints import Hints, Pixel
from maze.read.pictures.bitmaps import Array, averaged, scanlines
from maze.read.pictures.block_picture import cells_of_squares
from maze.read.pictures.cells import Cells
from maze.read.pictures.colours import MIN_CHROMA, parted
from maze.read.pictures.decode import check_pixels
from maze.read.pictures.figure import Lines, inside_axes, maze_lines
from maze.read.pictures.ink import has_light_lines, ink_of, stroke_width
from maze.read.pictures.line_picture import cells_of_lines, shows_bridges
from maze.read.pictures.tracing import Trace, trace_of
from maze.read.tiles import border_gaps, broad_share

PHOTO_PIXELS = 3_200_000  # a larger photograph is shrunk
_FEWEST_PIXELS = 13  # across four rooms between the finest lines
_BROAD = 0.3  # of the open squares: more are no corridors one square wide
_FAR_APART = 5  # times their width, for lines that are no squares
_LIKE_BLOCKS = 0.43, 0.57  # a line's share of the pitch
_LIGHT_WALLS = dict.fromkeys(("dark", "black", "1", "#"), False) | dict.fromkeys(
    ("light", "white", "0"), True
)


@dataclass(frozen=True)
class Picture:
    rgb: Bytes
    scale: float = 1  # of the file's own pixels to one of these


def read_picture(picture: Picture, hints: Hints, may_trace: bool = True) -> Work[Maze | Trace]:
    check_pixels(*picture.rgb.shape[1::-1])
    _check_taps(picture, hints)
    yield 0
    picture, is_photo = _shrunk(picture)
    yield 0.1
    colour, is_light = _named_wall(hints.wall, picture.rgb)
    grey, coloured, marks = parted(picture.rgb, colour)
    taps = _own(hints.start_pixel, picture.scale), _own(hints.goal_pixel, picture.scale)
    yield 0.2
    refusals = [Message("picture-not-squares", why=Message("squares-photograph"))]

    def blocks(light: bool, box: tuple[slice, slice] = np.s_[:, :]) -> Cells | None:
        try:
            cells = cells_of_squares(grey[box], coloured[box], light)
        except MazeError as refusal:
            refusals.append(refusal.message)
            return None
        return cells.moved(box[0].start or 0, box[1].start or 0)

    whole = None if is_photo else _either_way(blocks, is_light)
    if whole and _is_exact(whole):
        return whole.maze(marks, taps)
    yield 0.3
    light = has_light_lines(grey) if is_light is None else is_light
    lines, drawn = yield from span(_drawn(~grey if light else grey, coloured), 0.3, 0.5)
    if not drawn and is_light is None and not is_photo:
        _, drawn = yield from span(_drawn(grey if light else ~grey, coloured), 0.5, 0.6)
    are_far_apart = lines and lines.corridor > _FAR_APART * lines.width
    if whole and light and are_far_apart and np.diff(whole.xs).max(initial=0) <= 1:
        whole = None  # light lines on a dark page, and no corridors one pixel wide through solid wall
    _, may_be_blocks = drawn or (None, True)  # unless a grid of thin lines was found
    cropped = blocks(light, lines.box) if lines and may_be_blocks and not is_photo else None
    if cells := _likeliest(whole, cropped, drawn):
        return cells.maze(marks, taps)
    plotted = None if is_photo or not (box := inside_axes(grey < 128)) else blocks(bool(is_light), box)
    if plotted and min(plotted.tiles.shape) >= 4 and np.diff(plotted.xs).min() > 4:
        return plotted.maze(marks, taps)
    why = refusals[min(1, len(refusals) - 1)]
    if not lines or min(lines.ink.shape) < 2.5 * (lines.corridor + lines.width) or lines.corridor < 2:
        raise MazeError("picture-no-lines", why=why)
    if not may_trace:
        raise MazeError("picture-only-traceable", why=why)
    return (yield from span(trace_of(lines, marks, taps, picture.scale), 0.6, 1))


def _drawn(grey: Bytes, coloured: Bools) -> Work[tuple[Lines | None, tuple[Cells, bool] | None]]:
    """The dark lines; and if they are on a grid, its cells and whether those may as well be blocks."""
    if min(grey.shape) < _FEWEST_PIXELS:
        return None, None
    ink = ink_of(grey, coloured)
    yield 0.3
    lines = maze_lines(ink, coloured)
    yield 0.7
    if not lines or not (cells := cells_of_lines(lines, coloured)):
        return lines, None
    if cells.kind == "wall" and shows_bridges(grey, cells):
        raise MazeError("picture-has-bridges")
    share = stroke_width(grey[lines.box]) / np.diff(cells.xs).mean()
    return lines, (cells, cells.kind == "wall" and _LIKE_BLOCKS[0] <= share <= _LIKE_BLOCKS[1])


def _likeliest(whole: Cells | None, cropped: Cells | None, drawn: tuple[Cells, bool] | None) -> Cells | None:
    """Of the squares in the whole picture, those in its main figure, and the cells between its lines."""
    lined, may_be_blocks = drawn or (None, False)
    if lined and not may_be_blocks:
        return lined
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
    other = blocks(True)
    if (
        other
        and _has_two_gaps(other)
        and min(other.tiles.shape) >= 5
        and len(regions_of(~other.tiles).areas) == 1
    ):
        return other
    return cells


def _has_two_gaps(cells: Cells) -> bool:
    return len(border_gaps(cells.tiles) or []) == 2


def _is_exact(cells: Cells) -> bool:
    """Whether squares need no second opinion: there are too few for lines, or they are a maze as they are."""
    is_narrow = max(broad_share(cells.tiles), broad_share(~cells.tiles)) < _BROAD
    return cells.tiles.size <= 20 or (
        is_narrow and (np.diff(cells.xs).max(initial=0) <= 3 or cells.tiles.size > 100_000)
    )


def _shrunk(picture: Picture) -> tuple[Picture, bool]:
    """A large picture in which few pixels are like their neighbour is a photograph."""
    rgb = picture.rgb
    step = ceil(sqrt(len(rgb) * rgb.shape[1] / PHOTO_PIXELS))
    greens = scanlines(rgb[..., 1], 100)
    if (
        step == 1
        or min(rgb.shape[:2]) < 100
        or np.sort(np.bincount(greens.ravel()))[-4:].sum() > 0.5 * greens.size
    ):
        return picture, False
    return replace(picture, rgb=averaged(rgb, step), scale=picture.scale * step), True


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


def _own(pixel: Pixel | None, scale: float) -> Pixel | None:
    return pixel and ((pixel[0] + 0.5) / scale - 0.5, (pixel[1] + 0.5) / scale - 0.5)
