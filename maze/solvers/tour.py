"""Solve a large tree a whole array at a time, by its Euler tour.

Passage p is two darts, 2p and 2p + 1, one each way. Whoever leaves each cell by the dart after the one that
leads back walks every dart of a tree once. From the start to the goal that tour walks each side branch in
and out again, so the path is the darts whose twins are not in that stretch.
"""

from collections.abc import Iterator

import numpy as np

from maze.base.arrays import Bools, Ints, at, where
from maze.base.graph import NONE
from maze.base.rng import Rng
from maze.base.work import Work
from maze.carvers.block.squares import count_beside
from maze.model.cells import have_passage
from maze.model.maze import Maze

SPACING = 64  # darts in a leg of the tour, on average
PRUNINGS = 4  # a further one costs about what it saves


def tree_route(maze: Maze) -> Work[Ints | None]:
    """The path between two different open endpoints; None unless the maze is a tree."""
    is_open = _pruned(maze) if (maze.kind, maze.shape) == ("block", "square") else maze.is_open
    passages = list(_passages(maze, is_open))
    darts = 2 * sum(len(lows) for lows, _ in passages)
    if darts != 2 * (np.count_nonzero(is_open) - 1):
        return None
    tails, following, ways_out = _darts(maze.grid.size, darts, passages)
    if np.count_nonzero(ways_out != NONE) != darts // 2 + 1:
        return None
    yield 0.3
    heads = _leg_heads(darts, int(ways_out[maze.start_cell]), int(ways_out[maze.goal_cell]))
    walked, legs, next_legs = yield from _walk(following, heads)
    order = _chained(next_legs.tolist())
    if len(walked) < darts or len(order) < len(heads):
        return None
    places = np.empty(len(heads), dtype=np.int32)
    places[order] = np.arange(len(heads), dtype=np.int32)
    before_goal = np.zeros(darts, dtype=np.bool_)
    before_goal[walked] = at(places < places[1], legs)
    before_goal.view(np.uint16)[before_goal[0::2] & before_goal[1::2]] = 0
    on_path = np.flatnonzero(at(before_goal, walked))
    on_path = on_path[np.argsort(places[legs[on_path]], kind="stable")]
    return np.append(tails[walked[on_path]], np.int32(maze.goal_cell))


def _pruned(maze: Maze) -> Bools:
    """The open squares less the tips of dead ends, which are cheap to find. Loops and parts stay."""
    is_open = maze.is_open.reshape(maze.rows, maze.cols).copy()
    for _ in range(PRUNINGS):
        tips = is_open & (count_beside(is_open) == 1)
        tips.flat[[maze.start_cell, maze.goal_cell]] = False
        # Of two tips that touch only the first goes, or a part that is cut off would vanish.
        tips[1:] &= ~tips[:-1]
        tips[:, 1:] &= ~tips[:, :-1]
        is_open ^= tips
    return is_open.reshape(-1)


def _passages(maze: Maze, is_open: Bools) -> Iterator[tuple[Ints, Ints]]:
    """The passages as lower and higher cells, in groups within which no cell is twice a lower or a higher."""
    cells = where(is_open)
    for side, beside in enumerate(maze.grid.table.T):
        if maze.kind == "wall":
            lows = where(have_passage(maze.codes, side))
        else:
            onward = beside[cells]
            lows = cells[where((onward > cells) & at(is_open, onward))]
        highs = beside[lows]
        # The first goes alone: a polar grid's disc numbers its sides unlike the rest.
        yield lows[:1], highs[:1]
        yield lows[1:], highs[1:]


def _darts(size: int, darts: int, passages: list[tuple[Ints, Ints]]) -> tuple[Ints, Ints, Ints]:
    """Each dart's own cell, the dart that follows it on the tour, and for each cell one dart out of it."""
    tails, following = np.empty(darts, dtype=np.int32), np.empty(darts, dtype=np.int32)
    ways_out, first = np.full(size, NONE, dtype=np.int32), 0
    for group in passages:
        end = first + 2 * len(group[0])
        for direction, cells in enumerate(group):
            # Chain the darts at each cell: the way in by this passage leads to the latest way out.
            tails[first + direction : end : 2] = cells
            following[first + 1 - direction : end : 2] = at(ways_out, cells)
            ways_out[cells] = np.arange(first + direction, end, 2, dtype=np.int32)
        first = end
    loose = where(following == NONE)
    following[loose] = at(ways_out, at(tails, loose ^ 1))
    return tails, following, ways_out


def _leg_heads(darts: int, from_start: int, from_goal: int) -> Ints:
    """The darts at which legs begin. They are scattered, or a regular maze could dodge them all."""
    count = darts // SPACING
    offsets = (Rng("", "tour").words(count) % np.uint32(SPACING)).astype(np.int32)
    heads = np.arange(count, dtype=np.int32) * np.int32(SPACING) + offsets
    others = heads[(heads != from_start) & (heads != from_goal)]
    return np.append(np.array([from_start, from_goal], dtype=np.int32), others)


def _walk(following: Ints, heads: Ints) -> Work[tuple[Ints, Ints, Ints]]:
    """Walk all legs in lockstep. Returns the darts as walked, the leg of each, and each leg's next."""
    darts, legs = heads, np.arange(len(heads), dtype=np.int32)
    walked, walkers, next_legs = [darts], [legs], np.empty_like(legs)
    darts = at(following, heads)
    following[heads] = ~legs  # negative, so a walker sees that it has stepped onto the next leg
    while len(darts):
        ahead = at(following, darts)
        if (ended := ahead < 0).any():
            next_legs[legs[ended]] = ~ahead[ended]
            going = ~ended
            darts, legs, ahead = darts[going], legs[going], ahead[going]
        walked.append(darts)
        walkers.append(legs)
        darts = ahead
        if len(walked) % SPACING == 0:
            yield 0.9 - 0.6 * len(legs) / len(heads)
    return np.concatenate(walked), np.concatenate(walkers), next_legs


def _chained(next_legs: list[int]) -> list[int]:
    """The legs in the order of the tour, from the start round to the start."""
    order = [0]
    while leg := next_legs[order[-1]]:
        order.append(leg)
    return order
