"""Open a share of a maze's dead ends into loops."""

from collections.abc import Iterator

import numpy as np

from maze.base.arrays import Ints, where
from maze.base.graph import NONE, degrees, row_reader
from maze.base.rng import Rng
from maze.base.values import SHARE_STEPS
from maze.model.maze import Maze
from maze.model.steps import CARVE, Step


def braid(maze: Maze, share: float, rng: Rng, zones: Ints | None = None) -> Iterator[Step]:
    """Take dead ends in random order until that share of them is gone, or none that is left can go.

    No opening joins cells of different zones.
    """
    zone = (np.zeros(maze.grid.size, dtype=np.int32) if zones is None else zones).data
    exits = degrees(maze.ways)
    dead_ends = where(exits == 1)
    is_dead_end = bytearray((exits == 1).tobytes() + b"\0")
    is_open = bytearray(maze.is_open.tobytes() + b"\0")
    around, ways = maze.grid.around, row_reader(maze.ways)

    def doors(cell: int) -> dict[int, list[int]]:
        """Where a dead end can break through, each with the cells that gain an exit by it."""
        beside = [other for other in around(cell) if other != NONE]
        if maze.kind == "wall":
            return {room: [cell, room] for room in beside if is_open[room] and room not in ways(cell)}
        touching = {block: [c for c in around(block) if is_open[c]] for block in beside if not is_open[block]}
        return {block: cells for block, cells in touching.items() if len(cells) > 1}

    wanted = -(-len(dead_ends) * round(share * SHARE_STEPS) // SHARE_STEPS)
    for cell in dead_ends[rng.permutation(len(dead_ends))].tolist():
        if wanted <= 0:
            return
        options = doors(cell) if is_dead_end[cell] else {}
        if zones is not None:
            options = {door: cells for door, cells in options.items() if len({zone[c] for c in cells}) == 1}
        if options:
            # The fewer cells a door joins, the less open ground it leaves.
            fewest = min(map(len, options.values()))
            door = rng.pick([door for door, joined in options.items() if len(joined) == fewest])
            is_open[door], zone[door] = True, zone[cell]
            for joined in options[door]:
                wanted -= is_dead_end[joined]
                is_dead_end[joined] = False
            yield CARVE, cell, door
