"""`maze sheets`: pages to print."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from maze.base.errors import MazeError, either
from maze.cli.command import DONE, Command
from maze.cli.look import add_look_flags
from maze.cli.output import opened
from maze.cli.settings import ALGORITHMS, add_settings_flags, recipe_from, say_planned
from maze.cli.terminal import with_progress
from maze.write.print.layout import PAGE_SIZES, PER_PAGE
from maze.write.print.sheets import DEFAULTS, sheet_style_of, sheets_of


def _sheet_flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    add = parser.add_argument_group("sheets").add_argument
    add("--count", metavar="N", help=f"how many mazes (default {DEFAULTS['count']})")
    add("--per-page", metavar="N", help=f"{either(map(str, PER_PAGE))} (default {DEFAULTS['per_page']})")
    add("--paper", metavar="SIZE", help=f"{either(PAGE_SIZES)} (default {DEFAULTS['paper']})")
    add("--title", metavar="TEXT", help=f"at the top of each page (default {DEFAULTS['title']})")
    add("-o", "--output", metavar="FILE", help="the HTML file to write")
    add_look_flags(parser)


def sheets(flags: Namespace) -> int:
    if Path(flags.output or "").suffix.lower() not in ("", ".html", ".htm"):
        raise MazeError("Sheets are written as HTML: name a .html file, and print that to PDF in a browser.")
    style, recipe = sheet_style_of(vars(flags)), recipe_from(flags)
    with opened(flags.output) as file:
        file.write(with_progress("Carving", sheets_of(recipe, vars(flags), style)).encode())
    say_planned(flags, recipe)
    return DONE


COMMANDS = (Command(sheets, _sheet_flags, "make worksheets with answer keys, to print", epilog=ALGORITHMS),)
