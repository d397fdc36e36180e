"""`maze embed`: a maze for someone else's page."""

from argparse import ArgumentParser, Namespace

from maze.base.errors import MazeError, either, quoted
from maze.cli.command import DONE, Command
from maze.cli.look import add_look_flags, add_player_flags, player_options
from maze.cli.output import put
from maze.cli.settings import ALGORITHMS, add_settings_flags, maze_from, say_carved
from maze.cli.terminal import flag_of, with_progress
from maze.model.recipe import SETTINGS
from maze.write.html.embed_keys import CONTROLS
from maze.write.html.snippet import FORMS, daily_snippet, snippet_of


def _embed_flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    add_look_flags(parser, with_paper=True)
    add = add_player_flags(parser, "player")
    add("--base", metavar="URL", required=True, help="the address of the site that serves the player")
    add("--as", metavar="FORM", help=f"{either(FORMS)} (default {FORMS[0]})")
    add("--daily", action="store_true", help="show each day's maze, in place of one maze")
    add("--new-maze", action="store_true", help="offer a New maze button")
    add("--hide", metavar="NAMES", help=f"leave these out, between commas: {', '.join(CONTROLS)}")
    add("--message", metavar="TEXT", help="shown at the finish; may hold {moves} and {time}")
    add("--word", metavar="NAME=TEXT", action="append", help="replace one of the player's words; repeatable")
    add("--lang", metavar="TAG", help="the language of those words, such as de")


def embed(flags: Namespace) -> int:
    options = player_options(flags) | dict(map(_word, flags.word or ()))
    if flags.daily:
        for name in (*SETTINGS, "level", "difficulty", "link"):
            if getattr(flags, name) is not None:
                raise MazeError(
                    f"The maze of the day is the same for all, so {flag_of(name)} cannot change it."
                )
        snippet = daily_snippet(flags.base, options)
    else:
        maze = maze_from(flags)
        snippet = with_progress("Packing", snippet_of(maze, flags.base, options))
        say_carved(flags, maze)
    put(f"{snippet}\n".encode(errors="replace"))
    return DONE


def _word(flag: str) -> tuple[str, str]:
    name, _, text = flag.partition("=")
    if not text.strip():
        raise MazeError(f"A --word is written like hint=Tipp, not {quoted(flag)}.")
    return f"word_{name.strip().replace('-', '_')}", text


COMMANDS = (
    Command(embed, _embed_flags, "print the snippet that puts a maze in a page", "--base URL", ALGORITHMS),
)
