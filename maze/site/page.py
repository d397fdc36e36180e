"""The full page: its document, its scripts, its styles and its pictures."""

from collections.abc import Mapping
from pathlib import Path

from maze.base.work import finish
from maze.site.folders import Files
from maze.site.pictures import pictures
from maze.web.making import show
from maze.web.menus import menus
from maze.write.html import bundle
from maze.write.html.bundle import joined_apart

SAMPLE_MAZE = "#algorithm=dense&rows=15&cols=15&seed=sample"  # in place of a link that gives none
SHARED_STYLES = "colours", "base", "fields", "stage", "panel", "dialog", "layout"


def page_assets() -> Files:
    own_styles = [path for part in ("play", "page") for path in sorted((bundle.STATIC / part).rglob("*.css"))]
    script, later = joined_apart("page/main.js", bundle.source)
    texts = {"page.js": script, **later, "mark.svg": bundle.source("page/mark.svg")}
    return {
        **{name: text.encode() for name, text in texts.items()},
        "page.css": bundle.styles(*SHARED_STYLES).encode() + b"".join(map(Path.read_bytes, own_styles)),
        **pictures(),
    }


def index_page(engine: Mapping[str, object], **slots: str) -> str:
    site = {"engine": engine, "menus": menus(), "sample": finish(show(SAMPLE_MAZE))}
    template = (bundle.ROOT / "index.html").read_text(encoding="utf-8")
    return bundle.filled(template, site=bundle.inline_json(site), **slots)
