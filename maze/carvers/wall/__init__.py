"""Wall carvers. Each joins every room to the others in exactly one way."""

from functools import partial

from maze.carvers.carver import Carver
from maze.carvers.tricky import WALLS, tricky
from maze.carvers.wall.division import division
from maze.carvers.wall.growing import breadth_first, depth_first, growing_tree, hunt_and_kill, prim
from maze.carvers.wall.kruskal import kruskal
from maze.carvers.wall.rows import binary_tree, eller, sidewinder
from maze.carvers.wall.walks import aldous_broder, wilson

WALL_CARVERS = {
    "dfs": Carver(depth_first, "wall-dfs"),
    "tricky": Carver(partial(tricky, WALLS), "wall-tricky", plans_route=True),
    "bfs": Carver(breadth_first, "wall-bfs"),
    "prim": Carver(prim, "wall-prim"),
    "kruskal": Carver(kruskal, "wall-kruskal"),
    "wilson": Carver(wilson, "wall-wilson", max_side=2_000),
    "aldous-broder": Carver(aldous_broder, "wall-aldous-broder", max_cells=100_000, max_side=1_000),
    "hunt-and-kill": Carver(hunt_and_kill, "wall-hunt-and-kill"),
    "growing-tree": Carver(growing_tree, "wall-growing-tree", mixes=True),
    "eller": Carver(eller, "wall-eller"),
    "sidewinder": Carver(sidewinder, "wall-sidewinder"),
    "binary-tree": Carver(binary_tree, "wall-binary-tree"),
    "division": Carver(division, "wall-division"),
}
