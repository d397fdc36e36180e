"""Make one piece of a mask that comes in several, such as the letters of a word."""

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.errors import MazeError, counted
from maze.base.graph import components, distances, downhill, edges, find, restricted, roots
from maze.base.work import SLICE, Work, span
from maze.grids.grid import Grid
from maze.grids.tiling import Tiling

PIECES = {"bridge": "Join them with bridges", "largest": "Keep the largest"}
EMPTY_MASK = "The mask is empty: it leaves no cell to carve."


def one_piece(tiling: Tiling, exists: Bools, remedy: str) -> Work[tuple[Grid, list[str]]]:
    """A connected grid from the cells of a mask, and a note for the user if that changed them."""
    if not exists.any():
        raise MazeError(EMPTY_MASK)
    table = tiling.table()
    within = restricted(table, exists)
    yield 0
    piece = components(within)
    yield 0
    sizes = np.bincount(piece[exists])
    if (count := np.count_nonzero(sizes)) == 1:
        return Grid(tiling, exists), []
    if remedy == "largest":
        exists, done = piece == sizes.argmax(), "only the largest is kept"
    else:
        exists = yield from _bridged(table, exists, piece, int(count) - 1)
        done = f"they are joined by {counted(int(count) - 1, 'bridge')}"
    return Grid(tiling, exists), [f"The mask has {count:,} separate pieces; {done}."]


def _bridged(table: Ints, exists: Bools, piece: Ints, bridges: int) -> Work[Bools]:
    """Let every piece claim the ground nearest to it, then cross the borders where they are narrowest."""
    distance = yield from span(distances(table, where(exists)), 0, 0.1)
    homeward = downhill(table, distance)
    yield 0.1
    owner = piece[roots(homeward)]
    yield 0.1
    borders = np.stack(edges(table), axis=1)
    borders = borders[owner[borders[:, 0]] != owner[borders[:, 1]]]
    yield 0.1
    shortest_first = np.argsort(distance[borders[:, 0]] + distance[borders[:, 1]], kind="stable")

    joined, group, built = exists.copy(), np.arange(len(table), dtype=np.int32).data, 0
    for begin in range(0, len(borders), SLICE):
        yield 0.1 + 0.9 * built / bridges
        batch = borders[shortest_first[begin : begin + SLICE]]
        for ends, (one, other) in zip(batch.tolist(), owner[batch].tolist(), strict=True):
            if (first := find(group, one)) != (second := find(group, other)):
                group[first] = second
                built += 1
                for cell in ends:
                    while not joined[cell]:
                        joined[cell] = True
                        cell = homeward[cell]
        if built == bridges:
            break
    return joined
