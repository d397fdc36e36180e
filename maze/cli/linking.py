"""`maze link`: the address that Copy link gives."""

from argparse import ArgumentParser, Namespace

from maze.cli.command import DONE, Command
from maze.cli.look import add_look_flags
from maze.cli.output import put
from maze.cli.settings import ALGORITHMS, add_settings_flags, maze_from, say_carved
from maze.cli.terminal import with_progress
from maze.draw.style import look_keys
from maze.links.address import address_of


def _link_flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    add_look_flags(parser, with_paper=True)
    add = parser.add_argument_group("address").add_argument
    add("--base", metavar="URL", required=True, help="the address of the site")
    add("--play", action="store_true", help="open in Play")
    add("--short", action="store_true", help="the recipe alone, which has to wait for Python")


def link(flags: Namespace) -> int:
    keys = look_keys(vars(flags)) | ({"play": "1"} if flags.play else {})
    maze = maze_from(flags)
    address = with_progress("Packing", address_of(maze, flags.base, keys, short=flags.short))
    say_carved(flags, maze)
    put(f"{address}\n".encode(errors="replace"))
    return DONE


COMMANDS = (Command(link, _link_flags, "print a maze's address on a site", "--base URL", ALGORITHMS),)
