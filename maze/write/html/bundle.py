"""Read the page's source files, and put them together as a browser loads them.

A sandboxed frame and a file on disk cannot load modules, and a bundler from npm would make `--format html`
need Node. So the modules keep to named imports and exported declarations, and no text runs over two lines.
What a module gets by `await import(…)` goes into a file of its own, which the script then loads.
"""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from posixpath import basename, dirname, normpath

from maze.write.html.constants import constants

_PACKAGE = Path(__file__).parents[2]
ROOT = _PACKAGE / "page" if (_PACKAGE / "page").is_dir() else _PACKAGE.parent  # installed, or a checkout
STATIC = ROOT / "static"

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";$', re.MULTILINE)
_LATE_IMPORT = re.compile(r'await import\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export (?=(?:(?:async )?function|class|const(?!.*, \w+ = )) (\w+))", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*|\bimport\.meta\b", re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ *(?:/\*\*(?:(?!\*/).)*\*/\n|//[^\n]*\n|\n)|^ +", re.MULTILINE | re.DOTALL)
_PUNCTUATION = re.compile(r"""\\.|\$\{|//|[`'"{}]""")


def source(name: str) -> str:
    if name == "constants.js":
        return module_of(constants())
    return (STATIC / name).read_text(encoding="utf-8")


def module_of(exports: Mapping[str, object]) -> str:
    return "".join(f"export const {name} = {inline_json(value)};\n" for name, value in exports.items())


def script(entry: str, built: Mapping[str, object] | None = None) -> str:
    """`built` becomes the module that static/embed/built.d.ts declares."""
    return joined(entry, lambda name: module_of(built or {}) if name == "embed/built.js" else source(name))


def styles(*names: str) -> str:
    return "".join(source(f"styles/{name}.css") for name in names)


def inline_json(value: object) -> str:
    """JSON that cannot end the script element it stands in. A buffer becomes a list."""
    return json.dumps(value, separators=(",", ":"), default=memoryview.tolist).replace("<", "\\u003c")


def stocked(value: object) -> bytes:
    """A classic script for static/play/stock.js, since an embed could fetch nothing else without CORS."""
    return f"document.currentScript.stock = {inline_json(value)};\n".encode()


def filled(template: str, **slots: str) -> str:
    """A template with each `{{name}}` replaced, and each `{{>file}}` by that source file.

    It takes one pass, so that no value is taken for a slot.
    """
    return re.sub(
        r"\{\{(>?)([\w./-]+)\}\}", lambda slot: source(slot[2]) if slot[1] else slots[slot[2]], template
    )


def joined(entry: str, source: Callable[[str], str]) -> str:
    """A module and all that it imports. `source` gives a module's text by its path."""
    script, late_files = joined_apart(entry, source)
    if late_files:
        raise ValueError(f"{entry} imports {', '.join(late_files)} late, so it cannot be one script")
    return script


def joined_apart(entry: str, source: Callable[[str], str]) -> tuple[str, dict[str, str]]:
    """The script, and by name each file that it loads later. Those are handed the script's modules."""
    first = _Chunk(source, {})
    first.include(entry)
    shared, late_files = "{ " + ", ".join(first.variables.values()) + " }", {}
    for name in first.late:
        chunk = _Chunk(source, first.variables)
        body = f"return {chunk.include(name)};\n"
        if chunk.late:
            raise ValueError(f"{name} is loaded late, so it cannot import {chunk.late[0]} later still")
        late_files[basename(name)] = f"export default ({shared}) => {{\n{chunk.text}{body}}};\n"
    loader = (
        f"const importLate = async (file) => (await import(file)).default({shared});\n" if late_files else ""
    )
    return f'(() => {{\n"use strict";\n{loader}{first.text}}})();\n', late_files


class _Chunk:
    """Modules end to end, each a function whose result is held in a variable."""

    def __init__(self, source: Callable[[str], str], variables: dict[str, str]) -> None:
        self.source, self.variables = source, dict(variables)
        self.text = ""
        self.late: list[str] = []

    def include(self, name: str, importers: tuple[str, ...] = ()) -> str:
        def path(relative: str) -> str:
            return normpath(f"{dirname(name) or '.'}/{relative}")

        def bind(statement: re.Match[str]) -> str:
            variable = self.include(path(statement[2]), (*importers, name))
            return f"const {statement[1].replace(' as ', ': ')} = {variable};"

        def put_off(call: re.Match[str]) -> str:
            self.late.append(path(call[1]))
            return f'await importLate("./{basename(call[1])}")'

        if name in importers:
            raise ValueError(f"{name} imports itself by way of {importers[-1]}")
        if name not in self.variables:
            text = _LATE_IMPORT.sub(put_off, _IMPORT.sub(bind, self.source(name)))
            body = _COMMENT_OR_INDENT.sub("", _checked(name, _EXPORT.sub("", text)))
            variable, exports = f"module{len(self.variables)}", ", ".join(_EXPORT.findall(text))
            self.text += f"const {variable} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n"
            self.variables[name] = variable
        return self.variables[name]


def _checked(name: str, text: str) -> str:
    if found := _UNSUPPORTED.search(text):
        raise ValueError(f"{name} has an import or export that cannot be joined: {found[0]}")
    for line in text.splitlines():
        is_comment = line.lstrip().startswith(("/**", "* "))
        if line.endswith("\\") or ("`" in line and not is_comment and _ends_in_quotes(line)):
            raise ValueError(f"{name} has a text that runs over two lines: {line.strip()}")
    return text


def _ends_in_quotes(line: str) -> bool:
    opened: list[str] = []  # quotes and braces, the innermost last
    for sign in _PUNCTUATION.findall(line):
        innermost = opened[-1] if opened else "{"
        if sign == innermost.replace("{", "}"):
            opened = opened[:-1]
        elif sign == "//" and innermost == "{":
            break
        elif (innermost == "{" and len(sign) == 1) or (innermost, sign) == ("`", "${"):
            opened.append(sign[-1])
    return any(sign != "{" for sign in opened)
