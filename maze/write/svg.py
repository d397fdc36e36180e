"""A Scene, a Drawing or a Page as SVG."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from math import pi
from unicodedata import bidirectional

import numpy as np

from maze.base.work import Work, finish, span
from maze.draw.drawing import drawing_of, scale_of
from maze.draw.primitives import PIXELS_PER, Drawing, Layer, Page, Text, pixels_of
from maze.draw.strokes import Strokes
from maze.draw.style import NO_PAPER, Style, style_of
from maze.model.recipe import KEYWORD
from maze.model.scene import Scene
from maze.write.export import Export
from maze.write.fonts import lettering_of

DECIMALS = 3
STROKES_PER_SLICE = 5_000
STROKES_PER_PATH = 50_000  # libxml2, which many editors use, refuses an attribute past 10 MB

FAMILY = "Fira Sans"
DETAIL = 100  # browsers lay tiny letters out coarsely, so text is set this much larger and scaled down


def write_svg(export: Export) -> Work[bytes]:
    style = style_of(export.options)
    return (yield from _svg((yield from export.scene()), style, export.options.get("font"))).encode()


def svg_of(scene: Scene, style: Style) -> str:
    """A whole SVG file, which carries its maze so that it can be read back."""
    return finish(_svg(scene, style, None))


def _svg(scene: Scene, style: Style, font: object) -> Work[str]:
    drawing = yield from drawing_of(scene, style, scale_of(scene.maze, style))
    return (yield from svg_file(drawing, scene, font))


def svg_file(drawing: Drawing, scene: Scene, font: object) -> Work[str]:
    about = (
        f"<title>{'A solved maze' if len(scene.route) else 'A maze'}</title>\n"
        f'<metadata id="{KEYWORD}">{escape(scene.maze.cells_link)}</metadata>\n'
    )
    return (yield from svg_element(drawing, about + font_style(drawing.texts), font))


def svg_element(drawing: Drawing, preamble: str = "", font: object = None) -> Work[str]:
    body = yield from _body(drawing, font)
    return f"{_opening(drawing, 'img')}{preamble}{body}</svg>\n"


def page_element(page: Page, preamble: str = "", font: object = None) -> Work[str]:
    parts = [_opening(page.drawing, "group"), preamble, (yield from span(_body(page.drawing, font), 0, 0))]
    for done, figure in enumerate(page.figures):
        drawing, scale = figure.drawing, figure.drawing.scale / page.drawing.scale
        x, y = _number(figure.x - drawing.left * scale), _number(figure.y - drawing.top * scale)
        about = f' role="img" aria-label="{escape(figure.label)}"' if figure.label else ""
        about += f' data-link="{escape(figure.link)}"' if figure.link else ""
        body = yield from span(_body(drawing, font), done / len(page.figures), (done + 1) / len(page.figures))
        parts.append(f'<g{about} transform="translate({x} {y}) scale({scale:.6g})">\n{body}</g>\n')
    return "".join([*parts, "</svg>\n"])


def _opening(drawing: Drawing, role: str) -> str:
    size: Iterable[object] = pixels_of(drawing.width, drawing.height, drawing.scale)
    if drawing.unit != "px":
        scale = drawing.scale / PIXELS_PER[drawing.unit]
        size = (_number(length * scale) + drawing.unit for length in (drawing.width, drawing.height))
    width, height = size
    box = " ".join(map(_number, (drawing.left, drawing.top, drawing.width, drawing.height)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="{role}" '
        f'viewBox="{box}" stroke-linecap="round" stroke-linejoin="round">\n'
    )


def _body(drawing: Drawing, font: object) -> Work[str]:
    lines, count = [], len(drawing.layers)
    if drawing.paper != NO_PAPER:
        left, top, across, down = map(_number, (drawing.left, drawing.top, drawing.width, drawing.height))
        box = f'x="{left}" y="{top}" width="{across}" height="{down}"'
        lines.append(f'<rect class="paper" {box} fill="{drawing.paper}"/>\n')
    for number, layer in enumerate(drawing.layers):
        lines += yield from span(_paths(layer), number / count, (number + 1) / count)
    for disc in drawing.discs:
        place = f'cx="{_number(disc.x)}" cy="{_number(disc.y)}" r="{_number(disc.radius)}"'
        lines.append(f'<circle class="{disc.name}" {place} fill="{disc.color}"/>\n')
    return "".join([*lines, *(text_element(text, font) for text in drawing.texts)])


def _paths(layer: Layer) -> Work[list[str]]:
    paint = f'fill="{layer.color if layer.fill else "none"}"'
    if 0 < layer.fill < 1:
        paint += f' fill-opacity="{layer.fill:g}"'
    if layer.width:
        paint += f' stroke="{layer.color}" stroke-width="{layer.width:.4g}"'
    # SVG finds an arc's centre from its ends, which is shaky for a half circle and fails for a whole.
    strokes = layer.strokes.with_arcs_cut(2 * pi / 3)
    # A fill is one path, or a hole would be parted from the outline round it.
    per_path, paths = len(strokes) if layer.fill else STROKES_PER_PATH, []
    for first in range(0, len(strokes), per_path):
        data = _path_data(strokes.only(slice(first, first + per_path)))
        done = yield from span(data, first / len(strokes), min((first + per_path) / len(strokes), 1))
        paths.append(f'<path class="{layer.name}" {paint} d="{done}"/>\n')
    return paths


def _path_data(strokes: Strokes) -> Work[str]:
    batches, pen = [], None
    for first in range(0, len(strokes), STROKES_PER_SLICE):
        yield first / len(strokes)
        batch, commands = strokes.only(slice(first, first + STROKES_PER_SLICE)), []
        # Rounding before subtracting keeps errors from adding up along a line.
        starts, ends = (np.round(points, DECIMALS) + 0.0 for points in (batch.starts, batch.ends))
        moves, radii = np.round(ends - starts, DECIMALS) + 0.0, np.round(batch.radii(), DECIMALS)
        columns = (array.tolist() for array in (starts, ends, moves, batch.turns, radii))
        for start, end, (dx, dy), turn, radius in zip(*columns, strict=True):
            if start != pen:
                commands.append(f"M{start[0]:.12g} {start[1]:.12g}")
            if turn:
                commands.append(f"a{radius:.12g} {radius:.12g} 0 0 {turn > 0:d} {dx:.12g} {dy:.12g}")
            elif dx and dy:
                commands.append(f"l{dx:.12g} {dy:.12g}")
            else:
                commands.append(f"v{dy:.12g}" if dy else f"h{dx:.12g}")
            pen = end
        batches.append("".join(commands))
    return "".join(batches)


def _number(value: float) -> str:
    return f"{round(value, DECIMALS):.12g}"


def text_element(text: Text, font: object) -> str:
    """Scripts that the built-in font lacks are left to the viewer's fonts."""
    from maze.draw.lettering.lines import baseline_of

    lettering = lettering_of(font)
    size, words = lettering.size_of(text), escape(text.text, quote=False)
    if any(bidirectional(letter) in ("R", "AL") for letter in words):
        words = f"\u2068{words}\u2069"  # it runs the way that its first letter does, and keeps its anchor
    place = f"translate({text.x:.3f} {baseline_of(text, size):.3f}) scale({1 / DETAIL})"
    font = f'font-family="{FAMILY}, sans-serif" font-weight="{_weight(text.bold)}"'
    font += f' font-size="{size * DETAIL:.1f}"' + f' lang="{lettering.lang}"' * (lettering.lang != "en")
    return (
        f'<text class="{text.name}" transform="{place}" text-anchor="{text.anchor}" {font} '
        f'text-rendering="geometricPrecision" fill="{text.color}">{words}</text>\n'
    )


def font_style(texts: Sequence[Text]) -> str:
    """A style element with as much of the font as the texts use."""
    if not texts:
        return ""
    from maze.draw.lettering.lines import built_in

    rules = ""
    for bold in sorted({text.bold for text in texts}):
        data = built_in(bold).for_browsers("".join(text.text for text in texts if text.bold == bold))
        source = f"url(data:font/ttf;base64,{b64encode(data).decode()})"
        rules += f'@font-face{{font-family:"{FAMILY}";font-weight:{_weight(bold)};src:{source}}}'
    return f"<style>{rules}</style>\n"


def _weight(bold: bool) -> int:
    return 600 if bold else 400
