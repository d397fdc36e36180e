"""The files that a site serves for embeds. None has inline script or style, which a policy may forbid."""

from collections.abc import Mapping

from maze.base.work import finish
from maze.links.keys import maze_of_link
from maze.write.html import bundle
from maze.write.html.player import player_page, player_script, python_script
from maze.write.html.snippet import daily_snippet, snippet_of

EXAMPLE_MAZE = "#v=1&kind=wall&algorithm=dfs&rows=12&cols=16&seed=example"


def embed_files(engine: Mapping[str, object]) -> dict[str, str]:
    """`engine` is what static/engine/engine.js fetches."""
    example = bundle.filled(
        bundle.source("embed/example.html"),
        element=daily_snippet(".", {"as": "element"}),
        iframe=finish(
            snippet_of(finish(maze_of_link(EXAMPLE_MAZE)), ".", {"new_maze": True, "paper": "none"})
        ),
    )
    copied = "perfect-maze.d.ts", "embed-python.html", "example.css", "example.js"
    return {
        "perfect-maze.js": player_script(),
        "embed-python.js": python_script(engine),
        **{name: bundle.source(f"embed/{name}") for name in copied},
        "embed.html": player_page('<script src="perfect-maze.js" data-page></script>'),
        "example.html": example,
    }
