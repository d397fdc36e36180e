"""Derive a maze's codes from the steps of its carver."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

import numpy as np

from maze.base.arrays import Bytes, Ints
from maze.base.work import SLICE, Work
from maze.grids import Grid
from maze.model.cells import OPEN, add_passages, blank_codes, passage_bit
from maze.model.maze import Maze
from maze.model.steps import ADVANCE, CARVE_ALL, CLOSE, CLOSE_ALL, PROGRESS, RESTART, Steps

USUALLY_OPEN = 0.6  # of a block maze's cells


class Carving:
    """A maze in the making."""

    def __init__(self, kind: str, grid: Grid) -> None:
        self.grid = grid
        self.has_walls = kind == "wall"
        self._codes = blank_codes(grid)
        self._doors: list[int] = []  # carved but not yet in the codes: here, there, here, there and so on
        self.attempts = 1
        self.furnished: Maze | None = None  # the result, where the steps also settle its items
        self._stated_progress: float | None = None

    @property
    def codes(self) -> Bytes:
        if self._doors:
            ends = np.array(self._doors, dtype=np.int32)
            self._doors.clear()
            self._carve_all(ends[0::2], ends[1::2])
        return self._codes

    def run(self, steps: Steps) -> Work[None]:
        """Apply all the steps, a slice at a time."""
        for first in steps:
            self._gather(chain([first], islice(steps, SLICE)))
            yield self.progress()

    def _gather(self, steps: Iterator[tuple[int, Any, Any]]) -> None:
        """As `apply`, but much quicker while the steps only carve, by leaving the codes to numpy."""
        doors = self._doors
        for action, here, there in steps:
            if action <= ADVANCE:
                doors.append(here)
                doors.append(there)
            elif action <= PROGRESS:
                self.apply(chain([(action, here, there)], steps))
                return

    def apply(self, steps: Iterable[tuple[int, Any, Any]]) -> None:
        """Apply steps. It returns early after a batch or a statement of progress: both end long work."""
        codes, has_walls = self.codes.data, self.has_walls
        around = self.grid.around
        for action, here, there in steps:
            if action <= ADVANCE:
                codes[there] |= OPEN
                if has_walls and here != there:
                    codes[here] |= OPEN
                    holder, bit = passage_bit(around, here, there)
                    codes[holder] |= bit
            elif action > PROGRESS:
                continue
            elif action == CLOSE and here == there:
                codes[there] = 0
            elif action == CLOSE:
                holder, bit = passage_bit(around, here, there)
                codes[holder] &= ~bit
            else:
                self._apply_wholesale(action, here, there)
                return

    def progress(self) -> float:
        if self._stated_progress is not None:
            return self._stated_progress
        opened = int(np.count_nonzero(self.codes)) - (self.grid.size - self.grid.count)
        return min(1.0, opened / (self.grid.count * (1 if self.has_walls else USUALLY_OPEN)))

    def _apply_wholesale(self, action: int, here: Any, there: Any) -> None:
        if action == CARVE_ALL:
            self._carve_all(here, there)
        elif action == CLOSE_ALL:
            self.codes[there] = 0
        elif action == RESTART:
            self.codes[:] = blank_codes(self.grid)
            self.attempts += 1
        else:
            self._stated_progress = here / there

    def _carve_all(self, heres: Ints, theres: Ints) -> None:
        self.codes[theres] |= np.uint8(OPEN)
        if self.has_walls:
            self.codes[heres] |= np.uint8(OPEN)
            add_passages(self.codes, self.grid.table, heres, theres)
