"""The flags for how a picture or a player looks."""

from argparse import ArgumentParser, Namespace

from maze.base.errors import either
from maze.cli.command import AddFlag
from maze.draw.pictures import MARK_NAMES
from maze.draw.style import BLOCKS, Style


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
    add("--no-solution", action="store_true", help="do not let the player show the solution")
    return add


def player_options(flags: Namespace) -> dict[str, object]:
    return vars(flags) | {"solution": not flags.no_solution}
