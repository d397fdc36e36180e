"""Where gems, keys and doors lie, so that a maze needs a plan.

Doors stand on the way from the start to the goal. Before each, a branch leaves that way and ends at its key:

    S - - + - D1 - - + - - D2 - G
          |          |
          k1         k2
"""

from dataclasses import replace
from itertools import product
from math import inf, isqrt

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE, components, degrees, downhill, edges, restricted, roots
from maze.base.rng import Rng
from maze.base.work import Work
from maze.carvers.rooms import covered
from maze.model.errands import Distances, Errands
from maze.model.items import Items, Pairs
from maze.model.maze import Maze

LEAST_DETOUR = 2  # cells from the way to a key
SPOTS, TRIES = 16, 80  # cells for the gems, and choices among them, in search of one that needs a plan


class Branches:
    """The shortest way from the start to the goal, and for each cell where it leaves that way and how far."""

    def __init__(self, maze: Maze, in_room: Bools) -> None:
        ways, self.to = maze.ways, Distances(maze.ways)
        depth = self.to[maze.start_cell, ()]
        parents = downhill(ways, depth)
        self.way = way = np.array(Errands(maze, Items(), self.to).walk(), dtype=np.int32)
        parents[way] = way
        self.fork = depth[roots(parents)]  # as a place in the way
        self.off = (depth + self.to[maze.goal_cell, ()] - depth[maze.goal_cell]) // 2  # half the detour
        # A door needs a plain corridor, which no passage between two branches leads round.
        is_corridor = (degrees(ways) == 2) & ~in_room
        is_corridor[maze.grid.bridges] = False
        self.is_site = is_corridor[way]
        self.is_site[[0, -1]] = False
        forks = np.sort([self.fork[ends] for ends in edges(ways)], axis=0)
        for first, last in forks.T[forks[1] - forks[0] > 1].tolist():
            self.is_site[first + 1 : last] = False
        self.is_doorway = self.is_site & np.append(in_room, False)[ways[way]].any(axis=1)

    def forks(self, count: int, sites: Bools, hiding: Bools, spread: bool) -> list[int]:
        """Up to so many forks that lead to a hiding place, each with a site before the next."""
        found, after, forks = list[int](), 0, np.sort(self.fork[hiding])
        while len(found) < count:
            after = max(after, spread * len(found) * len(self.way) // (count + 1))
            deep = forks[forks >= after]
            if not len(deep) or not sites[deep[0] + 1 :].any():
                break
            found.append(int(deep[0]))
            after = found[-1] + 2 + int(sites[found[-1] + 1 :].argmax())
        return found


def locks_in(maze: Maze, count: int, rng: Rng) -> tuple[Pairs, Ints]:
    """As many of the locks as fit, and each cell's zone. A new loop must keep to one zone."""
    in_room = covered(maze.grid, maze.items.rooms)
    tree, usual = Branches(maze, in_room), max(isqrt(int(np.count_nonzero(maze.is_open))) // 2, LEAST_DETOUR)
    detours = (max(usual * quarters // 4, LEAST_DETOUR) for quarters in (4, 3, 2, 1, 0))
    wishes = product((tree.is_doorway, tree.is_site), detours, (in_room, maze.is_open), (True, False))
    for sites, detour, cells, spread in wishes:  # the best first
        if len(forks := tree.forks(count, sites, cells & (tree.off >= detour), spread)) == count:
            break
    locks, is_plain, is_end, door = [], maze.is_open.copy(), degrees(maze.ways) == 1, 0
    for number, (fork, following) in enumerate(zip(forks, [*forks[1:], len(tree.way)], strict=False), 1):
        places = where(tree.is_site[fork + 1 : following]) + fork + 1
        places = _preferring(places, tree.is_doorway)
        behind, door = door, int(places[abs(places - number * len(tree.way) // (count + 1)).argmin()])
        spots = where(maze.is_open & (behind <= tree.fork) & (tree.fork < door) & (tree.off >= detour))
        key = rng.pick(_preferring(spots, in_room, tree.off <= 3 * detour, is_end).tolist())
        locks.append((key, int(tree.way[door])))
        is_plain &= tree.to[key, ()] >= detour
        is_plain[tree.way[door]] = False
    return tuple(locks), components(restricted(maze.ways, is_plain))


def _preferring(options: Ints, *wishes: Bools) -> Ints:
    """Those that meet each wish in turn, as long as some do."""
    for wish in wishes:
        options = options[wish[options]] if wish[options].any() else options
    return options


def gems_in(maze: Maze, count: int, rng: Rng) -> Work[tuple[int, ...]]:
    """As many of the gems as fit: well apart, and if it can be, so that going to the nearest first loses."""
    items, to = maze.items, Distances(maze.ways)
    taken = [maze.start_cell, maze.goal_cell, *sum(items.locks, ())]
    is_free, in_room = maze.is_open.copy(), covered(maze.grid, items.rooms)
    is_free[taken] = is_free[maze.grid.bridges] = False
    is_end, apart = degrees(maze.ways) == 1, np.min([to[cell, ()] for cell in taken], axis=0)
    spots: list[int] = []
    while len(spots) < SPOTS and len(cells := where(is_free)):
        cells = _preferring(cells, apart > 1, in_room, is_end)
        spots.append(rng.pick(_preferring(cells, 3 * apart >= 2 * apart[cells].max()).tolist()))
        is_free[spots[-1]], apart = False, np.minimum(apart, to[spots[-1], ()])
        yield 0
    best = -inf, tuple(spots)
    for attempt in range(TRIES):
        order = rng.permutation(len(spots)).tolist() if attempt else range(len(spots))
        gems = tuple(sorted(spots[place] for place in order[:count]))
        errands = Errands(maze, replace(items, gems=gems), to)
        fewest = errands.left(*errands.first)
        loss = _nearest_first(errands, *errands.first) - fewest
        best = max(best, (loss, gems))
        if 10 * loss >= fewest or count == 1:
            break
        yield attempt / TRIES
    return best[1]


def _nearest_first(errands: Errands, here: int, held: int) -> float:
    """The moves of one who always makes for the nearest gem or key, and is lucky where two are as near."""
    if errands.is_won(here, held):
        return 0
    leaps = list(errands.leaps(here, held))
    nearest = min((moves for moves, _, _ in leaps), default=NONE)
    return nearest + min(_nearest_first(errands, *state) for moves, *state in leaps if moves == nearest)
