"""The mazes of a set, and the choice of those that are about equally hard."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Protocol

from maze.base.errors import MazeError, Message
from maze.base.work import Work, span
from maze.carvers.plan import carve
from maze.grids import Grid
from maze.grids.masks import cells_of_mask
from maze.measure.difficulty import effort_of
from maze.model.recipe import Recipe
from maze.model.scene import Scene, scene_of
from maze.model.series import variant
from maze.solvers.solution import solution_of
from maze.write.print.figure import extent_of
from maze.write.print.setup import Size

CHOICE = 3  # mazes carved for each one kept
SPARE = 12  # and this many more, so that a small set has a choice too
PATIENCE = 200  # repeats in a row, after which no new maze is expected


class Puzzles(Hashable, Protocol):
    """They are carved when first asked for, and then kept."""

    SMALLER: ClassVar[str]  # how to ask for mazes with fewer cells

    def extent(self, index: int) -> Size: ...

    def solved(self, index: int) -> Work[Scene]: ...


@dataclass(frozen=True)
class AlikePuzzles:
    SMALLER: ClassVar[str] = Message("print-smaller-maze")

    recipe: Recipe
    count: int
    _found: list[Scene] = field(default_factory=list, compare=False)

    def extent(self, index: int) -> Size:
        return self._extent

    def solved(self, index: int) -> Work[Scene]:
        if not self._found:
            self._found[:] = yield from puzzles_of(self.recipe, self.count)
        return self._found[index]

    @cached_property
    def _extent(self) -> Size:
        return planned_extent(self.recipe)


def planned_extent(recipe: Recipe) -> Size:
    exists = cells_of_mask(recipe.mask, recipe.tiling) if recipe.mask else None
    return (
        recipe.tiling.extent if exists is None or not exists.any() else extent_of(Grid(recipe.tiling, exists))
    )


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
