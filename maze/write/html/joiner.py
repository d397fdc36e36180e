"""Join JavaScript modules into one classic script, or refuse what cannot be joined faithfully.

A sandboxed frame and a file on disk cannot load modules, and a bundler from npm would make `--format html`
need Node. So the modules keep to named imports and exported declarations, and no text runs over two lines.
"""

import re
from collections.abc import Callable
from posixpath import dirname, normpath

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:(?:async )?function|class|const(?!.*, \w+ = )) (\w+))", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*|\bimport\.meta\b", re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ *(?:/\*\*(?:(?!\*/).)*\*/\n|//[^\n]*\n|\n)|^ +", re.MULTILINE | re.DOTALL)
_PUNCTUATION = re.compile(r"""\\.|\$\{|//|[`'"{}]""")


def joined(entry: str, source: Callable[[str], str]) -> str:
    """A module and all that it imports. `source` gives a module's text by its path."""
    numbers: dict[str, int] = {}
    wrapped: list[str] = []

    def include(name: str, importers: tuple[str, ...]) -> int:
        def bind(statement: re.Match[str]) -> str:
            number = include(normpath(f"{dirname(name) or '.'}/{statement[2]}"), (*importers, name))
            return f"const {statement[1].replace(' as ', ': ')} = module{number};"

        if name in importers:
            raise ValueError(f"{name} imports itself by way of {importers[-1]}")
        if name not in numbers:
            text = _IMPORT.sub(bind, source(name))
            body = _COMMENT_OR_INDENT.sub("", _checked(name, _EXPORT.sub("", text)))
            numbers[name], exports = len(numbers), ", ".join(_EXPORT.findall(text))
            wrapped.append(
                f"const module{numbers[name]} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n"
            )
        return numbers[name]

    include(entry, ())
    return '(() => {\n"use strict";\n' + "".join(wrapped) + "})();\n"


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
