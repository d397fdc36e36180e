"""The requests that open a visitor's file."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import maze
from tests.unit.test_requests import answer, ask

SAMPLE = Path("tests/samples/plain.txt")


def pixels(name, **hints):
    with Image.open(f"tests/brought/{name}") as image:
        return ask("open_pixels", np.asarray(image.convert("RGB")).tobytes(), width=image.width, hints=hints)


def test_open_file():
    reply = ask("open_file", SAMPLE.read_bytes(), hints={})
    assert reply["maze"]["scene"]["fingerprint"] == maze.load(SAMPLE).fingerprint
    assert reply["text"] == SAMPLE.read_text()
    assert ask("open_file", Path("tests/brought/photo.jpg").read_bytes(), hints={}) == {"needsPixels": True}


def test_open_pixels():
    reply = pixels("thin-lines-dots.png")
    assert reply["maze"]["scene"]["moves"] == 36
    assert reply["colours"][:2] == ["#ffffff", "#000000"]
    assert pixels("round.png", goal_pixel="200,160")["trace"]["ends"][1] == pytest.approx([200, 160], abs=2)


def test_advice_names_a_tap_and_no_flag():
    assert ask("open_file", b"..#.\n#?.?\n..#.", hints={})["problem"].endswith("or tap the wall characters.")
    assert "tap the start" in ask("open_file", b"#..\n...\n.#.", hints={})["maze"]["notes"][-1]
    full = b'{"tilewidth": 8, "tileheight": 8, "layers": [{"type": "tilelayer", "width": 2, "height": 1, '
    assert answer("open_file", full + b'"data": [1, 2]}]}', hints={})["error"].endswith("“Wall character”.")
