"""From a Scene to strokes, fills and discs, which the writers then only have to put down.

Lengths are in cells. They match those of the page's canvas.
"""

from math import floor, sqrt

import numpy as np

from maze.base.errors import MazeError
from maze.base.work import Work, span
from maze.draw.bridges import bridged_ink
from maze.draw.colors import TINTS, is_dark, mixed
from maze.draw.contours import MAX_CONTOUR_CELLS
from maze.draw.items import MIN_ITEM_SCALE, item_layers, order_of, room_layers, unlike_gems
from maze.draw.marks import MARGIN as MARGIN
from maze.draw.marks import marks_of
from maze.draw.primitives import PIXELS_PER, Disc, Drawing, Layer, Text
from maze.draw.route import route_line
from maze.draw.style import Style
from maze.draw.walls import Lanes, region, round_corridors, wall_lines, wall_outlines
from maze.model.clashes import require
from maze.model.maze import Maze
from maze.model.scene import Scene
from maze.replay.tints import HEAT_LEVELS, Tint, flaw_tints, heat_tints

WALL, BLOCK_OUTLINE, SOLUTION = 0.16, 0.08, 0.3  # widths of strokes
# Joined blocks: how far they spread into the corridors and past the maze's edge, and their corners' radius.
SPREAD, FRAME, CORNER = 0.14, 0.28, 0.24
UNCARVED_OPACITY = 0.25
MIN_SOLUTION_PIXELS = 2
HAIRLINE_PIXELS = 0.75

# A picture of no stated size is about this long, with a whole number of pixels to a cell.
USUAL_PIXELS, MIN_CELL_PIXELS, MAX_CELL_PIXELS = 1200, 4, 48


def extent_of(maze: Maze) -> tuple[float, float]:
    """The width and height of a maze's picture, margins included."""
    width, height = maze.grid.tiling.extent
    return width + 2 * MARGIN, height + 2 * MARGIN


def scale_of(maze: Maze, style: Style) -> float:
    width, height = extent_of(maze)
    if style.size:
        return style.size / width
    return min(max(USUAL_PIXELS // max(width, height), MIN_CELL_PIXELS), MAX_CELL_PIXELS)


def drawing_of(scene: Scene, style: Style, scale: float) -> Work[Drawing]:
    maze = scene.maze
    lanes = _lanes(maze, style)
    ink = yield from (_outlines(scene, style, scale) if style.thickness else _ink(scene, style, lanes))
    layers = [*room_layers(maze, style), *(yield from span(_tints(maze, style, lanes), 0, 0)), *ink]
    yield 0
    if len(scene.route) > 1:
        if maze.picture is not None:  # under a wall maze's walls, which then show the way through it
            cells = yield from region(maze.grid, maze.picture)
            drawn = Layer("picture", cells, style.solution_color, fill=1 if maze.kind == "wall" else 0.65)
            layers.insert(0 if maze.kind == "wall" else len(layers), drawn)
        line = route_line(maze.grid, scene.route, is_in_lanes=bool(lanes))
        layers.append(
            Layer("solution", line, style.solution_color, max(SOLUTION, MIN_SOLUTION_PIXELS / scale))
        )
    layers += item_layers(maze, maze.items.named() + order_of(scene), style.ground, MIN_ITEM_SCALE / scale)
    parts = [*layers, *marks_of(maze, unlike_gems(style, maze), scale)]
    return Drawing(
        *extent_of(maze),
        scale,
        style.paper,
        tuple(part for part in parts if isinstance(part, Layer) and len(part.strokes)),
        tuple(part for part in parts if isinstance(part, Disc)),
        tuple(part for part in parts if isinstance(part, Text)),
        left=-MARGIN,
        top=-MARGIN,
        unit=style.unit,
    )


def _lanes(maze: Maze, style: Style) -> Lanes | None:
    is_joined = (maze.kind, style.blocks) == ("block", "joined") and not style.thickness
    has_lanes = is_joined and maze.shape != "square" and maze.grid.size <= MAX_CONTOUR_CELLS
    return Lanes(maze, 1 - 2 * SPREAD * sqrt(style.line_width)) if has_lanes else None


def _ink(scene: Scene, style: Style, lanes: Lanes | None) -> Work[list[Layer]]:
    maze, ink, weight = scene.maze, style.ink, style.line_width
    if "bridges" in maze.choices:
        return (yield from bridged_ink(scene, style))
    if lanes:  # a heavier frame would close the notches of a mask
        return [Layer("blocks", (yield from lanes.outlines(FRAME)), ink, fill=1)]
    is_joined = (maze.kind, style.blocks) == ("block", "joined")
    spread = SPREAD * sqrt(weight)  # in proportion, the heaviest would close the corridors
    if is_joined and maze.grid.size <= MAX_CONTOUR_CELLS:
        loops = yield from round_corridors(maze, spread, FRAME * sqrt(weight), CORNER, 0.5 - spread)
        return [Layer("blocks", loops, ink, fill=1)]
    closed = yield from region(maze.grid, maze.grid.exists & ~maze.is_open)
    rim, wall = (2 * spread, 2 * spread) if is_joined else (BLOCK_OUTLINE * weight, WALL * weight)
    walls = Layer("walls", (yield from wall_lines(scene)), ink, wall)
    if maze.kind == "wall":
        return [Layer("uncarved", closed, ink, fill=UNCARVED_OPACITY), walls]
    return [Layer("blocks", closed, ink, rim, fill=1), walls]


def outline_thickness(maze: Maze, style: Style, scale: float) -> float:
    """In cells, if this maze can have it."""
    require("thickness", maze.choices)
    if maze.grid.count > MAX_CONTOUR_CELLS:
        raise MazeError("thickness-too-many-cells", limit=MAX_CONTOUR_CELLS)
    if (thickness := (style.thickness or 0) / scale) > 0.5 + 1e-9:
        most = floor(scale / 2 / PIXELS_PER[style.unit] * 1000 + 1e-6) / 1000
        raise MazeError("thickness-too-large", most=most, unit=style.unit)
    return thickness


def _outlines(scene: Scene, style: Style, scale: float) -> Work[list[Layer]]:
    """The line that a cutter follows."""
    loops = yield from wall_outlines(scene, outline_thickness(scene.maze, style, scale))
    return [Layer("walls", loops, style.ink, HAIRLINE_PIXELS * style.line_width / scale)]


def _tints(maze: Maze, style: Style, lanes: Lanes | None) -> Work[list[Layer]]:
    if not style.highlight:
        return []
    marks = (
        (yield from heat_tints(maze))[0] if style.highlight == "distance" else (yield from flaw_tints(maze))
    )
    layers = []
    for mark in np.flatnonzero(np.bincount(marks)[1:]) + 1:
        color = _tint(int(mark), is_dark(style.ground))
        if lanes:
            layers.append(Layer("highlight", lanes.tinted(marks, int(mark)), color, lanes.width))
        else:  # the pen closes the seams between two tints
            cells = yield from region(maze.grid, (marks == mark) & maze.is_open)
            layers.append(Layer("highlight", cells, color, 0.05, fill=1))
    return layers


def _tint(mark: int, on_dark: bool) -> str:
    if mark < Tint.HEAT:
        return TINTS[Tint(mark).name.lower().replace("_", "-")][on_dark]
    stops = [TINTS[name][on_dark] for name in ("near", "middle", "far")]
    first, share = divmod(2 * (mark - Tint.HEAT) / HEAT_LEVELS, 1)
    return mixed(stops[int(first)], stops[int(first) + 1], share)
