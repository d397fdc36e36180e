"""Write a file so that it appears whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from maze.base.errors import MazeError, quoted


@contextmanager
def writing(name: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """The file that a user named. Open it before the work begins, so that a bad name is refused at once."""
    name, path = os.fspath(name), Path(name)
    with reporting_failure(quoted(name)):
        if name.endswith(("/", os.sep)):  # which Path drops
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if "\0" in name:
            raise OSError(errno.EINVAL, "its name holds a null character")
        is_stream = path.exists() and not path.is_file()  # a pipe or a device cannot be replaced
        with path.open("wb") if is_stream else replacing(Path(os.path.realpath(path))) as file:
            yield file


@contextmanager
def reporting_failure(target: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # no failure: the reader has all it wants
        raise
    except OSError as error:
        why = (error.strerror or "it failed").lower()
        raise MazeError("file-unwritable", target=target, why=why) from None


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A draft in the same folder, which takes the file's place unless the block raises."""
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
