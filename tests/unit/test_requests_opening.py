"""The requests that open a visitor's file."""

from pathlib import Path

import maze
from tests.unit.test_requests import ask, shown

SAMPLE = Path("tests/samples/plain.txt")


def test_open_file():
    assert shown("open_file", SAMPLE.read_bytes(), wall="") == maze.load(SAMPLE)
    assert ask("open_file", Path("docs/screenshot.png").read_bytes(), wall="") == {"needsPixels": True}


def test_open_pixels():
    grey = 255 - 255 * maze.load(SAMPLE).to_array()
    assert shown("open_pixels", grey.tobytes(), width=7, wall="") == maze.load(SAMPLE)
