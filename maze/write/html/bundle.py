"""Read the page's source files, and put them together as a browser loads them."""

import json
import re
from pathlib import Path

from maze.write.html.constants import constants
from maze.write.html.joiner import joined

_PACKAGE = Path(__file__).parents[2]
ROOT = _PACKAGE / "page" if (_PACKAGE / "page").is_dir() else _PACKAGE.parent  # installed, or a checkout
STATIC = ROOT / "static"


def source(name: str) -> str:
    if name == "constants.js":
        return "".join(f"export const {key} = {inline_json(value)};\n" for key, value in constants().items())
    return (STATIC / name).read_text(encoding="utf-8")


def script(entry: str) -> str:
    return joined(entry, source)


def styles(*names: str) -> str:
    return "".join(source(f"styles/{name}.css") for name in names)


def inline_json(value: object) -> str:
    """JSON that cannot end the script element it stands in. A buffer becomes a list."""
    return json.dumps(value, separators=(",", ":"), default=memoryview.tolist).replace("<", "\\u003c")


def filled(template: str, **slots: str) -> str:
    """A template with each `{{name}}` replaced, and each `{{>file}}` by that source file.

    It takes one pass, so that no value is taken for a slot.
    """
    return re.sub(
        r"\{\{(>?)([\w./-]+)\}\}", lambda slot: source(slot[2]) if slot[1] else slots[slot[2]], template
    )
