"""The docs as web pages, so that About has something to link to on any host."""

import re
from html import escape

from markdown_it import MarkdownIt

from maze.site.folders import Files, read_folder, under
from maze.write.html import bundle

_MARKDOWN = MarkdownIt("commonmark").enable("table")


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
    return bundle.filled(bundle.source("manual.html"), title=escape(headings[0][1]), body=body).encode()
