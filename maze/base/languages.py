"""The languages of the page and of print. Each has a catalogue in maze/locales."""

import json
import re
from functools import cache
from numbers import Real
from typing import Any

from maze.base import values
from maze.base.errors import ENGLISH, LISTS, LOCALES, Message, filled, quoted, slots_of

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "pt": "Português",
    "fr": "Français",
    "de": "Deutsch",
    "ru": "Русский",
    "zh": "中文",
    "ja": "日本語",
    "ar": "العربية",
}
RIGHT_TO_LEFT = ("ar",)
PRINTED = "paper-", "quoted", "play-"  # how the codes begin that Python puts into files, in any language
PACK = "paper"  # which brings those to Python in the browser


def language_of(tag: object, otherwise: str = "") -> str:
    """The language of a tag such as pt-BR, or English for none. One that we lack needs an `otherwise`."""
    name = re.split("[-_]", tag.strip().lower())[0] if isinstance(tag, str) else ""
    return values.choice("lang", name if name in LANGUAGES else otherwise or tag or "en", LANGUAGES)


def printed(text: str, language: str) -> str:
    """A message in the language of its page. Plurals would follow English rules, so no other has any."""
    if language == "en" or not isinstance(text, Message):
        return text
    return filled(catalogue(language)[text.code], text.arguments)


@cache
def catalogue(language: str) -> dict[str, str]:
    try:
        return dict(json.loads((LOCALES / f"{language}.json").read_bytes()))
    except FileNotFoundError:
        raise ModuleNotFoundError(name=PACK) from None  # so the page fetches it, and asks again


def unworded(value: Any) -> Any:
    """A reply with each message as its code, its slots and its English, for static/words.js to word."""
    if isinstance(value, Message):
        styles = slots_of(ENGLISH.get(value.code, ""))
        slots = {name: _argument(value.arguments[name], style) for name, style in styles}
        return {"code": value.code, "slots": slots, "text": str(value)}
    if isinstance(value, dict):
        return {key: unworded(each) for key, each in value.items()}
    return [unworded(each) for each in value] if isinstance(value, list | tuple) else value


def _argument(value: Any, style: str) -> object:
    if style in LISTS:
        return [unworded(each) if isinstance(each, Message) else str(each) for each in value]
    if style == "quoted":
        return unworded(quoted(value))
    if style.startswith("select"):
        return str(value).lower()
    if isinstance(value, Real):
        return float(value)
    # A name of ours, such as "rows" or an algorithm's, has a term or a title for other languages.
    text = value if isinstance(value, Message) else str(value)
    codes = f"term-{text}", f"block-{text}-title", f"wall-{text}-title"
    return unworded(next((Message(code) for code in codes if code in ENGLISH), text))
