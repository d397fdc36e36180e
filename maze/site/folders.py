"""Sets of files held in memory, as a path for each and its bytes."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from maze.base.files import replacing
from maze.base.work import finish
from maze.site.cache import cache_folder
from maze.write.archive import zip_of

Files = dict[str, bytes]


def digest_of(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    return digest.hexdigest()[:12]


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def read_folder(folder: Path, pattern: str = "*") -> Files:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    """Write files in order, each appearing whole or not at all."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(data)


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    return finish(zip_of(dict(sorted(files.items())), compression))


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def packed(files: Files) -> bytes:
    """A line of JSON with names and sizes, then the contents, all deflated.

    The browser inflates this natively while Python is still starting; unzipping in Python would come after.
    """
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return deflated(b"".join([index, b"\n", *(files[name] for name in names)]))


def deflated(data: bytes) -> bytes:
    """Not gzip, which some hosts recognise and tell the browser to inflate before the page can."""
    return zlib.compress(data, 9)


def remembered(label: str, key: str, make: Callable[[], Files]) -> Files:
    """Files that are slow to make, from the user's cache while their key stays the same."""
    with cache_folder() as cache:
        path = cache / f"{label}-{key}.zip"
        try:
            return unzipped(path.read_bytes())
        except (OSError, zipfile.BadZipFile):
            files = make()
        for outdated in cache.glob(f"{label}-*.zip"):
            outdated.unlink(missing_ok=True)
        with replacing(path) as file:
            file.write(zipped(files))
    return files
