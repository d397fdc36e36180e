"""`maze link` and `maze embed` put a maze on the web; `maze build` and `maze serve` make its site.

The builder is imported late, so that other commands start sooner.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from maze.base import values
from maze.base.errors import MazeError, either, quoted
from maze.base.languages import LANGUAGES, language_of
from maze.cli.command import DONE, Command, say, with_progress
from maze.cli.output import add_look_flags, add_player_flags, player_options, put
from maze.cli.settings import (
    ALGORITHMS,
    add_settings_flags,
    maze_from,
    refuse_beside_daily,
    say_carved,
    say_if_unsolvable,
)
from maze.draw.style import look_keys
from maze.links.payload import address_of
from maze.write.html.snippet import CONTROLS, FORMS, daily_snippet, option_keys, snippet_of, wrapped

if TYPE_CHECKING:
    from maze.site.downloads import Package

NUMPY_HELP = "numpy for the browser, if it cannot be fetched"


def _link_flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    add_look_flags(parser, with_paper=True)
    add = parser.add_argument_group("address").add_argument
    add("--base", metavar="URL", required=True, help="the address of the site")
    add("--play", action="store_true", help="open in Play")
    add("--message", metavar="TEXT", help="shown at the finish, and wrapped until then; implies --play")
    add("--title", metavar="TEXT", help="shown over the maze; implies --play")
    add("--lang", metavar="TAG", help=f"{either(LANGUAGES)} (default: that of whoever opens it)")
    add("--short", action="store_true", help="the recipe alone, which has to wait for Python")


def link(flags: Namespace) -> int:
    words = wrapped(option_keys({"message": flags.message, "word_title": flags.title}))
    maze, words = maze_from(flags), {key.removeprefix("word_"): text for key, text in words.items()}
    keys = look_keys(vars(flags)) | ({"play": "1", **words} if flags.play or words else {})
    keys |= {"lang": language_of(flags.lang)} if flags.lang else {}
    address = with_progress("Packing", address_of(maze, flags.base, keys, short=flags.short))
    say_carved(flags, maze)
    say_if_unsolvable(maze)
    put(f"{address}\n".encode(errors="replace"))
    return DONE


def _embed_flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    add_look_flags(parser, with_paper=True)
    add = add_player_flags(parser, "player")
    add("--base", metavar="URL", required=True, help="the address of the site that serves the player")
    add("--as", metavar="FORM", help=f"{either(FORMS)} (default {FORMS[0]})")
    add("--daily", action="store_true", help="show each day's maze, in place of one maze")
    add("--new-maze", action="store_true", help="offer a New maze button")
    add("--hide", metavar="NAMES", help=f"leave these out, between commas: {', '.join(CONTROLS)}")
    add("--word", metavar="NAME=TEXT", action="append", help="replace one of the player's words; repeatable")
    add("--lang", metavar="TAG", help="the language, such as de (default: that of the host page)")


def embed(flags: Namespace) -> int:
    options = player_options(flags) | dict(map(_word, flags.word or ()))
    if flags.daily:
        refuse_beside_daily(flags)
        snippet = daily_snippet(flags.base, options)
    else:
        maze = maze_from(flags)
        snippet = with_progress("Packing", snippet_of(maze, flags.base, options))
        say_carved(flags, maze)
        say_if_unsolvable(maze)
        if flags.new_maze and not maze.recipe:
            say("The New maze button is left out: this maze has no settings to carve another from.")
    put(f"{snippet}\n".encode(errors="replace"))
    return DONE


def _word(flag: str) -> tuple[str, str]:
    name, _, text = flag.partition("=")
    if not text.strip():
        raise MazeError(f"A --word is written like hint=Tipp, not {quoted(flag)}.")
    return f"word_{name.strip().replace('-', '_')}", text


def _numpy(flags: Namespace) -> "Package":
    from maze.site.downloads import NUMPY, supplied_numpy

    return supplied_numpy(Path(flags.numpy_wheel), say) if flags.numpy_wheel else NUMPY


def _build_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("directory", metavar="DIR|FILE.zip")
    add("--base", metavar="URL", default="", help="the site's address, for the picture in link previews")
    add("--numpy-wheel", metavar="FILE", help=NUMPY_HELP)


def build(flags: Namespace) -> int:
    from maze.site.build import build

    build(Path(flags.directory), say, base=flags.base, numpy=_numpy(flags))
    return DONE


def _serve_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--port", metavar="N", default=8000, help="default 8000; 0 takes any that is free")
    parser.add_argument("--numpy-wheel", metavar="FILE", help=NUMPY_HELP)


def serve(flags: Namespace) -> int:
    from maze.site.serve import serve

    serve(values.whole("the port", flags.port, 0, 65535), say, _numpy(flags))
    return DONE


COMMANDS = (
    Command(link, _link_flags, "print a maze's address on a site", "--base URL", ALGORITHMS),
    Command(embed, _embed_flags, "print the snippet that puts a maze in a page", "--base URL", ALGORITHMS),
    Command(build, _build_flags, "write the whole static site", "DIR|FILE.zip"),
    Command(serve, _serve_flags, "serve the site on loopback"),
)
