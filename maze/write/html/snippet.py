"""What people paste into their own pages: an iframe, the element, or a bare address.

An embed's keys follow the `#` in the iframe's address, and are the element's attributes.
"""

import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape

from maze.base import values
from maze.base.errors import ENGLISH, MazeError, Message
from maze.base.languages import catalogue, language_of
from maze.base.work import Work, finish
from maze.carvers.plan import plan_for
from maze.draw.style import NO_PAPER, NOT_IN_MARKS, given_in, look_keys
from maze.grids import Grid
from maze.links.payload import payload_of, site_folder
from maze.model.maze import Maze
from maze.model.recipe import LINK_VERSIONS, link_of, recipe_of

# All that the player shows or says. An embed may replace each word.
WORDS = {code.removeprefix("play-"): text for code, text in ENGLISH.items() if code.startswith("play-")}
FORMS = ("iframe", "element", "url")
MAX_CARRIED_CELLS = 40_000  # past it the player loads Python and carves from the recipe
MAX_ADDRESS = 1_000_000  # characters; browsers refuse addresses not much longer
# In pixels: the maze's width and the room below it, at most and on a phone, where buttons may take two rows.
WIDEST, NARROWEST = (640, 96), (340, 160)
UNSTYLED_HEIGHT = 520  # at most; for editors that strip `style`
SCREENFUL = "90vh"

THEMES = ("auto", "light", "dark")
CONTROLS = ("score", "hint", "restart", "run", "solution", "help", "link")
MAX_TEXT = 300  # characters
_DEFAULTS = {"theme": "auto", "blocks": "joined", "solution": "1", "new_maze": "0", "hide": ""}


def snippet_of(maze: Maze, base: str, options: Mapping[str, object]) -> Work[str]:
    """`base` is the address of the site, with or without `index.html`. The option `as` is one of FORMS."""
    site = site_folder(base)
    carried = maze.grid.size <= MAX_CARRIED_CELLS or not maze.recipe
    keys = yield from keys_for(maze, options, carried=carried)
    if len(link_of(keys)) > MAX_ADDRESS:
        raise MazeError("snippet-too-large")
    size = f"{maze.rows}-ring" if maze.shape == "polar" else f"{maze.rows} by {maze.cols}"
    return _written(site, keys, options, f"{size} maze", maze.grid)


def daily_snippet(base: str, options: Mapping[str, object]) -> str:
    """One that shows each day's maze."""
    grid = finish(plan_for(recipe_of({}))).grid  # a square, as every day's maze nearly is
    return _written(site_folder(base), option_keys(options) | {"daily": "1"}, options, WORDS["daily"], grid)


def _written(site: str, keys: dict[str, str], options: Mapping[str, object], title: str, grid: Grid) -> str:
    form = values.choice(Message("name-snippet-form"), options.get("as") or FORMS[0], FORMS)
    if form == "element":
        script = f'<script src="{escape(site)}perfect-maze.js" defer></script>'
        attributes = "".join(f' {key.replace("_", "-")}="{escape(text)}"' for key, text in keys.items())
        return f"{script}\n<perfect-maze{attributes}></perfect-maze>"
    address = f"{site}embed.html{link_of(keys)}"
    if form == "url":
        return address
    height, style = _frame_size(grid)
    if keys.get("paper") == NO_PAPER:
        style += ";color-scheme:light"  # a frame is see-through only in the scheme of its document
    if (language := language_of(keys.get("lang"), "en")) != "en":
        title = catalogue(language)["play-daily" if "daily" in keys else "play-title"]
    named = f'src="{escape(address)}" title="{escape(keys.get("word_title", title))}"'
    return f'<iframe {named} loading="lazy" width="100%" height="{height}" style="{style}"></iframe>'


def _frame_size(grid: Grid) -> tuple[int, str]:
    """A plain height, and the style that overrides it."""
    width, height = grid.tiling.extent
    proportion = min(1.4, max(0.5, (height + 2) / (width + 2)))
    tall, on_phone = (round(across * proportion) + controls for across, controls in (WIDEST, NARROWEST))
    ratio = f"{NARROWEST[0] / on_phone:.2f}".lstrip("0")  # every character counts towards a snippet's 2 KB
    style = f"aspect-ratio:{ratio};height:auto;max-height:min({tall}px,{SCREENFUL});border:0"
    return min(tall, UNSTYLED_HEIGHT), style


def option_keys(options: Mapping[str, object]) -> dict[str, str]:
    """The options that differ from their defaults, checked.

    >>> option_keys({"theme": "auto", "ink": "navy", "hide": "link, help", "word_hint": "Tipp"})
    {'ink': '000080', 'hide': 'help,link', 'word_hint': 'Tipp'}
    """
    given = given_in(options)
    names = re.findall(r"[^\s,]+", str(given.get("hide", "")))
    hidden = {values.choice(Message("name-hidden-control"), name, CONTROLS) for name in names}
    keys = {
        "theme": values.choice(Message("name-theme"), given.get("theme", "auto"), THEMES),
        **look_keys(given),
        "solution": str(int(values.switch("solution", given.get("solution", True)))),
        "new_maze": str(int(values.switch(Message("name-new-maze"), given.get("new_maze", False)))),
        "hide": ",".join(name for name in CONTROLS if name in hidden),
        **{key: _text(key, text) for key, text in given.items() if re.fullmatch("lang|message|word_.*", key)},
    }
    return {key: text for key, text in keys.items() if text != _DEFAULTS.get(key)}


def keys_for(maze: Maze, options: Mapping[str, object], *, carried: bool = True) -> Work[dict[str, str]]:
    """The options, then the maze or its link."""
    keys = option_keys(options) if maze.picture is None else wrapped(option_keys(options))
    if maze.version != LINK_VERSIONS[0]:
        keys["v"] = maze.version  # so that an older player refuses it
    if not maze.recipe:
        keys.pop("new_maze", None)  # there is nothing to carve another from
    if not carried:
        return keys | {"link": maze.link}
    return keys | {"maze": (yield from payload_of(maze, "solution" not in keys))}


def wrapped(keys: dict[str, str]) -> dict[str, str]:
    """With the message in a form that no eye reads by chance. static/embed/keys.js does the same."""
    message = b64encode(keys.pop("message", "").encode()).decode().rstrip("=")
    return keys | {"wrapped": message} if message else keys


def _text(key: str, value: object) -> str:
    text, word = str(value).strip(), key.removeprefix("word_")
    if word != key and word not in WORDS:
        raise MazeError("player-word-unknown", word=word, words=list(WORDS))
    if key == "lang" and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", text):
        raise MazeError("language-malformed", text=text)
    if len(text) > MAX_TEXT or re.search(NOT_IN_MARKS, text):
        name = f"word {word}" if word != key else key
        raise MazeError("player-text-too-long", name=name, limit=MAX_TEXT, text=text)
    return text
