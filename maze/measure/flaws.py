"""Where a maze fails to be perfect."""

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import components, degrees, distances, downhill, edges, find
from maze.base.work import SLICE, Work, span
from maze.model.maze import Maze


def flaws_of(maze: Maze) -> Work[tuple[Bools, Bools]]:
    """The cells that lie on a loop, and the open cells that are cut off from the start.

    Where the start is closed, the largest part stands in for it.
    """
    part, is_open = components(maze.ways), maze.is_open
    if is_open[maze.start_cell]:
        home = part[maze.start_cell]
    else:
        home = np.bincount(part[is_open], minlength=1).argmax()
    firsts = where(is_open & (part == maze.grid.tiling.all_cells()))
    passages = int(degrees(maze.ways).sum(dtype=np.int64)) // 2
    if passages == np.count_nonzero(is_open) - len(firsts):
        on_loop = np.zeros_like(is_open)
    else:
        on_loop = yield from _on_loops(maze.ways, firsts)
    return on_loop, is_open & (part != home)


def _on_loops(ways: Ints, firsts: Ints) -> Work[Bools]:
    """Span each part with a tree. Every passage left over closes a loop: climb from its ends to mark it."""
    depths = yield from span(distances(ways, firsts), 0, 0.5)
    parents = downhill(ways, depths)
    lows, highs = edges(ways)
    spare = (parents[lows] != highs) & (parents[highs] != lows)
    lows, highs = lows[spare], highs[spare]
    on_loop = np.zeros(len(ways), dtype=np.bool_)
    marked, depth, parent = on_loop.data, depths.data, parents.data
    top = np.arange(len(ways), dtype=np.int32).data  # skips what has been climbed, so the work is linear
    for done, (low, high) in enumerate(zip(lows.data, highs.data, strict=True)):
        deeper, other = find(top, low), find(top, high)
        while deeper != other:
            if depth[deeper] < depth[other]:
                deeper, other = other, deeper
            marked[deeper] = marked[parent[deeper]] = True
            top[deeper] = parent[deeper]
            deeper = find(top, deeper)
        if done % SLICE == 0:
            yield 0.5 + 0.5 * done / len(lows)
    return on_loop
