"""SVG's shapes and transforms as chains of points, each point a complex number x + iy."""

import cmath
import math
import re
from collections.abc import Iterator
from itertools import pairwise

from maze.read.markup import Element

Chain = list[complex]
Transform = tuple[complex, complex, complex]  # where the two axes and the origin go
IDENTITY: Transform = 1, 1j, 0

_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_ARC = re.compile(r"[\s,]*".join([f"({_NUMBER})"] * 3 + ["([01])"] * 2 + [f"({_NUMBER})"] * 2))
_POINTS = {"m": 1, "l": 1, "t": 1, "q": 2, "s": 2, "c": 3}
_CURVE_STEPS = 12
_ARC_STEP = 0.05  # radians


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def applied(transform: Transform, point: complex) -> complex:
    return transform[0] * point.real + transform[1] * point.imag + transform[2]


def composed(outer: Transform, text: str) -> Transform:
    for name, inside in re.findall(r"(matrix|translate|scale|rotate)\s*\(([^)]*)", text):
        first, *rest = n = numbers_in(inside)
        if name == "matrix":
            inner = complex(*n[:2]), complex(*n[2:4]), complex(*n[4:6])
        elif name == "rotate":
            turn, pivot = cmath.rect(1, math.radians(first)), complex(*rest)
            inner = turn, turn * 1j, pivot - pivot * turn
        else:
            inner = (1, 1j, complex(*n)) if name == "translate" else (first, n[-1] * 1j, 0)
        x, y, origin = (applied(outer, point) for point in inner)
        outer = x - outer[2], y - outer[2], origin
    return outer


def chains_of(shape: Element, view: complex) -> list[Chain]:
    """`view` is the size that a percentage is of."""

    def point(x: str, y: str) -> complex:
        texts = [shape.attributes.get(name, "0") for name in (x, y)]
        units = (
            side / 100 if "%" in text else 1 for text, side in zip(texts, (view.real, view.imag), strict=True)
        )
        return complex(*(sum(numbers_in(text)[:1]) * unit for text, unit in zip(texts, units, strict=True)))

    if shape.tag == "line":
        return [[point("x1", "y1"), point("x2", "y2")]]
    if shape.tag == "rect":
        corner, size = point("x", "y"), point("width", "height")
        return [[corner, corner + size.real, corner + size, corner + size.imag * 1j, corner]]
    if shape.tag in ("circle", "ellipse"):
        radii = point("r", "r") or point("rx", "ry")
        oval: Transform = radii.real, radii.imag * 1j, point("cx", "cy")
        return [[applied(oval, cmath.rect(1, math.tau * step / 96)) for step in range(97)]]
    if shape.tag in ("polyline", "polygon"):
        return _path(f"M{shape.attributes.get('points', '')}{'z' * (shape.tag == 'polygon')}")
    return _path(shape.attributes.get("d", "")) if shape.tag == "path" else []


def _path(data: str) -> list[Chain]:
    chains: list[Chain] = []
    pen = handle = 0j
    for letter, n in _commands(data):
        kind, base = letter.lower(), pen if letter.islower() else 0j
        points = [base + complex(x, y) for x, y in zip(n[::2], n[1::2], strict=False)]
        if kind == "m":
            chains.append(points)
        elif kind in "hv":
            chains[-1].append(
                complex(base.real + n[0], pen.imag) if kind == "h" else complex(pen.real, base.imag + n[0])
            )
        elif kind == "a":
            chains[-1] += _arc(pen, base + complex(*n[5:]), *n[:5])
        elif kind in "lz":
            chains[-1] += points or chains[-1][:1]
        else:
            points = [pen, *[2 * pen - handle] * (kind in "st"), *points]
            chains[-1] += [_on_curve(points, step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)]
        pen = chains[-1][-1]
        handle = points[-2] if kind in "cqst" else pen
    return chains


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with its own numbers, where one letter stood for several."""
    for letter, text in re.findall(r"([mlhvcsqtaz])([^mlhvcsqtaz]*)", data, re.IGNORECASE):
        if letter in "Aa":  # its two flags need nothing between them
            yield from ((letter, list(map(float, arc))) for arc in _ARC.findall(text))
        elif letter in "Zz":
            yield letter, []
        else:
            numbers, size = numbers_in(text), 2 * _POINTS.get(letter.lower(), 0) or 1
            for at in range(0, len(numbers) - size + 1, size):
                yield {"M": "L", "m": "l"}.get(letter, letter) if at else letter, numbers[at : at + size]


def _on_curve(points: Chain, share: float) -> complex:
    while len(points) > 1:
        points = [one + (other - one) * share for one, other in pairwise(points)]
    return points[0]


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, large: float, sweep: float
) -> Chain:
    if not rx or not ry or start == end:
        return [end]
    turn = cmath.rect(1, math.radians(tilt))
    half = (end - start) / 2 / turn
    half = complex(half.real / rx, half.imag / ry)  # on a circle of radius 1
    radius = max(1, abs(half))
    centre = half / abs(half) * 1j * math.sqrt(radius**2 - abs(half) ** 2) * (1 if large != sweep else -1)
    angle = cmath.phase((half - centre) / (-half - centre)) % math.tau - (0 if sweep else math.tau)
    steps, oval = math.ceil(abs(angle) / _ARC_STEP), (rx * turn, ry * 1j * turn, (start + end) / 2)
    return [
        applied(oval, centre + (-half - centre) * cmath.rect(1, angle * n / steps))
        for n in range(1, steps + 1)
    ]
