"""The page's downloads, from the same writers that the command uses."""

from collections.abc import Mapping

from maze.base import values
from maze.base.errors import MazeError
from maze.base.work import Work
from maze.draw.style import style_of
from maze.model.maze import Maze
from maze.model.scene import scene_of
from maze.solvers.solution import solution_of
from maze.write.html.standalone import standalone_of
from maze.write.png import png_work
from maze.write.print.sheets import sheet_style_of, sheets_of
from maze.write.registry import write
from maze.write.tiled.map_file import tiled_zip


def exported(maze: Maze, format: str, options: Mapping[str, object]) -> Work[tuple[str, bytes]]:
    """A file's name and its content."""
    name = f"maze-{maze.fingerprint[:8]}"
    if format == "sheets":
        if not maze.recipe:
            raise MazeError("Worksheets are carved from settings, and this maze was opened or edited.")
        style = sheet_style_of(options)
        return f"{name}-sheets.html", (yield from sheets_of(maze.recipe, options, style)).encode()
    if format == "tmj":
        return f"{name}-tiled.zip", tiled_zip(maze, name, options)
    if format == "html":
        return f"{name}.html", (yield from standalone_of(maze, options)).encode()
    solved = values.switch("solution", options.get("solution", False))
    solution = (yield from solution_of(maze)) if solved else None
    if format == "png":  # the one writer slow enough to need a progress bar
        scene = scene_of(maze, solution.route if solution else None)
        return f"{name}.png", (yield from png_work(scene, style_of(options)))
    data = write(maze, format, solution=solution, style=style_of(options))
    return f"{name}.{'txt' if format == 'text' else format}", data
