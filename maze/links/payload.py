"""What follows the `#` in the player's address, as docs/embedding.md describes it."""

import json
from collections.abc import Mapping

from maze.base import values
from maze.base.errors import MazeError
from maze.base.limits import MAX_READ_CELLS, MAX_SIDE
from maze.base.packing import pack, unpack
from maze.base.work import Work
from maze.grids import tiling_of
from maze.grids.endpoints import endpoint_text
from maze.model.maze import Maze, sides_between
from maze.model.recipe import link_of
from maze.model.scene import scene_of
from maze.solvers.solution import solution_of

MAX_CARRIED_CELLS = 40_000  # in a snippet; past it the player loads Python and carves from the recipe
THEMES = ("auto", "light", "dark")
BLOCK_LOOKS = ("joined", "squares")


def fragment_of(maze: Maze, options: Mapping[str, object], *, carried: bool = True) -> Work[str]:
    """The player's keys: the options that differ from their defaults, then the maze or its link."""
    given = {name: value for name, value in options.items() if value is not None}
    solution = values.switch("solution", given.get("solution", True))
    keys = {
        "theme": values.choice("the theme", given.get("theme", "auto"), THEMES),
        "blocks": values.choice("blocks", given.get("blocks", "joined"), BLOCK_LOOKS),
        "solution": str(int(solution)),
        "new_maze": str(int(values.switch("new maze", given.get("new_maze", False)) and bool(maze.recipe))),
    }
    defaults = {"theme": "auto", "blocks": "joined", "solution": "1", "new_maze": "0"}
    keys = {key: text for key, text in keys.items() if text != defaults[key]}
    if not carried:
        return link_of(keys | {"link": maze.link})
    return link_of(keys | {"maze": pack(*(yield from _payload(maze, solution)))})


def _payload(maze: Maze, with_solution: bool) -> Work[tuple[bytes, bytes, bytes]]:
    """A line of JSON, a code for each cell, then the side taken at each move of the solution."""
    solution = yield from solution_of(maze)
    header = {**outline_of(maze), "moves": solution.moves}
    if maze.recipe:
        header["link"] = maze.link
    route = solution.route if with_solution else solution.route[:0]
    sides = sides_between(maze.grid.table, route[:-1], route[1:])
    line = json.dumps(header, separators=(",", ":")).encode()
    return line + b"\n", maze.codes.tobytes(), sides.tobytes()


def keys_of_payload(packed: str) -> dict[str, str]:
    """The `link` that a payload names, or else the keys of a link that carries its maze."""
    line, _, body = unpack(packed, MAX_READ_CELLS, "maze in the link").partition(b"\n")
    try:
        header = json.loads(line)
        if "link" in header:
            return {"link": header["link"].strip()}
        rows, cols = (values.whole(name, header[name], 1, MAX_SIDE) for name in ("rows", "cols"))
        tiling = tiling_of(header["shape"], rows, cols)
        ends = {role: endpoint_text(tiling.position(header[role])) for role in ("start", "goal")}
        grid = {name: str(header[name]) for name in ("kind", "shape", "rows", "cols")}
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise MazeError("The maze in the link is damaged: copy the whole link again.") from None
    return grid | ends | {"cells": pack(body[: tiling.size])}


def outline_of(maze: Maze) -> dict[str, object]:
    """All that the viewer needs to know of a maze, but for its cells and its solution."""
    return {
        "kind": maze.kind,
        "shape": maze.shape,
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start_cell,
        "goal": maze.goal_cell,
        "gaps": [list(gap) for gap in scene_of(maze).gaps],
        "fingerprint": maze.fingerprint,
    }
