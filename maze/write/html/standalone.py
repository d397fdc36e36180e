"""One playable HTML file that works offline, from disk."""

from collections.abc import Mapping
from html import escape

from maze.base.work import Work
from maze.model.maze import Maze
from maze.model.recipe import KEYWORD, link_of
from maze.write.html.embed_keys import keys_for
from maze.write.html.player import player_page, player_script


def standalone_of(maze: Maze, options: Mapping[str, object]) -> Work[str]:
    keys = yield from keys_for(maze, {**options, "new_maze": False})
    return player_page(
        f'<script data-page="{escape(link_of(keys))}">\n{player_script()}</script>',
        f'<meta name="{KEYWORD}" content="{escape(maze.cells_link)}">',  # by which the file reads back
    )
