"""Judge an answer by walking it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from maze.base.errors import MazeError
from maze.base.work import finish
from maze.grids import Position
from maze.grids.endpoints import endpoint_text
from maze.measure.answers import STEPS, cells_or_moves
from maze.model.maze import Maze
from maze.solvers.solution import Solution, blocked_endpoint, solution_of

WITH_MOVES = "square", "triangle"  # elsewhere, "up" names no one neighbour
Step = tuple[str, Position]  # how the answer put a move, and where that leads


@dataclass(frozen=True)
class Score:
    """The verdict on an answer."""

    valid: bool = False
    shortest: bool = False
    moves: int = 0  # the legal ones, up to the first that is not
    problem: str | None = None


def score_of(maze: Maze, answer: object) -> Score:
    try:
        steps = _steps(maze, answer.path if isinstance(answer, Solution) else answer)
    except MazeError as error:
        return Score(problem=str(error))
    here, moves = maze.start, 0
    for wording, there in steps:
        if obstacle := _obstacle(maze, here, there):
            move = f"Move {moves + 1}, from {endpoint_text(here)} {wording}"
            return Score(moves=moves, problem=f"{move}, {obstacle}.")
        here, moves = there, moves + 1
    if here != maze.goal:
        problem = f"The answer ends at {endpoint_text(here)}, and the goal is {endpoint_text(maze.goal)}."
        return Score(moves=moves, problem=problem)
    return Score(valid=True, shortest=moves == finish(solution_of(maze)).moves, moves=moves)


def _steps(maze: Maze, answer: object) -> Iterable[Step]:
    cells, moves = cells_or_moves(answer)
    if blocked := blocked_endpoint(maze):
        raise MazeError(f"The maze has no solution: {blocked}.")
    if not cells and not moves and maze.start != maze.goal:
        raise MazeError("The answer is empty.")
    if moves and maze.shape not in WITH_MOVES:
        raise MazeError(f"The answer to a {maze.shape} maze must be cells, not moves.")
    if cells and cells[0] != maze.start:
        first, start = endpoint_text(cells[0]), endpoint_text(maze.start)
        raise MazeError(f"The answer begins at {first}, and the start is {start}.")
    return _walk(maze.start, moves) if moves else ((f"to {endpoint_text(cell)}", cell) for cell in cells[1:])


def _walk(here: Position, moves: list[str]) -> Iterator[Step]:
    for move in moves:
        here = here[0] + STEPS[move][0], here[1] + STEPS[move][1]
        yield move, here


def _obstacle(maze: Maze, here: Position, there: Position) -> str | None:
    old, new = maze.grid.tiling.cell_at(*here), maze.grid.tiling.cell_at(*there)
    if new is None or not maze.grid.exists[new]:
        return "leaves the maze"
    if new in maze.ways[old].tolist():
        return None
    if new not in maze.grid.table[old].tolist():
        return "does not go to a neighbouring cell"
    return "runs into a block" if maze.kind == "block" else "runs into a wall"
