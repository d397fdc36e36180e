"""What a command is. Values stay text in its flags, and are checked by the code that the page uses too."""

import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import dataclass

DONE, FAILED = 0, 1
AddFlag = Callable[..., object]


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
