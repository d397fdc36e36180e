"""What lies in a maze's cells, and the rules of a move that follow from it."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Items:
    """A gem or a key is taken by entering its cell. What is held has a bit for each, gems first."""

    gems: tuple[int, ...] = ()
    locks: tuple[tuple[int, int], ...] = ()  # the cell of a key, and that of its door

    def __bool__(self) -> bool:
        return bool(self.gems or self.locks)

    def entering(self, cell: int, held: int) -> int | None:
        """What is held after a move into a cell; None if its door is shut."""
        return None if self._needs.get(cell, 0) & ~held else held | self._gives.get(cell, 0)

    def has_every_gem(self, held: int) -> bool:
        """The goal counts only then."""
        return not ~held & ((1 << len(self.gems)) - 1)

    @cached_property
    def _gives(self) -> dict[int, int]:
        return {cell: 1 << bit for bit, cell in enumerate((*self.gems, *(key for key, _ in self.locks)))}

    @cached_property
    def _needs(self) -> dict[int, int]:
        return {door: self._gives[key] for key, door in self.locks}
