"""From a Scene to strokes, fills and discs, which SVG and PNG then only have to put down.

Lengths are in cells. They match those of the page's canvas.
"""

import numpy as np

from maze.base.work import Work
from maze.draw.primitives import Disc, Drawing, Layer
from maze.draw.route import route_line
from maze.draw.style import NO_PAPER, Style
from maze.draw.walls import closed_cells, joined_blocks, wall_lines
from maze.model.maze import Maze
from maze.model.scene import Scene

MARGIN = 1
WALL, JOINED_WALL, BLOCK_OUTLINE, SOLUTION = 0.16, 0.42, 0.08, 0.3  # widths of strokes
UNCARVED_OPACITY = 0.25
START_COLOR, GOAL_COLOR = "#0072b2", "#d55e00"
START_RADIUS = 0.32
GOAL_RADII = (0.36, 0.24, 0.13)  # a target: its ring, the paper within, and the dot

MIN_SOLUTION_PIXELS = 2
MIN_MARK_SCALE = 18  # with fewer pixels to a cell, the start and goal shrink no further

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
    maze, layers = scene.maze, (yield from _ink(scene, style))
    yield 0
    if len(scene.route) > 1:
        line, width = route_line(maze.grid.tiling, scene.route), max(SOLUTION, MIN_SOLUTION_PIXELS / scale)
        layers.append(Layer("solution", line, style.solution_color, width))
    shown = tuple(layer for layer in layers if len(layer.strokes))
    return Drawing(
        *extent_of(maze), scale, style.paper, shown, _marks(maze, style, scale), left=-MARGIN, top=-MARGIN
    )


def _ink(scene: Scene, style: Style) -> Work[list[Layer]]:
    maze, ink, weight = scene.maze, style.ink, style.line_width
    if maze.kind == "wall":
        closed = Layer("uncarved", (yield from closed_cells(maze)), ink, fill=UNCARVED_OPACITY)
    elif maze.shape == "square" and style.blocks == "joined":
        lines, solid = yield from joined_blocks(maze)
        return [Layer("blocks", solid, ink, fill=1), Layer("walls", lines, ink, JOINED_WALL * weight)]
    else:
        closed = Layer("blocks", (yield from closed_cells(maze)), ink, BLOCK_OUTLINE * weight, fill=1)
    return [closed, Layer("walls", (yield from wall_lines(scene)), ink, WALL * weight)]


def _marks(maze: Maze, style: Style, scale: float) -> tuple[Disc, ...]:
    cells = np.array([maze.start_cell, maze.goal_cell], dtype=np.int32)
    growth = max(1, MIN_MARK_SCALE / scale)
    # A mark that has outgrown the margin moves in, rather than be cut by the picture's edge.
    extent = np.array(maze.grid.tiling.extent, dtype=np.float64)
    inset = np.minimum(GOAL_RADII[0] * growth - MARGIN, extent / 2)
    centres = maze.grid.tiling.centres(cells).clip(inset, extent - inset)
    (start_x, start_y), (goal_x, goal_y) = centres.tolist()
    colors = GOAL_COLOR, Style.paper if style.paper == NO_PAPER else style.paper, GOAL_COLOR
    rings = zip(GOAL_RADII, colors, strict=True)
    return (
        Disc("start", start_x, start_y, START_RADIUS * growth, START_COLOR),
        *(Disc("goal", goal_x, goal_y, radius * growth, color) for radius, color in rings),
    )
