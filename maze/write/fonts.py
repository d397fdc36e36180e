"""The fonts that a writer is given. HarfBuzz is a large download for the page, so it is imported late."""

import os
from typing import TYPE_CHECKING

from maze.base.errors import MazeError
from maze.draw.lettering.stamps import Device

if TYPE_CHECKING:
    from maze.draw.lettering.lines import Lettering


def lettering_of(font: object = None) -> "Lettering":
    """The built-in font, and behind it the option `font`: a file's name, a list of them, or a Device."""
    from maze.draw.lettering.lines import Font, Lettering, built_in
    from maze.read.files import reading

    built_in(False)  # the page fetches it now, rather than after the work
    if isinstance(font, Device):
        return Lettering(device=font)
    fonts = []
    for path in font if isinstance(font, list | tuple) else [font] if font else []:
        if not isinstance(path, str | os.PathLike):
            raise MazeError("font-not-file", path=path)
        with reading(path) as file:
            loaded = Font(file.read(os.fstat(file.fileno()).st_size))
        if not (loaded.has_outlines or loaded.is_colored):
            raise MazeError("font-unusable", path=path)
        fonts.append(loaded)
    return Lettering(fonts)
