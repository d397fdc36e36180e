"""What users are told: messages as codes with arguments, and the one error that carries them."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self

LOCALES = Path(__file__).parents[1] / "locales"
ENGLISH: dict[str, str] = json.loads((LOCALES / "en.json").read_bytes())


class Message(str):
    """A code of the catalogue with its arguments, which reads as its English.

    Text that is no code stands as it is: that is for what only the command or the build can say.
    """

    code: str
    arguments: Mapping[str, Any]

    def __new__(cls, code: str, /, **arguments: object) -> Self:
        message = super().__new__(cls, filled(ENGLISH[code], arguments) if code in ENGLISH else code)
        message.code, message.arguments = code, arguments
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], Mapping[str, Any]]:
        return (self.code,), self.arguments


class MazeError(ValueError):
    """Bad input. The message is one sentence for the user."""

    def __init__(self, code: str, /, **arguments: object) -> None:
        self.message = code if isinstance(code, Message) else Message(code, **arguments)
        super().__init__(self.message)


@contextmanager
def refused_as(code: str, *kinds: type[Exception]) -> Iterator[None]:
    """What a library or a careless read raises for bad input becomes one error of ours."""
    try:
        yield
    except MazeError:
        raise
    except kinds:
        raise MazeError(code) from None


def code_of(text: str) -> str:
    return text.code if isinstance(text, Message) else ""


def worded(text: str, front: str) -> str:
    """A message as one front says it: the catalogue's "code@front" takes the place of "code"."""
    if not isinstance(text, Message):
        return text
    arguments = {k: worded(v, front) if isinstance(v, Message) else v for k, v in text.arguments.items()}
    return Message(own if (own := f"{text.code}@{front}") in ENGLISH else text.code, **arguments)


def quoted(value: object) -> str:
    """A user's value, made short and printable enough to stand in a sentence."""
    if isinstance(value, int) and value.bit_length() > 128:
        return Message("huge-number")
    try:
        text = str(value)
    except ValueError:  # Python refuses to print a huge number, inside a pair as well
        return Message("huge-number")
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return Message("quoted", text=f"{shown}…" if len(text) > 40 else shown)


def terms(names: Iterable[str]) -> list[str]:
    """Names that the page also takes in the reader's language."""
    return [Message(f"term-{name}") for name in names]


def either(names: Iterable[object], word: str = "or") -> str:
    """Names as "a, b or c"."""
    *others, last = map(str, names)
    return f"{', '.join(others)} {word} {last}" if others else last


def counted(count: int, noun: str) -> str:
    """A count with its noun, as "1 loop" or "1,200 loops"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


LISTS: dict[str, Callable[[Any], str]] = {
    "sentences": " ".join,
    "or": either,
    "and": lambda names: either(names, "and"),
    "chain": lambda names: " and ".join(map(str, names)),
    "list": lambda names: ", ".join(map(str, names)),
}
STYLES = LISTS | {
    "": str,
    "number": lambda number: f"{number:,g}" if isinstance(number, float) else f"{number:,}",
    "number, ::group-off": "{:g}".format,
    "quoted": quoted,
    "capital": lambda text: text[:1].upper() + text[1:],
    "lower": str.lower,
}


def _slot(text: str) -> tuple[str, str]:
    """An argument's name, and its style. One that ICU lacks ends the name, so that any tool can parse it."""
    name, _, ending = text.rpartition("_")
    return (name, ending) if name and ending in STYLES else text.partition(", ")[::2]


def slots_of(template: str) -> Iterator[tuple[str, str]]:
    """Every slot's name and style, those within a case too."""
    for name, style in map(_slot, _by_braces(template)[1::2]):
        yield name, style
        for case in _by_braces(style)[1::2]:
            yield from slots_of(case)


def filled(template: str, arguments: Mapping[str, Any]) -> str:
    """ICU's slots, with English plurals and numbers. The page fills other languages' by `Intl`."""
    parts = list(_by_braces(template))
    for index in range(1, len(parts), 2):
        name, style = _slot(parts[index])
        value, (kind, _, rest) = arguments[name], style.partition(", ")
        if kind in ("plural", "select"):
            pieces = _by_braces(rest)
            cases = dict(zip(map(str.strip, pieces[:-1:2]), pieces[1::2], strict=True))
            key = str(value).lower() if kind == "select" else "one" if value == 1 else f"={value}"
            case = cases.get(key, cases["other"])
            parts[index] = filled(
                case if kind == "select" else case.replace("#", f"{{{name}, number}}"), arguments
            )
        else:
            parts[index] = STYLES[style](value)
    return "".join(parts)


@cache
def _by_braces(text: str) -> tuple[str, ...]:
    """The text outside and inside the outermost braces, by turns."""
    parts, depth = [""], 0
    for piece in re.split(r"([{}])", text):
        depth -= piece == "}"
        if depth == 0 and piece in ("{", "}"):
            parts.append("")
        else:
            parts[-1] += piece
        depth += piece == "{"
    return tuple(parts)
