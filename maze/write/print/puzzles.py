"""The mazes of worksheets, which are about equally hard, and of a book, which grow harder.

Stored links rely on both choices, so they are frozen.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import isqrt
from typing import ClassVar
from urllib.parse import parse_qsl

import numpy as np

from maze.base import values
from maze.base.arrays import Ints, where
from maze.base.errors import MazeError, Message
from maze.base.graph import distances
from maze.base.rng import Rng
from maze.base.work import Work, span
from maze.carvers.plan import carve, plan_for
from maze.carvers.registry import carver_for
from maze.grids import SHAPES, Grid, tiling_of
from maze.grids.fitting import framed, stencil_of_picture
from maze.grids.masks import OUTLINES, PACKED, cells_of_mask, mask_size
from maze.measure.difficulty import effort_of
from maze.model.clashes import objection
from maze.model.items import MOST
from maze.model.maze import Maze
from maze.model.presets import FOR_PLAY
from maze.model.recipe import KINDS, Recipe, recipe_of
from maze.model.scene import Scene, scene_of
from maze.model.series import LEVELS, variant
from maze.solvers.solution import solution_of
from maze.write.print.figure import extent_of
from maze.write.print.setup import Size, arrangement

LOOKS = "title", "start_mark", "goal_mark"
KEYS = "count", "puzzle", "outlines", "shapes", "kinds", "algorithm", "bridges", *MOST, *LOOKS
_SQUARE_WALLS = {"kinds": "wall", "shapes": "square"}
PUZZLES: dict[str, Mapping[str, object]] = {
    "plain": {"bridges": 0, "gems": 0, "locks": 0},
    "tricky": {"algorithm": FOR_PLAY},
    "bridges": {**_SQUARE_WALLS, "bridges": 0.5},
    "gems": {"gems": 3},
    "locks": {"locks": 2},
    "hidden": {**_SQUARE_WALLS, "algorithm": "dfs", "bridges": 0, "gems": 0, "locks": 0},
}
CHOICE = 3  # mazes carved for each one kept
SPARE = 12  # and this many more, so that a small set has a choice too
PATIENCE = 200  # repeats in a row, after which no new maze is expected
TRICKY_PATIENCE = 40

BOOK_MAZES = {
    "count": 60,
    "from_level": 3,
    "to_level": 20,
    "kinds": "wall",
    "shapes": "square",
    "outlines": "none",
    "algorithm": "dfs",
}
MAX_BOOK_COUNT = 300
LEAST_OUTLINED_LEVEL = 5  # for all outlines alike, in a book that is not `legible`
LEAST_HIDING_LEVEL = 12


@dataclass(frozen=True)
class Chapter:
    places: range  # of its mazes in the book
    kinds: tuple[str, ...]
    shapes: tuple[str, ...]
    outlines: tuple[str, ...]  # names, and then the author's own as packed masks
    algorithm: str
    bridges: float  # in those mazes that can have them
    gems: int
    locks: int
    hides: bool  # then its outlines are what the solutions draw
    looks: Mapping[str, object] = field(compare=False)  # its title and marks, which decide no maze


def chapters_of(book: Mapping[str, object], count: int) -> tuple[Chapter, ...]:
    """`chapters` has each one's settings as a link would, with | between. Counts left out are shared."""
    listed = [dict(parse_qsl(text)) for text in str(book.get("chapters", "")).split("|")]
    counts = [
        values.whole("count", own["count"], 1, MAX_BOOK_COUNT) if "count" in own else 0 for own in listed
    ]
    rest, sharers, chapters, first = count - sum(counts), counts.count(0), [], 0
    if sharers and rest < sharers:
        raise MazeError("chapters-need-mazes", least=sum(counts) + sharers)
    for own, size in zip(listed, counts, strict=True):
        if not size:
            size = rest // sharers
            rest, sharers = rest - size, sharers - 1
        chapters.append(_chapter(range(first, first := first + size), book, own))
    return tuple(chapters)


def _chapter(places: range, book: Mapping[str, object], own: Mapping[str, object]) -> Chapter:
    for key in own:
        values.choice(Message("name-chapter-key"), key, KEYS)
    puzzle = values.choice("puzzle", own["puzzle"], PUZZLES) if "puzzle" in own else ""
    given = {**book, **PUZZLES.get(puzzle, {}), **own}
    return Chapter(
        places,
        _several(Message("name-each-kind"), given["kinds"], KINDS),
        _several(Message("name-each-shape"), given["shapes"], SHAPES),
        _several(Message("name-each-outline"), given["outlines"], ("none", *OUTLINES)),
        str(given["algorithm"] or Recipe.algorithm).strip().lower(),
        values.share("bridges", given.get("bridges") or 0),
        values.whole("gems", given.get("gems") or 0, 0, MOST["gems"]),
        values.whole("locks", given.get("locks") or 0, 0, MOST["locks"]),
        puzzle == "hidden",
        {key: own[key] for key in LOOKS if key in own},
    )


def _several(name: str, value: object, choices: Collection[str]) -> tuple[str, ...]:
    """In the order of the choices, so that the form and the command agree. Packed outlines come last."""
    given = str(value).replace(",", " ").split() or [""]
    packed = dict.fromkeys(each for each in given if "none" in choices and PACKED.fullmatch(each))
    chosen = {values.choice(name, each, choices) for each in given if each not in packed}
    return *(choice for choice in choices if choice in chosen), *packed


@dataclass(frozen=True)
class AlikePuzzles:
    SMALLER: ClassVar[str] = Message("print-smaller-maze")  # how to ask for fewer cells

    recipe: Recipe
    count: int
    listed: tuple[Recipe, ...] = ()  # where each maze hides a picture of its own
    _found: list[Scene] = field(default_factory=list, compare=False)

    def extent(self, index: int) -> Size:
        return self.listed[index].tiling.extent if self.listed else self._extent

    def solved(self, index: int) -> Work[Scene]:
        if self.recipe.algorithm != FOR_PLAY and not self.listed and not self._found:
            self._found[:] = yield from puzzles_of(self.recipe, self.count)
        while (done := len(self._found)) <= index:  # tricky mazes are alike already, and slower to carve
            share = done / (index + 1)
            self._found[done : done + 1] = [(yield from span(self._next(), share, share))]
        return self._found[index]

    def _next(self) -> Work[Scene]:
        taken = {scene.maze.fingerprint for scene in self._found}
        recipe = self.listed[len(taken)] if self.listed else self.recipe
        for index in range(len(taken), len(taken) + TRICKY_PATIENCE):
            if (maze := (yield from carve(variant(recipe, index)))).fingerprint not in taken:
                return scene_of(maze, (yield from solution_of(maze)).route)
        raise MazeError("print-too-few-mazes", found=len(taken), count=self.count)

    @cached_property
    def _extent(self) -> Size:
        return planned_extent(self.recipe)


def listed_recipes(listing: str, like: Recipe) -> tuple[Recipe, ...]:
    """One for each of "cat, dog, [heart]", where a picture stands in brackets."""
    items = filter(None, map(str.strip, re.split("[,\n]", listing)))
    hidden = ({"hidden": item.strip("[]")} if item[0] == "[" else {"hidden_text": item} for item in items)
    return tuple(recipe_of({"kind": like.kind, "seed": like.seed, **each}) for each in hidden)


def planned_extent(recipe: Recipe) -> Size:
    exists = cells_of_mask(recipe.mask, recipe.tiling) if recipe.mask else None
    is_masked = exists is not None and exists.any()
    return extent_of(Grid(recipe.tiling, exists)) if is_masked else recipe.tiling.extent


@dataclass(frozen=True)
class Candidate:
    scene: Scene
    effort: int


def puzzles_of(recipe: Recipe, count: int) -> Work[list[Scene]]:
    """Solved mazes from a recipe's variants. A set of one is the recipe's own maze."""
    pool = yield from _candidates(recipe, 1 if count == 1 else CHOICE * count + SPARE, count)
    if len(pool) < count:
        raise MazeError("print-too-few-mazes", found=len(pool), count=count)
    ranked = sorted(pool, key=lambda candidate: candidate.effort)

    def effort_ratio(first: int) -> int:
        """The hardest in a run of `count` over the easiest, in millionths."""
        return 1_000_000 * (ranked[first + count - 1].effort + 1) // (ranked[first].effort + 1)

    first = min(range(len(pool) - count + 1), key=effort_ratio)
    return [candidate.scene for candidate in sorted(ranked[first : first + count], key=pool.index)]


def _candidates(recipe: Recipe, wanted: int, needed: int) -> Work[list[Candidate]]:
    """Different mazes, as many as wanted unless they run out."""
    found: dict[str, Candidate] = {}
    index = repeats = 0
    # Once there are enough, more choice is not worth a long hunt.
    while len(found) < wanted and repeats < (PATIENCE if len(found) < needed else SPARE):
        done, next_done = len(found) / wanted, (len(found) + 1) / wanted
        maze = yield from span(carve(variant(recipe, index)), done, done)
        index, repeats = index + 1, repeats + 1
        if maze.fingerprint not in found:
            solution = yield from span(solution_of(maze), done, done)
            effort = yield from span(effort_of(maze, solution.route), done, next_done)
            found[maze.fingerprint], repeats = Candidate(scene_of(maze, solution.route), effort), 0
        yield len(found) / wanted
    return list(found.values())


@dataclass(frozen=True)
class RisingPuzzles:
    SMALLER: ClassVar[str] = Message("print-lower-level")

    seed: str
    levels: tuple[int, ...]  # of each maze
    chapters: tuple[Chapter, ...]
    reach: str
    legible: bool  # whether an outline waits for a level at which it can be recognised
    tallness: int  # the height of a maze's place on the page, in hundredths of its width
    _found: list[Scene] = field(default_factory=list, compare=False)

    def extent(self, index: int) -> Size:
        return self._extents[replace(self.recipes[index], seed="")]

    def solved(self, index: int) -> Work[Scene]:
        while (done := len(self._found)) <= index:
            share = done / (index + 1)
            self._found[done : done + 1] = [(yield from span(self._choose(done), share, share))]
            yield (done + 1) / (index + 1)
        return self._found[index]

    @cached_property
    def recipes(self) -> list[Recipe]:
        return [self._recipe(chapter, index) for chapter in self.chapters for index in chapter.places]

    @property
    def lacks_outlines(self) -> bool:
        """Whether some maze had to go without one, though its chapter asks for nothing else."""
        strict = (each for each in self.chapters if "none" not in each.outlines and not each.hides)
        return any(not self.recipes[index].mask for chapter in strict for index in chapter.places)

    @cached_property
    def _extents(self) -> dict[Recipe, Size]:
        return {each: planned_extent(each) for each in {replace(recipe, seed="") for recipe in self.recipes}}

    def _recipe(self, chapter: Chapter, index: int) -> Recipe:
        """Neighbours differ wherever they can, and every combination comes once in each round."""
        level, outlines = self.levels[index], chapter.outlines
        if chapter.hides:
            outlines = tuple(each for each in outlines if each != "none") or tuple(reversed(OUTLINES))
        rest, shape = divmod(index - chapter.places[0], len(chapter.shapes))
        kind, outline = divmod(rest, len(outlines))
        mask = outlines[(outline + shape) % len(outlines)]
        is_early = level < LEAST_OUTLINED_LEVEL and "none" in outlines
        is_plain = chapter.hides or (not _is_legible(mask, level) if self.legible else is_early)
        settings = {
            "level": max(level, LEAST_HIDING_LEVEL) if chapter.hides else level,
            "algorithm": chapter.algorithm,
            "kind": chapter.kinds[(kind + outline + shape) % len(chapter.kinds)],
            "shape": chapter.shapes[shape],
            "mask": "none" if is_plain else mask,
        }
        settings |= {"seed": self.seed, "reach": self.reach, "gems": chapter.gems, "locks": chapter.locks}
        recipe = variant(recipe_of(settings), index + 1)
        if size := recipe.mask and mask_size(mask):  # the author's own, as large as fits this grid
            picture = framed(cells_of_mask(mask, tiling_of("square", *size)).reshape(size), recipe.shape)
            recipe = replace(recipe, mask=stencil_of_picture(picture).on(recipe.tiling))
        if not objection("bridges", recipe.choices):
            recipe = replace(recipe, bridges=chapter.bridges)
        if recipe.mask or recipe.shape == "polar":
            return recipe
        # As many cells as the level has, in the proportions of the page.
        rows = (isqrt(recipe.rows**2 * self.tallness) + 5) // 10
        recipe = replace(recipe, rows=rows, cols=max((2 * recipe.rows * recipe.cols + rows) // (2 * rows), 2))
        hiding = {"hidden": mask, "start": None, "goal": None}
        return recipe_of({**recipe.texts(), **hiding}) if chapter.hides else recipe

    def _choose(self, index: int) -> Work[Scene]:
        taken = {scene.maze.fingerprint for scene in self._found[:index]}
        found: list[tuple[int, Scene]] = []
        is_tricky = self.recipes[index].algorithm == FOR_PLAY  # which has chosen among its drafts already
        make = carve if "hidden" in self.recipes[index].choices else _to_exit if is_tricky else _with_exit
        for attempt in range(PATIENCE):
            maze = yield from make(variant(self.recipes[index], attempt))
            route = (yield from solution_of(maze)).route
            if maze.fingerprint not in taken and len(route) > 1:
                found.append(((yield from effort_of(maze, route)), scene_of(maze, route)))
            if len(found) == (1 if is_tricky else CHOICE):
                break
        if not found:
            raise MazeError("book-level-too-few", level=self.levels[index])
        return sorted(found, key=lambda pair: pair[0])[len(found) // 2][1]


Puzzles = AlikePuzzles | RisingPuzzles  # they are carved when first asked for, and then kept


def rising_puzzles(options: Mapping[str, object], size: Size, per_page: int) -> RisingPuzzles:
    given = BOOK_MAZES | dict(options)
    chapters = chapters_of(given, values.whole("count", given["count"], 1, MAX_BOOK_COUNT))
    count = values.whole("count", chapters[-1].places.stop, 1, MAX_BOOK_COUNT)
    first = values.whole(Message("name-first-level"), given["from_level"], LEVELS[0], LEVELS[-1])
    last = values.whole(Message("name-last-level"), given["to_level"], LEVELS[0], LEVELS[-1])
    first = first if "from_level" in options else min(first, last)
    last = last if "to_level" in options else max(first, last)
    if first > last:
        raise MazeError("book-levels-fall", first=first, last=last)
    # With enough mazes each level has an equal share; with few they still run from the first to the last.
    width = last - first + 1
    levels = (
        first + (n * width // count if count >= width else n * (width - 1) // max(count - 1, 1))
        for n in range(count)
    )
    puzzles = RisingPuzzles(
        recipe_of({"seed": given.get("seed")}).seed,
        tuple(levels),
        chapters,
        str(given.get("reach", Recipe.reach)),
        values.switch("legible", given.get("legible", True)),
        _tallness(size, per_page),
    )
    if any(each.bridges for each in chapters) and not any(recipe.bridges for recipe in puzzles.recipes):
        raise MazeError("book-no-square-walls", why=objection("bridges", puzzles.recipes[0].choices))
    for recipe in puzzles.recipes:
        carver_for(recipe)  # so that an unfit algorithm is refused before any page is made
    return puzzles


def _is_legible(mask: str, level: int) -> bool:
    """Whether at most a third of its squares lie on its rim."""
    recipe = recipe_of({"level": level, "kind": "wall", "mask": mask, "seed": ""})
    grid = Grid(recipe.tiling, cells_of_mask(recipe.mask, recipe.tiling) if recipe.mask else None)
    return 3 * len(grid.border()) <= grid.count


def _tallness(size: Size, per_page: int) -> int:
    """It allows for the usual margins and captions, so that changing those changes no maze."""
    across, down = arrangement(per_page, size)
    width, height = (round(size[0]) - 26) // across - 7, (round(size[1]) - 27) // down - 12 - 20 // down
    return min(max(100 * height // max(width, 1), 50), 200)


def _to_exit(recipe: Recipe) -> Work[Maze]:
    """A level's goal may lie anywhere. On paper it is on the rim, where an arrow can show it."""
    plan = yield from plan_for(recipe)
    exits = _far_from(plan.start, _exits(recipe, plan.start, plan.grid.border()), recipe)
    goal = recipe.tiling.position(Rng(recipe.seed, "exit").pick(exits.tolist()))
    return (yield from carve(replace(recipe, goal=goal)))


def _with_exit(recipe: Recipe) -> Work[Maze]:
    """For a carver that plans no route: the exit is the one that turns out to be the most moves away."""
    maze = yield from carve(replace(recipe, gems=0, locks=0, braid=0.0))
    moves, rim = (yield from distances(maze.ways, [maze.start_cell])), maze.grid.border()
    if not len(rim := rim[moves[rim] >= 0]):
        return (yield from carve(recipe))
    exits = _exits(recipe, maze.start_cell, rim)
    goal = recipe.tiling.position(int(exits[np.argmax(moves[exits])]))
    return (yield from carve(replace(recipe, goal=goal)))


def _exits(recipe: Recipe, start: int, rim: Ints) -> Ints:
    if recipe.mask or recipe.shape == "polar":
        return _far_from(start, rim, recipe)
    rows, _ = recipe.tiling.positions(rim)
    return rim[where(rows == rows.max())]


def _far_from(start: int, cells: Ints, recipe: Recipe) -> Ints:
    spots = recipe.tiling.spots
    apart = ((spots(cells) - spots(np.array([start], dtype=np.int32))) ** 2).sum(axis=1)
    return cells[where(2 * apart >= apart.max())]
