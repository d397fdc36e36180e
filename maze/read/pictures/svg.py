"""Paint another tool's SVG, so that it is read as any picture is. Text and embedded pictures are left out."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import MazeError
from maze.base.work import Work
from maze.draw.colors import COLOR_NAMES, color_of
from maze.read.markup import MAX_NESTING, Element
from maze.read.pictures import painting
from maze.read.pictures.stages import Picture
from maze.read.pictures.svg_paths import IDENTITY, Chain, Transform, applied, chains_of, composed, numbers_in

MAX_SHAPES = 200_000
REUSE = 4, 500_000  # `use` may make a drawing so many times as long, and so many characters more
_SIDES = 1200, 3600  # pixels along the longer side: for a few shapes, and for very many
_UNSEEN = {"defs", "symbol", "clipPath", "mask", "marker", "pattern", "text"}
_UNITS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16}
_PALE = re.compile("^light|^pale|white|ivory|beige|snow|linen|cornsilk|azure|alice|lavender|gainsboro|wheat")
Style = dict[str, str]


class Paint(NamedTuple):
    colour: bytes
    width: float | None  # None for a fill
    is_even_odd: bool
    chains: list[Chain]


def picture_of_svg(root: Element) -> Work[Picture]:
    try:
        with np.errstate(all="raise", under="ignore"):
            return (yield from _painted(root))
    except MazeError:
        raise
    except (ArithmeticError, LookupError, TypeError, ValueError):
        raise MazeError("svg-damaged") from None


def _painted(root: Element) -> Work[Picture]:
    box = numbers_in(root.attributes.get("viewBox", ""))
    stated = [_pixels(root.attributes.get(side, "")) for side in ("width", "height")]
    size = complex(*(stated if all(stated) else box[2:]))
    view, transform = complex(*box[2:]) or size, IDENTITY
    if box:
        zoom = min(size.real / view.real, size.imag / view.imag)
        transform = zoom, zoom * 1j, (size - view * zoom) / 2 - complex(*box[:2]) * zoom
    paints = []
    for paint in islice(_paints(root, view, transform), MAX_SHAPES + 1):
        paints.append(paint)
        yield 0
    points = np.array([point for paint in paints for chain in paint.chains for point in chain])
    if not 0 < len(paints) <= MAX_SHAPES or not len(points):
        raise MazeError("svg-shape-count", limit=MAX_SHAPES)
    size = size or complex(points.real.max(), points.imag.max()) * 1.02
    zoom = float(np.clip(10 * len(points) ** 0.5, *_SIDES)) / max(size.real, size.imag)
    rgb: Bytes = np.full((round(size.imag * zoom), round(size.real * zoom), 3), 255, dtype=np.uint8)
    rgb[:] = list(
        _colour(_declared(root.attributes.get("style", "")).get("background-color", "white")) or b"\xff" * 3
    )
    done = painted = 0
    for _, alike in groupby(paints, lambda paint: (paint.colour, paint.width) if paint.width else id(paint)):
        colour, width, is_even_odd, _ = (batch := list(alike))[0]
        chains = [np.array(chain) * zoom for paint in batch for chain in paint.chains]
        painted += painting.paint(rgb, colour, chains, width and width * zoom, is_even_odd)
        if painted > painting.MAX_PAINTED:
            raise MazeError("svg-too-intricate")
        yield (done := done + len(batch)) / len(paints)
    return Picture(rgb, 1 / zoom)


def _paints(root: Element, view: complex, transform: Transform) -> Iterator[Paint]:
    everything = [root]
    for element in everything:
        everything += element.children
    named = {each.attributes["id"]: each for each in everything if "id" in each.attributes}
    if _unfolded(root, named, {}, 0) > REUSE[0] * sum(map(_length, everything)) + REUSE[1]:
        raise MazeError("svg-too-intricate")
    sheet = "".join(text for each in everything if each.tag == "style" for text in each.texts)
    rules = [
        (s.split()[-1], _declared(body))
        for head, _, body in (r.partition("{") for r in sheet.split("}"))
        for s in head.split(",")
        if s.strip()
    ]
    stack: list[tuple[Element, Style, Transform]] = [(root, {}, transform)]
    while stack:
        element, style, transform = stack.pop()
        own = element.attributes
        names = {
            "*",
            element.tag,
            f"#{own.get('id')}",
            *(f"{tag}.{name}" for name in own.get("class", "").split() for tag in ("", element.tag)),
        }
        style = (
            style
            | own
            | {k: v for name, rule in rules if name in names for k, v in rule.items()}
            | _declared(own.get("style", ""))
        )
        if style.get("display") == "none" or style.get("visibility") == "hidden":
            continue
        transform = composed(transform, own.get("transform", ""))
        if element.tag == "use":
            transform = composed(transform, f"translate({own.get('x', 0)} {own.get('y', 0)})")
        stack += [(child, style, transform) for child in _shown_in(element, named)[::-1]]
        chains = [[applied(transform, point) for point in chain] for chain in chains_of(element, view)]
        if chains and element.tag != "line" and (colour := _seen(style, "fill", "black")):
            yield Paint(colour, None, style.get("fill-rule") == "evenodd", chains)
        width = sum(numbers_in(style.get("stroke-width", "1"))[:1]) * abs(transform[0])
        if chains and width > 0 and (colour := _seen(style, "stroke", "none")):
            yield Paint(colour, width, False, chains)


def _shown_in(element: Element, named: dict[str, Element]) -> list[Element]:
    own = element.attributes
    if element.tag == "use" and (used := named.get(own.get("href", own.get("xlink:href", ""))[1:])):
        return [used]
    return [child for child in element.children if child.tag not in _UNSEEN]


def _unfolded(element: Element, named: dict[str, Element], known: dict[int, int], depth: int) -> int:
    """Its length with every `use` written out, found without writing any."""
    if depth > MAX_NESTING:
        raise MazeError("svg-uses-itself", limit=MAX_NESTING)
    if id(element) not in known:
        inner = (_unfolded(child, named, known, depth + 1) for child in _shown_in(element, named))
        known[id(element)] = _length(element) + sum(inner)
    return known[id(element)]


def _length(element: Element) -> int:
    return 20 + sum(map(len, element.attributes.values()))  # about that of its text


def _declared(text: str) -> Style:
    return {
        name.strip(): value.strip() for name, _, value in (part.partition(":") for part in text.split(";"))
    }


def _seen(style: Style, key: str, default: str) -> bytes:
    is_faint = any(sum(numbers_in(style.get(name, "1"))[:1]) < 0.4 for name in ("opacity", f"{key}-opacity"))
    return b"" if is_faint else _colour(style.get(key, default))


def _colour(text: str) -> bytes:
    if text in ("none", "transparent") or text.startswith("url"):
        return b""
    if text.startswith("rgb"):
        return bytes(min(255, round(n * (2.55 if "%" in text else 1))) for n in numbers_in(text)[:3])
    try:
        return bytes.fromhex(color_of("a shape's", _basic(text.lower()))[1:])
    except MazeError:
        return bytes(3)  # such as currentColor


def _basic(name: str) -> str:
    """For one of CSS's other names, a basic one that is near enough to tell paper, ink and marks apart."""
    if _PALE.search(name):
        return "white"
    return next((basic for basic in COLOR_NAMES if name.endswith(basic)), name)


def _pixels(length: str) -> float:
    found = re.fullmatch(r"\s*([0-9.]+)\s*([a-z]*)\s*", length)
    return float(found[1]) * _UNITS.get(found[2], 1) if found else 0
