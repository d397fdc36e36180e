"""A maze whose solution draws a picture: the route first, then wrong turns with the same grain round it.

The route begins as a cheap way along the picture's lines. Three moves then spread it over the ink, and none
can make it cross itself:

    bump   a-b      a b      flatten: the reverse      flip   a-b      a .
           . .  ->  c-d                                       . c  ->  d-c
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise

import numpy as np

from maze.base.errors import MazeError
from maze.base.graph import NONE
from maze.base.rng import Rng
from maze.carvers.block.tree import Tree
from maze.carvers.carver import Job, stated
from maze.model.hidden import cells_of_hidden, lines_in, stops_in
from maze.model.recipe import Recipe
from maze.model.steps import ADVANCE, CARVE, Steps

INK, BLANK, RIM = 2, -3, -99  # what a room is worth to the route. A rim lies round the grid.
INK_COST, FOOT_COST, BLANK_COST = 16, 150, 250  # of the first way's steps: letters join best at their feet
COOLING = [1] * 40 + [2] * 30 + [8] * 10  # for each sweep: a loss is taken once in 2 ** (cold * loss) tries
SPARED = 3  # percent of the ink that may stay uncovered
FORKS_APART = {"wall": 7, "block": 11}  # rooms. With fewer doors, long walls would trace the letters.
MOST_PIECES = 100

Step = tuple[int, int]


def hide(recipe: Recipe, job: Job) -> Steps:
    picture, has_blocks = cells_of_hidden(recipe.hidden), recipe.kind == "block"
    ends = [divmod(end, job.grid.cols) for end in (job.start, job.goal)]
    lengths = zip(picture.shape, *ends, strict=True)
    rows, cols = (_room_lines(n, *sorted(at)) if has_blocks else [*range(n)] for n, *at in lengths)
    ink, width = picture[np.ix_(rows, cols)], len(cols) + 2
    first, last = ((rows.index(row), cols.index(col)) for row, col in ends)
    route = Route(np.pad(np.where(ink, INK, BLANK), 1, constant_values=RIM).ravel().tolist(), width, job.rng)
    stops = [(row + 1) * width + col + 1 for row, col in (first, *stops_in(ink)[1:-1], last)]
    route.lay(stops, feet={bottom for _, bottom in lines_in(ink)})
    for _ in range(MOST_PIECES):
        yield stated(0)
        if not route.reach():
            break
    for done, cold in enumerate(COOLING):
        route.shake(cold)
        yield stated(done / len(COOLING))
    route.mend()

    cells = [row * job.grid.cols + col for row in (0, *rows, 0) for col in (0, *cols, 0)]
    parents = np.full(job.grid.size, NONE, dtype=np.int32)
    yield ADVANCE, job.start, job.start
    for action, doors in ((ADVANCE, route.steps()), (CARVE, route.wrong_turns(FORKS_APART[recipe.kind]))):
        for here, there in doors:
            stride = (there - here) // width * job.grid.cols if abs(there - here) > 1 else there - here
            for cell in range(cells[here], cells[there], stride):
                parents[cell + stride] = cell
                yield action, cell, cell + stride
    if has_blocks:
        yield from Tree(job, parents).grow(job.rng.permutation(job.grid.size).tolist())


def _room_lines(length: int, low: int, high: int) -> list[int]:
    """The rows, or the columns, that hold a block maze's rooms: every other one, and those of both ends."""
    if high - low == 1:
        raise MazeError("hidden-ends-one-apart")
    last = [length - 1] if length - 1 > high + 1 else []  # a spare line at the edge would become a comb
    return [*range(low % 2, high - 1, 2), high, *range(high + 2, length - 2, 2), *last]


class Route:
    """Rooms are numbered row by row, rim and all, so that a step is an addition."""

    def __init__(self, worth: list[int], width: int, rng: Rng) -> None:
        self.worth, self.width, self.rng, self.sides = worth, width, rng, (-width, 1, width, -1)
        self.next = [room if each == RIM else NONE for room, each in enumerate(worth)]  # NONE where free

    def lay(self, stops: list[int], feet: set[int]) -> None:
        """The cheapest way from stop to stop. Only the last exit from a room counts, so loops drop out."""
        self.start, self.goal, exits = stops[0], stops[-1], dict[int, int]()
        for room, stop in pairwise(stops):
            onward, queue = dict[int, int](), [(0, stop, stop)]
            while room not in onward:
                cost, here, after = heappop(queue)
                if here not in onward:
                    onward[here] = after
                    for other in self._free_round(here):
                        toll = FOOT_COST if other // self.width in feet else BLANK_COST
                        toll = self.rng.below(INK_COST) + toll * (self.worth[other] != INK)
                        heappush(queue, (cost + toll, other, here))
            while room != stop:
                exits[room] = room = onward[room]
        exits[self.goal], room = self.goal, self.start
        while self.next[room] == NONE:
            self.next[room] = room = exits[room]
        self._fill([room for room, _ in self.steps()])

    def steps(self) -> list[Step]:
        rooms = [self.start]
        while rooms[-1] != self.goal:
            rooms.append(self.next[rooms[-1]])
        return list(pairwise(rooms))

    def _free_round(self, room: int) -> list[int]:
        return [room + side for side in self.sides if self.next[room + side] == NONE]

    def _beside(self, a: int, b: int, least: int = RIM) -> list[Step]:
        """The pairs of free rooms, together worth at least so much, that a step could bump over."""
        across, worth, onward = self.width + 1 - abs(b - a), self.worth, self.next
        pairs = ((a + across, b + across), (a - across, b - across)) if a != b else ()
        return [(c, d) for c, d in pairs if onward[c] == onward[d] == NONE and worth[c] + worth[d] >= least]

    def _bump(self, a: int, c: int, d: int) -> None:
        self.next[a], self.next[c], self.next[d] = c, d, self.next[a]

    def _fill(self, rooms: list[int]) -> None:
        """Bump into ink while there is any. The newest steps go first, or all would run one way."""
        while rooms:
            a = rooms.pop(-1 - self.rng.below(min(len(rooms), 3)))
            if pairs := self._beside(a, self.next[a], 2 * INK):
                self._bump(a, *(pair := self.rng.pick(pairs)))
                rooms += a, *pair

    def reach(self) -> bool:
        """Stretch a finger of bumps to the nearest square of ink that is left, such as an accent."""
        queue = self.steps()
        ways: dict[Step, tuple[int, ...]] = dict.fromkeys(queue, ())  # the three rooms of each bump
        for a, b in queue:
            for c, d in (pair for pair in self._beside(a, b) if {*pair}.isdisjoint(ways[a, b])):
                way = *ways[a, b], a, c, d
                if self.worth[c] == self.worth[d] == INK and self._beside(c, d, 2 * INK):
                    for at in range(0, len(way), 3):
                        self._bump(*way[at : at + 3])
                    self._fill([a, c, d])
                    return True
                queue += (fresh := [step for step in ((c, d), (a, c), (d, b)) if step not in ways])
                ways |= dict.fromkeys(fresh, way)
        return False

    def shake(self, cold: int) -> None:
        """One sweep of random moves. Gaps wander until they meet and fill, and straight runs crumple."""
        onward, worth, a = self.next, self.worth, self.start
        while (b := onward[a]) != a:
            draw, c = self.rng.word(), onward[b]
            least = (draw >> 1).bit_length() - 31  # 0 half the time, -1 a quarter of it, and so on
            across = (self.width + 1 - abs(b - a)) * (1 if draw & 1 else -1)
            if onward[d := a + across] == onward[b + across] == NONE:
                if cold * (worth[d] + worth[b + across]) >= least:
                    self._bump(a, d, b + across)
            elif c == b + across and onward[d] == NONE and cold * (worth[d] - worth[b]) >= least:
                onward[a], onward[d], onward[b] = d, c, NONE
            elif c == b + across and onward[c] == d and -cold * (worth[b] + worth[c]) >= least:
                onward[a], onward[b], onward[c] = d, NONE, NONE
            a = onward[a]

    def mend(self) -> None:
        """Cover gaps at the picture's edge, each with the blank room beside it, until few are left."""
        steps, ink = self.steps(), self.worth.count(INK)
        gaps = ink - sum(self.worth[room] == INK for room, _ in steps)
        while steps and 100 * gaps > SPARED * ink:
            if pairs := self._beside(*(step := self.rng.take(steps)), INK + BLANK):
                self._bump(step[0], *pairs[0])
                gaps -= 1

    def wrong_turns(self, apart: int) -> Iterator[Step]:
        """They grow depth first, a room each in turn, and go straight as often as the route does."""
        steps, owed = self.steps(), 0
        straights = sum(a + c == 2 * b for (a, b), (_, c) in pairwise(steps))
        forks = [room for room, _ in steps if self._free_round(room)]
        for trails in ([[room] for room in forks[apart // 2 :: apart]], [[*forks, self.goal]]):
            while trails := [trail for trail in trails if trail]:
                for trail in trails:
                    while trail and not (options := self._free_round(here := trail[-1])):
                        trail.pop()
                    if trail:
                        ahead = 2 * here - trail[max(len(trail) - 2, 0)]
                        # A nook that is passed by becomes a dead end, and the picture has none of those.
                        options = [room for room in options if len(self._free_round(room)) == 1] or options
                        suited = [room for room in options if (room == ahead) == (owed > 0)]
                        there = self.rng.pick(suited if suited and self.rng.below(4) else options)
                        owed += straights - len(steps) * (there == ahead)
                        self.next[there] = there
                        trail.append(there)
                        yield here, there
