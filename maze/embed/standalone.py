"""One playable HTML file that works offline, from disk."""

from collections.abc import Mapping

from maze import frontend
from maze.embed.payload import fragment_of
from maze.embed.player import player_page
from maze.model import Maze
from maze.work import Work


def standalone_of(maze: Maze, options: Mapping[str, object]) -> Work[str]:
    fragment = yield from fragment_of(maze, {**options, "new_maze": False})
    return player_page({**frontend.geometry(), "fragment": fragment}, maze.cells_link)
