"""Lines, fills and colours as the operators of a PDF's page."""

from math import floor, pi

import numpy as np

from maze.base.arrays import Floats
from maze.base.work import Work
from maze.draw.primitives import Disc, Layer
from maze.draw.strokes import Strokes

STROKES_PER_SLICE = 5_000
# A little over a half, so that a tie rounds the same way whichever machine's sines and roots led to it.
HALF = 0.500001
KAPPA = 0.5523  # the length of the handles of a quarter circle, in radii


def numbers(*values: float, decimals: int = 3) -> str:
    rounded = (floor(value * 10**decimals + HALF) / 10**decimals for value in values)
    return " ".join(f"{value:.{decimals}f}".rstrip("0").rstrip(".") for value in rounded)


def color_operator(color: str, paper: str = "#ffffff", opacity: float = 1) -> str:
    """For fills; in capitals it is for lines. A tint is mixed with the paper here, and not by the printer."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(paper[1:]), strict=True)
    levels = [(opacity * ink + (1 - opacity) * ground) / 255 for ink, ground in pairs]
    return f"{numbers(levels[0])} g" if len(set(levels)) == 1 else f"{numbers(*levels)} rg"


def layer_operators(layer: Layer, paper: str) -> Work[str]:
    strokes, path = layer.strokes.with_arcs_cut(pi / 2 + 1e-6), []
    for first in range(0, len(strokes), STROKES_PER_SLICE):
        yield first / len(strokes)
        pen = _points(strokes.ends[first - 1 : first]) if first else [""]
        path.append(_path(strokes.only(slice(first, first + STROKES_PER_SLICE)), pen[0]))
    paint = f"{color_operator(layer.color, paper, layer.fill)} " if layer.fill else ""
    if layer.width:
        paint += f"{color_operator(layer.color).upper()} {numbers(layer.width, decimals=4)} w"
    ending = "B" if layer.fill and layer.width else "f" if layer.fill else "S" if layer.width else "n"
    return "\n".join([paint, *path, ending]) if path else ""


def disc_operators(disc: Disc) -> str:
    x, y, across, down = disc.x, disc.y, disc.radius, 0.0
    path = [f"{color_operator(disc.color)} {numbers(x + across, y)} m"]
    for _ in range(4):
        first = x + across - KAPPA * down, y + down + KAPPA * across
        second = x - down + KAPPA * across, y + across + KAPPA * down
        across, down = -down, across
        path.append(f"{numbers(*first, *second, x + across, y + down)} c")
    return " ".join([*path, "f"])


def _path(strokes: Strokes, pen: str) -> str:
    # An arc is a Bézier curve whose handles are its chord, shortened and turned by half the arc's turn.
    chords, turns = strokes.ends - strokes.starts, strokes.turns[:, None]
    reach = 1 / (3 * np.cos(turns / 4) ** 2)
    along, aside = reach * np.cos(turns / 2) * chords, reach * np.sin(turns / 2) * chords[:, ::-1] * (1, -1)
    arcs = strokes.turns != 0
    firsts, seconds = (strokes.starts + along + aside)[arcs], (strokes.ends - along + aside)[arcs]
    handles = zip(_points(firsts), _points(seconds), strict=True)
    operators = []
    for start, end, is_arc in zip(_points(strokes.starts), _points(strokes.ends), arcs.tolist(), strict=True):
        if start != pen:
            operators.append(f"{start} m")
        operators.append(f"{' '.join(next(handles))} {end} c" if is_arc else f"{end} l")
        pen = end
    return "\n".join(operators)


def _points(points: Floats) -> list[str]:
    return [f"{x:.12g} {y:.12g}" for x, y in (np.floor(points * 1000 + HALF) / 1000).tolist()]
