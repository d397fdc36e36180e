"""What each command does. Each returns its exit status.

Notes are said once the result is ready, so that bad input is answered by its one sentence alone.
"""

import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from maze.base import values
from maze.base.errors import MazeError, counted
from maze.carvers.plan import plan_for
from maze.cli import exports
from maze.cli.output import is_file, opened, put
from maze.cli.sources import loaded_maze, made_maze, recipe_from, tell_seed
from maze.cli.terminal import say, with_progress
from maze.grids.endpoints import endpoint_text
from maze.measure.report import Report, report_of
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.solvers.registry import SOLVERS
from maze.solvers.solution import Solution, solution_of
from maze.write.datasets.different import MAX_COUNT, MAX_JOBS
from maze.write.print.sheets import sheet_style_of, sheets_of
from maze.write.records import json_of

DONE, FAILED = 0, 1


def generate(flags: Namespace) -> int:
    _checked_format(flags)
    jobs = None if flags.jobs is None else values.whole("jobs", flags.jobs, 1, MAX_JOBS)
    if (wanted := values.whole("count", flags.count, 1, MAX_COUNT)) > 1:
        return _generate_set(flags, wanted, jobs)
    with opened(flags.output) as file:
        maze = made_maze(flags)
        solution = with_progress("Solving", solution_of(maze)) if flags.solution else None
        data, notes = exports.exported(maze, solution, flags)
        _tell(flags, maze, notes)
        file.write(data)
    return DONE


def solve(flags: Namespace) -> int:
    format = _checked_format(flags)
    values.choice("the solver", flags.solver, SOLVERS)
    with opened(flags.output) as file:
        maze = loaded_maze(flags)
        solution = with_progress("Solving", solution_of(maze, flags.solver))
        data, notes = exports.exported(maze, solution, flags)
        say(*maze.notes, *notes)
        file.write(data + (f"{_outcome(solution)}\n".encode() if format == "text" else b""))
    if format != "text" or is_file(flags.output):
        say(_outcome(solution).partition("\n")[0])
    return FAILED if solution.moves is None else DONE


def check(flags: Namespace) -> int:
    format = values.choice("the format", flags.format, ("text", "json"))
    maze = loaded_maze(flags)
    report = with_progress("Checking", report_of(maze))
    say(*maze.notes)
    if format == "json":
        about = {name: getattr(maze, name) for name in ("kind", "shape", "rows", "cols", "start", "goal")}
        put(None, json_of(asdict(report) | about | {"fingerprint": maze.fingerprint}))
    else:
        put(None, _verdict(report).encode())
    return DONE if report.perfect else FAILED


def sheets(flags: Namespace) -> int:
    if Path(flags.output or "").suffix.lower() not in ("", ".html", ".htm"):
        raise MazeError("Sheets are written as HTML: name a .html file, and print that to PDF in a browser.")
    style = sheet_style_of(vars(flags))
    options = {name: getattr(flags, name) for name in ("count", "per_page", "paper", "title")}
    recipe = recipe_from(flags)
    with opened(flags.output) as file:
        file.write(with_progress("Carving", sheets_of(recipe, options, style)).encode())
    _tell_of_recipe(flags, recipe)
    return DONE


def embed(flags: Namespace) -> int:
    from maze.write.html.snippet import snippet_of

    maze = made_maze(flags)
    snippet = with_progress("Packing", snippet_of(maze, flags.base, exports.player_options(flags)))
    _tell(flags, maze, [])
    put(None, f"{snippet}\n".encode(errors="replace"))
    return DONE


def build(flags: Namespace) -> int:
    from maze.site.build import build

    build(Path(flags.directory), say)
    return DONE


def serve(flags: Namespace) -> int:
    from maze.site.serve import serve

    serve(values.whole("the port", flags.port, 0, 65535), say)
    return DONE


def _generate_set(flags: Namespace, wanted: int, jobs: int | None) -> int:
    recipe = recipe_from(flags)
    exports.check_set(recipe, wanted, exports.format_of(flags))
    with opened(flags.output) as file:
        _tell_of_recipe(flags, recipe)  # first, since a reader may stop the stream at any time
        found = exports.export_set(file, recipe, wanted, jobs, flags)
    if found < wanted:
        some = counted(found, "different maze")
        raise MazeError(f"Only {some} could be found, not {wanted:,}: for more, choose a larger size.")
    return DONE


def _checked_format(flags: Namespace) -> str:
    """The format, with whatever can be refused about the output refused before the work."""
    format = exports.format_of(flags)
    exports.check_options(flags, format)
    if format in ("png", "npz") and not is_file(flags.output) and sys.stdout.isatty():
        raise MazeError(f"A terminal cannot show {format}: name a file with -o.")
    return format


def _tell(flags: Namespace, maze: Maze, notes: list[str]) -> None:
    if maze.recipe:
        tell_seed(flags, maze.recipe)
    if maze.attempts > 1:
        say(f"It took {maze.attempts:,} attempts.")
    say(*maze.notes, *notes)


def _tell_of_recipe(flags: Namespace, recipe: Recipe) -> None:
    notes = with_progress("Planning", plan_for(recipe)).notes
    tell_seed(flags, recipe)
    say(*notes)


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
