"""The player as one HTML document with its script and styles inside."""

from collections.abc import Mapping
from html import escape

from maze.model.recipe import KEYWORD
from maze.write.html import bundle

PLAYER_SOURCES = ("embed/", "viewer/", "play/", "engine/", "styles/", "dom.js")


def player_page(site: Mapping[str, object], cells_link: str = "") -> str:
    """`site` is what static/embed/main.js reads. With `cells_link`, the document reads back as that maze."""
    return bundle.filled(
        bundle.source("embed/player.html"),
        maze=f'<meta name="{KEYWORD}" content="{escape(cells_link)}">' if cells_link else "",
        site=bundle.inline_json(site),
        styles=f"<style>\n{bundle.styles('colours', 'base', 'stage', 'player', '../play/player')}</style>",
        script=f"<script>\n{bundle.script('embed/main.js')}</script>",
    )
