"""One maze as the bytes of a file. Each of these reads back as the same maze."""

from maze.base import values
from maze.draw.style import Style
from maze.model.maze import Maze
from maze.model.scene import scene_of
from maze.solvers.solution import Solution
from maze.write.npz import arrays_of, npz_of
from maze.write.png import png_of
from maze.write.records import json_of, record_of
from maze.write.svg import svg_of
from maze.write.text import csv_of, text_of_maze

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
