"""Whatever a file or a link holds, the outcome is a usable maze or a MazeError of one line.

Set FUZZ_ROUNDS for a longer run.
"""

import copy
import io
import json
import os
import random
import re
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import maze
from maze.base.packing import pack
from maze.base.work import finish
from maze.links.keys import keys_of
from maze.model.recipe import SETTINGS, link_of
from maze.read.files import picture_of, read
from maze.read.hints import Hints
from maze.read.pictures.decode import is_picture
from maze.read.pictures.stages import read_picture
from maze.write.registry import FORMATS
from tests.unit.drawn import lined, saved
from tests.unit.saving import write
from tests.unit.test_reading_brought import WRITINGS, blocks
from tests.unit.test_reading_lines import DRAWINGS, svg

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1000"))
SQUARES = [maze.generate(3, 4, kind=kind, seed=1) for kind in ("block", "wall")]
OTHERS = [
    maze.generate(4, 4, kind="wall", seed=1, shape=s, mask="circle") for s in ("square", "hex", "polar")
]
PIECES = [
    *"#.SG01 23\n\n,;\t+-|o*_[]{}\"'=█┌─│A",
    "```\n",
    "\r",
    "5 7\n",
    "start=1,1 ",
    "kind=wall\n",
    "+--+\n",
    "ß",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    1.5,
    10**30,
    float("nan"),
    float("inf"),
    "",
    "x",
    "wall",
    "polar",
    "\ud800",
]
VALUES += [[], [[]], {}, [0, 0], [-1, 9], [1, 2, 3], ["a", "b"], [{}], ["#", ".."], {"name": []}, "farthest"]
WORDS = [
    "",
    "0",
    "1",
    "2",
    "3",
    "-1",
    "0.5",
    "1e9",
    "abc",
    "٣",
    "9" * 30,
    "0,0",
    "2,1",
    "99,99",
    "%ff",
    "%00",
    "%",
]
WORDS += [
    "wall",
    "block",
    "hex",
    "polar",
    "triangle",
    "edge",
    "farthest",
    "center",
    "ring",
    "star",
    "largest",
]
WORDS += [
    "prim",
    "eller",
    "dense",
    "lattice",
    "division",
    "walk",
    f"2x2.{pack(b'x')}",
    "1x1.",
    "999999x999999.a",
]


def survive(attempt, *arguments):
    try:
        m = attempt(*arguments)
    except maze.MazeError as error:
        sentence = str(error)
    except Exception as error:
        error.add_note(ascii(arguments))
        raise
    else:
        assert maze.from_link(m.cells_link) == m, arguments
        return True
    assert sentence.isprintable(), arguments
    assert sentence.endswith("."), sentence
    return False


def assert_both_outcomes(outcomes):
    assert set(outcomes) == {True, False}


def pictures():
    image = Image.fromarray(np.kron(1 - SQUARES[1].to_array(), np.full((3, 3), 255, dtype=np.uint8)))
    for format in ("PNG", "JPEG", "GIF", "BMP"):
        image.save(file := io.BytesIO(), format)
        yield file.getvalue()


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        new = rng.choice([b"", rng.randbytes(1), rng.choice(PIECES).encode(), data[rng.randint(0, at) : at]])
        data[at : at + rng.choice([0, 1, 1, len(new), len(new), 8, len(data)])] = new
    return bytes(data)


def test_damaged_files():
    rng = random.Random(1)
    files = [path.read_bytes() for path in sorted((Path(__file__).parents[1] / "samples").iterdir())]
    files += [
        write(m, format, solution=maze.solve(m))
        for m in SQUARES
        for format in FORMATS
        if format not in ("html", "tmj", "pdf") and not FORMATS[format].is_toy
    ]
    files += [
        write(SQUARES[0], "tmj", "m.zip"),
        write(OTHERS[1], "npz"),
        write(OTHERS[1], "text"),
        *pictures(),
    ]
    np.save(npy := io.BytesIO(), SQUARES[0].to_array())
    files += [npy.getvalue(), b" _ _\n|  _|\n|_ _|\n", "┌─┬─┐\n│ ╵ │\n└───┘".encode()]

    walls = [None] * 6 + ["0", "#", "light", "", "S "]
    assert_both_outcomes(
        survive(read, damaged(rng.choice(files), rng), Hints(rng.choice(walls) or None))
        for _ in range(3 * ROUNDS)
    )


def test_damaged_files_of_other_tools():
    rng = random.Random(6)
    files = [path.read_bytes() for path in sorted((Path(__file__).parents[1] / "brought").iterdir())]
    files = [data for data in files if len(data) < 4000 and not is_picture(data)]
    files += [writing(blocks(0)).encode() for writing in WRITINGS.values()]
    hints = [Hints()] * 6 + [Hints("#"), Hints("1"), Hints(start_char="0"), Hints(goal_char="S")]
    assert_both_outcomes(
        survive(read, damaged(rng.choice(files), rng), rng.choice(hints)) for _ in range(ROUNDS)
    )
    drawings = [svg(name).encode() for name in DRAWINGS]
    words = [b"", b"0", b"-9", b"1e99", b"1e999", b"9999", b"z", b"A", b"#w", b"%"]

    def altered(data):
        return re.sub(
            rb"[0-9]+", lambda number: rng.choice(words) if rng.random() < 0.01 else number[0], data
        )

    assert_both_outcomes(survive(read, altered(rng.choice(drawings))) for _ in range(ROUNDS // 100))


def test_any_scribbles():
    rng = random.Random(7)

    def solve(data, hints):
        found = finish(read_picture(picture_of(data), hints))
        return found if isinstance(found, maze.Maze) else SQUARES[0]

    def scribbled():
        image = lined(SQUARES[1].to_array(), rng.randint(1, 4), rng.randint(2, 14), rng.randint(0, 9))
        image = image.rotate(rng.choice([0, 0, 9]), fillcolor=rng.choice(["white", "black"]))
        for _ in range(rng.randint(0, 4)):
            points = [rng.randrange(side) for side in image.size * 2]
            colour = rng.choice(["black", "white", "red", "green"])
            ImageDraw.Draw(image).line(points, colour, rng.choice([1, 3, 30]))
        taps = [rng.choice([None, (rng.randrange(image.width), 0), (5, 5)]) for _ in range(2)]
        return saved(image, "BMP"), Hints(rng.choice([None, None, "light", "red"]), None, None, *taps)

    assert_both_outcomes(survive(solve, *scribbled()) for _ in range(ROUNDS // 8))


def test_jumbled_text():
    rng = random.Random(2)

    def jumble():
        return "".join(rng.choices([*rng.sample(PIECES, rng.randint(1, 5)), "\n"], k=rng.randint(1, 25)))

    assert_both_outcomes(survive(read, jumble().encode()) for _ in range(3 * ROUNDS))


def test_json_with_wrong_values():
    rng = random.Random(3)
    records = [json.loads(write(m, "json")) for m in SQUARES + OTHERS] + [{"link": SQUARES[0].link}]
    records += [json.loads(write(m, "tmj", walls="solid")) for m in SQUARES]

    def altered(record):
        record = copy.deepcopy(record)
        for _ in range(rng.randint(1, 2)):
            inner = record
            while inner and isinstance(inner, dict | list) and (inner is record or rng.random() < 0.7):
                holder, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
                inner = holder[key]
            holder[key] = copy.deepcopy(rng.choice(VALUES))
        return json.dumps(record).encode()

    assert_both_outcomes(survive(read, altered(rng.choice(records))) for _ in range(ROUNDS))


def test_any_pixels():
    rng = np.random.default_rng(4)

    def pixels():
        grey = rng.choice(np.uint8([0, 255, 128, 90])[: rng.integers(2, 5)], rng.integers(1, 6, 2))
        grey = grey.repeat(rng.integers(1, 5), 0).repeat(rng.integers(1, 5), 1)
        margined = np.pad(grey, rng.integers(0, 4, (2, 2)), constant_values=rng.choice([0, 128, 255]))
        Image.fromarray(margined).save(file := io.BytesIO(), "BMP")
        return file.getvalue()

    assert_both_outcomes(survive(read, pixels()) for _ in range(ROUNDS))


def test_links():
    rng = random.Random(5)
    links = [link for m in SQUARES + OTHERS for link in (m.link, m.cells_link)]

    def altered(link):
        keys = keys_of(link)
        del keys["v"]
        if "cells" in keys and rng.random() < 0.5:
            codes = rng.choices([0, 0x40, 0x40, 0x42, 0x44, 0x80, 0xC0, 0x7F], k=rng.choice([1, 1, 2, 12]))
            keys |= {
                "cells": pack(bytes(codes)),
                "rows": "1",
                "cols": str(len(codes)),
                "start": "0,0",
                "goal": "edge",
            }
        changes = (
            f"&{rng.choice(['v', 'cells', *SETTINGS])}={rng.choice(WORDS)}" for _ in range(rng.randint(0, 3))
        )
        text = link_of(keys) + "".join(changes)
        return text[: rng.randrange(len(text))] if rng.random() < 0.1 else text

    assert_both_outcomes(survive(maze.from_link, altered(rng.choice(links))) for _ in range(ROUNDS))
