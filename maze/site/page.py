"""The site's pages: the full page with its scripts, styles and pictures, and the manual."""

import re
from collections.abc import Mapping
from dataclasses import replace
from html import escape
from pathlib import Path

import numpy as np
from markdown_it import MarkdownIt

from maze.base.work import finish
from maze.draw.drawing import drawing_of
from maze.draw.primitives import Drawing
from maze.draw.style import style_of
from maze.links.keys import maze_of_link
from maze.model.cells import OPEN
from maze.model.recipe import recipe_of
from maze.model.scene import Scene, scene_of
from maze.model.series import WEEK
from maze.site.folders import Files, read_folder, under
from maze.solvers.solution import solution_of
from maze.web.making import show
from maze.web.menus import menus
from maze.write.html import bundle
from maze.write.html.bundle import joined_apart
from maze.write.png import png_of
from maze.write.svg import svg_element, svg_of

FIRST_MAZE = "#algorithm=optimal&seed=2"  # on the bare page, and in place of a link that gives none
SHARED_STYLES = "colours", "base", "fields", "stage", "panel", "dialog", "layout"
KINDS = {"block": "rows=5&cols=5&seed=4", "wall": "kind=wall&rows=4&cols=4&seed=icon"}
GRIDS = {"square": "rows=3&cols=3", "hex": "rows=2&cols=2", "triangle": "rows=2&cols=3", "polar": "rows=2"}
ABOUT = "algorithm=optimal&rows=9&cols=19&seed=3"
PREVIEW = "algorithm=optimal&rows=19&cols=38&seed=1"  # with its margin, 1200 by 630, as chats expect
_MARKDOWN = MarkdownIt("commonmark").enable("table")


def page_assets() -> Files:
    own_styles = [
        path for part in ("play", "page", "daily") for path in sorted((bundle.STATIC / part).rglob("*.css"))
    ]
    script, later = joined_apart("page/main.js", bundle.source)
    texts = {"page.js": script, **later, "mark.svg": bundle.source("page/mark.svg")}
    return {
        **{name: text.encode() for name, text in texts.items()},
        "page.css": bundle.styles(*SHARED_STYLES).encode() + b"".join(map(Path.read_bytes, own_styles)),
        **_pictures(),
    }


def contents() -> dict[str, Mapping[str, object]]:
    """What Python has to tell the page before it runs there."""
    return {"menus": menus(), "sample": finish(show(FIRST_MAZE))}


def index_page(site: Mapping[str, object], **slots: str) -> str:
    template = (bundle.ROOT / "index.html").read_text(encoding="utf-8")
    return bundle.filled(template, site=bundle.inline_json(site), **slots)


def _pictures() -> Files:
    """Each is a maze, made by the code that makes any other."""
    return {
        **{f"kind-{kind}.svg": _icon(scene_of(finish(maze_of_link(link)))) for kind, link in KINDS.items()},
        **{f"shape-{shape}.svg": _icon(_closed_rooms(shape)) for shape in GRIDS},
        **{f"day-{name}.svg": _miniature(settings) for name, settings in WEEK.items()},
        "about.svg": svg_of(_solved(ABOUT), style_of({"blocks": "squares"})).encode(),
        "preview.png": png_of(_solved(PREVIEW), style_of({"size": 1200})),
    }


def _miniature(settings: Mapping[str, object]) -> bytes:
    """A weekday's kind of puzzle, for the daily's cover."""
    side = 7 if settings.get("kind") == "block" else 5
    few = {name: most for name, most in (("gems", 3), ("locks", 1)) if name in settings}
    small = {**settings, **few, "rows": side, "cols": side} if settings else {"hidden": "heart", "rows": 13}
    link = recipe_of(small | {"seed": 1}).link
    scene = scene_of(finish(maze_of_link(link))) if settings else _solved(link)
    return finish(svg_element(finish(drawing_of(scene, style_of({"line_width": 1.5}), scale=24)))).encode()


def _solved(link: str) -> Scene:
    maze = finish(maze_of_link(link))
    return scene_of(maze, finish(solution_of(maze)).route)


def _closed_rooms(shape: str) -> Scene:
    """In a picture this small, whole cells show their shape where a maze would be a scribble."""
    maze = finish(maze_of_link(f"kind=wall&shape={shape}&{GRIDS[shape]}&seed=icon"))
    return replace(scene_of(replace(maze, codes=maze.codes & np.uint8(OPEN))), gaps=())


def _icon(scene: Scene) -> bytes:
    maze, style = scene.maze, style_of({"paper": "none", "blocks": "squares"})
    style = replace(style, line_width=max(maze.grid.tiling.extent) / 2.5)  # as bold in each
    whole = finish(drawing_of(scene, style, scale=16))
    walls = tuple(layer for layer in whole.layers if layer.name in ("walls", "blocks"))
    (width, height), margin = maze.grid.tiling.extent, 0.15
    width, height = width + 2 * margin, height + 2 * margin
    bare = Drawing(width, height, whole.scale, whole.paper, walls, (), left=-margin, top=-margin)
    return finish(svg_element(bare)).encode()


def manual_files() -> Files:
    """A page for each of docs/ and for the changelog, with the README as their index."""
    docs = {name: data for name, data in read_folder(bundle.ROOT / "docs").items() if ".py" not in name}
    docs["index.md"] = (bundle.ROOT / "README.md").read_bytes().replace(b"](docs/", b"](")
    docs["CHANGELOG.md"] = (bundle.ROOT / "CHANGELOG.md").read_bytes().replace(b"](docs/", b"](")
    pages = {f"{name[:-3]}.html": _page(data.decode()) for name, data in docs.items() if name.endswith(".md")}
    pictures = {name: data for name, data in docs.items() if name.endswith((".png", ".svg"))}
    return under("manual", pages | pictures | {"manual.css": bundle.styles("colours", "manual").encode()})


def _page(markdown: str) -> bytes:
    tokens = _MARKDOWN.parse(markdown)
    headings = [
        (token, tokens[at + 1].content) for at, token in enumerate(tokens) if token.type == "heading_open"
    ]
    for token, text in headings:
        token.attrSet("id", re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))  # as GitHub names them
    body = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    body = re.sub(r'(href="[\w-]+)\.md\b', r"\1.html", body.replace('href="../README.md', 'href="index.md'))
    body = re.sub(r'<a href="(?:\.\./|LICENSE)[^"]*">(.*?)</a>', r"\1", body)  # the source is not on the site
    body = body.replace('href="http://127.0.0.1:8000/#', 'href="../index.html#')  # the site's own page
    return bundle.filled(bundle.source("manual.html"), title=escape(headings[0][1]), body=body).encode()
