"""Block carvers. Each leaves a tree that holds both endpoints, with no block that could still go."""

from functools import partial

from maze.carvers.block.densest import densest
from maze.carvers.block.growth import depth_first, frontier, retry, route_first
from maze.carvers.block.lattice import lattice
from maze.carvers.block.optimal import optimal
from maze.carvers.block.swaps import dense
from maze.carvers.carver import Carver
from maze.carvers.tricky import BLOCKS, tricky

BLOCK_CARVERS = {
    "dfs": Carver(depth_first, "block-dfs"),
    "tricky": Carver(partial(tricky, BLOCKS), "block-tricky", plans_route=True),
    "frontier": Carver(frontier, "block-frontier"),
    "walk": Carver(route_first, "block-walk"),
    "dense": Carver(dense, "block-dense"),
    "optimal": Carver(optimal, "block-optimal"),
    "densest": Carver(densest, "block-densest", listed=False),
    "lattice": Carver(lattice, "block-lattice"),
    "dfs-retry": Carver(partial(retry, depth_first), "block-dfs-retry"),
    "frontier-retry": Carver(partial(retry, frontier), "block-frontier-retry"),
}
