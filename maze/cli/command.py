"""What the commands share: their form, and a terminal for notes and progress that no result can command.

Values stay text in a command's flags, and are checked by the code that the page uses too.
"""

import io
import re
import shutil
import sys
import textwrap
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from maze.base.errors import MazeError, quoted
from maze.base.work import Work, finish
from maze.model.maze import Maze
from maze.read.files import mazes_in, reading

DONE, FAILED = 0, 1
AddFlag = Callable[..., object]

T = TypeVar("T")
DELAY, INTERVAL = 0.3, 0.1  # seconds before the first drawing, and between two
BAR_WIDTH = 30
# Control codes but for the tab, and the marks that break a line or reverse it.
_OBEYED = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Command:
    """`run` gives the command its name, and returns the exit status.

    It prints its notes once the result is ready, so that bad input gets one error and nothing else.
    """

    run: Callable[[Namespace], int]
    add_flags: Callable[[ArgumentParser], object]
    summary: str
    operands: str = ""
    epilog: str = ""


def listing(title: str, entries: dict[str, str]) -> str:
    """A table for the end of a command's help."""
    lines = (
        textwrap.fill(f"  {name:<16}{text}", 79, subsequent_indent=" " * 18) for name, text in entries.items()
    )
    return "\n".join([f"{title}:", *lines])


def inert(line: str) -> str:
    """A line with whatever a terminal would obey spelt out. A link or a file can put anything in one."""
    return _OBEYED.sub(lambda found: ascii(found[0])[1:-1], line)


class Screen(io.RawIOBase):
    """Standard output, where that is a terminal."""

    def write(self, data: Any) -> int:
        lines = str(data, "utf-8", errors="replace").split("\n")
        sys.stdout.buffer.write("\n".join(map(inert, lines)).encode())
        sys.stdout.buffer.flush()
        return len(data)

    def isatty(self) -> bool:
        return True


def say(*sentences: str) -> None:
    for sentence in sentences:
        print(inert(sentence), file=sys.stderr, flush=True)


def flag_of(name: str) -> str:
    """A setting as it is typed."""
    return f"--{name.replace('_', '-')}"


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """A function that shows a share from 0 to 1, in a terminal only. The bar is wiped at the end."""
    due, shown = time.monotonic() + DELAY, ""

    def show(share: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due and sys.stderr.isatty():
            due = time.monotonic() + INTERVAL
            bar = ("#" * int(share * BAR_WIDTH)).ljust(BAR_WIDTH, ".")
            shown = f"{label} {share:4.0%} [{bar}]"[: shutil.get_terminal_size().columns - 1]
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def with_progress(label: str, work: Work[T]) -> T:
    with progress(label) as show:
        return finish(work, show)


def mazes_named(name: str) -> Iterator[Maze]:
    """An error says which file it is about."""
    with reading(name) as file:
        try:
            yield from mazes_in(file)
        except MazeError as error:
            raise MazeError(f"In {quoted(name)}: {error}") from None
