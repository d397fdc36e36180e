"""`maze build` and `maze serve`. They import the builder late, so that other commands start sooner."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from maze.base import values
from maze.cli.command import DONE, Command
from maze.cli.terminal import say


def _build_flags(parser: ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR")


def build(flags: Namespace) -> int:
    from maze.site.build import build

    build(Path(flags.directory), say)
    return DONE


def _serve_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--port", metavar="N", default=8000, help="default 8000; 0 takes any that is free")


def serve(flags: Namespace) -> int:
    from maze.site.serve import serve

    serve(values.whole("the port", flags.port, 0, 65535), say)
    return DONE


COMMANDS = (
    Command(build, _build_flags, "write the whole static site", "DIR"),
    Command(serve, _serve_flags, "serve the site on loopback"),
)
