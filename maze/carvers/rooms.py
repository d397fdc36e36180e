"""Rooms: open rectangles, cleared in a carved maze. One way is left from any room to any other."""

from math import isqrt

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.errors import MazeError
from maze.base.graph import components, distances, downhill, edges, find, restricted
from maze.base.rng import Rng
from maze.base.work import finish
from maze.carvers.spanning import spanning_tree
from maze.grids import Grid
from maze.model.items import Pairs
from maze.model.maze import Maze
from maze.model.steps import CARVE, CLOSE, Steps

LEAST_SIDE = {"wall": 2, "block": 3}
LONGEST_SIDE = 12
APART = {"wall": 1, "block": 3}  # cells between two rooms, so that a corridor can pass
SCRAP = 8  # cells; the smallest room of blocks has more
DOORWAYS = 3  # to a room, on average, that stay among walls
GROUND = 4  # rooms take about one part in so many of the grid


def rooms_in(grid: Grid, kind: str, count: int, rng: Rng) -> Pairs:
    """Scattered and of many sizes if there is space, or else small and packed."""
    least, usual = LEAST_SIDE[kind], min(isqrt(grid.count // (GROUND * count)), LONGEST_SIDE)
    sides = range(max(least, usual - usual // 3), max(least + 1, usual + usual // 3) + 1)
    for is_packed in (False, True):
        is_free, rooms = grid.exists.reshape(grid.rows, grid.cols).copy(), list[tuple[int, int]]()
        apart = 1 if is_packed else APART[kind]
        while len(rooms) < count:
            tall, wide = (least, least) if is_packed else (rng.pick(sides), rng.pick(sides))
            while not len(corners := _corners(is_free, tall, wide)) and tall + wide > 2 * least:
                tall, wide = max(tall - 1, least), max(wide - 1, least)
            if not len(corners):
                break
            first = int(corners[0 if is_packed else rng.below(len(corners))])
            top, left = divmod(first, grid.cols)
            is_free[max(top - apart, 0) : top + tall + apart, max(left - apart, 0) : left + wide + apart] = (
                False
            )
            rooms.append((first, first + (tall - 1) * grid.cols + wide - 1))
        else:
            return tuple(sorted(rooms))
    raise MazeError("no-room-for", name="rooms", most=len(rooms))


def _corners(is_free: Bools, tall: int, wide: int) -> Ints:
    """The top left cells of all free rectangles of a size."""
    rows, cols = is_free.shape
    framed = np.pad(is_free, ((0, tall), (0, wide)))
    columns = np.logical_and.reduce([framed[down : down + rows] for down in range(tall)])
    return where(np.logical_and.reduce([columns[:, across : across + cols] for across in range(wide)]))


def covered(grid: Grid, rooms: Pairs, margin: int = 0) -> Bools:
    """The cells in any room, or within a margin of one."""
    flags = np.zeros(grid.size, dtype=np.bool_)
    for first, last in rooms:
        (top, left), (bottom, right) = divmod(first, grid.cols), divmod(last, grid.cols)
        rows = flags.reshape(grid.rows, grid.cols)[max(top - margin, 0) : bottom + margin + 1]
        rows[:, max(left - margin, 0) : right + margin + 1] = True
    return flags


def cleared(maze: Maze, rooms: Pairs, rng: Rng) -> Steps:
    return (_among_walls if maze.kind == "wall" else _among_blocks)(maze, rooms, rng)


def _among_walls(maze: Maze, rooms: Pairs, rng: Rng) -> Steps:
    """Kruskal's tree again: the rooms and corridors first, a few doorways, and whatever joins the rest."""
    inside, (lows, highs) = covered(maze.grid, rooms), edges(maze.grid.table)
    was_open = (maze.ways[lows] == highs[:, None]).any(axis=1)
    is_inner, is_doorway = inside[lows] & inside[highs], inside[lows] != inside[highs]
    order = rng.permutation(len(lows))
    turn = np.select([is_inner, was_open & ~is_doorway, ~is_doorway], [0, 1, 3], 4).astype(np.int64)
    turn[order[(was_open & is_doorway)[order]][: DOORWAYS * len(rooms)]] = 2
    is_open = is_inner | spanning_tree(maze.grid.size, lows, highs, turn * len(lows) + order)
    for edge in where(is_open != was_open).tolist():
        yield CARVE if is_open[edge] else CLOSE, int(lows[edge]), int(highs[edge])


def _among_blocks(maze: Maze, rooms: Pairs, rng: Rng) -> Steps:
    """Ring each room with blocks, then take out any block that joins separate parts, the rings' first."""
    grid, around = maze.grid, maze.grid.around
    inside, near = covered(grid, rooms), covered(grid, rooms, 1)
    is_open = np.append(maze.is_open & ~near | inside, False)
    is_open[[maze.start_cell, maze.goal_cell]] = True
    group = components(restricted(grid.table, is_open[:-1])).data
    blocks = rng.permutation(grid.size)
    blocks = blocks[grid.exists[blocks] & ~is_open[blocks]]
    for block in np.append(blocks[near[blocks]], blocks[~near[blocks]]).tolist():
        parts = [find(group, cell) for cell in around(block) if is_open[cell]]
        if len(parts) == len(set(parts)) > 1:
            is_open[block] = True
            for part in parts:
                group[part] = block
    is_open = _all_joined(maze, is_open[:-1])
    yield from ((CARVE if is_open[c] else CLOSE, c, c) for c in where(is_open != maze.is_open).tolist())


def _all_joined(maze: Maze, is_open: Bools) -> Bools:
    """The start's part alone, after digging to the goal and to every part that is more than a scrap."""
    table = maze.grid.table
    while True:
        part = components(restricted(table, is_open))
        is_joined: Bools = part == part[maze.start_cell]
        is_wanted = (np.bincount(part)[part] > SCRAP) | (part == part[maze.goal_cell])
        if not len(missed := where(is_wanted & ~is_joined)):
            return is_joined
        moves = finish(distances(table, where(is_joined)))
        nearer, cell = downhill(table, moves), missed[moves[missed].argmin()]
        while not is_joined[cell]:
            is_open[cell], cell = True, nearer[cell]
