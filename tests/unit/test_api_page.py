"""docs/api.md is the promise: its example runs, and it names all that is public."""

import doctest
import inspect
from dataclasses import fields
from pathlib import Path

import maze

PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_example_runs():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_every_public_name_is_there():
    text = PAGE.read_text(encoding="utf-8")
    names = [
        *maze.__all__,
        *inspect.signature(maze.generate).parameters,
        *(f.name for f in fields(maze.Report)),
    ]
    assert [name for name in names if name not in text] == []
