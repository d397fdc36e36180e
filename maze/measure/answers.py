"""Understand an answer to a maze, as a person or a model writes it: as cells, or as moves."""

import re
from typing import Any

import numpy as np

from maze.base.errors import MazeError, quoted
from maze.grids import Position

STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}  # rows and columns
_ALPHABETS = [dict(zip(letters, STEPS, strict=True)) for letters in ("urdl", "nesw", "↑→↓←")]
_WORDS = dict(zip((*STEPS, "north", "east", "south", "west"), [*STEPS] * 2, strict=True))
_WORD = re.compile("|".join(_WORDS))
_CELL = re.compile(r"(?<![0-9])(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})(?![0-9])")
_PUNCTUATION = re.compile(r"""[\s,;.>()\[\]"'`*-]+""")
_NUMBERING = re.compile(r"^[ \t]*[0-9]+\.[ \t]", re.MULTILINE)
_EMOJI = str.maketrans("⬆➡⬇⬅", "↑→↓←", "\ufe0f")


def cells_or_moves(answer: object) -> tuple[list[Position], list[str]]:
    """The cells of an answer, or else its moves by their names in STEPS."""
    if isinstance(answer, np.ndarray):
        answer = answer.tolist()
    if isinstance(answer, list | tuple):
        if not all(isinstance(item, str) for item in answer):
            return [_cell(item) for item in answer], []
        answer = " ".join(answer)
    if not isinstance(answer, str):
        raise MazeError(f"The answer is neither cells nor moves: it is {quoted(answer)}.")
    text = _NUMBERING.sub("", answer).lower().translate(_EMOJI)
    if re.search("[a-z0-9]", text):
        text = text.replace("→", " ")  # among cells or words, an arrow only leads to the next
    if cells := [(int(row), int(col)) for row, col in _CELL.findall(text)]:
        for stray in _tokens(_CELL.sub(" ", text)):
            raise MazeError(f"The answer has {quoted(stray)} among its cells.")
        return cells, []
    return [], [move for token in _tokens(text) for move in _moves(token)]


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
    raise MazeError(f"The answer has {quoted(item)}, which is no cell such as [3, 7].")


def _moves(token: str) -> list[str]:
    if not _WORD.sub("", token):
        return [_WORDS[word] for word in _WORD.findall(token)]
    for alphabet in _ALPHABETS:
        if set(token) <= alphabet.keys():
            return [alphabet[letter] for letter in token]
    raise MazeError(f"The answer has {quoted(token)}, which is no move such as R, right, E or east.")
