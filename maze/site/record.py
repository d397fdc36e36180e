"""A build's record of its files, at the head of offline.js. The service worker and the next build read it."""

import hashlib
import json
import re
from dataclasses import dataclass, field

from maze.site.folders import Files, digest_of
from maze.site.packs import FOLDER
from maze.write.html import bundle

RECORD = "offline.js"
_UNCHANGING = re.compile(r"(app|runtime)-[0-9a-f]{12}/")
# Kept offline only once they have been used. Some hosts refuse the ending of the last.
_OPTIONAL = re.compile(rf"/{FOLDER}/|^manual/|\.ts$")
# Release 1 recorded no marks. These are those of its files, which differ between builds only by _INCIDENTAL.
_RELEASE_1 = {
    "NOTICES.txt": "0f8a8e619418",
    "embed.html": "fde5e4edd6a4",
    "example.html": "5f742c383233",
    "index.html": "9b9b48f4a84e",
    "manifest.webmanifest": "82483a1b9ecd",
}
_INCIDENTAL = re.compile(rb'\r|(app|runtime)-[0-9a-f]{12}|"bytes":\d+|&amp;maze=[\w-]+')


@dataclass(frozen=True)
class Record:
    names: frozenset[str] = frozenset()
    marks: dict[str, str] = field(default_factory=dict)

    def wrote(self, name: str, data: bytes) -> bool:
        """Whether a file is still as a build left it."""
        if name == RECORD:
            return bool(self.names)
        return bool(_UNCHANGING.match(name)) or _mark(data) in (self.marks.get(name), _RELEASE_1.get(name))


def with_record(files: Files, app: str) -> Files:
    names = sorted(files)
    marks = {name: _mark(files[name]) for name in names if not _UNCHANGING.match(name)}
    record = {
        "id": digest_of(files),
        "app": app,
        "files": names,
        "optional": [name for name in names if _OPTIONAL.search(name)],
        "tied": [name for name in marks if app.encode() in files[name]],
        "marks": marks,
    }
    return files | {
        RECORD: f"globalThis.BUILD = {bundle.inline_json(record)};\n{bundle.source(RECORD)}".encode()
    }


def record_in(script: bytes) -> Record:
    """An empty one, if the script is not a build's."""
    try:
        record = json.loads(script.splitlines()[0].removeprefix(b"globalThis.BUILD = ").removesuffix(b";"))
        names = (name for name in record["files"] if re.fullmatch(r"(\w[\w.-]*/)*\w[\w.-]*", name))
        return Record(
            frozenset(names if _UNCHANGING.match(record["app"] + "/") else ()), dict(record.get("marks", {}))
        )
    except (ValueError, LookupError, TypeError):
        return Record()


def _mark(data: bytes) -> str:
    return hashlib.sha256(_INCIDENTAL.sub(b"", data)).hexdigest()[:12]
