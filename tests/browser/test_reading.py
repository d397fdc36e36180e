"""The readers, with the browser's trimmed numpy and standard library."""

import io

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
