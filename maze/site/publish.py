"""Write the site into a folder or a zip, with a record of its files. Only those are ever replaced."""

import hashlib
import json
import re
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from maze.base.errors import MazeError, quoted
from maze.base.files import reporting_failure, writing
from maze.site.folders import Files, digest_of, write_folder, zipped
from maze.site.packs import FOLDER
from maze.write.html import bundle

RECORD = "offline.js"  # the service worker, which needs the record too
_UNCHANGING = re.compile(r"(app|runtime)-[0-9a-f]{12}/")
# Kept offline only once they have been used. Some hosts refuse the ending of the last.
_OPTIONAL = re.compile(rf"/{FOLDER}/|^manual/|^words/|\.ts$")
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


def publish(target: Path, make: Callable[[], Files]) -> None:
    with reporting_failure(f"the site to {quoted(target)}"):
        if target.suffix.lower() == ".zip" and not target.is_dir():
            _as_zip(target, make)
        else:
            _as_folder(target, make())


def _as_zip(path: Path, make: Callable[[], Files]) -> None:
    if path.is_file() and path.stat().st_size and not _is_a_build(path):
        raise MazeError(f"{quoted(path)} is not a zip that maze build wrote: choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with writing(path) as file:
        file.write(zipped(make(), zipfile.ZIP_DEFLATED))


def _is_a_build(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            earlier = record_in(archive.read(RECORD))
            return all(earlier.wrote(name, archive.read(name)) for name in archive.namelist())
    except (zipfile.BadZipFile, KeyError):
        return False


def _as_folder(folder: Path, files: Files) -> None:
    earlier = record_in((folder / RECORD).read_bytes()) if (folder / RECORD).is_file() else Record()
    present = {name: folder / name for name in sorted({*files, *earlier.names}) if (folder / name).exists()}
    ours = {name for name, path in present.items() if _is_ours(name, path, earlier, files)}
    if foreign := [name for name in present if name in files and name not in ours]:
        them = "it" if len(foreign) == 1 else "them"
        raise MazeError(
            f"{quoted(folder)} has {', '.join(foreign)} of its own, or changed since the last build: "
            f"move {them} away, or choose another folder."
        )
    write_folder(folder, files)
    for name in ours - files.keys():
        present[name].unlink()
        with suppress(OSError):  # it holds more
            for parent in PurePosixPath(name).parents[:-1]:
                (folder / parent).rmdir()


def _is_ours(name: str, path: Path, earlier: Record, files: Files) -> bool:
    return path.is_file() and ((data := path.read_bytes()) == files.get(name) or earlier.wrote(name, data))
