"""`maze generate`: one maze, or a data set."""

from argparse import ArgumentParser, Namespace
from datetime import date

from maze.base import values
from maze.base.errors import MazeError, counted, either
from maze.base.work import finish
from maze.cli.command import DONE, Command, mazes_named, say, with_progress
from maze.cli.output import add_output_flags, exported, format_from, opened
from maze.cli.settings import (
    ALGORITHMS,
    add_settings_flags,
    maze_from,
    recipe_from,
    refuse_beside_daily,
    say_carved,
    say_if_unsolvable,
    say_planned,
)
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.model.series import daily_recipe
from maze.write.datasets import (
    FILTERED,
    MAX_COUNT,
    MAX_JOBS,
    SET_FORMATS,
    Sieve,
    check_set,
    different_mazes,
    limits_of,
    write_set,
)
from maze.write.export import Export
from maze.write.registry import FORMATS


def _flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    daily = "the maze of a day such as 2027-01-31, or of today, in place of settings"
    parser.add_argument("--daily", metavar="DATE", nargs="?", const=date.today(), help=daily)
    add = parser.add_argument_group("data sets").add_argument
    add("--count", metavar="N", default=1, help=f"this many different mazes, as {either(SET_FORMATS)}")
    add("--min-moves", metavar="N", help="keep only mazes whose solution is at least this long")
    add("--max-moves", metavar="N", help="or at most this long")
    for figure in FILTERED[1:]:
        add(f"--min-{figure}", metavar="N", help=f"likewise for the {figure} that `maze check` reports")
        add(f"--max-{figure}", metavar="N", help="or at most this")
    exclude = "leave out the mazes of earlier sets, whatever their endpoints"
    add("--exclude", metavar="FILE", nargs="+", action="extend", default=[], help=exclude)
    add("--jobs", metavar="N", help="processes to use (default: every core); the output is the same")
    add_output_flags(parser)("--solution", action="store_true", help="include the solution")


def generate(flags: Namespace) -> int:
    format = format_from(flags)
    jobs = None if flags.jobs is None else values.whole("jobs", flags.jobs, 1, MAX_JOBS)
    wanted = values.whole("count", flags.count, 1, MAX_COUNT)
    is_sifted = flags.exclude or any(
        getattr(flags, f"{end}_{figure}") is not None for end in ("min", "max") for figure in FILTERED
    )
    if flags.daily is not None:
        if wanted > 1 or is_sifted:
            raise MazeError("A day has one maze, so --daily cannot go with the options for data sets.")
        refuse_beside_daily(flags)
        flags.link = daily_recipe(flags.daily).link
    if wanted > 1:
        return _generate_set(flags, wanted, format, jobs)
    with opened(flags.output) as file:
        maze = _first_of_set(flags) if is_sifted else maze_from(flags)
        data, notes = exported(file, maze, flags.solution, flags)
        notes += finish(Export(maze, {"solution": flags.solution}).notes())
        say_carved(flags, maze)
        say(*notes)
        if FORMATS[format].is_playable and not flags.solution:  # else the notes say so
            say_if_unsolvable(maze)
        file.write(data)
    return DONE


def _generate_set(flags: Namespace, wanted: int, format: str, jobs: int | None) -> int:
    recipe = recipe_from(flags)
    check_set(recipe, wanted, format)
    with opened(flags.output) as file:
        sieve = _sieve(flags, recipe)
        say_planned(flags, recipe)  # first, since a reader may stop the stream at any time
        options = {"solution": flags.solution, "geometry": flags.geometry}
        work = write_set(file, recipe, wanted, format, options, sieve, jobs)
        finish(work) if file.isatty() else with_progress("Carving", work)
    if sieve.found < wanted:
        raise sieve.shortfall(wanted)
    return DONE


def _first_of_set(flags: Namespace) -> Maze:
    sieve = _sieve(flags, recipe := recipe_from(flags))
    for maze in different_mazes(recipe, 1, lambda maze: maze, sieve):
        return maze
    raise sieve.shortfall(1)


def _sieve(flags: Namespace, recipe: Recipe) -> Sieve:
    sieve = Sieve(limits_of(vars(flags), recipe))
    counts = [sieve.exclude(mazes_named(name), recipe) for name in flags.exclude]
    for name, (alike, total) in zip(flags.exclude, counts, strict=True):
        note = f"Leaving out the {counted(total, 'maze')} of {name}"
        say(f"{note}." if alike else f"{note}, though none has this kind, shape and size.")
    return sieve


COMMANDS = (Command(generate, _flags, "carve a maze, or a data set of many", epilog=ALGORITHMS),)
