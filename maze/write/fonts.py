"""The fonts that a writer is given. HarfBuzz is a large download for the page, so it is imported late."""

import os
from typing import TYPE_CHECKING

from maze.base.errors import MazeError, quoted

if TYPE_CHECKING:
    from maze.draw.lettering.lines import Lettering


def lettering_of(paths: object = None) -> "Lettering":
    """The built-in font, and behind it those of the option `font`: a file's name, or a list of them."""
    from maze.draw.lettering.fonts import Font, built_in
    from maze.draw.lettering.lines import Lettering
    from maze.read.files import reading

    built_in(False)  # the page fetches it now, rather than after the work
    fonts = []
    for path in paths if isinstance(paths, list | tuple) else [paths] if paths else []:
        if not isinstance(path, str | os.PathLike):
            raise MazeError(f"The font must be a file's name, not {quoted(path)}.")
        with reading(path) as file:
            font = Font(file.read(os.fstat(file.fileno()).st_size))
        if not (font.has_outlines or font.is_colored):
            raise MazeError(f"{quoted(path)} is not a font that can be used: give a .ttf, .otf or .ttc file.")
        fonts.append(font)
    return Lettering(fonts)
