"""What people stored with release 1 (commit 81ef25c), 2 (9113045) and 3, and the mazes that it gave.

Each release wrote its own folder. Never regenerate or edit the files there.
"""

import html
import json
import re
from pathlib import Path
from urllib.parse import parse_qsl

import maze

FOLDERS = RELEASE_1, RELEASE_2, RELEASE_3 = [Path(__file__).parent / f"release{n}" for n in (1, 2, 3)]
BASE = "https://example.org/maze/"  # the site that the snippets name


def _fingerprints(name, folders=FOLDERS):
    tables = ((folder / name).read_text(encoding="utf-8") for folder in folders)
    return dict(line.split("\t") for table in tables for line in table.splitlines())


def _record(path):
    return json.loads(path.read_bytes())


LINKS, SNIPPETS = _fingerprints("links.tsv"), _fingerprints("snippets.tsv", [RELEASE_1, RELEASE_2])
REPLAYS = _fingerprints("replays.tsv", [RELEASE_2])
FILES = {
    folder / "files" / name: fingerprint
    for folder in FOLDERS
    for name, fingerprint in _fingerprints("files.tsv", [folder]).items()
}
GAMES = [_record(RELEASE_1 / "game.json"), *_record(RELEASE_2 / "games.json")]
PRINTED = [
    _record(RELEASE_1 / "worksheets.json") | {"title": "Class 4b"},
    *_record(RELEASE_2 / "printed.json"),
    *_record(RELEASE_3 / "printed.json"),
]
DATA_SET_SEEDS = {RELEASE_1: "one", RELEASE_2: "two"}
PAGE_SIZES = {"a4": "210mm 297mm", "letter": "215.9mm 279.4mm", "6x9in": "152.4mm 228.6mm"}
PAGE_SIZES["8.5x11in"] = PAGE_SIZES["letter"]


def page_of(link):
    keys = dict(parse_qsl(link))
    return keys.get("page") or keys["paper"]


def assert_prints(document, stored):
    """The HTML pages have their size, their title, and the mazes in order: to solve, then with answers."""
    links = re.findall(r'data-link="([^"]*)"', document)
    assert [maze.from_link(html.unescape(link)).fingerprint for link in links] == 2 * stored["fingerprints"]
    assert stored["title"] in document
    assert f"size: {PAGE_SIZES[page_of(stored['link'])]}" in document
