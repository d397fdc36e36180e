"""Every solver by name. The page's menus, the command's help and the tests all read this."""

from maze.solvers.breadth_first import breadth_first
from maze.solvers.solver import Solver

SOLVERS = {
    "bfs": Solver(
        breadth_first,
        title="Breadth first",
        rule="Visit cells in order of their distance from the start, so the first path is a shortest one.",
    ),
}
