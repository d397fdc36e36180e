"""The request for a download."""

import maze
from tests.unit.test_requests import MAZE, ask


def test_export(tmp_path):
    reply = ask("export", link=MAZE.link, format="svg", options={"ink": "navy", "solution": "1"})
    maze.save(MAZE, tmp_path / reply["name"], ink="navy", solution=True)
    assert (tmp_path / reply["name"]).read_bytes() == reply["data"]
