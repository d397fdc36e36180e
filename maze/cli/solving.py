"""`maze solve` and `maze check`, which read a maze."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import chain, islice
from typing import IO

import numpy as np

from maze.base import values
from maze.base.errors import MazeError, Message, code_of, counted
from maze.base.work import finish
from maze.cli.command import DONE, FAILED, Command, listing, say, with_progress
from maze.cli.output import add_output_flags, exported, format_from, is_file, opened, put
from maze.cli.settings import ENDPOINT, with_endpoints
from maze.draw.style import Style, style_of
from maze.grids.endpoints import endpoint_text
from maze.links.keys import maze_of_link
from maze.measure.density import holds_for_any_endpoints
from maze.measure.report import Report, report_of
from maze.model.maze import Maze
from maze.read.carried import link_in_text
from maze.read.files import bytes_at, bytes_of, mazes_at, mazes_in, picture_of, read
from maze.read.hints import hints_of
from maze.read.pictures.ends import Unsure
from maze.read.pictures.stages import Picture, read_picture
from maze.read.pictures.tracing import NO_ROUTE, Trace
from maze.read.tiles import BLOCKED_START
from maze.solvers.solution import SOLVERS, Solution, solution_of
from maze.write.records import json_of


def _solve_flags(parser: ArgumentParser) -> None:
    _input_flags(parser)
    parser.add_argument("--solver", metavar="NAME", default="bfs", help="listed below (default bfs)")
    add_output_flags(parser)


def solve(flags: Namespace) -> int:
    format = format_from(flags)
    values.choice("the solver", flags.solver, SOLVERS)
    with opened(flags.output) as file:
        if _is_link(flags.file):
            found = with_progress("Carving", maze_of_link(flags.file))
        elif picture := picture_of(data := _bytes(flags.file)):
            reading = with_progress("Reading", read_picture(picture, hints_of(vars(flags))))
            if isinstance(reading, Trace):
                return put_trace(file, picture, reading, format, flags)
            if isinstance(reading, Unsure):
                named = flags.start or flags.start_pixel, flags.goal or flags.goal_pixel
                if not (reading.maze and all(named)):
                    raise MazeError(reading.message)
                reading = reading.maze
            found = reading
        else:
            found = read(data, hints_of(vars(flags)))
        if BLOCKED_START in found.notes and flags.start is None:
            raise MazeError(" ".join(note for note in found.notes if code_of(note) != "read-endpoints"))
        maze = _as_asked(found, flags)
        solution = with_progress("Solving", solution_of(maze, flags.solver))
        data, notes = exported(file, maze, solution, flags)
        say(*maze.notes, *notes)
        file.write(data + (f"{_outcome(solution)}\n".encode() if format == "text" else b""))
    if format != "text" or is_file(flags.output):
        say(_outcome(solution).partition("\n")[0])
    return FAILED if solution.moves is None else DONE


def _check_flags(parser: ArgumentParser) -> None:
    _input_flags(parser)
    parser.add_argument(
        "--format", metavar="F", default="text", help="text (default), json, or jsonl for a line a maze"
    )


def check(flags: Namespace) -> int:
    format = values.choice("the format", flags.format, ("text", "json", "jsonl"))
    mazes = (_as_asked(maze, flags) for maze in _mazes(flags))
    first = list(islice(mazes, 2))
    if len(first) > 1 or format == "jsonl":
        return _check_set(chain(first, mazes), format)
    report = with_progress("Checking", report_of(maze := first[0]))
    say(*maze.notes)
    put(finish(json_of(_record(maze, report))) if format == "json" else _verdict(maze, report).encode())
    return DONE if report.perfect else FAILED


def _check_set(mazes: Iterator[Maze], format: str) -> int:
    """Text names each maze that is not perfect. JSON has the first of those, or else the first of all."""
    count, flawed, example = 0, 0, {}
    for count, maze in enumerate(mazes, 1):
        report = finish(report_of(maze))
        flawed += not report.perfect
        if count == 1 or (flawed == 1 and not report.perfect):
            example = _record(maze, report)
        if format == "jsonl":
            put(f"{json.dumps(_record(maze, report))}\n".encode())
        elif format == "text" and not report.perfect:
            problems = " ".join(report.problems)
            put(f"Maze {count:,} ({maze.fingerprint}) is not perfect. {problems}\n".encode())
    total = f"Checked {counted(count, 'maze')}: {count - flawed:,} perfect, {flawed:,} not."
    if format == "text":
        put(f"{total}\n".encode())
    else:
        say(total)
    if format == "json":
        put(finish(json_of(example | {"mazes": count, "imperfect": flawed})))
    return FAILED if flawed else DONE


def _record(maze: Maze, report: Report) -> dict[str, object]:
    about = ("kind", "shape", "rows", "cols", "start", "goal", "fingerprint")
    return asdict(report) | {name: getattr(maze, name) for name in about}


def _input_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="text, JSON, a picture, one of our exports, a link, or - for stdin")
    add("--start", metavar="CELL", help=f"{ENDPOINT} (default: the file's own)")
    add("--goal", metavar="CELL", help="likewise")
    add = parser.add_argument_group("where a file is misread").add_argument
    add("--wall", metavar="CHAR", help="the characters that are walls; in a picture, dark, light or a colour")
    for role in ("start", "goal"):
        add(f"--{role}-char", metavar="CHAR", help=f"the character that marks the {role}")
    for role in ("start", "goal"):
        add(f"--{role}-pixel", metavar="X,Y", help=f"where the {role} is in a picture, from its top left")


def _is_link(name: str) -> bool:
    return bool(link_in_text(name)) and not os.path.exists(name)  # noqa: PTH110 (Path raises on long names)


def _bytes(name: str) -> bytes:
    return bytes_of(sys.stdin.buffer) if name == "-" else bytes_at(name)


def _mazes(flags: Namespace) -> Iterator[Maze]:
    if _is_link(flags.file):
        return iter([with_progress("Carving", maze_of_link(flags.file))])
    hints = hints_of(vars(flags))
    return mazes_in(sys.stdin.buffer, hints) if flags.file == "-" else mazes_at(flags.file, hints)


def _as_asked(maze: Maze, flags: Namespace) -> Maze:
    if maze.recipe:  # a link with no seed gets a fresh one
        maze = replace(maze, notes=(f"Seed: {maze.seed}", *maze.notes))
    if flags.start is not None:
        maze = replace(maze, notes=tuple(note for note in maze.notes if note != BLOCKED_START))
    return with_endpoints(maze, flags)


def _outcome(solution: Solution) -> str:
    maze = solution.maze
    if solution.moves is None:
        return str(solution.reason)
    ends = f"from {endpoint_text(maze.start)} to {endpoint_text(maze.goal)}"
    line = f"Solved in {counted(solution.moves, 'move')}, {ends}."
    return line if maze.shape == "square" else f"{line}\nPath: {' '.join(map(endpoint_text, solution.path))}"


def _verdict(maze: Maze, report: Report) -> str:
    figures = {
        "Open cells": report.open,
        "Limit": report.limit,
        "Parts": report.parts,
        "Loops": report.loops,
        "Dead ends": report.dead_ends,
        "Fewest moves": report.moves,
        "Removable blocks": report.removable,
        "Difficulty (estimate)": report.difficulty,
        "Choices (a model)": report.choices,
        "Detour (a model)": report.detour,
    }
    lines = [" ".join(["Perfect." if report.perfect else "Not perfect.", *report.problems])]
    if report.optimal:
        which = (
            "of this size"
            if holds_for_any_endpoints(maze, report.open)
            else "with this grid and these endpoints"
        )
        lines.append(f"No perfect maze {which} has more open cells.")
    lines += [f"{name:<22}{figure:>10,}" for name, figure in figures.items() if figure is not None]
    return "\n".join(lines) + "\n"


_SOLVERS = listing("solvers", {name: solver.told("rule") for name, solver in SOLVERS.items()})
COMMANDS = (
    Command(solve, _solve_flags, "find the way through a maze", "FILE", _SOLVERS),
    Command(check, _check_flags, "say whether a maze is perfect, and measure it", "FILE"),
)


_SMOOTHING = 3  # the route is drawn so much larger and then shrunk, in a small picture
_RING, _DOUBT_COLOUR = 1 / 50, "#d6008f"  # the least radius, as a share of the picture


def put_trace(file: IO[bytes], picture: Picture, trace: Trace, format: str, flags: Namespace) -> int:
    if flags.start is not None or flags.goal is not None:
        raise MazeError("This picture has no grid of cells: use --start-pixel and --goal-pixel.")
    if format not in ("text", "json", "jsonl", "png"):
        raise MazeError(f"This picture has no grid of cells, so it cannot be {format}: use png or json.")
    outcome: str = NO_ROUTE
    if is_solved := len(trace.points) > 0:
        outcome = "Solved, from pixel {:.0f},{:.0f} to pixel {:.0f},{:.0f}.".format(*trace.start, *trace.goal)
    if places := "; ".join(f"{x:.0f},{y:.0f}" for x, y in trace.doubts):
        outcome += f" In doubt at {places}." if is_solved else f" The least it would cross is at {places}."
    if format == "png":
        _draw(file, picture, trace, style_of(vars(flags)))
    elif format == "text":
        file.write(f"{outcome}\n".encode())
    else:
        record = {
            "kind": "picture",
            "start": trace.start,
            "goal": trace.goal,
            "points": trace.points.tolist(),
        } | ({"doubts": trace.doubts} if trace.doubts else {})
        file.write(f"{json.dumps(record | ({} if is_solved else {'reason': NO_ROUTE}))}\n".encode())
    say(
        Message("trace-on-pixels"),
        *trace.notes,
        "Add -o solved.png to see it on the picture." if format == "text" else outcome,
    )
    return DONE if is_solved else FAILED


def _draw(file: IO[bytes], picture: Picture, trace: Trace, style: Style) -> None:
    from PIL import Image, ImageDraw

    image = Image.fromarray(picture.rgb)
    zoom = _SMOOTHING if image.width * image.height < 4_000_000 else 1
    width = max(2, round(trace.line_width * zoom / picture.scale))
    strokes = (
        (trace.points, round(1.5 * width), "white"),  # so that it shows on any ground
        (trace.points, width, style.solution_color),
        ([trace.start], 2 * width, style.start_color),
        ([trace.goal], 2 * width, style.goal_color),
    )
    for points, breadth, colour in strokes:
        mask = Image.new("L", (image.width * zoom, image.height * zoom))
        pen, places = ImageDraw.Draw(mask), (np.array(points) + 0.5) * zoom / picture.scale
        pen.line(places.ravel().tolist(), 255, breadth)
        for x, y in places.tolist():  # round joints
            pen.ellipse((x - breadth / 2, y - breadth / 2, x + breadth / 2 - 1, y + breadth / 2 - 1), 255)
        image.paste(colour, mask=mask.reduce(zoom))
    reach = max(3 * trace.line_width / picture.scale, max(image.size) * _RING)
    for place in np.divide(trace.doubts, picture.scale).tolist():
        ImageDraw.Draw(image).circle(place, reach, outline=_DOUBT_COLOUR, width=max(2, round(reach / 6)))
    image.save(file, "PNG", compress_level=3)
