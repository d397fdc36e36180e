"""Every solver by name, and what came of running one. The menus, the help and the tests read the names."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from maze.base import values
from maze.base.arrays import Ints
from maze.base.errors import Message
from maze.base.work import SLICE, Work
from maze.grids import Position
from maze.grids.endpoints import endpoint_text
from maze.model.clashes import require
from maze.model.errands import Errands
from maze.model.maze import Maze
from maze.model.scene import Scene, scene_of
from maze.solvers.searches import a_star, breadth_first, dead_end_filling, depth_first, exhaustive
from maze.solvers.solver import GaveUpError, Solver
from maze.solvers.tour import tree_route
from maze.solvers.walkers import tremaux, wall_follower

SOLVERS = {
    "bfs": Solver(breadth_first, "solver-bfs"),
    "dfs": Solver(depth_first, "solver-dfs"),
    "exhaustive": Solver(exhaustive, "solver-exhaustive"),
    "astar": Solver(a_star, "solver-astar"),
    "dead-end": Solver(dead_end_filling, "solver-dead-end"),
    "wall-follower": Solver(wall_follower, "solver-wall-follower"),
    "tremaux": Solver(tremaux, "solver-tremaux"),
}


LARGE = 10_000  # from this many cells, a tree's Euler tour is quicker than a search


@dataclass(frozen=True, eq=False)
class Solution:
    """A path, or the reason why there is none. `route` and the last two fields are the package's own."""

    maze: Maze
    solver: str
    route: Ints = field(repr=False)
    reason: str | None = None
    proves_tree: bool = field(default=False, repr=False)  # saves a report from counting the parts
    errands: Errands | None = field(default=None, repr=False)

    @cached_property
    def path(self) -> list[Position]:
        """The cells from start to goal, both included; empty where there is no path."""
        return self.maze.grid.tiling.listed(self.route)

    @property
    def moves(self) -> int | None:
        return len(self.route) - 1 if len(self.route) else None

    @property
    def scene(self) -> Scene:
        return scene_of(self.maze, self.route, self.errands.signposts() if self.errands else None)


def blocked_endpoint(maze: Maze) -> str | None:
    """A clause that names an endpoint which is not open, if there is one."""
    for role, cell in (("start", maze.start_cell), ("goal", maze.goal_cell)):
        if not maze.is_open[cell]:
            place = endpoint_text(maze.grid.tiling.position(cell))
            return Message("endpoint-blocked", role=role, cell=place, kind=maze.kind)
    return None


def solution_of(maze: Maze, solver: str = "bfs") -> Work[Solution]:
    solver = values.choice(Message("name-solver"), solver, SOLVERS)
    require(f"solver={solver}", maze.choices)

    def outcome(route: list[int], reason: str | None = None) -> Solution:
        return Solution(maze, solver, np.array(route, dtype=np.int32), reason)

    if blocked := blocked_endpoint(maze):
        return outcome([], Message("no-path-blocked", blocked=blocked))
    if maze.items:
        walk = (errands := Errands(maze, maze.items)).walk()
        return replace(outcome(walk), errands=errands) if walk else outcome([], Message("no-path-items"))
    is_large = maze.grid.count >= LARGE and maze.start_cell != maze.goal_cell
    if solver == "bfs" and is_large and (only_route := (yield from tree_route(maze))) is not None:
        return Solution(maze, solver, only_route, proves_tree=True)
    search, taken = SOLVERS[solver].search(maze), 0
    try:
        while True:
            for _ in range(SLICE):
                next(search)
            taken += SLICE
            yield taken / (taken + maze.grid.count)
    except StopIteration as end:
        return outcome(end.value, None if end.value else Message("no-path-cut-off"))
    except GaveUpError as why:
        return outcome([], Message("solver-stopped", solver=solver, why=why.args[0]))
