"""Mazes for tests: drawn by hand, or with passages and blocks thrown in at random."""

import random

import numpy as np

import maze
from maze.base.graph import edges
from maze.base.work import finish
from maze.carvers.carving import Carving
from maze.carvers.plan import plan_for
from maze.grids import Grid, tiling_of
from maze.model.cells import OPEN
from maze.model.maze import Maze
from maze.model.recipe import recipe_of
from maze.model.steps import CARVE


def walls(rows, cols, algorithm="dfs", seed=1, **settings):
    return maze.generate(rows, cols, kind="wall", algorithm=algorithm, seed=seed, **settings)


def bitmap(*lines):
    """True for every character but `#`."""
    return np.array([[letter != "#" for letter in line] for line in lines])


def blocks(is_open, start, goal):
    """A square block maze from an array."""
    grid = Grid(tiling_of("square", *is_open.shape))
    codes = is_open.ravel() * np.uint8(OPEN)
    return Maze("block", grid, codes, grid.tiling.cell_at(*start), grid.tiling.cell_at(*goal))


def drawn(*lines):
    """A square block maze from lines of `#`, `.`, `S` and `G`."""
    ends = {letter: (row, col) for row, line in enumerate(lines) for col, letter in enumerate(line)}
    return blocks(bitmap(*lines), ends["S"], ends["G"])


def rubble(kind, shape, seed):
    """A small maze that may have loops, separate parts and closed endpoints."""
    dice = random.Random(seed)
    grid = Grid(tiling_of(shape, dice.randint(1, 4 if shape == "polar" else 8), dice.randint(2, 8)))
    carving, share = Carving(kind, grid), dice.uniform(0.4, 1)
    rooms = [(cell, cell) for cell in range(grid.size)]
    doors = list(zip(*(ends.tolist() for ends in edges(grid.table)), strict=True)) if kind == "wall" else []
    carving.apply((CARVE, *pair) for pair in rooms + doors if dice.random() < share)
    return Maze(kind, grid, carving.codes, dice.randrange(grid.size), dice.randrange(grid.size))


def carving_steps(**settings):
    """The steps of a recipe without a braid, as a replay gets them."""
    plan = finish(plan_for(recipe_of(settings)))
    return list(plan.steps(Carving(plan.recipe.kind, plan.grid), watched=True))
