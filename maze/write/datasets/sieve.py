"""Which mazes enter a data set, and when to stop looking for more."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from maze.base import values
from maze.base.errors import MazeError, counted
from maze.base.limits import MAX_CELLS
from maze.model.maze import Maze
from maze.model.recipe import Recipe

# How many cells are carved in vain before giving up: a few seconds. A filter may be meant to pass few.
PATIENCE, PATIENCE_WITH_FILTER = 1_000_000, 3_000_000


class Traits(NamedTuple):
    fingerprint: str
    layout: bytes
    moves: int | None  # only measured for a filter


def lengths_of(least: object, most: object, recipe: Recipe) -> range | None:
    """The moves that a solution may have; None for any."""
    if least is None and most is None:
        return None
    low = 0 if least is None else values.whole("the least number of moves", least, 0, MAX_CELLS)
    high = MAX_CELLS if most is None else values.whole("the greatest number of moves", most, low, MAX_CELLS)
    if low >= (cells := recipe.tiling.size):
        raise MazeError(f"No solution has {low:,} moves on a grid of {counted(cells, 'cell')}.")
    return range(low, high + 1)


class Sieve:
    """It sees the candidates in order, so its verdicts do not depend on who carved them."""

    def __init__(self, lengths: range | None = None) -> None:
        self.lengths = lengths
        self._excluded: set[bytes] = set()
        self._met: set[bytes] = set()  # those of the excluded that have turned up
        self._admitted: set[str] = set()
        self._unfit: Counter[int] = Counter()  # by their moves
        self._tried = self._left_out = self._misses = 0  # the last in a row

    @property
    def found(self) -> int:
        return len(self._admitted)

    def exclude(self, mazes: Iterable[Maze], recipe: Recipe) -> tuple[int, int]:
        """Returns how many of the mazes are on the recipe's grid, and how many there are."""
        grid, alike, total = (recipe.kind, recipe.shape, recipe.rows, recipe.tiling.cols), 0, 0
        for maze in mazes:
            self._excluded.add(maze.layout)
            alike += (maze.kind, maze.shape, maze.rows, maze.cols) == grid
            total += 1
        return alike, total

    def admits(self, maze: Traits) -> bool:
        self._tried += 1
        self._misses += 1
        if self.lengths is not None and maze.moves not in self.lengths:
            self._unfit[maze.moves or 0] += 1
        elif maze.layout in self._excluded:
            self._left_out += 1
            if (
                maze.layout not in self._met
            ):  # an earlier set of the same seed comes first, however long it is
                self._met.add(maze.layout)
                self._misses = 0
        elif maze.fingerprint not in self._admitted:
            self._admitted.add(maze.fingerprint)
            self._misses = 0
            return True
        return False

    def has_run_dry(self, cost: int) -> bool:
        """The more have been found, and the rarer they were, the longer a wait for one that is missing."""
        patience = max(10, (PATIENCE if self.lengths is None else PATIENCE_WITH_FILTER) // cost)
        known = self.found + len(self._met)
        usual_wait = (self._tried - self._misses) // max(known, 1)
        return self._misses > patience + 5 * known + 20 * usual_wait

    def shortfall(self, wanted: int) -> MazeError:
        some = counted(self.found, "different maze")
        outcome = f"Only {some} could be found, not {wanted:,}" if self.found else "No maze could be found"
        causes = [f"{self._left_out:,} were excluded"] if self._left_out else []
        if self._unfit:
            low, high = min(self._unfit), max(self._unfit)
            span = f"from {low:,} to {high:,}" if low < high else f"always {low:,}"
            causes.append(f"{self._unfit.total():,} had too few or too many moves ({span})")
        tally = f". Of {self._tried:,} tried, {' and '.join(causes)}" if causes else ""
        remedy = "widen the filter, or change the size" if self._unfit else "for more, choose a larger size"
        return MazeError(f"{outcome}{tally}: {remedy}.")
