"""Read the page's source files, and join them into what a browser loads."""

import json
import re
from dataclasses import asdict
from math import isqrt
from pathlib import Path

from maze.base.limits import MAX_READ_CELLS
from maze.grids.patterns import PATTERNS
from maze.grids.polar import ring_sizes

_PACKAGE = Path(__file__).parents[2]
ROOT = _PACKAGE / "page" if (_PACKAGE / "page").is_dir() else _PACKAGE.parent  # installed, or a checkout
STATIC = ROOT / "static"

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ *(?:/\*\*(?:(?!\*/).)*\*/\n|//[^\n]*\n|\n)|^ +", re.MULTILINE | re.DOTALL)


def source(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def script(entry: str) -> str:
    """A module and all that it imports as one classic script.

    A sandboxed frame and a file on disk cannot load modules, and a bundler from npm would make
    `--format html` need Node. So the modules keep to named imports and exported declarations.
    """
    names: dict[Path, str] = {}
    wrapped: list[str] = []

    def include(path: Path) -> str:
        if path not in names:
            text = path.read_text(encoding="utf-8")
            text = _IMPORT.sub(lambda m: f"const {m[1]} = {include((path.parent / m[2]).resolve())};\n", text)
            exports = ", ".join(_EXPORT.findall(text))
            body = _COMMENT_OR_INDENT.sub("", _EXPORT.sub("", text))
            names[path] = f"module{len(names)}"
            wrapped.append(f"const {names[path]} = (() => {{\n{body}return {{ {exports} }};\n}})();\n")
        return names[path]

    include((STATIC / entry).resolve())
    return '(() => {\n"use strict";\n' + "".join(wrapped) + "})();\n"


def styles(*names: str) -> str:
    return "".join(source(f"styles/{name}.css") for name in names)


def inline_json(value: object) -> str:
    """JSON that cannot end the script element it stands in."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def filled(template: str, **slots: str) -> str:
    """A template with each `{{name}}` replaced, in one pass, so that no value is taken for a slot."""
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], template)


def geometry() -> dict[str, object]:
    """The shapes as data, so that the painter needs no second definition of them."""
    sizes = ring_sizes(isqrt(MAX_READ_CELLS))
    return {
        "patterns": {name: asdict(pattern) for name, pattern in PATTERNS.items()},
        "ringSizes": [(sizes.index(size), size) for size in sorted(set(sizes))],
    }
