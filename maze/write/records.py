"""Our JSON."""

import json
from dataclasses import asdict

from maze.base import values
from maze.base.packing import pack
from maze.base.work import Work, span
from maze.draw.style import given_in
from maze.measure.report import Report
from maze.model.items import LOCKS
from maze.model.maze import Maze
from maze.read.data.records import VERSION, Record
from maze.solvers.solution import Solution
from maze.write.export import Export
from maze.write.geometry import geometry_of
from maze.write.text import tile_rows


def write_json(export: Export, *, one_line: bool = False) -> Work[bytes]:
    record = record_of(export.maze, (yield from export.solution()))
    return (yield from json_of(record | (yield from _extras(export)), one_line=one_line))


def write_jsonl(export: Export) -> Work[bytes]:
    record = record_of(export.maze, *(yield from export.measured()))
    return (yield from json_of(record | (yield from _extras(export)), one_line=True))


def _extras(export: Export) -> Work[Record]:
    if values.switch("geometry", given_in(export.options).get("geometry", False)):
        return {"geometry": (yield from geometry_of(export.maze))}
    return {}


def record_of(maze: Maze, solution: Solution | None = None, report: Report | None = None) -> Record:
    record: Record = {"format": VERSION, "kind": maze.kind, "shape": maze.shape}
    record |= {"rows": maze.rows, "cols": maze.cols, "start": maze.start, "goal": maze.goal}
    if maze.has_tiles:
        record["tiles"] = tile_rows(maze)
    if maze.bridges:
        record["bridges"] = maze.bridges
    record |= _objects(maze)
    if not maze.has_tiles or maze.grid.masked:
        record["cells"] = pack(maze.codes.tobytes())
    record |= {"fingerprint": maze.fingerprint, "link": maze.link}
    if maze.recipe:
        record |= {"algorithm": maze.recipe.algorithm, "seed": maze.seed, "attempts": maze.attempts}
    if report:
        record |= asdict(report)
    if solution:
        record |= {"solver": solution.solver, "moves": solution.moves, "path": solution.path}
        record |= {"reason": solution.reason} if solution.reason else {}
    return record


def _objects(maze: Maze) -> Record:
    locks, rooms = zip(LOCKS, maze.locks, strict=False), enumerate(maze.rooms, 1)
    objects = {
        "gems": [{"name": f"gem-{n}", "cell": cell} for n, cell in enumerate(maze.gems, 1)],
        "locks": [{"name": name, "key": key, "door": door} for name, (key, door) in locks],
        "rooms": [{"name": f"room-{n}", "first": cells[0], "last": cells[-1]} for n, cells in rooms],
    }
    return {name: listed for name, listed in objects.items() if listed}


def json_of(record: Record, *, one_line: bool = False) -> Work[bytes]:
    """Unless it is one line, each key and each row of tiles has a line, so that the maze shows."""
    if one_line:
        yield 0
        return json.dumps(record, separators=(",", ":")).encode() + b"\n"
    return f"{(yield from _indented(record))}\n".encode()


def _indented(record: Record) -> Work[str]:
    lines: list[str] = []
    for key, value in record.items():
        yield (done := len(lines) / len(record))
        if key == "geometry":
            text = yield from span(_indented(value), done, done)
        else:
            text = json.dumps(value, indent=2 if key == "tiles" else None)
        lines.append(f'  "{key}": {text}'.replace("\n", "\n  "))
    return "{\n" + ",\n".join(lines) + "\n}"
