"""docs/api.md is the promise: it lists exactly what is public, and every example runs."""

import doctest
import inspect
import re
from dataclasses import fields
from pathlib import Path

import pytest

import maze

PAGE = Path(__file__).parents[2] / "docs" / "api.md"
_, *_PARTS = re.split(r"^## (.*)\n", PAGE.read_text(encoding="utf-8"), flags=re.MULTILINE)
SECTIONS = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))
FUNCTIONS = [name for name in maze.__all__ if inspect.isfunction(getattr(maze, name))]
CLASSES = [name for name in maze.__all__ if name not in (*FUNCTIONS, "MazeError")]


def listed(section):
    """The code in the first column of a section's table."""
    cells = re.findall(r"^\| (`.*?`) \|", SECTIONS[section], flags=re.MULTILINE)
    return [code for cell in cells for code in re.findall(r"`(.*?)`", cell)]


def call_of(name):
    signature = inspect.signature(getattr(maze, name))
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return name + str(inspect.Signature(bare)).replace("'", '"')


def test_the_page_s_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_function_has_an_example_that_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    public = {each: getattr(maze, each) for each in maze.__all__}
    (test,) = doctest.DocTestFinder().find(public[name], globs=public)
    assert any(f"{name}(" in example.source for example in test.examples)
    assert doctest.DocTestRunner().run(test).failed == 0


def test_the_functions_are_listed_with_their_signatures():
    short = "generate(rows=30, cols=30, **settings)"
    assert sorted(listed("Functions")) == sorted(short if n == "generate" else call_of(n) for n in FUNCTIONS)


def test_the_settings_are_those_of_generate():
    sentence = re.search(r"The settings are .*?: (.*?)\.", SECTIONS["Functions"], flags=re.DOTALL)[1]
    assert sorted(["rows", "cols", *re.findall(r"`(\w+)`", sentence)]) == sorted(
        inspect.signature(maze.generate).parameters
    )


@pytest.mark.parametrize("name", CLASSES)
def test_each_listed_member_exists(name):
    owner = getattr(maze, name)
    members = {code.removesuffix("()") for code in listed(name)}
    assert members
    assert members <= {*dir(owner), *(field.name for field in fields(owner))}


def test_every_figure_of_a_report_is_listed():
    assert sorted(listed("Report")) == sorted(field.name for field in fields(maze.Report))
