"""The full page: its document, its script and its styles."""

from collections.abc import Mapping

from maze.base.work import finish
from maze.web.making import show
from maze.web.menus import menus
from maze.write.html import bundle

FIRST_MAZE = "#v=1&kind=block&algorithm=dense&rows=30&cols=30&seed=welcome"


def page_assets() -> dict[str, bytes]:
    own_styles = [path for part in ("play", "page") for path in sorted((bundle.STATIC / part).rglob("*.css"))]
    styles = bundle.styles("colours", "base", "stage", "page", "panel", "share").encode()
    return {
        "page.js": bundle.script("page/main.js").encode(),
        "page.css": styles + b"".join(path.read_bytes() for path in own_styles),
    }


def index_page(engine: Mapping[str, object], **slots: str) -> str:
    site = {"engine": engine, "menus": menus(), "first": finish(show(FIRST_MAZE))}
    template = (bundle.ROOT / "index.html").read_text(encoding="utf-8")
    return bundle.filled(template, site=bundle.inline_json(site), **slots)
