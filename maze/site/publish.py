"""Write the site into a folder or a zip, replacing only what an earlier build wrote."""

import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from maze.base.errors import MazeError, quoted
from maze.base.files import reporting_failure, writing
from maze.site.folders import Files, write_folder, zipped
from maze.site.record import RECORD, Record, record_in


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
