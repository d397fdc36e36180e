"""One maze on paper: cropped to its ink, and as large as fits its box."""

from dataclasses import replace

import numpy as np

from maze.base.arrays import Floats
from maze.base.work import Work
from maze.draw.drawing import drawing_of
from maze.draw.marks import MIN_MARK_SCALE, is_word
from maze.draw.primitives import PIXELS_PER, Disc, Drawing, Figure, Layer, Text
from maze.draw.style import NO_PAPER, Style
from maze.grids import Grid
from maze.model.scene import Scene
from maze.write.print.paper import Box, Size
from maze.write.print.pointers import PLAIN, pointers
from maze.write.print.shapes import THINNEST

LARGEST_CELL = 40  # millimetres
ARROWS = 3.0, 7.5  # their least and greatest length
THINNEST_ROUTE = 0.45
SHADE, OUTLINE = 0.18, 0.08  # solid blocks would empty a cartridge, and show through a book's pages


def extent_of(grid: Grid) -> Size:
    """The width and height of the cells that exist."""
    if not grid.masked:
        return grid.tiling.extent
    width, height = np.ptp(grid.tiling.centres(grid.cells()), axis=0).tolist()
    return width + 1, height + 1


def cell_in(box: Box, extent: Size) -> float:
    """About how many millimetres wide a cell comes out."""
    return min(
        box.width / (extent[0] + 0.5), (box.height - 2 * _arrow_in(box)) / (extent[1] + 1), LARGEST_CELL
    )


def figure_in(box: Box, scene: Scene, style: Style, *, has_pointers: bool = True) -> Work[Figure]:
    cell = cell_in(box, extent_of(scene.maze.grid))
    marks = {
        f"{name}_mark": plain for name, plain in PLAIN.items() if is_word(getattr(style, f"{name}_mark"))
    }
    # At this scale or more a mark stays within its cell.
    scale = max(cell * PIXELS_PER["mm"], MIN_MARK_SCALE)
    bare = yield from drawing_of(scene, replace(style, **marks), scale)  # type: ignore[arg-type]
    bare = replace(bare, layers=tuple(map(_shaded, bare.layers)))
    for _ in range(2):  # the pointers keep their size in millimetres, and take room from the cells
        drawing = _pointed(bare, scene, style, cell, max(_arrow_in(box), cell / 2)) if has_pointers else bare
        (left, top), (width, height) = (pair.tolist() for pair in _bounds(drawing))
        cell = min(box.width / width, box.height / height, LARGEST_CELL)
    layers = tuple(_printable(layer, cell) for layer in drawing.layers)
    drawing = Drawing(
        width,
        height,
        cell * PIXELS_PER["mm"],
        NO_PAPER,
        layers,
        drawing.discs,
        drawing.texts,
        left,
        top,
        "mm",
    )
    x, y = box.middle - width * cell / 2, box.top + (box.height - height * cell) / 2
    return Figure(drawing, x, y, link=scene.maze.link)


def _arrow_in(box: Box) -> float:
    return min(max(min(box.width, box.height) / 20, ARROWS[0]), ARROWS[1])


def _pointed(bare: Drawing, scene: Scene, style: Style, cell: float, length: float) -> Drawing:
    parts = list(pointers(scene, style, cell, length))
    layers = [*bare.layers, *(part for part in parts if isinstance(part, Layer))]
    if any(layer.name.endswith("-halo") for layer in layers):
        layers = sorted((half for layer in layers for half in _halves(layer)), key=_depth)
    return replace(
        bare,
        layers=tuple(layers),
        discs=(*bare.discs, *(part for part in parts if isinstance(part, Disc))),
        texts=(*bare.texts, *(part for part in parts if isinstance(part, Text))),
    )


def _shaded(layer: Layer) -> Layer:
    return replace(layer, width=layer.width or OUTLINE, fill=SHADE) if layer.name == "blocks" else layer


def _halves(layer: Layer) -> list[Layer]:
    """A halo goes between the blocks' shade and their outline."""
    if layer.name != "blocks":
        return [layer]
    return [replace(layer, width=0), replace(layer, name="walls", fill=0)]


def _depth(layer: Layer) -> int:
    return (
        0 if layer.name in ("highlight", "blocks", "uncarved") else 1 if layer.name.endswith("-halo") else 2
    )


def _printable(layer: Layer, cell: float) -> Layer:
    least = THINNEST_ROUTE if layer.name == "solution" else THINNEST
    return replace(layer, width=layer.width and max(layer.width, least / cell))


def _bounds(drawing: Drawing) -> tuple[Floats, Floats]:
    """The top left corner and the size of all that is drawn."""
    corners: list[Floats] = []
    for layer in drawing.layers:
        strokes, pen = layer.strokes.with_arcs_cut(0.4), (layer.width or OUTLINE) / 2
        bulges = (
            strokes.radii() * (1 - np.cos(strokes.turns / 2)) if strokes.turns.any() else 0 * strokes.turns
        )[:, None]
        for points in (strokes.starts, strokes.ends):
            corners += [(points - bulges).min(axis=0) - pen, (points + bulges).max(axis=0) + pen]
    for way in (-1, 1):
        corners += [np.array([disc.x, disc.y]) + way * disc.radius for disc in drawing.discs]
        corners += [np.array([t.x + way * t.max_width / 2, t.y + way * 0.7 * t.size]) for t in drawing.texts]
    return np.min(corners, axis=0), np.ptp(corners, axis=0)
