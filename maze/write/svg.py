"""A Scene as SVG."""

from collections.abc import Iterator
from html import escape
from math import pi

import numpy as np

from maze.base.work import Work
from maze.draw.drawing import Drawing, Layer, drawing_of, pixels_of, scale_of
from maze.draw.strokes import Strokes
from maze.draw.style import NO_PAPER, Style, style_of
from maze.model.recipe import KEYWORD
from maze.model.scene import Scene
from maze.write.export import Export

DECIMALS = 3
STROKES_PER_PATH = 50_000  # libxml2, which many editors use, refuses an attribute past 10 MB


def write_svg(export: Export) -> Work[bytes]:
    style = style_of(export.options)
    return svg_of((yield from export.scene()), style).encode()


def svg_of(scene: Scene, style: Style) -> str:
    """A whole SVG file, which carries its maze so that it can be read back."""
    maze = scene.maze
    about = (
        f"<title>{'A solved maze' if len(scene.route) else 'A maze'}</title>\n"
        f'<metadata id="{KEYWORD}">{escape(maze.cells_link)}</metadata>\n'
    )
    return svg_element(drawing_of(scene, style, scale_of(maze, style)), about)


def svg_element(drawing: Drawing, preamble: str = "") -> str:
    width, height = pixels_of(drawing.width, drawing.height, drawing.scale)
    left, top, across, down = map(_number, (drawing.left, drawing.top, drawing.width, drawing.height))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        f'viewBox="{left} {top} {across} {down}" stroke-linecap="round" stroke-linejoin="round">\n',
        preamble,
    ]
    if drawing.paper != NO_PAPER:
        box = f'x="{left}" y="{top}" width="{across}" height="{down}"'
        lines.append(f'<rect class="paper" {box} fill="{drawing.paper}"/>\n')
    for layer in drawing.layers:
        lines.extend(_paths(layer))
    for disc in drawing.discs:
        place = f'cx="{_number(disc.x)}" cy="{_number(disc.y)}" r="{_number(disc.radius)}"'
        lines.append(f'<circle class="{disc.name}" {place} fill="{disc.color}"/>\n')
    return "".join([*lines, "</svg>\n"])


def _paths(layer: Layer) -> Iterator[str]:
    paint = f'fill="{layer.color if layer.fill else "none"}"'
    if 0 < layer.fill < 1:
        paint += f' fill-opacity="{layer.fill:g}"'
    if layer.width:
        paint += f' stroke="{layer.color}" stroke-width="{layer.width:.4g}"'
    # SVG finds an arc's centre from its ends, which is shaky for a half circle and fails for a whole.
    strokes = layer.strokes.with_arcs_cut(2 * pi / 3)
    if layer.fill:  # one path, or a hole would be parted from the outline round it
        yield f'<path class="{layer.name}" {paint} d="{"".join(_path_data(strokes, True))}"/>\n'
    else:
        yield from (
            f'<path class="{layer.name}" {paint} d="{data}"/>\n' for data in _path_data(strokes, False)
        )


def _path_data(strokes: Strokes, continuous: bool) -> Iterator[str]:
    """Path commands in batches. Unless they are continuous, each batch can stand alone."""
    pen = None
    for first in range(0, len(strokes), STROKES_PER_PATH):
        batch = strokes.only(slice(first, first + STROKES_PER_PATH))
        # Rounding before subtracting keeps errors from adding up along a line.
        starts, ends = (np.round(points, DECIMALS) + 0.0 for points in (batch.starts, batch.ends))
        moves, radii = np.round(ends - starts, DECIMALS) + 0.0, np.round(batch.radii(), DECIMALS)
        commands, pen = [], pen if continuous else None
        for start, end, (dx, dy), turn, radius in zip(
            *(array.tolist() for array in (starts, ends, moves, batch.turns, radii)), strict=True
        ):
            if start != pen:
                commands.append(f"M{start[0]:.12g} {start[1]:.12g}")
            if turn:
                commands.append(f"a{radius:.12g} {radius:.12g} 0 0 {turn > 0:d} {dx:.12g} {dy:.12g}")
            elif dx and dy:
                commands.append(f"l{dx:.12g} {dy:.12g}")
            else:
                commands.append(f"v{dy:.12g}" if dy else f"h{dx:.12g}")
            pen = end
        yield "".join(commands)


def _number(value: float) -> str:
    return f"{round(value, DECIMALS):.12g}"
