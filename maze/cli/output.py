"""Where results go: standard output, or a file that appears whole or not at all."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from maze.base.errors import MazeError, quoted


def is_file(name: str | None) -> bool:
    return name not in (None, "-", "/dev/stdout")  # replacing the last would wipe a file behind >>


@contextmanager
def opened(name: str | None) -> Iterator[IO[bytes]]:
    """Open it before the work begins, so that a bad name is refused at once."""
    try:
        if name is None or not is_file(name):
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif name.endswith(("/", os.sep)):  # which Path would drop
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        elif (path := Path(name)).exists() and not path.is_file():  # a pipe or a device cannot be replaced
            with path.open("wb") as file:
                yield file
        else:
            with _replacing(Path(os.path.realpath(path))) as file:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        target = quoted(name) if is_file(name) else "the output"
        raise MazeError(f"Cannot write {target}: {(error.strerror or 'it failed').lower()}.") from None


def put(name: str | None, data: bytes) -> None:
    with opened(name) as file:
        file.write(data)


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    if path.exists():
        path.open("ab").close()  # a rename would not notice that the file is read-only
    draft = path.with_name(f".maze-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
