"""The real choices in a maze, and the detour that they cause, for a model of a solver by eye.

The eye rules out a short dead end without entering it, and at a fork it leans toward the far end. The model
is untried on people. docs/levels.md states it in full.
"""

from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Ints, where
from maze.base.graph import NONE, degrees, distances, downhill, of_tree, restricted
from maze.base.work import SLICE, Work, span
from maze.model.maze import Maze
from maze.model.wrong_turns import SIGHT, costs_of, wrong_turns

DOUBT = 2  # a way that ends this many cells nearer the far end is e times as likely to be taken


@dataclass(frozen=True)
class Hardness:
    choices: int
    detour: int


def hardness_of(maze: Maze, route: Ints, has_loops: bool, sight: int = SIGHT) -> Work[Hardness]:
    """People also solve backwards, so each figure is the lesser of those from the two ends."""
    centres, choices, detours, costs = maze.grid.tiling.centres, [], [], None
    for done, way in ((0.0, route), (0.5, route[::-1])):
        ways = (yield from span(_without_loops(maze.ways, way), done, done + 0.5)) if has_loops else maze.ways
        costs = costs_of(ways, way, sight) if has_loops or costs is None else costs
        turns = wrong_turns(ways, way, costs, sight)
        wrong, right = turns.nearest(np.sqrt(((centres(turns.seen) - centres(way[-1:])) ** 2).sum(axis=1)))
        choices.append(turns.choices)
        detours.append(float((turns.costs / (1 + np.exp((wrong - right) / DOUBT))).sum()))
        yield done + 0.5
    return Hardness(min(choices), round(min(detours)))


def _without_loops(ways: Ints, route: Ints) -> Work[Ints]:
    """The route, and of each wrong turn the cells whose every shortest way onward leads back out of it."""
    moves = yield from span(distances(ways, route[-1:]), 0, 0.5)
    parents = downhill(ways, moves)
    parents[route[:-1]] = route[1:]
    nearer = np.where(moves[ways] == moves[:, None] - 1, ways, np.int32(NONE))
    has_tie = (degrees(nearer) > 1).data
    turns = np.full(len(ways), NONE, dtype=np.int32)  # the first cell of each cell's wrong turn
    on_route = len(ways)
    turns[route] = on_route
    cells = where((moves > 0) & (turns == NONE))
    turn, parent = turns.data, parents.data
    for done, cell in enumerate(cells[np.argsort(moves[cells])].data):
        first = turn[parent[cell]]
        if not has_tie[cell]:
            turn[cell] = cell if first == on_route else first
        elif first != on_route and all(turn[each] == first for each in nearer[cell].tolist() if each != NONE):
            turn[cell] = first
        if done % SLICE == 0:
            yield 0.5 + done / len(cells) / 2
    return restricted(of_tree(ways, parents), turns != NONE)
