"""Read a PDF with Poppler's tools, which share no code with ours."""

import io
import re
import subprocess

import numpy as np
from PIL import Image

from tests.outside import program


def tool(name, *words, data):
    done = subprocess.run([program(name), *words], input=data, capture_output=True, check=True)
    assert done.stderr == b""  # Poppler says here what it had to repair
    return done.stdout


def pictured(pdf, number=1, dots_per_mm=3):
    """A page as rows by columns by RGB."""
    pages = "-f", str(number), "-l", str(number)
    return np.asarray(
        Image.open(io.BytesIO(tool("pdftoppm", "-r", str(25.4 * dots_per_mm), *pages, "-", data=pdf)))
    )


def texts(pdf):
    """Each page's texts, from the top down and from the left."""
    pages = tool("pdftotext", "-layout", "-", "-", data=pdf).decode().split("\f")[:-1]
    return [[part for part in re.split(r"\s*\n\s*| {3,}", page.strip()) if part] for page in pages]


def size(pdf):
    """In millimetres."""
    points = re.search(r"Page size: +(\S+) x (\S+)", tool("pdfinfo", "-", data=pdf).decode()).groups()
    return tuple(round(float(length) * 25.4 / 72, 1) for length in points)


def fonts(pdf):
    """Each font's name, and whether it is embedded."""
    rows = [line.split() for line in tool("pdffonts", "-", data=pdf).decode().splitlines()[2:]]
    return {row[0].partition("+")[2]: row[-5] == "yes" for row in rows}


def inked(picture, dots_per_mm=3):
    """The left, top, right and bottom of what is not white, in millimetres."""
    rows, cols = np.nonzero(picture.min(axis=2) < 200)
    return tuple(np.array([cols.min(), rows.min(), cols.max() + 1, rows.max() + 1]) / dots_per_mm)
