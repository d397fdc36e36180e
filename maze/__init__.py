"""Carve, solve and check mazes. The names here are the whole public API.

>>> import maze
>>> m = maze.generate(rows=8, cols=8, seed="xmas")
>>> maze.check(m).perfect
True
"""

from maze.api import check, daily, from_array, from_link, generate, load, save, score, solve
from maze.base.errors import MazeError
from maze.measure.report import Report
from maze.measure.scoring import Score
from maze.model.maze import Maze
from maze.solvers.solution import Solution

__version__ = "3.0.0"
__all__ = [
    "Maze",
    "MazeError",
    "Report",
    "Score",
    "Solution",
    "check",
    "daily",
    "from_array",
    "from_link",
    "generate",
    "load",
    "save",
    "score",
    "solve",
]
