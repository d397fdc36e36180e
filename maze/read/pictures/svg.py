"""Another tool's SVG is painted, and then read as any picture is: by resvg, or on the page by the browser."""

import re
import time
from html import escape
from typing import NamedTuple

import numpy as np

from maze.base.errors import MazeError, refused_as
from maze.read.markup import MAX_NESTING, Element
from maze.read.pictures.decode import rgb_of
from maze.read.pictures.stages import Picture

MAX_SHAPES = 200_000
REUSE = 4, 500_000  # `use` may make a drawing so many times as long, and so many characters more
_SIDES = 1200, 3600  # pixels along the longer side: for a few shapes, and for very many
_SKETCHES, _SLOWEST_SKETCH = 8, 2  # each twice as wide as the last; and the seconds more than the first
_SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse", "use"}
_KEPT = _SHAPES | {"svg", "g", "a", "switch", "defs", "symbol", "style"}  # no text, files, scripts or filters
_UNITS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16}
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")


class Outline(NamedTuple):
    """An SVG of shapes alone, at the size to read it in."""

    text: str
    width: int
    scale: float  # of the file's own pixels to one of these


def outline_of(root: Element) -> Outline:
    everything = [root]
    for element in everything:
        element.children = element.all(*_KEPT)
        everything += element.children
    named = {each.attributes["id"]: each for each in everything if "id" in each.attributes}
    if _unfolded(root, named, {}, 0) > REUSE[0] * sum(map(_length, everything)) + REUSE[1]:
        raise MazeError("svg-too-intricate")
    shapes = [each.attributes for each in everything if each.tag in _SHAPES]
    if not 0 < len(shapes) <= MAX_SHAPES:
        raise MazeError("svg-shape-count", limit=MAX_SHAPES)
    places = (text for own in shapes for key, text in own.items() if re.match("d$|points|c?[xy].?$", key))
    numbers, own = _NUMBER.findall(" ".join(places)), root.attributes
    size = [_pixels(own.get(side, "")) for side in ("width", "height")]
    if not all(size):
        view = _NUMBER.findall(own.get("viewBox", ""))[2:4]
        size = [*map(float, view)] if len(view) == 2 else [1.02 * max(map(float, numbers), default=0)] * 2
    if not 0 < min(size) <= max(size) < 1000 * min(size):
        raise MazeError("svg-damaged")
    zoom = float(np.clip(7 * len(numbers) ** 0.5, *_SIDES)) / max(size)
    own.setdefault("viewBox", f"0 0 {size[0]} {size[1]}")
    width, height = (round(side * zoom) for side in size)
    own |= {"width": str(width), "height": str(height)}
    own["style"] = re.sub(r"(?<![\w-])(width|height)\s*:[^;]*", "", own.get("style", ""))
    return Outline(_text(root).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1), width, 1 / zoom)


def painted(outline: Outline) -> Picture:
    """Painting cannot be stopped, so small sketches first tell of a heap of shapes that would take hours."""
    from resvg_py import svg_to_bytes

    seconds: list[float] = []
    for width in (outline.width >> halvings for halvings in range(_SKETCHES, -1, -1)):
        if seconds and seconds[-1] - seconds[0] > _SLOWEST_SKETCH:
            raise MazeError("svg-too-intricate")
        began = time.process_time()
        with refused_as("svg-damaged", ValueError):
            png = svg_to_bytes(outline.text, width=max(1, width), dpi=96, skip_system_fonts=True)
        seconds.append(time.process_time() - began)
    return Picture(rgb_of(png), outline.scale)


def _text(element: Element) -> str:
    own = {name.removeprefix("xlink:"): text for name, text in element.attributes.items()}
    told = "".join(
        f' {name}="{escape(text)}"' for name, text in own.items() if not re.search(":|^xmlns", name)
    )
    inner = escape("".join(element.texts)) + "".join(map(_text, element.children))
    return f"<{element.tag}{told}>{inner}</{element.tag}>"


def _unfolded(element: Element, named: dict[str, Element], known: dict[int, int], depth: int) -> int:
    """Its length with every `use` written out, found without writing any."""
    if depth > MAX_NESTING:
        raise MazeError("svg-uses-itself", limit=MAX_NESTING)
    if id(element) not in known:
        used = named.get(element.attributes.get("href", element.attributes.get("xlink:href", ""))[1:])
        parts = [used] if element.tag == "use" and used else element.children
        known[id(element)] = _length(element) + sum(
            _unfolded(part, named, known, depth + 1) for part in parts
        )
    return known[id(element)]


def _length(element: Element) -> int:
    return 20 + sum(map(len, element.attributes.values()))  # about that of its text


def _pixels(length: str) -> float:
    found = re.fullmatch(rf"\s*({_NUMBER.pattern})\s*([a-z]*)\s*", length)
    return float(found[1]) * _UNITS.get(found[2], 1) if found else 0
