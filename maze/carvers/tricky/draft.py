"""One try at a tricky maze, of either kind: a route, the decoys that leave it, and whatever room is left."""

from itertools import chain, pairwise, product

import numpy as np

from maze.base.arrays import Ints
from maze.base.graph import NONE
from maze.base.work import SLICE, Work
from maze.carvers.carver import Job
from maze.carvers.tricky.route import Compass
from maze.grids.grid import SPOTS_PER_UNIT
from maze.model.wrong_turns import SIGHT

FREE = 1  # the state of a cell that may open. That of a block counts its open neighbours.
OPEN = 16  # added to the state
DEPTHS = 13, 9  # of a decoy's first stretch: past a keen eye's sight or, if room is short, a usual one's
LURE = 95  # percent of a decoy's steps within sight that head for an endpoint
PATIENCE = 4  # steps of search for each cell of that stretch
PLACES = 12  # on the route, tried for each decoy that is wanted


class Draft:
    def __init__(self, job: Job, compass: Compass, has_blocks: bool) -> None:
        self.job, self.compass, self.has_blocks = job, compass, has_blocks
        self.around = job.grid.around
        self.state = [0 if has_blocks else FREE] * job.grid.size + [OPEN]
        self.parents: Ints = np.full(job.grid.size, NONE, dtype=np.int32)
        self._parent, self.grown = self.parents.data, 0
        self._crossings: dict[int, list[int]] = {}  # the passages over and under bridges, which have to open
        for low, high in zip(*(ends.tolist() for ends in job.grid.crossing_passages()), strict=True):
            self._crossings.setdefault(low, []).append(high)
            self._crossings.setdefault(high, []).append(low)

    def _open(self, here: int, there: int) -> list[int]:
        """Open a cell from its parent. Returns it, and the cells that crossings join to it."""
        state, opened = self.state, [there]
        state[there] += OPEN
        self._parent[there] = here
        if self.has_blocks:
            for cell in self.around(there):
                state[cell] += 1
        elif there in self._crossings:
            for cell in opened:
                for onward in self._crossings[cell]:
                    if state[onward] == FREE:
                        state[onward] += OPEN
                        self._parent[onward] = cell
                        opened.append(onward)
        return opened

    def _close(self, cells: list[int]) -> None:
        for cell in cells:
            self.state[cell] -= OPEN
            self._parent[cell] = NONE
            for other in self.around(cell) if self.has_blocks else ():
                self.state[other] -= 1

    def lay_route(self, walk: list[int]) -> list[int]:
        """Open a walk without its loops. Among blocks, brushing past itself makes a loop too."""
        last = {cell: place for place, cell in enumerate(walk)}
        route = [self.job.start]
        while (here := route[-1]) != self.job.goal:
            onward = self.around(here) if self.has_blocks else [walk[last[here] + 1]]
            route.append(max(onward, key=lambda cell: last.get(cell, NONE)))
        opened = []
        for here, there in pairwise([NONE, *route]):
            if self.state[there] < OPEN:
                opened += self._open(here, there)
        return opened

    def lay_decoys(self, route: list[int], wanted: int) -> list[list[int]]:
        """Begin decoys where the route most turns its back on the ends. Returns the most tempting first."""
        gap, ends = self.compass.gap, (self.job.goal, self.job.start)

        def leads(cell: int, place: int) -> list[int]:
            """How much nearer to each end a cell is than the route, a sight further on toward that end."""
            onward = route[min(place + SIGHT, len(route) - 1)], route[max(place - SIGHT, 0)]
            return [gap(right, end) - gap(cell, end) for right, end in zip(onward, ends, strict=True)]

        places = self.job.rng.permutation(len(route)).tolist()[: PLACES * wanted]
        places.sort(key=lambda place: -sum(leads(route[place], place)))
        decoys, taken, surplus = list[tuple[int, list[int]]](), set[int](), 0
        for depth, place in product(DEPTHS, places):
            if len(decoys) < wanted and taken.isdisjoint(range(place - 1, place + 2)):
                forwards, backwards = leads(route[place], place)
                # Lure toward the end that is easier from here, unless it has had more than its share.
                if cells := self._decoy(route[place], ends[forwards - backwards <= surplus], depth):
                    forwards, backwards = map(chance, leads(cells[SIGHT - 1], place))
                    surplus += forwards - backwards
                    taken.add(place)
                    decoys.append((forwards + backwards, cells))
        return [cells for _, cells in sorted(decoys, key=lambda decoy: -decoy[0])]

    def _decoy(self, fork: int, toward: int, depth: int) -> list[int]:
        """Open a wrong turn of that depth, and return its cells. Where none is found, nothing changes."""
        state, stretches, seen = self.state, list[list[int]](), set[int]()
        for _ in range(PATIENCE * depth):
            here = stretches[-1][-1] if stretches else fork
            if options := [cell for cell in self.around(here) if state[cell] == FREE and cell not in seen]:
                options = self.compass.leaning(here, options, toward, LURE if len(stretches) < SIGHT else 0)
                seen.add(there := self.job.rng.pick(self._snug(options) if self.has_blocks else options))
                stretches.append(self._open(here, there))
                if len(stretches) == depth:
                    return list(chain(*stretches))
            elif stretches:
                self._close(stretches.pop())
            else:
                break
        self._close(list(chain(*stretches)))
        return []

    def grow(self, trails: list[list[int]]) -> Work[None]:
        """Grow each trail depth first, by a cell in turn, so that none takes all the room."""
        around, state, word, parent = self.around, self.state, self.job.rng.word, self._parent
        has_blocks, crossings, reported = self.has_blocks, self._crossings, self.grown
        while trails := [trail for trail in trails if trail]:
            for trail in trails:
                while trail:
                    options = []  # spelled out, as in `dfs`, for speed
                    for cell in around(here := trail[-1]):
                        if state[cell] == FREE:
                            options.append(cell)
                    if options:
                        if has_blocks and len(options) > 1:
                            options = self._snug(options)
                        there = options[word() * len(options) >> 32 if len(options) > 1 else 0]
                        if has_blocks or there in crossings:
                            trail += self._open(here, there)
                        else:
                            state[there], parent[there] = OPEN, here
                            trail.append(there)
                        break
                    trail.pop()
            self.grown += len(trails)
            if self.grown - reported > SLICE:
                reported = self.grown
                yield min(1, reported / self.job.grid.count)

    def _snug(self, options: list[int]) -> list[int]:
        """The blocks that waste least by opening: they reuse the walls that there are, and thicken few."""
        state, around, least, best = self.state, self.around, OPEN, list[int]()
        for option in options:
            waste = 0
            for cell in around(option):
                if state[cell] == FREE:  # this one would become a wall
                    for other in around(cell):
                        waste += FREE < state[other] < OPEN or other == NONE
                elif FREE < state[cell] < OPEN:
                    waste -= 1
            if waste < least or not best:
                least, best = waste, [option]
            elif waste == least:
                best.append(option)
        return best


def chance(lead: int) -> int:
    """The rough percentage who take a wrong turn that seems so many spots nearer than the right way."""
    return min(max(50 + 11 * lead // SPOTS_PER_UNIT, 2), 98)
