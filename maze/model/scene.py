"""A Scene is all that a painter needs: the canvas, the embedded player, SVG and PNG draw the same one."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

import numpy as np

from maze.base.arrays import Ints, buffer
from maze.base.graph import NONE
from maze.grids.grid import NORTH, SOUTH
from maze.grids.polar import OUTWARD
from maze.model.maze import NO_ITEMS, Maze

# Which side an endpoint would rather open to the outside, by shape.
_FIRST_CHOICE = {"square": (NORTH, SOUTH), "polar": (OUTWARD,)}


class Signposts(TypedDict):
    """For hints among gems and locks. An arrow leads from each cell, by a shortest way, to one target."""

    home: str  # for each open cell, which of its ways leads to the goal
    # For each target, where its arrows differ: the cells since the last such, the way (-1 at the target),
    # and how many of the arrows that lead home from there are turned round.
    turns: list[list[int]]
    left: dict[str, list[int]]  # by what is held, the fewest moves that win from each gem and key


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
    items: NotRequired[str]
    picture: NotRequired[list[int]]  # how many cells lie off a hidden picture and on it, by turns
    signposts: NotRequired[Signposts]


@dataclass(frozen=True, eq=False)
class Scene:
    maze: Maze
    gaps: tuple[tuple[int, int], ...]  # (cell, side): where the outer wall is left open
    route: Ints  # the solution's cells; empty where none is shown
    signposts: Signposts | None = None

    def encoded(self) -> EncodedScene:
        maze = self.maze
        scene: EncodedScene = {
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
        if maze.items != NO_ITEMS:
            scene["items"] = maze.items.text
        if maze.picture is not None:
            scene["picture"] = np.diff(np.flatnonzero(np.diff(np.pad(maze.picture, 1))), prepend=0).tolist()
        if self.signposts:
            scene["signposts"] = self.signposts
        return scene


def scene_of(maze: Maze, route: Ints | None = None, signposts: Signposts | None = None) -> Scene:
    return Scene(maze, _gaps(maze), np.zeros(0, dtype=np.int32) if route is None else route, signposts)


def _gaps(maze: Maze) -> tuple[tuple[int, int], ...]:
    """In a wall maze, each endpoint on the border has a way in from outside."""
    gaps: list[tuple[int, int]] = []
    for cell in (maze.start_cell, maze.goal_cell) if maze.kind == "wall" else ():
        count = int(maze.grid.tiling.side_counts(np.array([cell], dtype=np.int32))[0])
        own = (side for door, side in maze.doors if door == cell)
        for side in (*own, *_FIRST_CHOICE.get(maze.shape, ()), *range(count)):
            if maze.grid.flat.table[cell, side] == NONE and (cell, side) not in gaps:
                gaps.append((cell, side))
                break
    return tuple(gaps)
