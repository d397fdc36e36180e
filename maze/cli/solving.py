"""`maze solve` and `maze check`, which read a maze."""

import os
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict, replace

from maze.base import values
from maze.base.errors import counted
from maze.base.work import finish
from maze.cli.command import DONE, FAILED, Command, listing
from maze.cli.output import add_output_flags, exported, format_from, is_file, opened, put
from maze.cli.settings import ENDPOINT, with_endpoints
from maze.cli.terminal import say, with_progress
from maze.grids.endpoints import endpoint_text
from maze.links.keys import maze_of_link
from maze.measure.report import Report, report_of
from maze.model.maze import Maze
from maze.read.carried import link_in_text
from maze.read.files import bytes_at, bytes_of, read
from maze.solvers.registry import SOLVERS
from maze.solvers.solution import Solution, solution_of
from maze.write.records import json_of


def _solve_flags(parser: ArgumentParser) -> None:
    _input_flags(parser)
    parser.add_argument("--solver", metavar="NAME", default="bfs", help="listed below (default bfs)")
    add_output_flags(parser)


def solve(flags: Namespace) -> int:
    format = format_from(flags)
    values.choice("the solver", flags.solver, SOLVERS)
    with opened(flags.output) as file:
        maze = _loaded_maze(flags)
        solution = with_progress("Solving", solution_of(maze, flags.solver))
        data, notes = exported(maze, solution, flags)
        say(*maze.notes, *notes)
        file.write(data + (f"{_outcome(solution)}\n".encode() if format == "text" else b""))
    if format != "text" or is_file(flags.output):
        say(_outcome(solution).partition("\n")[0])
    return FAILED if solution.moves is None else DONE


def _check_flags(parser: ArgumentParser) -> None:
    _input_flags(parser)
    parser.add_argument("--format", metavar="F", default="text", help="text (default) or json")


def check(flags: Namespace) -> int:
    format = values.choice("the format", flags.format, ("text", "json"))
    maze = _loaded_maze(flags)
    report = with_progress("Checking", report_of(maze))
    say(*maze.notes)
    if format == "json":
        about = {name: getattr(maze, name) for name in ("kind", "shape", "rows", "cols", "start", "goal")}
        put(finish(json_of(asdict(report) | about | {"fingerprint": maze.fingerprint})))
    else:
        put(_verdict(report).encode())
    return DONE if report.perfect else FAILED


def _input_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="text, JSON, a picture, one of our exports, a link, or - for stdin")
    add("--start", metavar="CELL", help=f"{ENDPOINT} (default: the file's own)")
    add("--goal", metavar="CELL", help="likewise")
    add("--wall", metavar="CHAR", help="the characters that are walls; in a picture, dark or light")


def _loaded_maze(flags: Namespace) -> Maze:
    if flags.file == "-":
        maze = read(bytes_of(sys.stdin.buffer), flags.wall)
    elif link_in_text(flags.file) and not os.path.exists(flags.file):  # noqa: PTH110 (Path raises on long names)
        maze = with_progress("Carving", maze_of_link(flags.file))
    else:
        maze = read(bytes_at(flags.file), flags.wall)
    if maze.recipe:  # a link with no seed gets a fresh one
        maze = replace(maze, notes=(f"Seed: {maze.seed}", *maze.notes))
    return with_endpoints(maze, flags)


def _outcome(solution: Solution) -> str:
    maze = solution.maze
    if solution.moves is None:
        return str(solution.reason)
    ends = f"from {endpoint_text(maze.start)} to {endpoint_text(maze.goal)}"
    line = f"Solved in {counted(solution.moves, 'move')}, {ends}."
    return line if maze.shape == "square" else f"{line}\nPath: {' '.join(map(endpoint_text, solution.path))}"


def _verdict(report: Report) -> str:
    figures = {
        "Open cells": report.open,
        "Upper bound": report.bound,
        "Parts": report.parts,
        "Loops": report.loops,
        "Dead ends": report.dead_ends,
        "Fewest moves": report.moves,
        "Removable blocks": report.removable,
        "Difficulty (estimate)": report.difficulty,
    }
    lines = [" ".join(["Perfect." if report.perfect else "Not perfect.", *report.problems])]
    lines += ["No perfect maze of this size has more open cells."] if report.optimal else []
    lines += [f"{name:<22}{figure:>10,}" for name, figure in figures.items() if figure is not None]
    return "\n".join(lines) + "\n"


_SOLVERS = listing("solvers", {name: solver.rule for name, solver in SOLVERS.items()})
COMMANDS = (
    Command(solve, _solve_flags, "find the way through a maze", "FILE", _SOLVERS),
    Command(check, _check_flags, "say whether a maze is perfect, and measure it", "FILE"),
)
