"""Shapes, masks and endpoints: everything about a maze but its passages."""

from maze.grids.grid import Grid, Position, Shape, Tiling
from maze.grids.periodic import PATTERNS, Periodic
from maze.grids.polar import Polar

__all__ = ["SHAPES", "Grid", "Position", "Shape", "Tiling", "tiling_of"]

SHAPES: dict[Shape, str] = {"square": "Squares", "hex": "Hexagons", "triangle": "Triangles", "polar": "Round"}


def tiling_of(shape: str, rows: int, cols: int) -> Tiling:
    """A shape at a size. It is cheap: no table is built yet. A polar grid has `rows` rings."""
    return Polar(rows) if shape == "polar" else Periodic(PATTERNS[shape], rows, cols)
