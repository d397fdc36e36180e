"""Wall carvers. Each joins every room to the others in exactly one way."""

from maze.carvers.carver import Carver
from maze.carvers.wall.division import division
from maze.carvers.wall.growing import breadth_first, depth_first, growing_tree, hunt_and_kill, prim
from maze.carvers.wall.kruskal import kruskal
from maze.carvers.wall.rows import binary_tree, eller, sidewinder
from maze.carvers.wall.walks import aldous_broder, wilson

WALL_CARVERS = {
    "dfs": Carver(
        depth_first,
        title="Backtracker",
        character="Long, winding corridors with few forks.",
        rule="Walk at random into an unvisited room; when there is none, back up.",
    ),
    "bfs": Carver(
        breadth_first,
        title="Breadth first",
        character="Straight corridors that fan out from one room.",
        rule="Spread in waves; each room of a wave, in random order, takes its unvisited neighbours.",
    ),
    "prim": Carver(
        prim,
        title="Prim",
        character="Many short dead ends around a fairly direct route.",
        rule="Take a random room from the frontier and join it to an open neighbour.",
    ),
    "kruskal": Carver(
        kruskal,
        title="Kruskal",
        character="An even texture with many short dead ends. The quickest on huge grids.",
        rule="Take the walls in random order; remove each one between rooms that are not yet joined.",
    ),
    "wilson": Carver(
        wilson,
        title="Wilson",
        character="No bias: every possible maze is equally likely.",
        rule="Walk at random, erasing each loop, until the walk meets the maze; then carve it.",
        max_side=2_000,
    ),
    "aldous-broder": Carver(
        aldous_broder,
        title="Aldous-Broder",
        character="No bias, like Wilson, but slow to find the last rooms.",
        rule="Walk at random; carve the way into each room on the first visit.",
        max_cells=100_000,
        max_side=1_000,
    ),
    "hunt-and-kill": Carver(
        hunt_and_kill,
        title="Hunt and kill",
        character="Long corridors and very few dead ends.",
        rule="Walk at random into unvisited rooms; when stuck, hunt for the first one beside the maze.",
    ),
    "growing-tree": Carver(
        growing_tree,
        title="Growing tree",
        character="From bushy to winding, as the mix goes from random to newest.",
        rule="Grow from the newest active room or from a random one; retire a room that cannot grow.",
        mixes=True,
    ),
    "eller": Carver(
        eller,
        title="Eller",
        character="An even texture, made one row at a time.",
        rule="In each row join some rooms that are not yet joined, then lead every set down at least once.",
    ),
    "sidewinder": Carver(
        sidewinder,
        title="Sidewinder",
        character="One corridor along the top, and a way there that never turns down.",
        rule="Cut each row into runs, and join each run to the row above by one door.",
    ),
    "binary-tree": Carver(
        binary_tree,
        title="Binary tree",
        character="A strong diagonal grain, with corridors along the top and the left.",
        rule="Join each room to the one before it or to the one above, by the toss of a coin.",
    ),
    "division": Carver(
        division,
        title="Recursive division",
        character="Long straight walls, and boxes within boxes.",
        rule="Split the hall by a wall with one gap, then split each half in the same way.",
    ),
}
