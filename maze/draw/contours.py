"""Closed outlines at a set distance from edges: walls with a thickness, and corridors with round corners."""

import numpy as np

from maze.base.arrays import Floats, Ints, Longs
from maze.base.work import Work
from maze.draw.mesh import Edges, Mesh, cycles
from maze.draw.strokes import Strokes, bowed, right_of

TINY = 1e-6
NOOK_ROUNDS = 5
MAX_CONTOUR_CELLS = 100_000  # beyond this, round corners are too small to see, and make a huge file


def contours(mesh: Mesh, edges: Edges, distance: float, corner: float = 0, bend: float = 0) -> Work[Strokes]:
    return beside_lines(mesh.strokes(edges), mesh.canonical(edges), distance, corner, bend)


def beside_lines(lines: Strokes, nodes: Edges, distance: float, corner: float, bend: float) -> Work[Strokes]:
    """Walk along lines that have the ink on their right, keeping a distance to their left.

    The ink's corners get the radius `corner`, or `distance` if that is more, and its nooks `bend`.
    """
    if not len(lines):
        return lines
    leaving, arriving = _headings(lines)
    following = _leftmost(nodes, leaving, arriving)
    order = yield from cycles(following)

    # How far the walk turns after each edge. At the end of a wall it turns right round, clockwise.
    turns = np.pi + TINY - (np.pi + TINY - leaving[following] + arriving) % (2 * np.pi)
    turns[abs(turns) < TINY] = 0
    inset = np.where(turns > 0, max(corner - distance, 0), distance + bend)
    cut_after = inset * np.tan(abs(turns).clip(0, 3) / 2)
    cut_next = cut_after.copy()
    curves = np.sign(lines.turns) / np.maximum(lines.radii(), TINY)
    for _ in range(NOOK_ROUNDS if curves.any() else 1):
        ends, inwards = _moved(lines.ends, arriving, curves, -cut_after, distance)
        next_starts, onwards = _moved(
            lines.starts[following], leaving[following], curves[following], cut_next, distance
        )
        # Those cuts are exact between straight lines. Beside an arc, Newton's method closes the gap.
        is_nook = (turns < 0) & (bend == 0)
        step = (next_starts - ends) * (is_nook / np.where(is_nook, _cross(inwards, onwards), 1))[:, None]
        cut_after, cut_next = cut_after - _cross(step, onwards), cut_next + _cross(step, inwards)
    preceding = np.argsort(following)
    starts, arcs = next_starts[preceding], lines.turns - curves * (cut_next[preceding] + cut_after)
    yield 0

    # Each edge, then the arc that leads to the next.
    def interleaved(edge: Floats, join: Floats) -> Floats:
        return np.stack([edge[order], join[order]], axis=1).reshape(-1, *edge.shape[1:])

    meets = (turns <= 0) & ((turns == 0) | (bend == 0))
    ends[meets] = next_starts[meets]
    return tidied(bowed(interleaved(starts, ends), interleaved(ends, next_starts), interleaved(arcs, turns)))


def walked(lines: Strokes, nodes: Edges) -> Work[list[Ints]]:
    """The numbers of the lines, as the loops that `beside_lines` goes round."""
    following = _leftmost(nodes, *_headings(lines))
    order = yield from cycles(following)
    return np.split(order, np.flatnonzero(following[order[:-1]] != order[1:]) + 1)


def _headings(lines: Strokes) -> tuple[Floats, Floats]:
    """The direction at the start and at the end of each, clockwise from east."""
    across, down = (lines.ends - lines.starts).T
    chords = np.arctan2(down, across)
    return chords - lines.turns / 2, chords + lines.turns / 2


def _leftmost(corners: Longs, leaving: Floats, arriving: Floats) -> Ints:
    """For each edge, the first one clockwise from the way back, of those that leave its end."""

    def key(corner: Longs, heading: Floats) -> Floats:
        return corner * 8 + (heading + 0.01) % (2 * np.pi)  # a little, so that no axis lies on the seam

    keys = key(corners[0], leaving)
    order = np.argsort(keys, kind="stable").astype(np.int32)
    ranked = keys[order]
    first, last = (np.searchsorted(ranked, (corners[1] + more) * 8) for more in (0, 1))
    found = np.searchsorted(ranked, key(corners[1], arriving + np.pi) + 1e-4)
    return order[np.where(found < last, found, first)]


def _moved(points: Floats, headings: Floats, curves: Floats, ahead: Floats, left: float) -> list[Floats]:
    """Points moved along their lines and then to the left, and how fast they move as `ahead` grows."""
    turned = curves * ahead
    chords, forwards = (
        np.stack([np.cos(angles), np.sin(angles)], axis=1)
        for angles in (headings + turned / 2, headings + turned)
    )
    moved = points + chords * (ahead * np.sinc(turned / (2 * np.pi)))[:, None] - right_of(forwards) * left
    return [np.round(moved, 9) + 0.0, forwards * (1 + curves * left)[:, None]]


def _cross(first: Floats, second: Floats) -> Floats:
    return np.asarray((right_of(first) * second).sum(axis=1))


def tidied(loops: Strokes) -> Strokes:
    """Without the strokes of no length, and with straight runs as one."""
    loops = loops.only(abs(loops.ends - loops.starts).max(axis=1) > TINY)
    is_straight, touches = loops.turns == 0, abs(loops.starts[1:] - loops.ends[:-1]).max(axis=1) < TINY
    moves = loops.ends - loops.starts
    is_in_line = abs(_cross(moves[:-1], moves[1:])) < TINY
    breaks = ~(is_straight[1:] & is_straight[:-1] & touches & is_in_line)
    firsts, lasts = np.append(True, breaks), np.append(breaks, True)
    return bowed(loops.starts[firsts], loops.ends[lasts], loops.turns[firsts])
