"""Imports point one way: each layer may use those listed before it."""

import ast
from pathlib import Path

LAYERS = [
    *("base", "grids", "model", "carvers", "solvers", "measure", "replay", "links", "draw", "read", "write"),
    *("api", "web", "site", "cli", "__init__", "__main__"),
]
# A notebook asks the maze itself for its picture.
EXCEPTIONS = {("model", "write")}


def imports():
    for path in Path("maze").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path, f"{node.module}.{alias.name}") for alias in node.names)


def test_no_import_points_back():
    pairs = {
        (path.parts[1].removesuffix(".py"), name.split(".")[1])
        for path, name in imports()
        if name.startswith("maze.")
    }
    assert {(user, used) for user, used in pairs if LAYERS.index(used) > LAYERS.index(user)} == EXCEPTIONS


def test_only_the_worker_needs_a_browser():
    users = {
        path.as_posix() for path, name in imports() if name.split(".")[0] in ("js", "pyodide", "pyscript")
    }
    assert users == {"maze/web/worker.py"}
