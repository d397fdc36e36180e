"""Every solver by name. The page's menus, the command's help and the tests all read this."""

from maze.solvers.searches import a_star, breadth_first, dead_end_filling, depth_first, exhaustive
from maze.solvers.solver import Solver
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
