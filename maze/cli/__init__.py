"""The `maze` command. Results go to standard output, and everything else to standard error."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from maze.base.errors import MazeError
from maze.cli.parser import parsed
from maze.cli.terminal import say

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
SIGNALLED = 128  # plus the signal's number, as a shell reports it


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in ("stdin", "stdout", "stderr"):
        if getattr(sys, stream) is None:  # closed by the shell
            setattr(sys, stream, Path(os.devnull).open("r+"))  # noqa: SIM115
    try:
        with _exiting_on_signals():
            flags = parsed(arguments)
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
