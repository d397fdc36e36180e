"""A maze of any shape as points and line segments, so that a game engine needs none of our code."""

import numpy as np

from maze.base.arrays import Floats, Ints, where
from maze.base.errors import MazeError
from maze.base.graph import NONE, edges
from maze.base.work import Work
from maze.draw.mesh import mesh_of
from maze.model.maze import Maze

MAX_CELLS = 250_000  # some 30 MB of JSON
DECIMALS = 4
SAG = 0.02  # the most that a segment strays from the arc that it stands for, in cells


def geometry_of(maze: Maze) -> Work[dict[str, object]]:
    """Passages and endpoints are places in the list of open cells."""
    tiling = maze.grid.tiling
    if tiling.size > MAX_CELLS:
        raise MazeError("geometry-too-large", limit=MAX_CELLS, cells=tiling.size)
    cells = where(maze.is_open)

    def places(chosen: Ints) -> list[object]:
        return list(np.searchsorted(cells, chosen).tolist())

    def place(cell: int) -> int | None:
        return int(np.searchsorted(cells, cell)) if maze.is_open[cell] else None

    lows, highs = edges(maze.ways)
    width, height = (round(length, DECIMALS) for length in tiling.extent)
    return {
        "width": width,
        "height": height,
        "start": place(maze.start_cell),
        "goal": place(maze.goal_cell),
        "cells": tiling.listed(cells),
        "centers": _rounded(tiling.centres(cells)),
        "passages": places(np.stack([lows, highs], axis=1)[np.lexsort((highs, lows))]),
        "walls": (yield from _walls(maze)),
        "blocks": _rounded(tiling.centres(where(maze.grid.exists & ~maze.is_open))),
    } | ({"bridges": places(maze.grid.bridges)} if maze.bridges else {})


def _walls(maze: Maze) -> Work[list[object]]:
    """Each closed side of an open cell, once. Sides are not joined into runs, so walls meet end to end."""
    tiling = maze.grid.tiling
    mesh, cells, walls = mesh_of(tiling), tiling.all_cells(), list[object]()
    counts = tiling.side_counts(cells)
    for side, beside in enumerate(maze.grid.table.T):
        yield 0
        is_shared = (beside != NONE) & maze.is_open[beside]
        is_closed = maze.is_open & (counts > side) & (maze.ways[:, side] == NONE)
        is_closed[maze.grid.bridges] = False  # a rail stops only those who are on the bridge
        sides = mesh.strokes(mesh.sides(where(is_closed & ~(is_shared & (beside < cells))), side))
        # A chord across the angle a strays r a² / 8 from its arc.
        chords = sides.with_arcs_cut(np.sqrt(8 * SAG / sides.radii().clip(SAG, None)))
        walls += _rounded(np.concatenate([chords.starts, chords.ends], axis=1))
    return walls


def _rounded(numbers: Floats) -> list[object]:
    return list((numbers.round(DECIMALS) + 0.0).tolist())  # adding 0 turns -0.0 into 0.0
