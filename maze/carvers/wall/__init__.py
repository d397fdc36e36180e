"""Wall carvers. Each joins every room to the others in exactly one way."""

from maze.carvers.carver import Carver
from maze.carvers.wall.depth_first import depth_first

WALL_CARVERS = {
    "dfs": Carver(
        depth_first,
        title="Backtracker",
        character="Long, winding corridors with few forks.",
        rule="Walk at random into an unvisited room; when there is none, back up.",
        grows=True,
    ),
}
