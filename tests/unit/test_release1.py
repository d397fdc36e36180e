"""What was stored with release 1 opens as the same maze, in the library and by the command."""

import html
import json
import re

import numpy as np
import pytest

import maze
from maze.cli import main
from tests.release1 import FILES, FOLDER, LINKS, SNIPPETS, WORKSHEETS


@pytest.mark.parametrize("link", LINKS)
def test_a_link(link):
    assert maze.from_link(link).fingerprint == LINKS[link]


def test_a_snippets_address():
    for snippet, fingerprint in SNIPPETS.items():
        assert maze.from_link(html.unescape(snippet.split('"')[1])).fingerprint == fingerprint


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_file(path):
    assert maze.load(path).fingerprint == FILES[path]


def test_a_worksheet_link(capsys):
    assert main(["sheets", "--link", WORKSHEETS["link"], "--count", "3", "--page", "letter"]) == 0
    links = re.findall(r'data-link="([^"]*)"', capsys.readouterr().out)
    assert [maze.from_link(html.unescape(link)).fingerprint for link in links] == 2 * WORKSHEETS[
        "fingerprints"
    ]


def test_a_data_sets_command_gives_the_same_set(tmp_path):
    words = "generate --kind wall --rows 5 --cols 6 --seed one --count 4 --start edge -o"
    for name in ("set.jsonl", "set.npz"):
        assert main([*words.split(), str(tmp_path / name)]) == 0
    stored, made = (
        (folder / "set.jsonl").read_text().splitlines() for folder in (FOLDER / "files", tmp_path)
    )
    for old, new in zip(stored, made, strict=True):
        assert json.loads(new).items() >= json.loads(old).items()
    with np.load(FOLDER / "files" / "set.npz") as old, np.load(tmp_path / "set.npz") as new:
        assert all(np.array_equal(old[name], new[name]) for name in old)
