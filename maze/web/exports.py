"""The page's downloads, from the same writers that the command uses."""

from collections.abc import Mapping

from maze.base import values
from maze.base.errors import MazeError
from maze.base.work import Work
from maze.model.maze import Maze
from maze.write.export import Export
from maze.write.print.sheets import sheet_style_of, sheets_of
from maze.write.registry import FORMATS


def exported(maze: Maze, format: str, options: Mapping[str, object]) -> Work[tuple[str, bytes]]:
    """A file's name and its content."""
    stem = f"maze-{maze.fingerprint[:8]}"
    if format == "sheets":
        if not maze.recipe:
            raise MazeError("Worksheets are carved from settings, and this maze was opened or edited.")
        style = sheet_style_of(options)
        return f"{stem}-sheets.html", (yield from sheets_of(maze.recipe, options, style)).encode()
    chosen = FORMATS[values.choice("the format", format, FORMATS)]
    name = stem + chosen.endings[0]
    data = yield from chosen.write(Export(maze, options, name))
    return name.replace(".zip", "-tiled.zip"), data
