"""One maze as the bytes of a file. Each of these reads back as the same maze."""

from maze import values
from maze.draw.png import png_of
from maze.draw.style import Style
from maze.draw.svg import svg_of
from maze.formats.archives import arrays_of, npz_of
from maze.formats.records import json_of, record_of
from maze.formats.text import csv_of, text_of_maze
from maze.model import Maze
from maze.scene import scene_of
from maze.solvers.solution import Solution

FORMATS = ("text", "json", "jsonl", "csv", "npz", "svg", "png")


def write(maze: Maze, format: str, *, solution: Solution | None = None, style: Style | None = None) -> bytes:
    route = solution.route if solution else None
    match values.choice("the format", format, FORMATS):
        case "text":
            return text_of_maze(maze, route)
        case "csv":
            return csv_of(maze, route)
        case "json":
            return json_of(record_of(maze, solution))
        case "jsonl":
            return json_of(record_of(maze, solution), one_line=True)
        case "npz":
            return npz_of([arrays_of(maze, solution)])
        case "svg":
            return svg_of(scene_of(maze, route), style or Style()).encode()
        case _:
            return png_of(scene_of(maze, route), style or Style())
