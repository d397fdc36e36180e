"""A shaped maze on paper: its rim is smooth, and it is drawn taller to fill a tall place."""

from dataclasses import replace

import numpy as np

from maze.base.arrays import Floats
from maze.base.work import Work
from maze.draw.bridges import HALF
from maze.draw.drawing import WALL, drawing_of
from maze.draw.primitives import Drawing, Layer
from maze.draw.rim import Rim, smooth_rim
from maze.draw.strokes import loops_in, straight, together
from maze.draw.style import Style
from maze.draw.walls import region
from maze.model.maze import Maze
from maze.model.scene import Scene

STRETCHY = "heart", "star", "diamond", "cross", "moon", "tree"  # a circle, or someone's own picture, is not
TALLEST = 1.25
SIDES = (0, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0)  # their middles, from a square's centre


def shaped_drawing(scene: Scene, style: Style, scale: float) -> Work[tuple[Drawing, Rim | None]]:
    maze = scene.maze
    is_whole = style.blocks == "joined" if maze.kind == "block" else maze.is_open.sum() == maze.grid.count
    rim = (yield from smooth_rim(scene)) if is_whole and not style.highlight else None
    is_lined = maze.kind == "wall" and "bridges" not in maze.choices
    drawing = yield from drawing_of(
        replace(scene, gaps=rim.sides) if rim and is_lined else scene, style, scale
    )
    if not rim:
        return drawing, None
    layers = list(drawing.layers)
    if is_lined:
        layers.insert(0, Layer("walls", rim.walls, style.ink, WALL * style.line_width))
    for place, layer in enumerate(layers):
        if layer.name == "blocks":
            inner = loops_in(layer.strokes)[len(loops_in(rim.loops)) :]
            layers[place] = replace(layer, strokes=together(rim.loops, *inner))
        if layer.name == "banks":
            steps = len((yield from region(maze.grid, maze.grid.exists)))
            layers[place] = replace(
                layer, strokes=together(rim.loops, layer.strokes.only(slice(steps, None)))
            )
    for cell, side in () if is_lined else scene.gaps:  # a way in, across the bank
        gap = maze.grid.tiling.centres(np.array([cell], dtype=np.int32)) + SIDES[side]
        layers.insert(1, Layer("way-in", straight(gap, rim.doors[cell][0][None]), style.ground, 2 * HALF))
    return replace(drawing, layers=tuple(layers)), rim


def stretch_for(maze: Maze, spare: float) -> Floats:
    """Across and down, where its place is `spare` times as high as it needs."""
    is_stretchy = maze.recipe and maze.recipe.mask in STRETCHY and maze.shape != "polar"
    return np.array([1, min(max(spare, 1), TALLEST) if is_stretchy else 1], dtype=np.float64)


def stretched(drawing: Drawing, maze: Maze, stretch: Floats) -> Drawing:
    """The marks at the two ends only move, as do gems, keys and doors."""
    if (more := float(stretch[1]) - 1) == 0:
        return drawing
    cells = dict(maze.items.named(), start=maze.start_cell, goal=maze.goal_cell)
    centres = maze.grid.tiling.centres(np.array([*cells.values()], dtype=np.int32))
    moves = dict(zip(cells, centres * (0, more), strict=True))

    def taller(layer: Layer) -> Layer:
        lines = layer.strokes.with_arcs_cut(0.35)
        factor, move = (1, moves[layer.name]) if layer.name in moves else (stretch, 0)
        return replace(layer, strokes=straight(lines.starts * factor + move, lines.ends * factor + move))

    return replace(
        drawing,
        layers=tuple(map(taller, drawing.layers)),
        discs=tuple(replace(disc, y=disc.y * (1 + more)) for disc in drawing.discs),
        texts=tuple(replace(text, y=text.y * (1 + more)) for text in drawing.texts),
    )
