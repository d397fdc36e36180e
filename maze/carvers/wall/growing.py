"""The wall carvers that grow one tree, and differ in the room that they grow from next."""

from array import array
from collections.abc import Iterator
from heapq import heappop, heappush

from maze.base.graph import NONE
from maze.base.values import SHARE_STEPS
from maze.carvers.carver import Job
from maze.model.steps import ADVANCE, BACK, CARVE, QUEUE, UNMARK, Step


def depth_first(job: Job) -> Iterator[Step]:
    """Walk at random into unvisited rooms, backing up at dead ends."""
    around, word = job.grid.around, job.rng.word
    visited = list(job.grid.flags(job.start))
    here, trail = job.start, list[int]()
    yield ADVANCE, here, here
    # A list for the flags, no comprehension and `Rng.pick` spelled out: together nearly twice as fast.
    while True:
        options = []
        for cell in around(here):
            if not visited[cell]:
                options.append(cell)
        if options:
            there = options[word() * len(options) >> 32 if len(options) > 1 else 0]
            visited[there] = True
            trail.append(here)
            yield ADVANCE, here, there
            here = there
        elif trail:
            dead_end, here = here, trail.pop()
            yield BACK, here, dead_end
        else:
            yield BACK, here, here
            return


def breadth_first(job: Job) -> Iterator[Step]:
    """Spread in waves. The rooms of a wave, in random order, each take all their unvisited neighbours."""
    around, take, visited = job.grid.around, job.rng.take, job.grid.flags(job.start)
    following = [job.start]
    yield CARVE, job.start, job.start
    while following:
        wave, following = following, []
        while wave:
            here = take(wave)
            yield UNMARK, here, here
            for there in around(here):
                if not visited[there]:
                    visited[there] = True
                    following.append(there)
                    yield CARVE, here, there
                    yield QUEUE, here, there


FRESH, SEEN, IN_MAZE = range(3)


def prim(job: Job) -> Iterator[Step]:
    """Take a random room from the frontier and join it to a random open neighbour."""
    around, word = job.grid.around, job.rng.word
    states = [FRESH] * (job.grid.size + 1)
    states[NONE] = SEEN
    frontier = [job.start]
    # `Rng.take` and `Rng.pick` are spelled out, because here the calls would be a fifth of the time.
    while frontier:
        index = word() * len(frontier) >> 32
        here, frontier[index] = frontier[index], frontier[-1]
        frontier.pop()
        states[here], doors = IN_MAZE, []
        for there in around(here):
            if not states[there]:
                states[there] = SEEN
                frontier.append(there)
                yield QUEUE, here, there
            elif states[there] == IN_MAZE:
                doors.append(there)
        if len(doors) > 1:
            yield CARVE, doors[word() * len(doors) >> 32], here
        else:
            yield CARVE, doors[0] if doors else here, here


def growing_tree(job: Job) -> Iterator[Step]:
    """Grow from the newest active room, a share `mix` of the time, and otherwise from a random one."""
    around, pick, below = job.grid.around, job.rng.pick, job.rng.below
    visited, newest_share = job.grid.flags(job.start), round(job.mix * SHARE_STEPS)
    active = array("i", [job.start])
    yield ADVANCE, job.start, job.start
    while active:
        index = -1 if below(SHARE_STEPS) < newest_share else below(len(active))
        here = active[index]
        if options := [cell for cell in around(here) if not visited[cell]]:
            there = pick(options)
            visited[there] = True
            active.append(there)
            yield ADVANCE, here, there
        else:
            del active[index]
            yield BACK, here, here


def hunt_and_kill(job: Job) -> Iterator[Step]:
    """Walk at random into unvisited rooms. When stuck, go on from the first such room beside the maze."""
    around, pick, visited = job.grid.around, job.rng.pick, job.grid.flags(job.start)
    passed: list[int] = []  # a heap, whose least room is the one that a scan row by row would find
    here = job.start
    yield CARVE, here, here
    while True:
        if options := [cell for cell in around(here) if not visited[cell]]:
            there = pick(options)
            for cell in options:
                if cell != there:
                    heappush(passed, cell)
        else:
            there = NONE
            while visited[there]:
                if not passed:
                    return
                there = heappop(passed)
            yield QUEUE, there, there
            here = pick([cell for cell in around(there) if visited[cell] and cell != NONE])
        visited[there] = True
        yield CARVE, here, there
        here = there
