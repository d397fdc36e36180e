"""A random pattern of blocks that wastes nothing except at the border, and the cutting of its few loops.

In an optimal maze blocks touch only at their corners. Zigzag walls between corridors three cells apart do so:

    + . . o . . +      Corridors cross at each +. At each o only one of the two goes through, and two blocks
    . # . # . # .      shut the other. The + of every other row of crossings are rooms, joined through the o
    . . # . # . .      by a random spanning tree. Wherever that tree does not pass, the corridor across it
    o # . + . # o      does, which joins up the remaining +.

That fits a side of 3k + 1 cells. Any other side is made up by a wave along the border, 5 or 7 cells deep.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE, components
from maze.base.rng import Rng
from maze.carvers.block.squares import chessboard, count_beside
from maze.carvers.spanning import spanning_tree
from maze.model.steps import CLOSE, Step

PITCH = 3
PERIOD = 2 * PITCH
WAVE_DEPTHS = (5, 0, 7)  # by the side's remainder on division by PITCH
WAVE_TOP, WAVE_MIDDLE, WAVE_BOTTOM = ["......", "#.#.#."], [".#.#..", "#...#."], [".#.#.#", "......"]


def fits_trellis(rows: int, cols: int) -> bool:
    """Whether the pattern fits, as it does on every side but 2, 3 and 5."""
    return all(side > WAVE_DEPTHS[side % PITCH] for side in (rows, cols))


def trellis(rows: int, cols: int, rng: Rng, *, breach: bool) -> Bools:
    """Which cells are open. They are all joined, and a few loops are left among them."""
    depths = WAVE_DEPTHS[rows % PITCH], WAVE_DEPTHS[cols % PITCH]
    blocks = zigzags(rows - depths[0], cols - depths[1], rng.below(2), partial(_level_switches, rng=rng))
    if breach:
        _breach(blocks, rng)
    for depth in depths:
        if depth:
            # The two share an open row.
            blocks = np.concatenate([blocks[:-1], wave(depth, blocks.shape[1], rng.below(PERIOD))])
        blocks = blocks[:: rng.pick((1, -1))].T
    return np.ascontiguousarray(~blocks)


def wave(depth: int, length: int, phase: int) -> Bools:
    """One wall that winds along a strip, between two open rows."""
    picture = WAVE_TOP + WAVE_MIDDLE * (depth // 2 - 1) + WAVE_BOTTOM
    tile = np.array([[sign == "#" for sign in row] for row in picture], dtype=np.bool_)
    return _clear_border(tile[:, (np.arange(length, dtype=np.int32) + phase) % PERIOD])


def zigzags(rows: int, cols: int, colour: int, choose_level: Callable[[Bools], Bools]) -> Bools:
    """The blocks of the diagram. They all have one colour of the chessboard."""
    blocks = chessboard(rows, cols, colour)
    is_switch = ~blocks[::PITCH, ::PITCH]
    blocks[::PITCH] = blocks[:, ::PITCH] = False
    level = choose_level(is_switch)
    for view, shut in ((blocks, level), (blocks.T, (is_switch & ~level).T)):
        view[1::PITCH, ::PITCH] = shut[:-1]
        view[PITCH - 1 :: PITCH, ::PITCH] = shut[1:]
    return _clear_border(blocks)


def _level_switches(is_switch: Bools, rng: Rng) -> Bools:
    """At which switches, the `o` of the diagram, the corridor runs from left to right."""
    height, width = is_switch.shape
    switches = where(is_switch)[rng.permutation(int(np.count_nonzero(is_switch)))]
    row, col = np.divmod(switches, np.int32(width))
    between_rows = row % 2 == 1
    inner_row, inner_col = (row > 0) & (row < height - 1), (col > 0) & (col < width - 1)
    joins_rooms = np.where(between_rows, inner_row, inner_col)
    inner = inner_row & inner_col
    # The border comes first, so that the tree runs along it.
    order = np.concatenate([where(joins_rooms & ~inner), where(inner)])
    doors = switches[order]
    step = np.where(between_rows[order], np.int32(width), np.int32(1))
    in_tree = np.zeros_like(is_switch)
    in_tree.flat[doors[spanning_tree(is_switch.size, doors - step, doors + step)]] = True
    in_tree[1::2] = ~in_tree[1::2]
    return is_switch & in_tree


def _breach(blocks: Bools, rng: Rng) -> None:
    """Move the block above some switch down onto it, which opens a way through that wall."""
    above = blocks[PITCH - 1 : -PITCH : PITCH, ::PITCH]
    if len(options := where(above)):
        row, col = divmod(int(options[rng.below(len(options))]), above.shape[1])
        above[row, col] = False
        blocks[PITCH * (row + 1), PITCH * col] = True


def _clear_border(blocks: Bools) -> Bools:
    """An open ring round each piece of a pattern keeps the pieces joined to each other."""
    blocks[[0, -1]] = blocks[:, [0, -1]] = False
    return blocks


def cut_loops(is_open: Bools, keep: list[int], rng: Rng) -> Iterator[Step]:
    """Close cells, each time one that cuts the most loops, until none is left or no cell can go.

    Blocks that touch, even at a corner, make a wall, and so does the frame. A corner that no block touches
    counts as a wall by itself. Every wall but the frame's has a loop round it. So closing a cell cuts as
    many loops as it joins walls, less one. It cuts no cell off if it joins as many walls as it has open
    neighbours.
    """
    walls = _walls(is_open)
    a, b, c, d = walls[:-1, :-1], walls[:-1, 1:], walls[1:, :-1], walls[1:, 1:]  # each cell's corners
    while True:
        joins = np.uint8(1) + (b != a) + ((c != a) & (c != b)) + ((d != a) & (d != b) & (d != c))
        joins *= is_open & (joins == count_beside(is_open))
        joins.flat[keep] = 0
        if (most := joins.max()) < 2:
            return
        options = where(joins == most)
        cell = int(options[rng.below(len(options))])
        row, col = divmod(cell, is_open.shape[1])
        is_open[row, col] = False
        first, *others = walls[row : row + 2, col : col + 2].ravel().tolist()
        for other in others:
            walls[walls == other] = first
        yield CLOSE, cell, cell


def has_loop(is_open: Bools) -> bool:
    """For open cells that are all joined: whether they have more passages than a tree has."""
    passages = np.count_nonzero(is_open[1:] & is_open[:-1]) + np.count_nonzero(
        is_open[:, 1:] & is_open[:, :-1]
    )
    return bool(passages >= np.count_nonzero(is_open))


def _walls(is_open: Bools) -> Ints:
    """For each corner, a number that it shares with the rest of its wall."""
    solid = np.pad(~is_open, 1, constant_values=True)
    rows, cols = is_open.shape
    corners = np.arange((rows + 1) * (cols + 1), dtype=np.int32).reshape(rows + 1, cols + 1)
    onward = np.full((*corners.shape, 2), NONE, dtype=np.int32)  # the next corner along a block's side
    np.copyto(onward[:, :-1, 0], corners[:, 1:], where=solid[:-1, 1:-1] | solid[1:, 1:-1])
    np.copyto(onward[:-1, :, 1], corners[1:], where=solid[1:-1, :-1] | solid[1:-1, 1:])
    return components(onward.reshape(-1, 2)).reshape(corners.shape)
