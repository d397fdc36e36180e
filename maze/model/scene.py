"""A Scene is all that a painter needs: the canvas, the embedded player, SVG and PNG draw the same one."""

from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from maze.base.arrays import Ints, buffer
from maze.base.graph import NONE
from maze.grids.grid import NORTH, SOUTH
from maze.grids.polar import OUTWARD
from maze.model.maze import Maze

# Which side an endpoint would rather open to the outside, by shape.
_FIRST_CHOICE = {"square": (NORTH, SOUTH), "polar": (OUTWARD,)}


class EncodedScene(TypedDict):
    """A Scene as JavaScript gets it, which static/viewer/board.js declares. A payload packs the same."""

    kind: str
    shape: str
    rows: int
    cols: int
    start: int
    goal: int
    gaps: list[list[int]]
    fingerprint: str
    moves: int | None
    link: str
    codes: memoryview
    route: memoryview


@dataclass(frozen=True, eq=False)
class Scene:
    maze: Maze
    gaps: tuple[tuple[int, int], ...]  # (cell, side): where the outer wall is left open
    route: Ints  # the solution's cells; empty where none is shown

    def encoded(self) -> EncodedScene:
        maze = self.maze
        return {
            "kind": maze.kind,
            "shape": maze.shape,
            "rows": maze.rows,
            "cols": maze.cols,
            "start": maze.start_cell,
            "goal": maze.goal_cell,
            "gaps": [list(gap) for gap in self.gaps],
            "fingerprint": maze.fingerprint,
            "moves": len(self.route) - 1 if len(self.route) else None,
            "link": maze.link,
            "codes": buffer(maze.codes),
            "route": buffer(self.route),
        }


def scene_of(maze: Maze, route: Ints | None = None) -> Scene:
    return Scene(maze, _gaps(maze), np.zeros(0, dtype=np.int32) if route is None else route)


def _gaps(maze: Maze) -> tuple[tuple[int, int], ...]:
    """In a wall maze, each endpoint on the border has a way in from outside."""
    gaps: list[tuple[int, int]] = []
    for cell in (maze.start_cell, maze.goal_cell) if maze.kind == "wall" else ():
        count = int(maze.grid.tiling.side_counts(np.array([cell], dtype=np.int32))[0])
        for side in (*_FIRST_CHOICE.get(maze.shape, ()), *range(count)):
            if maze.grid.flat.table[cell, side] == NONE and (cell, side) not in gaps:
                gaps.append((cell, side))
                break
    return tuple(gaps)
