"""`tricky`: a winding route, and deep decoys that mislead from both ends.

It makes a few drafts out of sight and keeps the one that would most mislead a solver by eye. Swaps then open
more of a block maze, without shortening its route and decoys.
"""

from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Ints, where
from maze.base.graph import NONE, degrees, distances, downhill, of_tree, roots
from maze.base.work import Work, span
from maze.carvers.block.swaps import Effort, swaps
from maze.carvers.block.tree import IN_TREE, Tree
from maze.carvers.carver import Job, unseen
from maze.carvers.tricky.draft import Draft, chance
from maze.carvers.tricky.route import Compass, Winding, winding_walk
from maze.model.steps import ADVANCE, CARVE, CARVE_ALL, PROGRESS, Steps
from maze.model.wrong_turns import SIGHT, costs_of, wrong_turns

MOST_DRAFTS, DRAFTED_CELLS = 10, 9000  # a larger grid gets fewer drafts, and they differ less
MOST_RETRIES, RETRIED_CELLS = 500, 50_000  # further drafts, for as long as all are duds
ROOM_FOR_A_CHOICE = 80  # cells. In fewer, a fork will do.
JUDGED_CELLS = 10_000  # a larger maze is its first draft
WAVES = 4  # the most tempting decoys grow first, and so take most of the room
STRETCH = 5  # cells of the route for each decoy, at least


@dataclass(frozen=True)
class Style:
    has_blocks: bool
    decoy_cells: int  # of the grid, for each decoy. Any more decoys would each be too small to cost much.
    winding: Winding

    def decoys(self, job: Job) -> int:
        return job.grid.count // self.decoy_cells + 1


BLOCKS = Style(True, 72, Winding(visited=75, turning=50))
WALLS = Style(False, 40, Winding(visited=65, turning=10))


@dataclass(frozen=True)
class Judged:
    parents: Ints  # toward the job's start
    moves: int
    merit: int
    is_dud: bool


def tricky(style: Style, job: Job) -> Steps:
    parents = yield from unseen(_best_tree(job, style), 0, 1)
    if not job.watched:
        cells = where(parents != NONE)
        yield CARVE, job.start, job.start
        yield CARVE_ALL, parents[cells], cells
        return
    ways, route = yield from unseen(_solved(job, parents), 1, 1)
    cells = route.tolist()
    yield from ((ADVANCE, *pair) for pair in zip([cells[0], *cells], cells, strict=False))
    depths = yield from unseen(distances(ways, route), 1, 1)
    decoys = np.argsort(depths, kind="stable")[np.count_nonzero(depths <= 0) :].astype(np.int32)
    yield CARVE_ALL, downhill(ways, depths)[decoys], decoys


def _best_tree(job: Job, style: Style) -> Work[Ints]:
    compass, cells = Compass(job), job.grid.count
    if cells > JUDGED_CELLS or job.start == job.goal:
        return (yield from _draft(job, compass, style))
    count, drafts = max(1, min(MOST_DRAFTS, DRAFTED_CELLS // job.grid.size)), list[Judged]()
    for done in range(count + min(MOST_RETRIES, RETRIED_CELLS // job.grid.size)):
        is_forced = done >= MOST_DRAFTS and len({draft.moves for draft in drafts}) == 1  # as in a corridor
        if done >= count and (is_forced or not all(draft.is_dud for draft in drafts)):
            break
        low, high = (0.6 * min(each / count, 1) for each in (done, done + 1))
        parents = yield from span(_draft(job, compass, style), low, high)
        drafts.append((yield from span(_judged(job, compass, parents, style), high, high)))
    best = max(drafts, key=lambda draft: (not draft.is_dud, draft.merit))
    if not style.has_blocks:
        return best.parents
    parents = yield from span(_denser(job, best.parents), 0.6, 1)
    denser = yield from span(_judged(job, compass, parents, style), 1, 1)
    return best.parents if denser.is_dud and not best.is_dud else parents


def _draft(job: Job, compass: Compass, style: Style) -> Work[Ints]:
    draft = Draft(job, compass, style.has_blocks)
    route = draft.lay_route((yield from span(winding_walk(job, compass, style.winding), 0, 0.3)))
    decoys = draft.lay_decoys(route, min(style.decoys(job), len(route) // STRETCH + 1))
    wave = len(decoys) // WAVES + 1
    for trails in (*(decoys[first : first + wave] for first in range(0, len(decoys), wave)), [route]):
        yield from span(draft.grow(trails), 0.3, 1)
    return draft.parents


def _solved(job: Job, parents: Ints) -> Work[tuple[Ints, Ints]]:
    """A tree's ways, and its route between the endpoints that the maze would have."""
    ways = of_tree(job.grid.table, parents)
    ends = (yield from job.ends_among(ways)) if job.ends_among else (job.start, job.goal)
    up, down = (_to_root(parents, end) for end in ends)
    shared = len(set(up).intersection(down))
    return ways, np.array(up[: len(up) - shared + 1] + down[: len(down) - shared][::-1], dtype=np.int32)


def _to_root(parents: Ints, cell: int) -> list[int]:
    parent, cells = parents.data, [cell]
    while (cell := parent[cell]) != NONE:
        cells.append(cell)
    return cells


def _judged(job: Job, compass: Compass, parents: Ints, style: Style) -> Work[Judged]:
    """Much as measure/choices.py would, but in whole numbers."""
    ways, route = yield from _solved(job, parents)
    costs, choices, detours = costs_of(ways, route), [style.decoys(job)], []
    for way in (route, route[::-1]):
        turns, far = wrong_turns(ways, way, costs), int(way[-1])
        gaps = np.array([compass.gap(cell, far) for cell in turns.seen.tolist()], dtype=np.int64)
        wrong, right = turns.nearest(gaps)
        chances = np.array([chance(lead) for lead in (right - wrong).tolist()], dtype=np.int64)
        choices.append(turns.choices)
        detours.append(int((turns.costs * chances).sum()))
    forks = int(np.count_nonzero(degrees(ways[route[1:-1]]) > 2))
    is_dud = not (min(choices) if job.grid.count >= ROOM_FOR_A_CHOICE else forks)
    opened = int(np.count_nonzero(parents != NONE))  # a percent more of them is worth a tenth of the detour
    return Judged(parents, len(route) - 1, (min(choices) ** 2 * min(detours) + forks) * opened**10, is_dud)


def _denser(job: Job, parents: Ints) -> Work[Ints]:
    ways = of_tree(job.grid.table, parents)
    depths = yield from span(distances(ways, _to_root(parents, job.goal)), 0, 0)
    decoy = roots(np.where(depths > 1, parents, job.grid.tiling.all_cells()))
    deep = np.argsort(depths, kind="stable")[np.count_nonzero(depths <= SIGHT) :]
    tips = dict(zip(decoy[deep].tolist(), deep.tolist(), strict=True))  # the deepest cell of each
    tree = Tree(job, parents)
    tree.keep_route(99, tips=list(tips.values()))
    for action, done, total in swaps(tree, Effort(4 * job.grid.count, reach=30), lambda: False):
        if action == PROGRESS:
            yield done / total
    is_open = np.frombuffer(tree.state, dtype=np.uint8)[:-1] >= IN_TREE
    return np.where(is_open, np.array(tree.parent[:-1], dtype=np.int32), np.int32(NONE))
