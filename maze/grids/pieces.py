"""Make one piece of a mask that comes in several, such as the letters of a word."""

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.errors import MazeError, counted
from maze.base.graph import components, distances, downhill, edges, find, restricted, roots
from maze.base.work import Work
from maze.grids.grid import Grid
from maze.grids.tiling import Tiling

PIECES = {"bridge": "Join them with bridges", "largest": "Keep the largest"}
EMPTY_MASK = "The mask is empty: it leaves no cell to carve."


def one_piece(tiling: Tiling, exists: Bools, remedy: str) -> Work[tuple[Grid, list[str]]]:
    """A connected grid from the cells of a mask, and a note for the user if that changed them."""
    if not exists.any():
        raise MazeError(EMPTY_MASK)
    table = tiling.table()
    piece = components(restricted(table, exists))
    sizes = np.bincount(piece[exists])
    if (count := np.count_nonzero(sizes)) == 1:
        return Grid(tiling, exists), []
    if remedy == "largest":
        exists, done = piece == sizes.argmax(), "only the largest is kept"
    else:
        exists = yield from _bridged(table, exists, piece)
        done = f"they are joined by {counted(int(count) - 1, 'bridge')}"
    return Grid(tiling, exists), [f"The mask has {count:,} separate pieces; {done}."]


def _bridged(table: Ints, exists: Bools, piece: Ints) -> Work[Bools]:
    """Let every piece claim the ground nearest to it, then cross the borders where they are narrowest."""
    distance = yield from distances(table, where(exists))
    homeward = downhill(table, distance)
    owner = piece[roots(homeward)]
    lows, highs = edges(table)
    crossing = owner[lows] != owner[highs]
    lows, highs = lows[crossing], highs[crossing]
    shortest_first = np.argsort(distance[lows] + distance[highs], kind="stable")

    joined, group = exists.copy(), np.arange(len(table), dtype=np.int32).data
    for ends in zip(lows[shortest_first].tolist(), highs[shortest_first].tolist(), strict=True):
        first, second = (find(group, int(owner[cell])) for cell in ends)
        if first != second:
            group[first] = second
            for cell in ends:
                while not joined[cell]:
                    joined[cell] = True
                    cell = homeward[cell]
    return joined
