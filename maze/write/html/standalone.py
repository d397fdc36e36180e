"""One playable HTML file that works offline, from disk."""

from collections.abc import Mapping

from maze.base.work import Work
from maze.links.payload import fragment_of
from maze.model.maze import Maze
from maze.write.html.player import player_page


def standalone_of(maze: Maze, options: Mapping[str, object]) -> Work[str]:
    fragment = yield from fragment_of(maze, {**options, "new_maze": False})
    return player_page({"fragment": fragment}, maze.cells_link)
