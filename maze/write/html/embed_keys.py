"""An embed's keys. They follow the `#` in the iframe's address, and are the element's attributes."""

import re
from collections.abc import Mapping

from maze.base import values
from maze.base.errors import MazeError, either, quoted
from maze.base.work import Work
from maze.draw.style import NOT_IN_MARKS, given_in, look_keys
from maze.links.payload import payload_of
from maze.model.maze import Maze
from maze.write.html.words import WORDS

THEMES = ("auto", "light", "dark")
CONTROLS = ("score", "hint", "restart", "run", "solution", "help", "link")
MAX_TEXT = 300  # characters
_DEFAULTS = {"theme": "auto", "blocks": "joined", "solution": "1", "new_maze": "0", "hide": ""}


def option_keys(options: Mapping[str, object]) -> dict[str, str]:
    """The options that differ from their defaults, checked.

    >>> option_keys({"theme": "auto", "ink": "navy", "hide": "link, help", "word_hint": "Tipp"})
    {'ink': '000080', 'hide': 'help,link', 'word_hint': 'Tipp'}
    """
    given = given_in(options)
    names = re.findall(r"[^\s,]+", str(given.get("hide", "")))
    hidden = {values.choice("a control to hide", name, CONTROLS) for name in names}
    keys = {
        "theme": values.choice("the theme", given.get("theme", "auto"), THEMES),
        **look_keys(given),
        "solution": str(int(values.switch("solution", given.get("solution", True)))),
        "new_maze": str(int(values.switch("new maze", given.get("new_maze", False)))),
        "hide": ",".join(name for name in CONTROLS if name in hidden),
        **{key: _text(key, text) for key, text in given.items() if re.fullmatch("lang|message|word_.*", key)},
    }
    return {key: text for key, text in keys.items() if text != _DEFAULTS.get(key)}


def keys_for(maze: Maze, options: Mapping[str, object], *, carried: bool = True) -> Work[dict[str, str]]:
    """The options, then the maze or its link."""
    keys = option_keys(options)
    if not maze.recipe:
        keys.pop("new_maze", None)  # there is nothing to carve another from
    if not carried:
        return keys | {"link": maze.link}
    return keys | {"maze": (yield from payload_of(maze, "solution" not in keys))}


def _text(key: str, value: object) -> str:
    text, word = str(value).strip(), key.removeprefix("word_")
    if word != key and word not in WORDS:
        raise MazeError(f"The player has no word called {quoted(word)}: its words are {either(WORDS)}.")
    if key == "lang" and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", text):
        raise MazeError(f"The language must be a tag such as de or pt-BR, not {quoted(text)}.")
    if len(text) > MAX_TEXT or re.search(NOT_IN_MARKS, text):
        name = f"word {word}" if word != key else key
        raise MazeError(f"The {name} must be one line of at most {MAX_TEXT} characters, not {quoted(text)}.")
    return text
