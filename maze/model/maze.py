"""The maze itself: a grid, a code for each cell, two endpoints, and any items. It never changes."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import shake_128
from itertools import product

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints, where
from maze.base.errors import MazeError
from maze.base.graph import NONE, edges, restricted
from maze.base.limits import MAX_FURNISHED_CELLS
from maze.base.packing import pack
from maze.grids import Grid, Position, Shape
from maze.grids.endpoints import endpoint_text
from maze.grids.grid import EAST, SOUTH
from maze.model.cells import are_open, have_passage, missing_as_closed
from maze.model.clashes import objection, require
from maze.model.hidden import cells_of_hidden
from maze.model.items import Items
from maze.model.recipe import Kind, Recipe, link_of, version_for

NO_ITEMS = Items()


@dataclass(frozen=True, eq=False, repr=False)
class Maze:
    """A block or wall maze. Get one from `generate`, `from_link` or `load`.

    Only what docs/api.md lists is public. The rest is the package's own, and may change.
    """

    kind: Kind
    grid: Grid
    codes: Bytes
    start_cell: int
    goal_cell: int
    recipe: Recipe | None = None  # None once read from a file or edited
    attempts: int = 1
    notes: tuple[str, ...] = ()  # what was assumed or changed on the way here
    items: Items = NO_ITEMS
    doors: tuple[tuple[int, int], ...] = ()  # (cell, side): where the file that it was read from has its gaps

    def __post_init__(self) -> None:
        self.codes.flags.writeable = False

    @property
    def shape(self) -> Shape:
        return self.grid.tiling.name

    @property
    def rows(self) -> int:
        return self.grid.rows

    @property
    def cols(self) -> int:
        return self.grid.cols

    @property
    def start(self) -> Position:
        return self.grid.tiling.position(self.start_cell)

    @property
    def goal(self) -> Position:
        return self.grid.tiling.position(self.goal_cell)

    @property
    def bridges(self) -> list[Position]:
        """The cells that a tunnel runs under, row by row."""
        return self.grid.tiling.listed(self.grid.bridges)

    @property
    def gems(self) -> list[Position]:
        return [self.grid.tiling.position(cell) for cell in self.items.gems]

    @property
    def locks(self) -> list[tuple[Position, Position]]:
        """The cell of each key, and that of its door."""
        at = self.grid.tiling.position
        return [(at(key), at(door)) for key, door in self.items.locks]

    @property
    def rooms(self) -> list[list[Position]]:
        """The cells of each room, row by row."""
        corners = (map(self.grid.tiling.position, room) for room in self.items.rooms)
        return [list(product(range(a, c + 1), range(b, d + 1))) for (a, b), (c, d) in corners]

    @cached_property
    def picture(self) -> Bools | None:
        """For each cell, whether it belongs to the picture that the solution draws."""
        return cells_of_hidden(self.recipe.hidden).ravel() if self.recipe and self.recipe.hidden else None

    @property
    def has_tiles(self) -> bool:
        return not objection("tiles", self.choices)

    @property
    def seed(self) -> str | None:
        return self.recipe.seed if self.recipe else None

    @cached_property
    def fingerprint(self) -> str:
        """A short digest of the content and the endpoints. A missing cell counts as a closed one."""
        header = f"{self.kind} {self.shape} {self.rows} {self.cols} {self.start_cell} {self.goal_cell} "
        header += f"{self.items.gems} {self.items.locks} " if self.items else ""
        return shake_128(header.encode() + missing_as_closed(self.codes).tobytes()).hexdigest(8)

    @property
    def layout(self) -> bytes:
        """A digest of the content alone: the same wherever the endpoints are."""
        header = f"{self.kind} {self.shape} {self.rows} {self.cols} "
        return shake_128(header.encode() + missing_as_closed(self.codes).tobytes()).digest(8)

    @property
    def choices(self) -> set[str]:
        """What it is and holds, as the table in clashes.py names that."""
        held = {"bridges": len(self.grid.tunnels)} | self.items.counts
        return {f"kind={self.kind}", f"shape={self.shape}", *(name for name in held if held[name])}

    @cached_property
    def link(self) -> str:
        """The part of an address from `#` on: the recipe, or else the maze itself."""
        return self.recipe.link if self.recipe else self.cells_link

    @property
    def cells_link(self) -> str:
        """A link that carries the maze itself."""
        size = {"shape": self.shape, "rows": str(self.rows), "cols": str(self.cols)}
        ends = {"start": endpoint_text(self.start), "goal": endpoint_text(self.goal)}
        cells = pack(self.codes.tobytes())
        items = {"items": self.items.text} if self.items != NO_ITEMS else {}
        return link_of({"v": self.version, "kind": self.kind, **size, **ends, **items, "cells": cells})

    @property
    def version(self) -> str:
        """The least link version that can carry its cells."""
        return version_for(self.choices)

    @cached_property
    def is_open(self) -> Bools:
        return are_open(self.codes)

    @cached_property
    def ways(self) -> Ints:
        """The grid's table with only the neighbours that one can walk to."""
        table = self.grid.table
        if self.kind == "block":
            return restricted(table, self.is_open)
        ways = np.full_like(table, NONE)
        for side in range(table.shape[1]):
            lows = where(have_passage(self.codes, side))
            highs = table[lows, side]
            ways[lows, side] = highs
            ways[highs, sides_between(table, highs, lows)] = lows
        return ways

    def cells(self) -> list[Position]:
        """The open cells, row by row."""
        return self.grid.tiling.listed(where(self.is_open))

    def passages(self) -> list[tuple[Position, Position]]:
        """The pairs of cells that one can walk between, each pair once."""
        lows, highs = edges(self.ways)
        order, listed = np.lexsort((highs, lows)), self.grid.tiling.listed
        return list(zip(listed(lows[order]), listed(highs[order]), strict=True))

    def to_array(self) -> Bytes:
        """Tiles, 1 where blocked: rows x cols for blocks, (2 rows + 1) x (2 cols + 1) for walls."""
        require("tiles", self.choices)
        codes = self.codes.reshape(self.rows, self.cols)
        if self.kind == "block":
            return (~are_open(codes)).astype(np.uint8)
        tiles = np.ones((2 * self.rows + 1, 2 * self.cols + 1), dtype=np.uint8)
        tiles[1::2, 1::2] = ~are_open(codes)
        tiles[1::2, 2::2] = ~have_passage(codes, EAST)
        tiles[2::2, 1::2] = ~have_passage(codes, SOUTH)
        return tiles

    def with_endpoints(self, start_cell: int, goal_cell: int) -> "Maze":
        """The same passages between other endpoints, which its recipe no longer describes."""
        if (start_cell, goal_cell) == (self.start_cell, self.goal_cell):
            return self
        return replace(self, start_cell=start_cell, goal_cell=goal_cell, recipe=None).holding(self.items)

    def holding(self, items: Items) -> "Maze":
        """The same passages with these items, if they make sense there."""
        tiling, cells = self.grid.tiling, [cell for _, cell in items.named()]
        if items and tiling.size > MAX_FURNISHED_CELLS:
            raise MazeError("items-grid-too-large", cells=tiling.size, limit=MAX_FURNISHED_CELLS)
        is_askew = any(first > last or first % self.cols > last % self.cols for first, last in items.rooms)
        if is_askew or not all(0 <= cell < tiling.size for cell in (*cells, *sum(items.rooms, ()))):
            raise MazeError("items-malformed")
        if items.rooms:
            require("rooms", self.choices)
        for name, cell in items.named():
            is_end = name.startswith("door") and cell in (self.start_cell, self.goal_cell)
            if is_end or cells.count(cell) > 1 or not self.is_open[cell]:
                at = endpoint_text(tiling.position(cell))
                raise MazeError("item-misplaced", name=name, cell=at, is_end=is_end)
        return replace(self, items=items) if items != self.items else self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __repr__(self) -> str:
        return f"<Maze {self.kind} {self.shape} {self.rows}x{self.cols} {self.fingerprint}>"

    def __str__(self) -> str:
        from maze.write.text import text_of_maze  # here, because writing imports this module

        return text_of_maze(self)

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from maze.write.notebook import preview_of  # here, because drawing imports this module

        return preview_of(self)


def sides_between(table: Ints, heres: Ints, theres: Ints) -> Bytes:
    """Through which side each cell reaches its neighbour."""
    sides = np.zeros(len(heres), dtype=np.uint8)
    for side in range(1, table.shape[1]):
        sides += (table[:, side][heres] == theres) * np.uint8(side)
    return sides
