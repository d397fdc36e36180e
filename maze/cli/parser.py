"""Gather the commands, and parse the command line."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from maze.base.errors import MazeError, either, quoted
from maze.cli import generate, hosting, linking, printing, scoring, sharing, solving

COMMANDS = [
    each
    for module in (generate, solving, scoring, printing, linking, sharing, hosting)
    for each in module.COMMANDS
]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        clause = " ".join(message.split())[:300]
        raise MazeError(f"{clause[0].upper()}{clause[1:]} (see {self.prog} --help).")


def parsed(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(prog="maze", description="Carve, solve, check and share mazes.", allow_abbrev=False)
    parser.epilog = "Exit status: 0 done; 1 no path, or not perfect; 2 bad input."
    choices = parser.add_subparsers(dest="command", metavar="COMMAND")
    for command in COMMANDS:
        each = choices.add_parser(
            command.run.__name__,
            help=command.summary,
            description=f"{command.summary[0].upper()}{command.summary[1:]}.",
            epilog=command.epilog,
            usage=" ".join(filter(None, ("%(prog)s", command.operands, "[options]"))),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        each.set_defaults(run=command.run)
        command.add_flags(each)

    flags, unknown = parser.parse_known_args(arguments)
    if flags.command is None:
        parser.error(f"name a command: {either(choices.choices)}")
    if unknown:
        raise MazeError(f"There is no use for {quoted(unknown[0])} here (see maze {flags.command} --help).")
    return flags
