"""The flags for how a picture or a player looks."""

from argparse import ArgumentParser, Namespace

from maze.base.errors import either
from maze.cli.command import AddFlag
from maze.draw.style import BLOCKS, Style


def add_look_flags(parser: ArgumentParser) -> AddFlag:
    add = parser.add_argument_group("pictures").add_argument
    add("--blocks", metavar="LOOK", help=f"{either(BLOCKS)} (default {Style.blocks})")
    add("--ink", metavar="COLOR", help=f"the walls, as a name or in hex (default {Style.ink})")
    add("--solution-color", metavar="COLOR", help=f"default {Style.solution_color}")
    add("--line-width", metavar="X", help="a multiple of the normal width")
    return add


def add_player_flags(parser: ArgumentParser, title: str) -> AddFlag:
    add = parser.add_argument_group(title).add_argument
    add("--theme", help="auto (default), light or dark")
    add("--no-solution", action="store_true", help="do not let the player show the solution")
    return add


def player_options(flags: Namespace) -> dict[str, object]:
    return vars(flags) | {"solution": not flags.no_solution}
