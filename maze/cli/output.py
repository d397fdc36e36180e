"""The flags that say how a result looks, where it goes and in which format, and the writing of it."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, cast

from maze.base.errors import MazeError, either, quoted
from maze.base.files import reporting_failure, writing
from maze.base.languages import LANGUAGES
from maze.base.work import finish
from maze.cli.command import AddFlag, Screen, flag_of, with_progress
from maze.draw import tilemap
from maze.draw.pictures import MARK_NAMES
from maze.draw.style import BLOCKS, Style, style_of
from maze.model.clashes import objection
from maze.model.maze import Maze
from maze.solvers.solution import Solution
from maze.write.export import Export
from maze.write.print.setup import PAGE_SIZES
from maze.write.registry import FORMATS, OPTIONS, check_fit, format_for, formats_with
from maze.write.tiled import write_with_pictures
from maze.write.toys import about_toy

INPUTS = "file", "mask", "hidden", "font", "exclude", "numpy_wheel"  # the flags that name files to read


def add_look_flags(parser: ArgumentParser, *, with_paper: bool = False) -> AddFlag:
    """`with_paper` is for the commands in which --paper does not mean the page's size."""
    add = parser.add_argument_group("look").add_argument
    add("--ink", metavar="COLOR", help=f"the walls, as a name or in hex (default {Style.ink})")
    if with_paper:
        add("--paper", metavar="COLOR", help=f"the background, or none (default {Style.paper})")
    add("--solution-color", metavar="COLOR", help=f"default {Style.solution_color}")
    add("--start-color", metavar="COLOR", help=f"default {Style.start_color}")
    add("--goal-color", metavar="COLOR", help=f"default {Style.goal_color}")
    add("--start-mark", metavar="MARK", help=f"an emoji, a short word, or {either(MARK_NAMES)}")
    add("--goal-mark", metavar="MARK", help="the same for the goal")
    add("--blocks", metavar="LOOK", help=f"{either(BLOCKS)} (default {Style.blocks})")
    add("--line-width", metavar="X", help="a multiple of the normal width")
    return add


def add_picture_flags(parser: ArgumentParser) -> None:
    """The look, and the measures of a picture."""
    add = add_look_flags(parser, with_paper=True)
    add("--highlight", metavar="WHAT", help="distance (a heat map) or flaws")
    add("--size", metavar="WIDTH", help="the picture's width: 800 (pixels), 120mm or 5in")
    add("--thickness", metavar="LENGTH", help="draw walls as closed outlines this thick, such as 3mm")


def add_player_flags(parser: ArgumentParser, title: str) -> AddFlag:
    add = parser.add_argument_group(title).add_argument
    add("--theme", help="auto (default), light or dark")
    add("--message", metavar="TEXT", help="for the finish, where it may hold {moves} and {time}, or a card")
    add("--no-solution", action="store_true", help="do not let the player show the solution")
    return add


def player_options(flags: Namespace) -> dict[str, object]:
    return vars(flags) | {"solution": not flags.no_solution}


def add_output_flags(parser: ArgumentParser) -> AddFlag:
    add_output = parser.add_argument_group("output").add_argument
    add_output("--format", metavar="F", help=f"{either(FORMATS)} (default: by the file's ending, or text)")
    add_output("-o", "--output", metavar="FILE", help="write here instead of to standard output")
    geometry = "in JSON, add the cells' centres, the passages, and the walls as line segments"
    add_output("--geometry", action="store_true", default=None, help=geometry)
    page = "the page that a PDF fills: a4 (default), letter, or a size like 6x9in"
    add_output("--page", metavar="SIZE", help=page)
    add_output("--font", metavar="FILE", action="append", help="for marks in other scripts, and emoji")
    add_output("--lang", metavar="TAG", help=f"of a PDF, a card or a player: {either(LANGUAGES)}")
    add_picture_flags(parser)
    add, default = parser.add_argument_group("Tiled maps").add_argument, tilemap.DEFAULTS
    add("--border", metavar="TILES", nargs="?", const=1, help="solid tiles on every side (default 0)")
    add("--corridor", metavar="TILES", help=f"a corridor's width (default {default['corridor']})")
    add("--tile-size", metavar="PIXELS", help=f"default {default['tile_size']}")
    walls = f"a wall maze's: {either(tilemap.WALLS)} (default {default['walls']})"
    add("--walls", metavar="LOOK", help=walls)
    add = parser.add_argument_group(
        "marble mazes", "As .stl, .dxf or .svg, with --size and --thickness."
    ).add_argument
    add("--ball", metavar="LENGTH", help="size the maze for a ball this wide (default 8mm)")
    add("--kerf", metavar="LENGTH", help="the width that the cutter burns away (default 0.15mm)")
    add_player_flags(parser, "playable HTML")
    return add_output


def format_from(flags: Namespace) -> str:
    """The format's name. Whatever can be refused about the output is refused here, before the work."""
    format = format_for(flags.output or "", flags.format, "--format", flags.ball)
    for option in OPTIONS:
        if option != "solution" and getattr(flags, option) is not None:
            check_fit(flag_of(option), format, formats_with(option))
    if flags.no_solution:
        check_fit("--no-solution", format, [name for name in FORMATS if FORMATS[name].is_playable])
    if (flags.paper or "").strip().lower() in PAGE_SIZES:
        raise MazeError("Here --paper is the background's colour: for pages to print, use maze sheets.")
    if not FORMATS[format].is_toy:
        style_of(vars(flags))
    if FORMATS[format].is_binary:
        refuse_terminal(flags.output, format)
    return format


def exported(
    file: IO[bytes], maze: Maze, solution: Solution | bool, flags: Namespace
) -> tuple[bytes, list[str]]:
    """What is left to write of a maze's file, and notes. A map and its picture are written now."""
    format = FORMATS[format_from(flags)]
    options = player_options(flags) if format.is_playable else vars(flags) | {"solution": solution}
    export = Export(maze, options, Path(flags.output).name if is_file(flags.output) else Export.file_name)
    data, beside = with_progress("Writing", format.write(export)), format.beside(export)
    if why := objection(f"format={format_from(flags)}", maze.choices):
        return data, [f"{why}, so this is its link; svg or png shows it."]
    if format.is_toy:
        return data, [finish(about_toy(export, format_from(flags)))]
    if beside and not is_file(flags.output):
        return data, ["The map needs its tile picture: name a file with -o to get both."]
    if not beside:
        return data, []
    kept = write_with_pictures(file, data, flags.output, beside)
    return b"", [kept.get(name, f"Its tile picture is {name}, in the same folder.") for name in beside]


def refuse_replacing_input(flags: Namespace) -> None:
    """Files are compared and not their names, so a link or a redirected standard input is seen through."""
    output = getattr(flags, "output", None) or getattr(flags, "directory", None)
    if output is None or not is_file(output) or not os.path.isfile(output):  # noqa: PTH113 (Path may raise)
        return
    for given in filter(None, map(vars(flags).get, INPUTS)):
        for name in given if isinstance(given, list) else [given]:
            is_same = False
            with suppress(OSError, ValueError):  # it names no file
                source = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
                is_same = os.path.samestat(source, Path(output).stat())
            if is_same:
                raise MazeError(
                    f"The input {quoted(output)} would be replaced: give the output another name."
                )


def refuse_terminal(name: str | None, format: str) -> None:
    if not is_file(name) and sys.stdout.isatty():
        raise MazeError(f"A terminal cannot show {format}: name a file with -o.")


def is_file(name: str | None) -> bool:
    return name not in (None, "-", "/dev/stdout")  # replacing the last would wipe a file behind >>


@contextmanager
def opened(name: str | None) -> Iterator[IO[bytes]]:
    if name is not None and is_file(name):
        with writing(name) as file:
            yield file
    else:
        with reporting_failure("the output"):
            yield cast(IO[bytes], Screen()) if sys.stdout.isatty() else sys.stdout.buffer
            sys.stdout.buffer.flush()


def put(data: bytes) -> None:
    """Write to standard output."""
    with opened(None) as file:
        file.write(data)
