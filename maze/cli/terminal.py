"""The terminal: notes and a progress bar on standard error, and results that cannot command it."""

import io
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from maze.base.work import Work, finish

T = TypeVar("T")
DELAY, INTERVAL = 0.3, 0.1  # seconds before the first drawing, and between two
BAR_WIDTH = 30
# Control codes but for the tab, and the marks that break a line or reverse it.
_OBEYED = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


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
