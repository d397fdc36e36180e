"""Write a square maze as characters: plain text for people, and CSV for programs."""

import numpy as np

from maze.base.arrays import Bytes, Ints
from maze.base.errors import Message
from maze.base.work import Work, finish
from maze.grids.endpoints import endpoint_text
from maze.model.clashes import objection, require
from maze.model.maze import Maze
from maze.read.text.characters import GOAL, GROUND, START, WALL, numbered_as_walls
from maze.read.tiles import implied_endpoints
from maze.write.export import Export

TRAIL = ord("*")
_DIGITS = bytes.maketrans(b".#SG*", b"01234")


def tile_rows(maze: Maze) -> list[str]:
    return _lines(_roles(maze)).decode().split()


def text_of_maze(maze: Maze) -> str:
    """What `print` shows. Where characters cannot draw the maze, it says so."""
    if why := objection("format=text", maze.choices):
        return Message("print-needs-picture", maze=repr(maze), why=why)
    return finish(write_text(Export(maze, {}))).decode().removesuffix("\n")


def write_text(export: Export) -> Work[bytes]:
    """Blocks as `#` and `.`, walls as a `+--+` drawing, and any other maze as the link that carries it."""
    if objection("format=text", (maze := export.maze).choices):
        return f"{maze.cells_link}\n".encode()
    roles = _marked(maze, (yield from export.scene()).route)
    yield 0.5
    caption = _unmarkable(maze, roles)
    if TRAIL in roles and WALL not in roles:
        caption.append("wall=#")  # or the trail would be taken for the wall
    body = _lines(_drawn(roles) if maze.kind == "wall" else roles)
    return body + (f"{' '.join(caption)}\n".encode() if caption else b"")


def write_csv(export: Export) -> Work[bytes]:
    """0 is open and 1 blocked. Where a reader would not find the endpoints unaided, they are 2 and 3."""
    require("format=csv", (maze := export.maze).choices)
    roles, route = _roles(maze), (yield from export.scene()).route
    is_implied = maze.kind == "block" and implied_endpoints(roles == WALL)[0] == [maze.start, maze.goal]
    caption = []
    if not is_implied or len(route):
        roles = _marked(maze, route)
        caption = _unmarkable(maze, roles)
        if caption:
            roles[(roles == START) | (roles == GOAL)] = GROUND  # 2 and 3 are marks only as a pair
        if caption or numbered_as_walls(roles) != (maze.kind == "wall"):
            caption.insert(0, f"kind={maze.kind}")
        if TRAIL in roles and WALL not in roles:
            caption.append("wall=1")
    yield 0.5
    fields = np.full((len(roles), 2 * roles.shape[1] - 1), ord(","), dtype=np.uint8)
    fields[:, ::2] = roles
    return _lines(fields).translate(_DIGITS) + (f"# {' '.join(caption)}\n".encode() if caption else b"")


def route_tiles(maze: Maze, route: Ints) -> tuple[Ints, Ints]:
    """The rows and columns of the tiles on a route. In a wall maze those between its rooms count too."""
    rows, cols = maze.grid.tiling.positions(route)
    if maze.kind == "block":
        return rows, cols

    def with_doors(places: Ints) -> Ints:
        twice = np.repeat(places, 2)
        return twice[:-1] + twice[1:] + np.int32(1)

    return with_doors(rows), with_doors(cols)


def _roles(maze: Maze) -> Bytes:
    return np.where(maze.to_array(), np.uint8(WALL), np.uint8(GROUND))


def _marked(maze: Maze, route: Ints) -> Bytes:
    roles = _roles(maze)
    roles[route_tiles(maze, route)] = TRAIL
    for cell, mark in ((maze.goal_cell, GOAL), (maze.start_cell, START)):
        if maze.is_open[cell]:
            roles[route_tiles(maze, np.array([cell], dtype=np.int32))] = mark
    return roles


def _unmarkable(maze: Maze, roles: Bytes) -> list[str]:
    """The endpoints in words, where one is blocked or both are the same cell."""
    if START in roles and GOAL in roles:
        return []
    return [f"start={endpoint_text(maze.start)}", f"goal={endpoint_text(maze.goal)}"]


def _drawn(roles: Bytes) -> Bytes:
    """Every room is two characters wide. One that is not carved, or outside the mask, is filled with `#`."""
    drawn = np.where(roles == GROUND, np.uint8(ord(" ")), roles)
    drawn[::2, ::2] = ord("+")
    for walls, stroke in ((drawn[::2, 1::2], "-"), (drawn[1::2, ::2], "|")):
        walls[walls == WALL] = ord(stroke)
    wide = np.repeat(drawn, 1 + np.arange(drawn.shape[1]) % 2, axis=1)
    seconds = wide[:, 2::3]
    seconds[(seconds != WALL) & (seconds != ord("-"))] = ord(" ")
    return wide


def _lines(characters: Bytes) -> bytes:
    return np.pad(characters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()
