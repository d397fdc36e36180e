"""The `maze` command. Results go to standard output, and everything else to standard error."""

import argparse
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NoReturn

import maze
from maze.base.errors import MazeError, either, quoted
from maze.cli import generate, printing, scoring, sharing, solving
from maze.cli.command import say
from maze.cli.output import refuse_replacing_input

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
SIGNALLED = 128  # plus the signal's number, as a shell reports it

COMMANDS = [each for module in (generate, solving, scoring, printing, sharing) for each in module.COMMANDS]


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in ("stdin", "stdout", "stderr"):
        if getattr(sys, stream) is None:  # closed by the shell
            setattr(sys, stream, Path(os.devnull).open("r+"))  # noqa: SIM115
    try:
        with _exiting_on_signals():
            flags = parsed(arguments)
            refuse_replacing_input(flags)
            status: int = flags.run(flags)
        return status
    except MazeError as error:
        say(str(error))
    except MemoryError:
        say("There is not enough memory for that: try a smaller maze.")
    except KeyboardInterrupt:
        say("Interrupted.")
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return BAD_INPUT


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Leaving by an exception lets a half-written file be removed. What nohup ignores stays ignored."""
    with ExitStack() as undo:
        for name in ("SIGTERM", "SIGHUP"):
            if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, lambda sent, _: sys.exit(SIGNALLED + sent))
                undo.callback(signal.signal, number, signal.SIG_DFL)
        yield


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        clause = " ".join(message.split())[:300]
        raise MazeError(f"{clause[0].upper()}{clause[1:]} (see {self.prog} --help).")


def parsed(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(prog="maze", description="Carve, solve, check and share mazes.", allow_abbrev=False)
    parser.epilog = "Exit status: 0 done; 1 no path, or not perfect; 2 bad input."
    parser.add_argument("--version", action="version", version=f"maze {maze.__version__}")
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
