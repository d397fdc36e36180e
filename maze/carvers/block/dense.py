"""Block `dense` and `densest`."""

from collections.abc import Iterator

from maze.carvers.block.depth_first import depth_first
from maze.carvers.block.swaps import Tree
from maze.carvers.carver import Job
from maze.graph import NONE
from maze.steps import ADVANCE, Step


def dense(job: Job, percent: int = 90) -> Iterator[Step]:
    """Tunnel depth first, then swap cells in ways that keep the solution long."""
    tree = Tree(job)
    for step in depth_first(job):
        action, here, there = step
        if action == ADVANCE:
            tree.open(there, here if here != there else NONE)
        yield step
    tree.keep_route(percent)
    yield from tree.search(min(10 * job.grid.count, 200_000), job.grid.count)


def densest(job: Job) -> Iterator[Step]:
    return dense(job, 0)
