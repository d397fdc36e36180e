"""What was stored with an earlier release opens as the same maze, in the library and by the command."""

import html
import json
from urllib.parse import parse_qsl

import numpy as np
import pytest

import maze
from tests.stored import DATA_SET_SEEDS, FILES, LINKS, PRINTED, REPLAYS, SNIPPETS, assert_prints
from tests.unit.test_requests import ask


@pytest.mark.parametrize(("link", "fingerprint"), (LINKS | REPLAYS).items(), ids=lambda text: text[:60])
def test_a_link(link, fingerprint):
    m = maze.from_link(link)
    assert m.fingerprint == fingerprint
    assert maze.from_link(m.link) == m  # shared again, it is still that maze


def test_an_iframes_address():
    for snippet, fingerprint in SNIPPETS.items():
        if snippet.startswith("<iframe"):
            assert maze.from_link(html.unescape(snippet.split('"')[1])).fingerprint == fingerprint


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parts[-3]}-{path.name}")
def test_a_file(path):
    assert maze.load(path).fingerprint == FILES[path]
    assert ask("open_file", path.read_bytes(), hints={})["maze"]["scene"]["fingerprint"] == FILES[path]


@pytest.mark.parametrize("stored", PRINTED, ids=lambda stored: stored["title"])
def test_a_link_to_worksheets_or_a_book(stored, run):
    command = "book" if "book" in dict(parse_qsl(stored["link"])) else "sheets"
    status, document, _ = run(f"{command} --link", stored["link"])
    assert status == 0
    assert_prints(document, stored)


@pytest.mark.parametrize(("release", "seed"), DATA_SET_SEEDS.items(), ids=DATA_SET_SEEDS.values())
def test_a_data_sets_command_gives_the_same_set(release, seed, run, tmp_path):
    for name in ("set.jsonl", "set.npz"):
        assert (
            run(f"generate --kind wall --rows 5 --cols 6 --seed {seed} --count 4 --start edge -o", name)[0]
            == 0
        )
    stored, made = (
        (folder / "set.jsonl").read_text().splitlines() for folder in (release / "files", tmp_path)
    )
    for old, new in zip(stored, made, strict=True):
        assert json.loads(new).items() >= json.loads(old).items()
    with np.load(release / "files" / "set.npz") as old, np.load(tmp_path / "set.npz") as new:
        assert all(np.array_equal(old[name], new[name]) for name in old)
