"""The requests for a download or a snippet."""

import html

import maze
from tests.unit.test_requests import MAZE, ask


def test_export(tmp_path):
    reply = ask("export", link=MAZE.link, format="svg", options={"ink": "navy", "solution": "1"})
    maze.save(MAZE, tmp_path / reply["name"], ink="navy", solution=True)
    assert (tmp_path / reply["name"]).read_bytes() == reply["data"]


def test_worksheets():
    assert bytes(ask("worksheets", link=MAZE.link, options={"count": "3"})["data"]).count(b"<figure") == 6


def test_snippet():
    snippet = ask("snippet", link=MAZE.link, base="https://example.org/", options={})["snippet"]
    assert maze.from_link(html.unescape(snippet.split('"')[1])) == MAZE
