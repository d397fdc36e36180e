"""`maze generate`: one maze, or a data set."""

from argparse import ArgumentParser, Namespace

from maze.base import values
from maze.base.errors import MazeError, counted, either
from maze.base.work import finish
from maze.cli.command import DONE, Command
from maze.cli.output import add_output_flags, exported, format_from, opened
from maze.cli.settings import ALGORITHMS, add_settings_flags, maze_from, recipe_from, say_carved, say_planned
from maze.cli.terminal import say, with_progress
from maze.write.datasets.different import MAX_COUNT, MAX_JOBS
from maze.write.datasets.sets import SET_FORMATS, check_set, write_set


def _flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    add = parser.add_argument_group("data sets").add_argument
    add("--count", metavar="N", default=1, help=f"this many different mazes, as {either(SET_FORMATS)}")
    add("--jobs", metavar="N", help="processes to use (default: every core); the output is the same")
    add_output_flags(parser)("--solution", action="store_true", help="include the solution")


def generate(flags: Namespace) -> int:
    format = format_from(flags)
    jobs = None if flags.jobs is None else values.whole("jobs", flags.jobs, 1, MAX_JOBS)
    if (wanted := values.whole("count", flags.count, 1, MAX_COUNT)) > 1:
        return _generate_set(flags, wanted, format, jobs)
    with opened(flags.output) as file:
        maze = maze_from(flags)
        data, notes = exported(maze, flags.solution, flags)
        say_carved(flags, maze)
        say(*notes)
        file.write(data)
    return DONE


def _generate_set(flags: Namespace, wanted: int, format: str, jobs: int | None) -> int:
    recipe = recipe_from(flags)
    check_set(recipe, wanted, format)
    with opened(flags.output) as file:
        say_planned(flags, recipe)  # first, since a reader may stop the stream at any time
        work = write_set(file, recipe, wanted, format, solved=flags.solution, jobs=jobs)
        found = finish(work) if file.isatty() else with_progress("Carving", work)
    if found < wanted:
        some = counted(found, "different maze")
        raise MazeError(f"Only {some} could be found, not {wanted:,}: for more, choose a larger size.")
    return DONE


COMMANDS = (Command(generate, _flags, "carve a maze, or a data set of many", epilog=ALGORITHMS),)
