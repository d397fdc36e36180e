"""The fonts that a writer is given. HarfBuzz is a large download for the page, so it is imported late."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from maze.base.errors import MazeError, Message
from maze.base.languages import printed
from maze.draw.lettering.stamps import Device

if TYPE_CHECKING:
    from maze.draw.lettering.lines import Font, Lettering


def lettering_of(font: object = None, lang: str = "en") -> "Lettering":
    """The built-in font, and behind it the option `font`: a file's name, a list of them, or a Device."""
    from maze.draw.lettering.lines import Font, Lettering, built_in
    from maze.read.files import reading

    built_in(False)  # the page fetches it now, rather than after the work
    if isinstance(font, Lettering):
        return font
    if isinstance(font, Device):
        return Lettering((), font if lang == "en" else replace(font, lang=lang), lang)
    fonts = []
    for path in font if isinstance(font, list | tuple) else [font] if font else []:
        if not isinstance(path, str | os.PathLike):
            raise MazeError("font-not-file", path=path)
        with reading(path) as file:
            loaded = Font(file.read(os.fstat(file.fileno()).st_size))
        if not (loaded.has_outlines or loaded.is_colored):
            raise MazeError("font-unusable", path=path)
        fonts.append(loaded)
    is_covered = built_in(False).has(printed(Message("paper-title"), lang)[0])
    return Lettering(fonts, None, lang, () if is_covered else _installed(lang))


@cache
def _installed(lang: str) -> list["Font"]:
    """Fontconfig's choice for a language, regular and bold, on a system that has it."""
    import subprocess

    from maze.draw.lettering.lines import Font

    pattern = f"sans-serif:lang={'zh-cn' if lang == 'zh' else lang}"
    asks = (["fc-match", "-f", "%{index} %{file}", pattern + weight] for weight in ("", ":bold"))
    try:
        found = [subprocess.check_output(ask).partition(b" ") for ask in asks]
        return [Font(Path(os.fsdecode(path)).read_bytes(), int(index)) for index, _, path in found]
    except (OSError, subprocess.CalledProcessError):
        return []
