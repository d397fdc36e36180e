"""`maze build` and `maze serve`. They import the builder late, so that other commands start sooner."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from maze.base import values
from maze.cli.command import DONE, Command
from maze.cli.terminal import say

if TYPE_CHECKING:
    from maze.site.downloads import Package


def _numpy_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--numpy-wheel", metavar="FILE", help="numpy for the browser, if it cannot be fetched"
    )


def _numpy(flags: Namespace) -> "Package":
    from maze.site.downloads import NUMPY, supplied_numpy

    return supplied_numpy(Path(flags.numpy_wheel), say) if flags.numpy_wheel else NUMPY


def _build_flags(parser: ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR|FILE.zip")
    parser.add_argument(
        "--base", metavar="URL", default="", help="the site's address, for the picture in link previews"
    )
    _numpy_flag(parser)


def build(flags: Namespace) -> int:
    from maze.site.build import build

    build(Path(flags.directory), say, base=flags.base, numpy=_numpy(flags))
    return DONE


def _serve_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--port", metavar="N", default=8000, help="default 8000; 0 takes any that is free")
    _numpy_flag(parser)


def serve(flags: Namespace) -> int:
    from maze.site.serve import serve

    serve(values.whole("the port", flags.port, 0, 65535), say, _numpy(flags))
    return DONE


COMMANDS = (
    Command(build, _build_flags, "write the whole static site", "DIR|FILE.zip"),
    Command(serve, _serve_flags, "serve the site on loopback"),
)
