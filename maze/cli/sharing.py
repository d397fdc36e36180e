"""`maze embed`: a maze for someone else's page."""

from argparse import ArgumentParser, Namespace

from maze.base.errors import either
from maze.cli.command import DONE, Command
from maze.cli.look import add_player_flags, player_options
from maze.cli.output import put
from maze.cli.settings import ALGORITHMS, add_settings_flags, maze_from, say_carved
from maze.cli.terminal import with_progress
from maze.draw.style import BLOCKS, Style
from maze.write.html.snippet import snippet_of


def _embed_flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    add = add_player_flags(parser, "player")
    add("--base", metavar="URL", required=True, help="the address of the site that serves the player")
    add("--new-maze", action="store_true", help="offer a New maze button")
    add("--blocks", metavar="LOOK", help=f"{either(BLOCKS)} (default {Style.blocks})")


def embed(flags: Namespace) -> int:
    maze = maze_from(flags)
    snippet = with_progress("Packing", snippet_of(maze, flags.base, player_options(flags)))
    say_carved(flags, maze)
    put(f"{snippet}\n".encode(errors="replace"))
    return DONE


COMMANDS = (
    Command(embed, _embed_flags, "print the snippet that puts a maze in a page", "--base URL", ALGORITHMS),
)
