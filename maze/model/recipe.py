"""A recipe is the whole set of settings. The same recipe gives the same maze everywhere, for good."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Literal
from urllib.parse import quote

import numpy as np

from maze.base import values
from maze.base.errors import MazeError, Message
from maze.base.limits import MAX_CELLS, MAX_FURNISHED_CELLS, MAX_SEED_LENGTH, MAX_SIDE
from maze.grids import SHAPES, Shape, Tiling, tiling_of
from maze.grids.endpoints import Endpoint, endpoint_text, parse_endpoint
from maze.grids.masks import OUTLINES, PIECES, mask_size, mask_text
from maze.model.clashes import require
from maze.model.hidden import hiding, hiding_text
from maze.model.items import MOST
from maze.model.presets import LEVELS, PRESETS, level_settings, preset_for

Kind = Literal["block", "wall"]
LINK_VERSIONS = "1", "2"
# A page ignores keys that it does not know, so a link that uses a later setting must name that version.
SINCE_VERSION = {"bridges": "2", "book_bridges": "2", "reach": "2", "book_reach": "2"}
SINCE_VERSION |= dict.fromkeys((*MOST, "items", "book_gems", "book_locks"), "2")
SINCE_VERSION |= {"book_algorithm": "2", "sheets_algorithm": "2", "book_chapters": "2", "book_legible": "2"}
SINCE_VERSION |= {"hidden": "2", "hidden_text": "2", "hidden_list": "2"}
GEMS_BRAID = 0.25  # the usual braid with gems: without loops there is little to plan
KEYWORD = "perfect-maze"  # under this name a picture, a map or a page carries its maze's link
KINDS: dict[Kind, str] = {"block": "Blocks", "wall": "Walls"}
REACHES = "all", "some"  # the parts of a mask that a block maze enters
SEED_LETTERS = "23456789bcdfghjkmnpqrstvwxz"
ALWAYS_IN_LINK = ("kind", "algorithm", "rows", "cols", "seed", "start", "goal")
LONGEST_RUN = 250  # letters and digits; iMessage breaks a link at a run not much longer
# A link's end, where a cut could leave another good link: all but a last named goal, or last packed cells.
OPEN_ENDED = r"&(?:goal|link)=(?![a-z-]+$|.*&cells=[^&]*$).*"


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Checked settings; make one with `recipe_of`. The defaults are those of a link, but for `reach`."""

    kind: Kind = "block"
    algorithm: str = "dfs"
    rows: int = 30
    cols: int = 30
    seed: str
    start: Endpoint = "top-left"
    goal: Endpoint = "bottom-right"
    stop_at_goal: bool = False
    shape: Shape = "square"
    braid: float = 0.0
    bridges: float = 0.0
    gems: int = 0
    locks: int = 0
    rooms: int = 0
    mix: float = 0.5
    pieces: str = "bridge"
    reach: str = "all"
    mask: str = ""
    hidden: str = ""  # the picture that the solution draws, always as packed cells of this very grid

    @property
    def tiling(self) -> Tiling:
        return tiling_of(self.shape, self.rows, self.cols)

    @property
    def can_miss_parts(self) -> bool:
        """Whether `reach` has any effect."""
        return self.kind == "block" and bool(self.mask) and not self.stop_at_goal

    @property
    def is_furnished(self) -> bool:
        return bool(self.gems or self.locks or self.rooms)

    def texts(self) -> dict[str, str]:
        """Every setting as text, as a link or a form holds it."""
        return {name: _text(getattr(self, name)) for name in SETTINGS}

    @property
    def stated(self) -> list[str]:
        """The settings that its link names: the usual ones, and those that differ from their default."""
        usual = vars(Recipe) | {"reach": "some" if self.can_miss_parts else self.reach}
        usual |= {"braid": None} if self.gems else {}
        return [name for name in SETTINGS if name in ALWAYS_IN_LINK or getattr(self, name) != usual[name]]

    @property
    def choices(self) -> set[str]:
        """As the table in clashes.py names them."""
        named = {f"{name}={getattr(self, name)}" for name in ("kind", "shape", "algorithm")}
        return named | {*self.stated} | {"farthest"} & {self.start, self.goal}

    @property
    def version(self) -> str:
        return version_for(self.stated)

    @property
    def link(self) -> str:
        texts = self.texts()
        return link_of({"v": self.version} | {name: texts[name] for name in self.stated})


SETTINGS = tuple(field.name for field in fields(Recipe))
READ_KEYS = *SETTINGS, "hidden_text"  # a link that is typed may have this one, but none is written with it


def version_for(settings: Iterable[str]) -> str:
    """The least link version that can say all of these."""
    return max((SINCE_VERSION[name] for name in settings if name in SINCE_VERSION), default=LINK_VERSIONS[0])


def link_of(keys: Mapping[str, str]) -> str:
    """It is of the first version, unless the keys name another. static/embed/keys.js writes the same.

    >>> link_of({"goal": "12,17", "shape": "hex"})  # wherever this is cut, `whole` is not 1
    '#v=1&whole=0&goal=12,17&shape=hex&whole=1'
    """
    pairs = {"v": LINK_VERSIONS[0], **keys}.items()
    link = "#" + "&".join(f"{key}={quote(text, safe=',')}" for key, text in pairs)
    link = re.sub(OPEN_ENDED, r"&whole=0\g<0>&whole=1", link)
    return re.sub(rf"\b\w{{{LONGEST_RUN + 1},}}", _broken_up, link)


def _broken_up(run: re.Match[str]) -> str:
    """Every release reads %41 as A. Its two digits begin the next run."""
    return re.sub(rf"(.{{{LONGEST_RUN - 2}}})(.)", lambda part: f"{part[1]}%{ord(part[2]):X}", run[0])


def default_goal(shape: str) -> Endpoint:
    return "center" if shape == "polar" else Recipe.goal


def fresh_seed() -> str:
    """Six letters and digits that cannot be mistaken for each other and spell no word."""
    return "".join(SEED_LETTERS[byte % len(SEED_LETTERS)] for byte in os.urandom(6))


def recipe_of(settings: Mapping[str, object]) -> Recipe:
    """Check settings from a call, a link, a form or the command line. None means "not given".

    Whether the algorithm exists and suits the grid is for the carvers' registry to say.
    """
    given = {name: value for name, value in settings.items() if value is not None}
    given = _with_preset(_with_hidden(given))
    if unknown := [name for name in given if name not in SETTINGS]:
        raise MazeError("setting-unknown", name=unknown[0], settings=list(SETTINGS))
    shape = values.choice("shape", given.get("shape", Recipe.shape), SHAPES)
    mask = _mask(given)
    rows, cols = (mask and mask_size(mask)) or (Recipe.rows, Recipe.cols)
    gems, locks, rooms = (values.whole(name, given.get(name, 0), 0, most) for name, most in MOST.items())
    recipe = Recipe(
        kind=values.choice("kind", given.get("kind", Recipe.kind), KINDS),
        algorithm=str(given.get("algorithm", Recipe.algorithm)).strip().lower(),
        rows=values.whole("rows", given.get("rows", rows), 1, MAX_SIDE),
        cols=values.whole("columns", given.get("cols", cols), 1, MAX_SIDE),
        seed=_seed(given["seed"]) if "seed" in given else fresh_seed(),
        start=parse_endpoint("start", given.get("start", Recipe.start)),
        goal=parse_endpoint("goal", given.get("goal", default_goal(shape))),
        stop_at_goal=values.switch(
            Message("name-stop-at-goal"), given.get("stop_at_goal", Recipe.stop_at_goal)
        ),
        shape=shape,
        braid=values.share("braid", given.get("braid", GEMS_BRAID if gems else Recipe.braid)),
        bridges=values.share("bridges", given.get("bridges", Recipe.bridges)),
        gems=gems,
        locks=locks,
        rooms=rooms,
        mix=values.share("mix", given.get("mix", Recipe.mix)),
        pieces=values.choice("pieces", given.get("pieces", Recipe.pieces), PIECES),
        reach=values.choice("reach", given.get("reach", Recipe.reach), REACHES),
        mask=mask,
        hidden=str(given.get("hidden", "")),
    )
    _check_size(recipe)
    return recipe


def _with_hidden(given: dict[str, object]) -> dict[str, object]:
    """The settings with their picture as cells. It brings a grid and ends of its own."""
    text, hidden = str(given.pop("hidden_text", "")).replace("\ufe0f", "").strip(), _mask(given, "hidden")
    if hidden and text:
        raise MazeError("hidden-both")
    if not hidden and not text:
        return given | {"hidden": ""}
    require("hidden", given.keys() & {"level", "difficulty"})
    return hiding_text(text, given) if text else hiding(hidden, given)


def _with_preset(given: dict[str, object]) -> dict[str, object]:
    if "level" in given:
        return _with_level(given)
    if "difficulty" in given:
        return preset_for(values.choice("difficulty", given.pop("difficulty"), PRESETS), given) | given
    return given


def _with_level(given: dict[str, object]) -> dict[str, object]:
    """The settings with their level written out. It keeps the kind, the shape and the mask's outline."""
    if "difficulty" in given:
        raise MazeError("presets-both")
    level = values.whole("level", given.pop("level"), LEVELS[0], LEVELS[-1])
    kind = values.choice("kind", given.get("kind", Recipe.kind), KINDS)
    shape = values.choice("shape", given.get("shape", Recipe.shape), SHAPES)
    mask = _mask(given)
    return level_settings(level, kind, shape, mask) | given | {"mask": mask}


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return endpoint_text(value)
    return f"{value:g}" if isinstance(value, bool | float) else str(value)


def _seed(value: object) -> str:
    if not isinstance(value, str | int | np.integer):
        raise MazeError("seed-malformed", value=value)
    too_long = MazeError("seed-too-long", limit=MAX_SEED_LENGTH)
    if isinstance(value, int) and abs(value) >= 10**MAX_SEED_LENGTH:
        raise too_long
    seed = unicodedata.normalize("NFC", str(value).strip())
    if len(seed) > MAX_SEED_LENGTH:
        raise too_long
    if any("\ud800" <= letter <= "\udfff" for letter in seed):
        raise MazeError("seed-not-unicode")
    return seed


def _mask(given: Mapping[str, object], setting: str = "mask") -> str:
    mask = given.get(setting, "")
    if isinstance(mask, str):
        name = mask.strip().lower()
        return "" if name == "none" else name if name in OUTLINES else mask.strip()
    wrong = MazeError("mask-malformed" if setting == "mask" else "hidden-malformed")
    try:
        bitmap = np.asarray(mask)
    except ValueError:
        raise wrong from None
    if bitmap.ndim != 2 or bitmap.dtype.kind not in "biu":
        raise wrong
    if not bitmap.size:
        raise MazeError("mask-empty")
    for name, length in zip(("rows", "cols"), bitmap.shape, strict=True):
        if values.whole(name, given.get(name, length), 1, MAX_SIDE) != length:
            raise MazeError("mask-size-conflicts", length=length, name=name, given=given[name])
    return mask_text(bitmap != 0)


def _check_size(recipe: Recipe) -> None:
    if (cells := recipe.tiling.size) > MAX_CELLS:
        raise MazeError("recipe-too-large", cells=cells, limit=MAX_CELLS)
    if recipe.is_furnished and cells > MAX_FURNISHED_CELLS:
        raise MazeError("items-grid-too-large", cells=cells, limit=MAX_FURNISHED_CELLS)
    if recipe.shape == "triangle" and recipe.cols == 1 and recipe.rows > 2:
        raise MazeError("triangles-too-narrow")
