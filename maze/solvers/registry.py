"""Every solver by name. The page's menus, the command's help and the tests all read this."""

from maze.solvers.searches import a_star, breadth_first, dead_end_filling, depth_first, exhaustive
from maze.solvers.solver import Solver
from maze.solvers.walkers import tremaux, wall_follower

SOLVERS = {
    "bfs": Solver(
        breadth_first,
        title="Breadth first",
        rule="Visit cells in order of their distance from the start, so the first path is a shortest one.",
    ),
    "dfs": Solver(
        depth_first,
        title="Depth first",
        rule="Take the first way that leads somewhere new, and back up where there is none.",
    ),
    "exhaustive": Solver(
        exhaustive,
        title="Exhaustive",
        rule="Backtrack through every route that could still beat the best one, and keep the shortest.",
    ),
    "astar": Solver(
        a_star,
        title="A*",
        rule="Visit the cell whose moves so far, plus the moves left if there were no walls, are fewest.",
    ),
    "dead-end": Solver(
        dead_end_filling,
        title="Dead-end filling",
        rule="Fill each dead end back to its fork, then follow what is left.",
    ),
    "wall-follower": Solver(
        wall_follower,
        title="Wall follower",
        rule="Keep the left hand on the wall. It can miss the goal where the maze has loops.",
    ),
    "tremaux": Solver(
        tremaux,
        title="Trémaux",
        rule="Chalk each passage as you walk it, prefer unchalked ones, and walk none more than twice.",
    ),
}
