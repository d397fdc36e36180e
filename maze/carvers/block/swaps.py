"""Swaps, which open one block and close one cell, and `dense`, which is made of them.

If a block opened, the paths between its open neighbours would become loops. With two neighbours, closing any
corridor cell of the one path mends that. With three, only the fork where the paths meet will do.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from maze.base.arrays import Ints, where
from maze.base.graph import NONE
from maze.base.work import SLICE
from maze.carvers.block.growth import depth_first
from maze.carvers.block.optimum import most_possible
from maze.carvers.block.tree import IN_TREE, Leg, Tree
from maze.carvers.carver import Job, stage
from maze.model.steps import ADVANCE, CARVE, CLOSE, PROGRESS, Step

MOST_ROUNDS = 4000  # a round scans the whole grid, however few blocks it finds to try
MOVES_PER_REPORT = 1000


@dataclass(frozen=True)
class Effort:
    moves: int  # swaps to try
    reach: int  # how far to climb from a block's neighbours before giving up on their path as too long
    route: int = 0  # the percentage of its length that the solution must keep


def swap_search(job: Job, effort: Effort) -> Generator[Step, None, int]:
    """Tunnel depth first, then swap until the effort is spent or none can gain. Returns the open cells."""
    tunnelling = job.grid.count / (job.grid.count + effort.moves)
    tree = Tree(job, (yield from stage(_tunnel(job), 0, tunnelling)))
    if effort.route:
        tree.keep_route(effort.route)
    enough = most_possible(job.grid)
    yield from stage(swaps(tree, effort, lambda: tree.count == enough), tunnelling, 1)
    return tree.count


def swaps(tree: Tree, effort: Effort, is_done: Callable[[], bool]) -> Generator[Step, None, None]:
    """Swap until the effort is spent or the aim is reached."""
    for done, block in enumerate(islice(_swappable(tree), effort.moves)):
        if is_done():
            break
        if done % MOVES_PER_REPORT == 0:
            yield PROGRESS, done, effort.moves
        if (swap := _swap_for(tree, block, effort.reach)) and tree.swap(block, *swap):
            closed = swap[0]
            yield CLOSE, closed, closed
            yield CARVE, block, block
            yield from tree.grow([*tree.around(closed), *tree.around(block)])


def _tunnel(job: Job) -> Generator[Step, None, Ints]:
    """The steps of `dfs`. Returns the cell from which each cell was opened."""
    parents = np.full(job.grid.size, NONE, dtype=np.int32)
    parent, opened = parents.data, 0
    for step in depth_first(job):
        action, here, there = step
        if action == ADVANCE:
            if opened % SLICE == 0:
                yield PROGRESS, opened, job.grid.count
            parent[there] = here
            opened += 1
        yield step
    parent[job.start] = NONE
    return parents


def _swappable(tree: Tree) -> Iterator[int]:
    """The blocks with two or three open neighbours, in random order, round after round."""
    states = np.frombuffer(tree.state, dtype=np.uint8)
    for _ in range(MOST_ROUNDS):
        if not len(blocks := where((states == 2) | (states == 3))):
            return
        yield from blocks[tree.job.rng.permutation(len(blocks))].data


def _swap_for(tree: Tree, block: int, reach: int) -> tuple[int, list[Leg]] | None:
    """A cell that could close in the block's place, and the legs that lead to it."""
    state = tree.state
    if not 2 <= state[block] <= 3:  # a swap earlier in the round has changed it
        return None
    ends = [cell for cell in tree.around(block) if state[cell] >= IN_TREE]
    if not (path := tree.path(ends[0], ends[1], reach)):
        return None
    if len(ends) == 2:
        # An end of the path is a corridor cell if the block would be its second neighbour.
        corridor = [cell for cell in path[1:-1] if state[cell] == IN_TREE + 2]
        corridor += [cell for cell in ends if state[cell] == IN_TREE + 1]
        if not corridor:
            return None
        at = path.index(tree.job.rng.pick(corridor))
        return path[at], [path[:at], path[:at:-1]]
    if not (other := tree.path(ends[0], ends[2], reach)):
        return None
    at = len(set(path).intersection(other)) - 1
    fork = path[at]
    if state[fork] + (fork in ends) != IN_TREE + 3:
        return None
    return fork, [path[:at], path[:at:-1], other[:at:-1]]


HUGE = 250_000  # cells. Past this each block is tried about once, and only short loops repay the climb.


def dense(job: Job) -> Iterator[Step]:
    """Tunnel depth first, then make the swaps that leave the solution nine tenths of its length."""
    cells = job.grid.count
    moves = min(8 * cells, 60_000 + cells // 3)
    return swap_search(job, Effort(moves, reach=150 if cells <= HUGE else 30, route=90))
