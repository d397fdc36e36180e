"""The iframe that people paste into their own pages."""

import re
from collections.abc import Mapping
from html import escape

from maze.base.errors import MazeError, quoted
from maze.base.work import Work
from maze.links.payload import MAX_CARRIED_CELLS, fragment_of
from maze.model.maze import Maze

MAX_ADDRESS = 1_000_000  # characters; browsers refuse addresses not much longer
# In pixels: the frame's width and the height of its controls, at most and on a phone.
WIDEST, NARROWEST = (640, 72), (340, 100)


def snippet_of(maze: Maze, base: str, options: Mapping[str, object]) -> Work[str]:
    """`base` is the address of the site, with or without `index.html`."""
    site = _folder(base)
    carried = maze.grid.size <= MAX_CARRIED_CELLS or not maze.recipe
    fragment = yield from fragment_of(maze, options, carried=carried)
    if len(fragment) > MAX_ADDRESS:
        raise MazeError("This maze is too large for a snippet: save it as a playable HTML file instead.")
    width, height = maze.grid.tiling.extent
    proportion = min(1.4, max(0.5, (height + 2) / (width + 2)))
    tall, least = (round(across * proportion) + controls for across, controls in (WIDEST, NARROWEST))
    size = f"{maze.rows} rings" if maze.shape == "polar" else f"{maze.rows} by {maze.cols}"
    style = (
        f"width:100%;max-width:{WIDEST[0]}px;aspect-ratio:{WIDEST[0]}/{tall};min-height:{least}px;border:0"
    )
    source = escape(f"{site}embed.html{fragment}")
    return f'<iframe src="{source}" title="A maze to play, {size}" loading="lazy" style="{style}"></iframe>'


def _folder(base: str) -> str:
    address = re.split(r"[#?]", base.strip())[0]
    if not re.fullmatch(r"(https?://[^\s/]+|[./])\S*", address, re.IGNORECASE):
        raise MazeError(
            f"The base must be the site's address, such as https://example.org/maze/, not {quoted(base)}."
        )
    return re.sub(r"/(index|embed)\.html$", "", address).rstrip("/") + "/"
