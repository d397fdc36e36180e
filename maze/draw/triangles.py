"""Polygons with holes, cut into triangles at their own corners by one sweep from top to bottom.

The sweep crosses the inside in strips. Each keeps its front: the corners between its two edges that
are still waiting for triangles. A new corner takes all the triangles that it can see from one end of that.
Corners are whole numbers, so every test is exact.
"""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Longs
from maze.base.work import SLICE, Work


@dataclass(eq=False, slots=True)
class Strip:
    front: deque[int]  # from left to right; corners are numbered in the order of the sweep


def triangles_of(loops: list[Longs]) -> Work[Longs]:
    """The loops must not touch. They have the inside on their right with y down, and so has each triangle."""
    points, sizes = np.concatenate(loops), np.array([len(loop) for loop in loops], dtype=np.int64)
    following = np.arange(1, len(points) + 1, dtype=np.int64)
    following[np.cumsum(sizes) - 1] -= sizes
    order = np.lexsort(points.T)
    ranks = np.argsort(order)[following[order]]
    after, before, (xs, ys) = ranks.tolist(), np.argsort(ranks).tolist(), points[order].T.tolist()
    strips: list[Strip] = []  # from left to right
    by_left: dict[int, Strip] = {}  # by the corner at which that edge will end
    by_right: dict[int, Strip] = {}
    found: list[int] = []

    def turn(a: int, b: int, c: int) -> int:
        x, y = xs[a], ys[a]
        return (xs[b] - x) * (ys[c] - y) - (ys[b] - y) * (xs[c] - x)  # type: ignore[no-any-return]

    def on_left(strip: Strip, corner: int) -> None:
        front = strip.front
        while len(front) > 1 and turn(corner, front[0], front[1]) > 0:
            found.extend((corner, front.popleft(), front[0]))
        front.appendleft(corner)
        by_left[before[corner]] = strip

    def on_right(strip: Strip, corner: int) -> None:
        front = strip.front
        while len(front) > 1 and turn(front[-2], front[-1], corner) > 0:
            found.extend((front[-2], front.pop(), corner))
        front.append(corner)
        by_right[after[corner]] = strip

    def strips_left_of(corner: int) -> int:
        return bisect_left(strips, True, key=lambda s: turn(s.front[-1], after[s.front[-1]], corner) > 0)

    for corner in range(len(points)):
        if not corner % SLICE:
            yield 0
        left, right = by_right.pop(corner, None), by_left.pop(corner, None)
        if left and right:  # a strip ends, or two become one
            on_right(left, corner)
            strips.remove(right)
            if left is not right:
                on_left(right, corner)
                left.front.pop()
                left.front += right.front
                by_right[after[left.front[-1]]] = left
        elif left:
            on_right(left, corner)
        elif right:
            on_left(right, corner)
        elif turn(before[corner], corner, after[corner]) > 0:  # a strip begins
            strips.insert(strips_left_of(corner), strip := Strip(deque([corner])))
            by_left[before[corner]] = by_right[after[corner]] = strip
        else:  # a strip parts, at the corner that it met last
            left = strips[place := strips_left_of(corner)]
            front = list(left.front)
            last = front.index(max(front))
            left.front, right = deque(front[: last + 1]), Strip(deque(front[last:]))
            strips.insert(place + 1, right)
            by_right[after[front[-1]]] = right
            on_right(left, corner)
            on_left(right, corner)
    return np.asarray(points[order][np.array(found, dtype=np.int32).reshape(-1, 3)])
