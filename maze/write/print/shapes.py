"""The small drawings beside a maze: rules, arrows, stars and QR codes."""

import numpy as np

from maze.base.arrays import Floats
from maze.base.errors import MazeError
from maze.draw.primitives import Layer
from maze.draw.strokes import Strokes, straight
from maze.write.print.setup import BLACK, Box

THINNEST = 0.27  # millimetres: print services ask for lines of at least 0.75 pt
STARS = 5
LEAST_QR_DOT = 0.3  # millimetres that a phone's camera still resolves
# Along the arrow and across it, as shares of its length.
_ARROW = (0, 0.11), (0.48, 0.11), (0.48, 0.33), (1, 0), (0.48, -0.33), (0.48, -0.11), (0, -0.11)


def rule(left: float, right: float, y: float) -> Layer:
    return Layer("rule", straight(np.array([[left, y]]), np.array([[right, y]])), BLACK, THINNEST)


def arrow(name: str, tail: Floats, tip: Floats, color: str) -> Layer:
    along = tip - tail
    corners = tail + np.array(_ARROW) @ np.stack([along, along[::-1] * (-1, 1)])
    return Layer(f"{name}-arrow", _loops(corners[None]), color, fill=1)


def stars(left: float, y: float, size: float, filled: int) -> list[Layer]:
    """A row that is `STARS * size` long."""
    angles, radii = np.arange(10) * np.pi / 5, np.tile([0.42 * size, 0.19 * size], 5)
    star = np.stack([radii * np.sin(angles), -radii * np.cos(angles)], axis=1)
    row = np.stack(
        [star + np.array([left + (place + 0.5) * size, y + 0.04 * size]) for place in range(STARS)]
    )
    return [Layer("stars", _loops(row[:filled]), BLACK, fill=1), Layer("stars", _loops(row), BLACK, THINNEST)]


def qr_code(address: str, box: Box) -> Layer:
    from qrcodegen import DataTooLongError, QrCode

    too_long = MazeError("qr-link-too-long")
    try:
        code = QrCode.encode_text(address, QrCode.Ecc.LOW)
    except DataTooLongError:
        raise too_long from None
    side = code.get_size()
    if (dot := box.width / side) < LEAST_QR_DOT:
        raise too_long
    dark = np.array(
        [[code.get_module(x, y) for x in range(-1, side + 1)] for y in range(side)], dtype=np.int8
    )
    (rows, lefts), (_, rights) = (np.nonzero(np.diff(dark) == step) for step in (1, -1))
    bars = np.array([[lefts, rows], [rights, rows], [rights, rows + 1], [lefts, rows + 1]]).transpose(2, 0, 1)
    return Layer("qr", _loops(bars * dot + (box.left, box.top)), BLACK, fill=1)


def _loops(corners: Floats) -> Strokes:
    """From polygons by corners by (x, y)."""
    return straight(corners.reshape(-1, 2), np.roll(corners, -1, axis=1).reshape(-1, 2))
