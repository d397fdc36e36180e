"""What every writer is given."""

from collections.abc import Mapping
from dataclasses import dataclass

from maze.base import values
from maze.base.errors import Message
from maze.base.work import Work, span
from maze.draw.style import given_in
from maze.measure.report import Report, report_of
from maze.model.maze import Maze
from maze.model.scene import Scene, scene_of
from maze.solvers.solution import Solution, solution_of


@dataclass(frozen=True)
class Export:
    """Writers check the options. `solution` is a switch, or a Solution that was found already."""

    maze: Maze
    options: Mapping[str, object]
    file_name: str = "maze"

    def solution(self, *, always: bool = False) -> Work[Solution | None]:
        wanted = given_in(self.options).get("solution", False)
        if isinstance(wanted, Solution):
            return wanted
        if values.switch("solution", wanted) or always:
            return (yield from span(solution_of(self.maze), 0, 0))
        return None

    def notes(self) -> Work[list[str]]:
        """Whatever a recipe carves has a solution, but a maze from a file or a link may lack it."""
        solution = None if self.maze.recipe else (yield from self.solution())
        return (
            [Message("export-lacks-solution", reason=solution.reason)] if solution and solution.reason else []
        )

    def scene(self) -> Work[Scene]:
        solution = yield from self.solution()
        return scene_of(self.maze, solution.route if solution else None)

    def measured(self) -> Work[tuple[Solution | None, Report]]:
        """The solution and the figures, which the formats for data always hold."""
        solution = yield from self.solution(always=True)
        shortest = solution if solution and solution.solver == "bfs" else None
        return solution, (yield from span(report_of(self.maze, shortest), 0, 0))
