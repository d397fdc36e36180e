"""Where downloads and compiled files are kept. It is safe to delete."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from maze.base.errors import MazeError


@contextmanager
def cache_folder() -> Iterator[Path]:
    """The folder, which is named as the cause if a file fails inside the block."""
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    folder = Path(base).absolute() / "perfect-maze"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield folder
    except OSError as error:
        raise MazeError(
            f"The cache folder {str(folder)!r} cannot be used ({(error.strerror or 'it failed').lower()}): "
            "set XDG_CACHE_HOME to a folder that you can write to."
        ) from None
