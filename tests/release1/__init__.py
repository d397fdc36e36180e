"""What people stored with release 1, written by commit 81ef25c. Never regenerate or edit these files."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def _fingerprints(name):
    return dict(line.split("\t") for line in (FOLDER / name).read_text(encoding="utf-8").splitlines())


LINKS, SNIPPETS = _fingerprints("links.tsv"), _fingerprints("snippets.tsv")
FILES = {FOLDER / "files" / name: fingerprint for name, fingerprint in _fingerprints("files.tsv").items()}
GAME, WORKSHEETS = (json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ("game", "worksheets"))
BASE = "https://example.org/maze/"  # the site that the snippets name
