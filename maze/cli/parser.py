"""The commands and their flags. Values stay text here, and are checked by the code that the page uses too."""

import argparse
import textwrap
from collections.abc import Callable, Sequence
from typing import NoReturn

from maze.base.errors import MazeError, either, quoted
from maze.carvers.registry import CARVERS
from maze.cli import commands
from maze.cli.exports import FORMATS, SET_FORMATS
from maze.draw import tilemap
from maze.draw.style import BLOCKS, PAPERS, Style
from maze.grids import SHAPES
from maze.grids.endpoints import NAMES
from maze.grids.outlines import OUTLINES
from maze.grids.pieces import PIECES
from maze.model.presets import PRESETS
from maze.model.recipe import KINDS, Recipe
from maze.read.pictures.block_picture import THRESHOLD
from maze.solvers.registry import SOLVERS
from maze.write.print import sheets
from maze.write.print.layout import PER_PAGE

ENDPOINT = f"ROW,COL from 0, or {either(NAMES)}"
_OPERANDS = {"solve": "FILE ", "check": "FILE ", "embed": "--base URL ", "build": "DIR "}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        clause = " ".join(message.split())[:300]
        raise MazeError(f"{clause[0].upper()}{clause[1:]} (see {self.prog} --help).")


def parsed(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(prog="maze", description="Carve, solve, check and share mazes.", allow_abbrev=False)
    parser.epilog = "Exit status: 0 done; 1 no path, or not perfect; 2 bad input."
    choices = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], int], summary: str, epilog: str = "") -> Parser:
        each = choices.add_parser(
            run.__name__,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=epilog,
            usage=f"%(prog)s {_OPERANDS.get(run.__name__, '')}[options]",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        each.set_defaults(run=run)
        return each

    _generate_flags(command(commands.generate, "carve a maze, or a data set of many", _algorithms()))
    _solve_flags(command(commands.solve, "find the way through a maze", _solvers()))
    _check_flags(command(commands.check, "say whether a maze is perfect, and measure it"))
    _sheet_flags(command(commands.sheets, "make worksheets with answer keys, to print", _algorithms()))
    _embed_flags(command(commands.embed, "print the snippet that puts a maze in a page", _algorithms()))
    command(commands.build, "write the whole static site").add_argument("directory", metavar="DIR")
    serve = command(commands.serve, "serve the site on loopback")
    serve.add_argument("--port", metavar="N", default=8000, help="default 8000; 0 takes any that is free")

    flags, unknown = parser.parse_known_args(arguments)
    if flags.command is None:
        parser.error(f"name a command: {either(choices.choices)}")
    if unknown:
        raise MazeError(f"There is no use for {quoted(unknown[0])} here (see maze {flags.command} --help).")
    return flags


def _generate_flags(parser: Parser) -> None:
    _settings(parser)
    add = parser.add_argument_group("data sets").add_argument
    add("--count", metavar="N", default=1, help=f"this many different mazes, as {either(SET_FORMATS)}")
    add("--jobs", metavar="N", help="processes to use (default: every core); the output is the same")
    _output(parser)("--solution", action="store_true", help="include the solution")


def _solve_flags(parser: Parser) -> None:
    _input(parser)
    parser.add_argument("--solver", metavar="NAME", default="bfs", help="listed below (default bfs)")
    _output(parser)


def _check_flags(parser: Parser) -> None:
    _input(parser)
    parser.add_argument("--format", metavar="F", default="text", help="text (default) or json")


def _sheet_flags(parser: Parser) -> None:
    _settings(parser)
    add, default = parser.add_argument_group("sheets").add_argument, sheets.DEFAULTS
    add("--count", metavar="N", help=f"how many mazes (default {default['count']})")
    add("--per-page", metavar="N", help=f"{either(map(str, PER_PAGE))} (default {default['per_page']})")
    add("--paper", metavar="SIZE", help=f"{either(PAPERS)} (default {default['paper']})")
    add("--title", metavar="TEXT", help=f"at the top of each page (default {default['title']})")
    add("-o", "--output", metavar="FILE", help="the HTML file to write")
    _style(parser)


def _embed_flags(parser: Parser) -> None:
    _settings(parser)
    add = _player(parser, "player")
    add("--base", metavar="URL", required=True, help="the address of the site that serves the player")
    add("--new-maze", action="store_true", help="offer a New maze button")
    add("--blocks", metavar="LOOK", help=f"{either(BLOCKS)} (default {Style.blocks})")


def _settings(parser: Parser) -> None:
    add = parser.add_argument_group("settings").add_argument
    add("--kind", help=f"{either(KINDS)} (default {Recipe.kind})")
    add("--rows", metavar="N", help=f"default {Recipe.rows}; the rings of a polar maze")
    add("--cols", metavar="N", help=f"default {Recipe.cols}")
    add("--algorithm", metavar="NAME", help=f"listed below (default {Recipe.algorithm})")
    add("--seed", metavar="TEXT", help="any text (default: a fresh one, which is reported)")
    add("--start", metavar="CELL", help=f"{ENDPOINT} (default {Recipe.start})")
    add("--goal", metavar="CELL", help=f"likewise (default {Recipe.goal}; center in a polar maze)")
    add("--stop-at-goal", action=argparse.BooleanOptionalAction, help="stop carving once the goal is open")
    add("--shape", help=f"{either(SHAPES)} (default {Recipe.shape})")
    add("--braid", metavar="0..1", help="the share of dead ends opened into loops (default 0)")
    add("--mix", metavar="0..1", help=f"growing-tree's mix of newest and random (default {Recipe.mix})")
    add("--difficulty", metavar="LEVEL", help=f"{either(PRESETS)}: a preset, which other flags override")
    add("--link", metavar="URL", help="start from a link's settings, which other flags override")
    add = parser.add_argument_group("masks").add_argument
    add("--mask", metavar="NAME|FILE", help=f"a picture, a text file, or {either(OUTLINES)}")
    add("--threshold", metavar="0..255", help=f"pixels darker than this are inside (default {THRESHOLD})")
    add("--invert", action="store_true", help="swap the inside and the outside of a mask file")
    add("--pieces", help=f"what to do with separate pieces: {either(PIECES)} (default {Recipe.pieces})")


def _input(parser: Parser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="text, JSON, a picture, one of our exports, a link, or - for stdin")
    add("--start", metavar="CELL", help=f"{ENDPOINT} (default: the file's own)")
    add("--goal", metavar="CELL", help="likewise")
    add("--wall", metavar="CHAR", help="the characters that are walls; in a picture, dark or light")


def _output(parser: Parser) -> Callable[..., object]:
    add_output = parser.add_argument_group("output").add_argument
    add_output("--format", metavar="F", help=f"{either(FORMATS)} (default: by the file's ending, or text)")
    add_output("-o", "--output", metavar="FILE", help="write here instead of to standard output")
    add = _style(parser)
    add("--paper", metavar="COLOR", help=f"the background, or none (default {Style.paper})")
    add("--size", metavar="PIXELS", help="the picture's width")
    add, default = parser.add_argument_group("Tiled maps").add_argument, tilemap.DEFAULTS
    add("--border", metavar="TILES", nargs="?", const=1, help="solid tiles on every side (default 0)")
    add("--corridor", metavar="TILES", help=f"a corridor's width (default {default['corridor']})")
    add("--tile-size", metavar="PIXELS", help=f"default {default['tile_size']}")
    add(
        "--walls", metavar="LOOK", help=f"a wall maze's: {either(tilemap.WALLS)} (default {default['walls']})"
    )
    _player(parser, "playable HTML")
    return add_output


def _style(parser: Parser) -> Callable[..., object]:
    add = parser.add_argument_group("pictures").add_argument
    add("--blocks", metavar="LOOK", help=f"{either(BLOCKS)} (default {Style.blocks})")
    add("--ink", metavar="COLOR", help=f"the walls, as a name or in hex (default {Style.ink})")
    add("--solution-color", metavar="COLOR", help=f"default {Style.solution_color}")
    add("--line-width", metavar="X", help="a multiple of the normal width")
    return add


def _player(parser: Parser, title: str) -> Callable[..., object]:
    add = parser.add_argument_group(title).add_argument
    add("--theme", help="auto (default), light or dark")
    add("--no-solution", action="store_true", help="do not let the player show the solution")
    return add


def _algorithms() -> str:
    return "\n\n".join(
        _listing(f"{kind} algorithms", {name: carver.character for name, carver in carvers.items()})
        for kind, carvers in CARVERS.items()
    )


def _solvers() -> str:
    return _listing("solvers", {name: solver.rule for name, solver in SOLVERS.items()})


def _listing(title: str, entries: dict[str, str]) -> str:
    lines = (
        textwrap.fill(f"  {name:<16}{text}", 79, subsequent_indent=" " * 18) for name, text in entries.items()
    )
    return "\n".join([f"{title}:", *lines])
