"""The readers, with the browser's trimmed numpy and standard library."""

import io
from pathlib import Path

import numpy as np

import maze
from maze.read.files import read
from tests.browser.driving import fingerprint, settle


def upload(page, data):
    page.set_input_files("#file", {"name": "maze", "mimeType": "application/octet-stream", "buffer": data})
    assert settle(page) == "ready"
    return fingerprint(page)


def test_numpy_files_and_code_pages(page):
    np.save(npy := io.BytesIO(), maze.generate(9, 9, seed=1).to_array().astype(np.int64))
    for data in (npy.getvalue(), "Café\nS █\n█ G\n".encode("cp437")):
        assert upload(page, data) == read(data).fingerprint


def test_a_file_for_each_reader(page):
    names = "hex-walls.txt mouse.maz map.tmx java-first-row.txt x-trail.txt lines.svg colour-marks.png"
    for name in (*names.split(), "thin-lines-screenshot.jpg", "window-screenshot.png"):
        data = Path("tests/brought", name).read_bytes()
        assert upload(page, data) == read(data).fingerprint, name


def test_python_outlives_deep_json(page):
    page.set_input_files(
        "#file", {"name": "maze", "mimeType": "text/plain", "buffer": b"[" * 3000 + b"]" * 3000}
    )
    assert settle(page) == "error"
    assert "64 levels" in page.text_content("#alert")
    assert upload(page, b"S.G") == read(b"S.G").fingerprint
