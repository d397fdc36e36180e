"""The one error that users meet, and helpers to word it."""

from collections.abc import Iterable


class MazeError(ValueError):
    """Bad input. The message is one sentence for the user."""


def quoted(value: object) -> str:
    """A user's value, made short and printable enough to stand in a sentence."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    try:
        text = str(value)
    except ValueError:  # Python refuses to print a huge number, inside a pair as well
        return "a huge number"
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def either(names: Iterable[str]) -> str:
    """Names as "a, b or c"."""
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def counted(count: int, noun: str) -> str:
    """A count with its noun, as "1 loop" or "1,200 loops"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
