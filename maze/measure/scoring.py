"""Understand an answer as a person or a model writes it, as cells or as moves, and judge it by walking it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from maze.base.errors import MazeError, Message
from maze.base.work import finish
from maze.grids import Position
from maze.grids.endpoints import endpoint_text
from maze.model.maze import Maze
from maze.solvers.solution import Solution, blocked_endpoint, solution_of

STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}  # rows and columns
_ALPHABETS = [dict(zip(letters, STEPS, strict=True)) for letters in ("urdl", "nesw", "↑→↓←")]
_WORDS = dict(zip((*STEPS, "north", "east", "south", "west"), [*STEPS] * 2, strict=True))
_WORD = re.compile("|".join(_WORDS))
_CELL = re.compile(r"(?<![0-9])(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})(?![0-9])")
_PUNCTUATION = re.compile(r"""```(?:json|python|text)|[\s,;.>|()\[\]{}"'`*_«»•\u2010-\u201f-]+|=>""")
_NUMBERING = re.compile(r"^[ \t]*[0-9]+[.)][ \t]", re.MULTILINE)
_LABEL = re.compile(r"(?:step|move)?\s?(?<![0-9])([0-9]{1,9})(?:[.):\]]|\s[-\u2013\u2014]\s)")
_PLAIN = str.maketrans("⬆➡⬇⬅，、；：。（）", "↑→↓←,,;:.()", "\ufe0f")  # noqa: RUF001


def cells_or_moves(answer: object) -> tuple[list[Position], list[str]]:
    """The cells of an answer, or else its moves by their names in STEPS."""
    if isinstance(answer, np.ndarray):
        answer = answer.tolist()
    if isinstance(answer, list | tuple):
        if not all(isinstance(item, str) for item in answer):
            return [_cell(item) for item in answer], []
        answer = "\n".join(answer)
    if not isinstance(answer, str):
        raise MazeError("answer-malformed", answer=answer)
    text = answer.lower().translate(_PLAIN)
    cells = [(int(row), int(col)) for row, col in _CELL.findall(text)]
    text = _unnumbered(_CELL.sub(" ", text))
    if cells or re.search("[a-z0-9]", text):
        text = text.replace("→", " ")  # among cells or words, an arrow only leads to the next
    if cells:
        for stray in _tokens(text):
            raise MazeError("answer-stray", stray=stray)
        return cells, []
    return [], [move for token in _tokens(text) for move in _moves(token)]


def _unnumbered(text: str) -> str:
    """Without a list's numbers. Within a line they must count up from its start, unlike `right (3)`."""
    parts = _LABEL.split(text)
    numbers = [int(number) for number in parts[1::2]]
    counts_up = any(numbers == list(range(first, first + len(numbers))) for first in (0, 1))
    return " ".join(parts[::2]) if counts_up and not _tokens(parts[0]) else _NUMBERING.sub("", text)


def _tokens(text: str) -> list[str]:
    return _PUNCTUATION.sub(" ", text).split()


def _cell(item: Any) -> Position:
    if isinstance(item, list | tuple | np.ndarray):
        try:
            row, col = map(float, item)  # an array or a data frame may have made 3 into 3.0
            if all(number.is_integer() and abs(number) < 10**9 for number in (row, col)):
                return int(row), int(col)
        except (TypeError, ValueError, OverflowError):
            pass
    raise MazeError("answer-not-cell", item=item)


def _moves(token: str) -> list[str]:
    if not _WORD.sub("", token):
        return [_WORDS[word] for word in _WORD.findall(token)]
    for alphabet in _ALPHABETS:
        if set(token) <= alphabet.keys():
            return [alphabet[letter] for letter in token]
    raise MazeError("answer-not-move", token=token)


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
        return Score(problem=error.message)
    here, moves, gives = maze.start, 0, maze.items.gives
    held = gives.get(maze.start_cell, 0)
    for wording, there in steps:
        if obstacle := _obstacle(maze, here, there, held):
            cell = endpoint_text(here)
            problem = Message("answer-illegal", move=moves + 1, cell=cell, way=wording, obstacle=obstacle)
            return Score(moves=moves, problem=problem)
        here, moves = there, moves + 1
        held |= gives.get(maze.grid.tiling.cell_at(*here) or 0, 0)
    if here != maze.goal:
        problem = Message("answer-ends-elsewhere", end=endpoint_text(here), goal=endpoint_text(maze.goal))
        return Score(moves=moves, problem=problem)
    if missed := [
        endpoint_text(at) for at, gem in zip(maze.gems, gives, strict=False) if not held & gives[gem]
    ]:
        return Score(moves=moves, problem=Message("answer-lacks-gems", count=len(missed), cell=missed[0]))
    return Score(valid=True, shortest=moves == finish(solution_of(maze)).moves, moves=moves)


def _steps(maze: Maze, answer: object) -> Iterable[Step]:
    cells, moves = cells_or_moves(answer)
    if blocked := blocked_endpoint(maze):
        raise MazeError("answer-impossible", blocked=blocked)
    if not cells and not moves and maze.start != maze.goal:
        raise MazeError("answer-empty")
    if moves and maze.shape not in WITH_MOVES:
        raise MazeError("answer-needs-cells", shape=maze.shape)
    if cells and cells[0] != maze.start:
        first, start = endpoint_text(cells[0]), endpoint_text(maze.start)
        raise MazeError("answer-begins-elsewhere", first=first, start=start)
    if moves:
        return _walk(maze, moves)
    return ((Message("answer-to-cell", cell=endpoint_text(cell)), cell) for cell in cells[1:])


def _walk(maze: Maze, moves: list[str]) -> Iterator[Step]:
    here, tunnels = maze.start, {frozenset(maze.grid.tiling.listed(ends)) for ends in maze.grid.tunnels}
    for move in moves:
        (row, col), (down, across) = here, STEPS[move]
        beyond = row + 2 * down, col + 2 * across
        here = beyond if {here, beyond} in tunnels else (row + down, col + across)
        yield move, here


def _obstacle(maze: Maze, here: Position, there: Position, held: int) -> str | None:
    old, new = maze.grid.tiling.cell_at(*here), maze.grid.tiling.cell_at(*there)
    if new is None or not maze.grid.exists[new]:
        return Message("obstacle-edge")
    if new in maze.ways[old].tolist():
        return Message("obstacle-door") if new in maze.items.shut(held) else None
    if new not in maze.grid.flat.table[old].tolist():
        return Message("obstacle-jump")
    if new in maze.grid.bridges:
        return Message("obstacle-bridge")
    return Message("obstacle-block") if maze.kind == "block" else Message("obstacle-wall")
