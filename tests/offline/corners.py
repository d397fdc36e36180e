"""Find the corner pieces of `optimal`: `python -m tests.offline.corners` prints corners.py's tables.

The exact count is given a trellis with its corners and switches set free, and asked for the least waste and
then for the fewest changes. Of the answers, those are kept that give the longest solutions at several sizes.
A run starts from the designs in the tables, so it takes a few runs to fill empty ones well.
"""

import random
import sys
from dataclasses import replace
from itertools import chain, combinations_with_replacement, islice, product
from statistics import mean

import numpy as np

from maze.base.rng import Rng
from maze.base.work import finish
from maze.carvers.block.optimal.corners import CORNERS
from maze.carvers.block.optimal.frames import PLACES, Design, pin
from maze.carvers.block.optimal.wide import finished
from maze.carvers.block.optimum import bound, ceiling
from maze.carvers.block.squares import chessboard
from maze.carvers.block.trellis import PERIOD, PITCH
from maze.carvers.carver import Job
from maze.grids import Grid, tiling_of
from tests.offline.counter import counter

LEAST_SIDES = (18, 19, 14, 15, 16, 17)  # by their remainders
# By a side's remainder on division by PITCH: the depths of the waves after and before the zigzags.
WAVES = ([(5, 0), (5, 3)], [(0, 0), (3, 0)], [(7, 0), (5, 5), (7, 3)])
LETTERS = {at: letter for letter, at in PLACES.items()}
REACH = 4  # of a corner piece into the zigzags
MOST_SEARCHES, MOST_STATES, MOST_CHANGES = 600, 15_000, 28
CELLS_PER_MOVE = 7.5  # at most, in a design that counts as good
GOOD, KEPT = 4, 2  # designs to find for each class, and to keep for each size
# Times as many for squares, and above all for the default size, whose seeds should all give different mazes.
PLENTY = {(at, at): 2 for at in range(PERIOD)} | {(0, 0): 12}


def aimed_waste(rows, cols):
    """The least that is not ruled out, except that with 1 the border would be the solution."""
    most_open = ceiling(rows, cols) if rows == cols else bound(rows, cols)
    waste = 3 * (rows * cols - most_open) - (rows - 1) * (cols - 1)
    return 4 if waste == 1 else waste


def open_cells(rows, cols, waste):
    return rows * cols - ((rows - 1) * (cols - 1) + waste) // 3


def pattern(rows, cols, least_core, one_colour, chance):
    """A design with no corner pieces yet, and the first size of the class with room for it."""
    choices = chance.choice((1, None))  # the plainest waves serve most sizes
    waves = [chance.choice(WAVES[side % PITCH][:choices]) for side in (rows, cols)]
    depths = tuple(depth for pair in zip(*waves, strict=True) for depth in pair)
    rows, cols = (
        next(size for size in range(side, 99, PERIOD) if size - sum(own) >= least_core)
        for side, own in zip((rows, cols), waves, strict=True)
    )
    while True:
        phases = tuple(chance.randrange(PERIOD) if depth else 0 for depth in depths)
        design = Design(chance.randrange(2), depths, phases, False, ())
        if not one_colour or len(colours(~design.frame(rows, cols).is_open)) == 1:
            return design, rows, cols


def colours(blocks):
    return set((np.argwhere(blocks).sum(axis=1) % 2).tolist())


def with_corners_free(design, rows, cols, one_colour):
    """The question for the count."""
    frame = design.frame(rows, cols)
    below, right, above, left = design.depths
    down = [*range(above + REACH), *range(rows - below - REACH, rows)]
    across = [*range(left + REACH), *range(cols - right - REACH, cols)]
    signs = np.where(frame.is_open, ".", "#")
    signs[np.ix_(down, across)] = np.where(frame.is_open, "o", "x")[np.ix_(down, across)]
    if one_colour:  # far quicker to count
        signs[chessboard(rows, cols, 1 - colours(~frame.is_open).pop())] = "."
    for row, col in np.argwhere(frame.switches):
        signs[row - 1 : row + 2, col] = signs[row, col - 1 : col + 2] = "?"
    return signs


def with_bypass(signs):
    """The grid with a corridor outside it from corner to corner, so that the two are apart within it."""
    wider = np.pad(signs, ((2, 0), (0, 2)), constant_values=".")
    wider[1, 1:-1] = wider[1:-1, -2] = "W"
    return wider


def search(least_waste, rows, cols, waste, least_core, chance):
    """A design from one random question to the count, if that has an answer.

    The count mostly keeps the start and the goal apart, to be joined by a breach or by a switch shut for now.
    """
    one_colour = (waste == 2 and rows * cols % 2 == 1) or chance.random() < 0.5
    design, rows, cols = pattern(rows, cols, least_core, one_colour, chance)
    signs, switches = with_corners_free(design, rows, cols, one_colour), design.frame(rows, cols).switches
    joins = ("breach" if waste > 2 else "switch",) * 3 + ("switch", None)
    join = chance.choice(joins) if switches.any() else None
    design, shut = replace(design, needs_breach=join == "breach"), np.zeros_like(switches)
    if join == "switch":
        row, col = chance.choice(np.argwhere(switches).tolist())
        signs[row - 1 : row + 2, col - 1 : col + 2] = list(".W.")
        shut[row, col] = True
    flip = chance.choice((1, -1))
    signs = signs[:, ::flip]
    # A cut near an endpoint mostly leaves the border as the way.
    uncut = chance.choice((1, min(rows, cols) // 2))
    signs[0, :uncut] = signs[:uncut, 0] = signs[-1, -uncut:] = signs[-uncut:, -1] = "."
    question = with_bypass(signs) if join else signs
    try:
        answer = least_waste(question, waste - design.needs_breach, chance.randrange(999), MOST_STATES)
    except OverflowError:
        return None
    return answer and mended(design, answer[1][-rows:, :cols][:, ::flip] & ~shut)


def mended(design, blocks):
    """The design with the corner pieces that give these blocks, unless they are too large."""
    frame, size = design.frame(*blocks.shape), np.array(blocks.shape)
    middle = (size - design.depths[:2] + design.depths[2:]) // 2
    cells = np.argwhere(without_turns(blocks == frame.is_open, frame.switches))
    names = ("".join(LETTERS[at] for at in cell - (cell >= middle) * size) for cell in cells)
    return replace(design, changes=tuple(names)) if len(cells) <= MOST_CHANGES else None


def without_turns(changed, switches):
    """The changes, but for those that only turn a switch which is still free."""
    turned = np.zeros_like(changed)
    for row, col in np.argwhere(switches):
        if changed[row - 1 : row + 2, col - 1 : col + 2].tolist() == [[0, 1, 0], [1, 0, 1], [0, 1, 0]]:
            turned[row - 1 : row + 2, col - 1 : col + 2] = True
    for row, col in np.argwhere(changed & ~turned):
        pin(switches, row, col)
    for row, col in np.argwhere(switches):
        changed[row - 1 : row + 2, col - 1 : col + 2] = False
    return changed


def merit(design, rows, cols):
    """The open cells, and the mean solution along the better diagonal."""
    grid, results = Grid(tiling_of("square", rows, cols)), [(0, 0)]
    for across in (1, -1) if design.fits(rows, cols) else ():
        frame, job = (
            design.frame(rows, cols).turned(False, 1, across),
            Job(grid, 0, grid.size - 1, Rng("", "")),
        )
        if frame.is_open.flat[[0, -1]].all():
            mazes = [maze for _ in range(3) if (maze := finish(finished(frame, job)))]
            if len(mazes) > 1:
                results.append((min(maze.open for maze in mazes), round(mean(maze.moves for maze in mazes))))
    return max(results)


def designs_for(least_waste, remainders):
    known = CORNERS.get(remainders, ())
    chance, plenty = random.Random(str(known)), PLENTY.get(remainders, 1)
    rows, cols = (LEAST_SIDES[at] for at in remainders)
    waste, found, kept = aimed_waste(rows, cols), dict.fromkeys(map(Design.parse, known)), {}

    def searches(more, least_core):
        for _ in range(MOST_SEARCHES * plenty):
            design = search(least_waste, rows + more[0], cols + more[1], waste, least_core, chance)
            if design and design not in found:
                found[design] = None
                yield design

    def winds(design):
        size = rows + 2 * PERIOD, cols + 2 * PERIOD
        most, moves = merit(design, *size)
        return most == open_cells(*size, waste) and moves > size[0] * size[1] / CELLS_PER_MOVE

    def good_designs():
        return list(islice(filter(winds, chain([*found], searches((0, 0), 10))), GOOD * plenty))

    while not good_designs() and plenty == 1 and waste < 4:
        waste += 3  # an oblong may give up one cell for a long solution
    for more in product((12, 6, 0), repeat=2):
        size = rows + more[0], cols + more[1]
        aim = open_cells(*size, waste)
        merits = {design: merit(design, *size) for design in found}
        wanted = KEPT * plenty if more[0] == more[1] else 1
        further = searches([min(PERIOD, side) for side in more], 4)
        while sum(one[0] == aim for one in merits.values()) < wanted and (design := next(further, None)):
            merits[design] = merit(design, *size)
        moves = {
            design: one[1] * (1.2 if design in kept else 1) for design, one in merits.items() if one[0] == aim
        }
        ranked = sorted(moves, key=moves.get, reverse=True)[:wanted]
        kept |= dict.fromkeys(design for design in ranked if moves[design] > 0.6 * moves[ranked[0]])
        print(size, "open and moves:", *(merits[design] for design in ranked), file=sys.stderr)
    return kept


def line_of(design):
    numbers = ("".join(map(str, digits)) for digits in ([design.colour], design.depths, design.phases))
    return " ".join([*numbers, "+" if design.needs_breach else "-", *design.changes])


def spares_for(least_waste, remainder):
    """Designs for a square that are one cell short, and whose pattern is on the odd colour."""
    side = LEAST_SIDES[remainder]
    depth, waste = WAVES[side % PITCH][0][0], aimed_waste(side, side) + 3
    for phases in product(range(1, PERIOD, 2), repeat=2):
        plain = Design(1, (depth, depth, 0, 0), (*phases, 0, 0), False, ())
        answer = least_waste(with_corners_free(plain, side, side, False), waste)
        if design := answer and mended(plain, answer[1]):
            sides = (side, side + PERIOD, side + 2 * PERIOD)
            if all(merit(design, at, at)[0] == open_cells(at, at, waste) for at in sides):
                yield design


def main():
    """Arguments such as 02 or 33s ask for single classes, or their spares."""
    names = sys.argv[1:] or [*map("".join, combinations_with_replacement("012345", 2)), "33s", "55s"]
    with counter() as least_waste:
        for name in names:
            remainders = int(name[0]), int(name[1])
            if name.endswith("s"):
                designs = islice(spares_for(least_waste, remainders[0]), KEPT + 1)
            else:
                designs = designs_for(least_waste, remainders)
            lines = [f'        "{line_of(design)}",' for design in designs]
            print(f"    {remainders}: (", *lines, "    ),", sep="\n", flush=True)


if __name__ == "__main__":
    main()
