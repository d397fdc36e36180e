"""Block carvers. Each leaves a tree that holds both endpoints, with no block that could still go."""

from functools import partial

from maze.carvers.block.densest import densest
from maze.carvers.block.growth import depth_first, frontier, route_first
from maze.carvers.block.lattice import lattice
from maze.carvers.block.optimal import optimal
from maze.carvers.block.retry import retry
from maze.carvers.block.swaps import dense
from maze.carvers.carver import Carver

BLOCK_CARVERS = {
    "dfs": Carver(
        depth_first,
        title="Depth first",
        character="Long, winding corridors with few forks.",
        rule="Tunnel into a block with one open neighbour, back up when stuck, and keep the lifeline free.",
    ),
    "frontier": Carver(
        frontier,
        title="Frontier",
        character="Many short dead ends around a fairly direct route.",
        rule="Open any block on the frontier that has one open neighbour, and keep the lifeline free.",
    ),
    "walk": Carver(
        route_first,
        title="Route first",
        character="A wandering route with short branches.",
        rule="Wander to the goal, cut the short cuts, open that route, then grow the rest from it.",
    ),
    "dense": Carver(
        dense,
        title="Dense",
        character="Few blocks, and still a long, winding puzzle.",
        rule="Tunnel depth first, then swap blocks with open cells to free more, keeping the solution long.",
    ),
    "optimal": Carver(
        optimal,
        title="Optimal",
        character="The fewest blocks, or very nearly, and at most sizes a long solution.",
        rule="Lay zigzags that waste nothing and carve their switches; count a narrow grid, search others.",
    ),
    "densest": Carver(
        densest,
        title="Densest",
        character="Nearly the fewest blocks, often with a plain solution. Optimal does better.",
        rule="Swap blocks with open cells to free more; on a large grid, lay a trellis and cut the loops.",
        listed=False,
    ),
    "lattice": Carver(
        lattice,
        title="Lattice",
        character="Open and even, and made in a moment at any size.",
        rule="Join a lattice of rooms by a tree, close the rooms it can spare, and open what that frees.",
    ),
    "dfs-retry": Carver(
        partial(retry, depth_first),
        title="Depth first, retried",
        character="The classic way: winding, and grown again until the goal is open.",
        rule="Tunnel and back up with no lifeline; if the goal stays a block, start again.",
    ),
    "frontier-retry": Carver(
        partial(retry, frontier),
        title="Frontier, retried",
        character="The classic way: bushy, and grown again until the goal is open.",
        rule="Spread from the start with no lifeline; if the goal stays a block, start again.",
    ),
}
