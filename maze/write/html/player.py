"""The player's one script, which defines `<perfect-maze>`, and the files that hold it."""

import json
import re
from collections.abc import Mapping
from html import escape

from maze.base.languages import catalogue, language_of
from maze.base.work import Work, finish
from maze.links.keys import maze_of_link
from maze.model.maze import Maze
from maze.model.recipe import KEYWORD, link_of
from maze.write.html import bundle
from maze.write.html.snippet import WORDS, daily_snippet, keys_for, snippet_of

PLAYER_SOURCES = ("embed/", "viewer/", "play/", "engine/refusal.js", "dom.js", "words.js")
_STYLES = ("embed/embed.css", "play/player.css")
LICENCE_LINE = "/*! Copyright (c) 2026 The Perfect Maze authors. SPDX-License-Identifier: MIT */\n"

EXAMPLE_MAZE = "#v=1&kind=wall&algorithm=dfs&rows=12&cols=16&seed=example"


def player_script() -> str:
    """In ASCII, since a browser reads a script in the encoding of the page that holds it."""
    styles = "".join(map(bundle.source, _STYLES))
    styles = " ".join(re.sub(r"(?s)/\*.*?\*/", "", styles).split())
    script = LICENCE_LINE + bundle.script("embed/main.js", {"STYLES": styles})
    return re.sub(r"[^\0-\x7f]+", lambda found: json.dumps(found[0])[1:-1], script)


def player_page(script: str, head: str = "") -> str:
    return bundle.filled(bundle.source("embed/player.html"), head=head, script=script)


def standalone_of(maze: Maze, options: Mapping[str, object]) -> Work[str]:
    """One playable HTML file that works offline, from disk."""
    keys = yield from keys_for(maze, dict(sorted(options.items())) | {"new_maze": False})
    if (language := language_of(keys.get("lang"), "en")) != "en":  # it has no site to fetch the words from
        keys = {f"word_{name}": catalogue(language)[f"play-{name}"] for name in WORDS} | keys
    return player_page(
        f'<script data-page="{escape(link_of(keys))}">\n{player_script()}</script>',
        f'<meta name="{KEYWORD}" content="{escape(maze.cells_link)}">',  # by which the file reads back
    )


def embed_files(engine: Mapping[str, object]) -> dict[str, str]:
    """What a site serves for embeds, with no inline script or style, which a policy may forbid.

    `engine` is what static/engine/engine.js fetches.
    """
    element = daily_snippet(".", {"as": "element"})
    options = {"new_maze": True, "paper": "none", "ink": "#5b3a1e"}
    iframe = finish(snippet_of(finish(maze_of_link(EXAMPLE_MAZE)), ".", options))
    copied = "perfect-maze.d.ts", "embed-python.html", "example.css", "example.js"
    return {
        "perfect-maze.js": player_script(),
        "embed-python.js": bundle.script("embed/python-frame.js", {"ENGINE": engine}),
        **{name: bundle.source(f"embed/{name}") for name in copied},
        "embed.html": player_page('<script src="perfect-maze.js" data-page></script>'),
        "example.html": bundle.filled(bundle.source("embed/example.html"), element=element, iframe=iframe),
    }
