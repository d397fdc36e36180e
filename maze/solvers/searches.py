"""The solvers that see the whole maze. Each keeps a frontier or a trail, and a note of where it has been."""

from collections import deque
from heapq import heappop, heappush

import numpy as np

from maze.base.arrays import Ints, where
from maze.base.graph import NONE, degrees, restricted, row_reader
from maze.model.errands import Errands
from maze.model.maze import Maze
from maze.model.steps import BACK, QUEUE, TRAIL, VISIT
from maze.solvers.solver import Search, moves_to_goal, path_to


def breadth_first(maze: Maze) -> Search:
    """Visit cells in order of their distance from the start, so the first path found is a shortest one."""
    return _with_items(maze) if maze.items else _through(maze.ways, maze.start_cell, maze.goal_cell)


def _with_items(maze: Maze) -> Search:
    """A search for each leap of the best order, to be watched."""
    errands = Errands(maze, maze.items)
    for here, (there, shut) in errands.legs():
        yield from _through(errands.to.past(shut), here, there)
    return errands.walk()


def _through(table: Ints, start: int, goal: int) -> Search:
    ways, came_from = row_reader(table), np.full(len(table) + 1, NONE, dtype=np.int32).data
    came_from[start] = came_from[NONE] = start
    frontier = deque([start])
    while frontier:
        here = frontier.popleft()
        yield VISIT, here, here
        if here == goal:
            return path_to(goal, came_from)
        for there in ways(here):
            if came_from[there] == NONE:
                came_from[there] = here
                frontier.append(there)
                yield QUEUE, here, there
    return []


def a_star(maze: Maze) -> Search:
    """Visit next the cell whose moves so far, plus the moves left if there were no walls, are fewest."""
    ways, start, goal = row_reader(maze.ways), maze.start_cell, maze.goal_cell
    at_least = moves_to_goal(maze.grid.table, maze)
    came_from = maze.grid.tiling.all_cells().data
    soonest = np.full(maze.grid.size + 1, maze.grid.size, dtype=np.int32).data
    soonest[start] = soonest[NONE] = 0
    frontier = [(at_least[start], at_least[start], start)]  # a tie goes to the cell nearer the goal
    while frontier:
        total, left, here = heappop(frontier)
        if (moves := total - left) > soonest[here]:
            continue  # a shorter way here was found while this one waited
        yield VISIT, here, here
        if here == goal:
            return path_to(goal, came_from)
        for there in ways(here):
            if moves + 1 < soonest[there]:
                soonest[there], came_from[there] = moves + 1, here
                heappush(frontier, (moves + 1 + at_least[there], at_least[there], there))
                yield QUEUE, here, there
    return []


def dead_end_filling(maze: Maze) -> Search:
    """Fill each dead end back to its fork, then follow what is left: the path, and any loops."""
    ways, ends = row_reader(maze.ways), (maze.start_cell, maze.goal_cell)
    exit_counts, unfilled = degrees(maze.ways), maze.is_open.copy()
    exits, is_left = exit_counts.data, unfilled.data
    for here in where(exit_counts == 1).data:
        while exits[here] == 1 and here not in ends:
            exits[here], is_left[here] = 0, False
            yield BACK, here, here
            for there in ways(here):
                if there != NONE and is_left[there]:
                    break
            exits[there] -= 1
            here = there
    return (yield from _through(restricted(maze.ways, unfilled), *ends))


def depth_first(maze: Maze) -> Search:
    """Take the first way that leads somewhere new, and back up where there is none."""
    ways, goal, visited = row_reader(maze.ways), maze.goal_cell, maze.grid.flags(maze.start_cell)
    trail = [maze.start_cell]
    yield TRAIL, maze.start_cell, maze.start_cell
    while trail and (here := trail[-1]) != goal:
        for there in ways(here):
            if not visited[there]:
                visited[there] = True
                trail.append(there)
                yield TRAIL, there, there
                break
        else:
            trail.pop()
            yield BACK, trail[-1] if trail else here, here
    return trail


PATIENCE = 3  # entries into each open cell, on average, before the estimate is made exact


def exhaustive(maze: Maze) -> Search:
    """Backtrack through the routes, the most promising first, and keep the one with the fewest moves.

    A route is dropped when it cannot beat the best so far, or when it comes to a cell no sooner than an
    earlier one did. Among many loops cells are still entered over and over, each time a little sooner.
    So when patience runs out, true distances replace the estimate, and then few routes are worth following.
    """
    ways, start, goal = row_reader(maze.ways), maze.start_cell, maze.goal_cell
    at_least = moves_to_goal(maze.grid.table, maze)
    soonest = np.full(maze.grid.size + 1, maze.grid.size, dtype=np.int32).data
    soonest[start] = soonest[NONE] = 0
    to_beat, patience = maze.grid.size, PATIENCE * int(np.count_nonzero(maze.is_open))
    best: list[int] = []
    trail, shared = [start], 0  # the best route and the trail share this many cells
    yield TRAIL, start, start
    while trail:
        here, moves = trail[-1], len(trail)
        if here == goal:
            best[shared:], to_beat, shared = trail[shared:], moves - 1, moves
        if options := [c for c in ways(here) if moves < soonest[c] and moves + at_least[c] < to_beat]:
            there = min(options, key=at_least.__getitem__)
            soonest[there] = moves
            trail.append(there)
            yield TRAIL, there, there
            patience -= 1
            if patience == 0:
                at_least = moves_to_goal(maze.ways, maze)
                to_beat = min(to_beat, at_least[start] + 1)
        else:
            trail.pop()
            shared = min(shared, len(trail))
            yield BACK, trail[-1] if trail else here, here
    return best
