"""Set a frame's switches so that its open cells are a tree with a long solution.

    . # .      . . .      . . .      A switch lets one of two corridors through, with two blocks either way.
    . . .      # . #      . # .      A breach joins three of the four, with two blocks again.
    . # .      . . .      . # .

Without its switches a frame falls into rooms: a cross at each + of the trellis, and a few long ones along the
border. Rooms and switches are a maze a ninth of the size, which is carved depth first.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE, components, restricted
from maze.base.rng import Rng
from maze.base.work import SLICE, Work
from maze.carvers.block.optimal.frames import Frame, pin
from maze.carvers.carver import Job

SIDES = 4  # left, right, up, down. A door is SIDES * switch + side, so `door ^ 1` is the one across.
# Few rooms have few depth-first trees, so there this percentage of the steps branch off the trail anywhere.
FEW_ROOMS, BRANCHING = 60, 70


@dataclass(frozen=True)
class Rooms:
    is_open: Bools  # the cells of all the rooms
    switches: Ints
    room_at: list[int]  # for each door
    doors: list[list[int]]  # for each room
    start: int
    goal: int


def rooms_of(frame: Frame, job: Job) -> Rooms:
    is_open, free, cols = frame.is_open.ravel().copy(), frame.switches.copy(), job.grid.cols
    for end in (job.start, job.goal):
        pin(free, *divmod(end, cols))
    if frame.needs_breach and len(options := where(free)):
        middle, side = int(options[job.rng.below(len(options))]), job.rng.pick((-1, 1, -cols, cols))
        is_open[middle + _square(cols)] = True
        is_open[[middle, middle + side]] = free.flat[middle] = False
    switches = where(free)
    is_open[switches[:, None] + _square(cols)] = False
    parts = components(restricted(job.grid.table, is_open))
    firsts = where(is_open & (parts == job.grid.tiling.all_cells()))
    room_of = np.searchsorted(firsts, parts)
    room_at = room_of[switches[:, None] + 2 * _arms(cols)].ravel().tolist()
    doors: list[list[int]] = [[] for _ in firsts]
    for door, room in enumerate(room_at):
        doors[room].append(door)
    # An endpoint may lie on a block, and then an open neighbour stands in for it.
    start, goal = (
        int(room_of[max((end, *job.grid.around(end)), key=lambda cell: cell != NONE and bool(is_open[cell]))])
        for end in (job.start, job.goal)
    )
    return Rooms(is_open, switches, room_at, doors, start, goal)


def tour(rooms: Rooms, rng: Rng) -> Work[tuple[int, list[int]]]:
    """How many doors lead to the goal, or NONE if a room was shut out; and the doors taken, in order.

    The goal and the large rooms would be short cuts. Each is entered only when no other room is left, and
    then by the door that is farthest from the start.
    """
    room_at, doors = rooms.room_at, rooms.doors
    depth, is_set = [NONE] * len(doors), bytearray(len(rooms.switches))
    is_late = [len(own) > SIDES for own in doors]
    is_late[rooms.goal], depth[rooms.start] = True, 0
    trail, taken, put_off = [rooms.start], list[int](), list[int]()

    def leads_on(door: int) -> bool:
        return not is_set[door // SIDES] and depth[room_at[door ^ 1]] == NONE

    while True:
        if trail:
            if len(doors) <= FEW_ROOMS and rng.below(100) < BRANCHING:
                trail.append(rng.take(trail))
            onward = [door for door in doors[trail[-1]] if leads_on(door)]
            if not (options := [door for door in onward if not is_late[room_at[door ^ 1]]]):
                put_off += onward
                trail.pop()
                continue
            door = rng.pick(options)
        elif put_off := [door for door in put_off if leads_on(door)]:
            door = max(put_off, key=lambda door: depth[room_at[door]])
        else:
            return NONE if NONE in depth else depth[rooms.goal], taken
        is_set[door // SIDES] = True
        depth[room_at[door ^ 1]] = depth[room_at[door]] + 1
        trail.append(room_at[door ^ 1])
        taken.append(door)
        if len(taken) % (SLICE // SIDES) == 0:
            yield len(taken) / len(doors)


def passages(rooms: Rooms, doors: Sequence[int], cols: int) -> Ints:
    """The seven open cells of each door's switch, from the side of the door to the side across."""
    switch, side = np.divmod(np.array(doors, dtype=np.int32), np.int32(SIDES))
    back, aside = _arms(cols)[side], _arms(cols)[side ^ 2]
    steps = [back, back - aside, back + aside, 0 * back, -back, -back - aside, -back + aside]
    return (rooms.switches[switch] + np.array(steps, dtype=np.int32)).T.ravel()


def _arms(cols: int) -> Ints:
    return np.array([-1, 1, -cols, cols], dtype=np.int32)


def _square(cols: int) -> Ints:
    return np.array([down + across for down in (-cols, 0, cols) for across in (-1, 0, 1)], dtype=np.int32)
