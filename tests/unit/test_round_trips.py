"""Every export reads back as the maze that was written."""

import csv
import io
import json
from itertools import product

import numpy as np
import pytest

import maze
from maze.read.files import needs_pixels, read
from maze.read.tiles import maze_of_tiles
from maze.write.registry import FORMATS
from tests.unit.saving import write

KINDS = ("block", "wall")
EXPORTS = (*(name for name in FORMATS if name not in ("pdf", "card", "stl", "dxf", "layers")), "zip")


def exported(m, format, solved=False):
    if format == "zip":
        return write(m, "tmj", "m.zip", border=2, corridor=3, walls="solid")
    return write(m, format, solution=maze.solve(m) if solved else None)


def assert_reads_back(m, format):
    for solved in (False, True):
        data = exported(m, format, solved)
        back = read(data)
        assert not needs_pixels(data)
        assert (back.kind, back.start, back.goal) == (m.kind, m.start, m.goal), data
        assert (back.cells(), back.passages()) == (m.cells(), m.passages()), data
        assert back.fingerprint == m.fingerprint, data


@pytest.mark.parametrize("format", EXPORTS)
@pytest.mark.parametrize("kind", KINDS)
def test_every_export_keeps_rows_and_columns_apart(kind, format):
    for rows, cols in ((2, 3), (3, 2), (1, 1), (1, 5), (5, 1), (9, 12)):
        assert_reads_back(maze.generate(rows, cols, kind=kind, seed=rows), format)


@pytest.mark.parametrize("format", EXPORTS)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "settings",
    [
        {"start": (4, 4), "goal": (4, 4)},
        {"start": "center", "goal": "edge", "braid": 1},
        {"goal": (2, 2), "stop_at_goal": True},
        {"mask": "heart"},
    ],
    ids=str,
)
def test_unusual_mazes(settings, kind, format):
    assert_reads_back(maze.generate(9, 10, kind=kind, seed=3, **settings), format)


@pytest.mark.parametrize("format", ["text", "json", "jsonl", "npz", "svg", "png"])
@pytest.mark.parametrize("shape", ["hex", "triangle", "polar"])
def test_other_shapes(shape, format):
    for kind, (rows, cols) in product(KINDS, ((2, 3), (3, 2))):
        assert_reads_back(maze.generate(rows, cols, kind=kind, shape=shape, seed=1), format)


@pytest.mark.parametrize("format", ["text", "csv", "json"])
def test_every_tiny_block_maze_with_any_endpoints(format):
    for rows, cols in ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)):
        cells = range(rows * cols)
        for bits in product((False, True), repeat=len(cells)):
            plain = maze_of_tiles("block", np.reshape(bits, (rows, cols)), [])
            for ends in product(cells, cells):
                assert_reads_back(plain.with_endpoints(*ends), format)


@pytest.mark.parametrize("format", ["text", "csv", "json"])
def test_any_small_set_of_walls(format):
    rng = np.random.default_rng(1)
    for _ in range(150):
        rows, cols = rng.integers(1, 4, 2).tolist()
        plain = maze_of_tiles("wall", rng.random((2 * rows + 1, 2 * cols + 1)) < rng.random(), [])
        assert_reads_back(plain.with_endpoints(*rng.integers(0, rows * cols, 2).tolist()), format)


@pytest.mark.parametrize("format", ["text", "csv"])
def test_blocks_that_look_like_walls_stay_blocks(format):
    assert_reads_back(read(b"#####\n#S..#\n#.#.#\n#.#G#\n#####"), format)


@pytest.mark.parametrize("format", ["json", "npz"])
def test_data_formats_keep_the_mask(format):
    m = maze.generate(9, 9, kind="wall", mask="circle", seed=1)
    assert read(write(m, format)).cells_link == m.cells_link


@pytest.mark.parametrize("kind", KINDS)
def test_csv_is_a_plain_table_of_numbers(kind):
    m = maze.generate(4, 7, kind=kind, seed=2)
    table = np.array([list(map(int, row)) for row in csv.reader(io.StringIO(write(m, "csv").decode()))])
    assert np.array_equal(table == 1, m.to_array())
    assert table.max() == (1 if kind == "block" else 3)


def test_csv_refuses_other_shapes():
    with pytest.raises(maze.MazeError, match="use json"):
        write(maze.generate(3, 3, shape="hex"), "csv")


def test_text_marks_the_solution():
    drawing = b"+--+--+--+\n|S |     |\n+  +  +  +\n|     |G |\n+--+--+--+\n"
    m = read(drawing)
    assert write(m, "text") == drawing
    solved = b"+--+--+--+\n|S |* ** |\n+* +* +* +\n|* ** |G |\n+--+--+--+\n"
    assert write(m, "text", solution=maze.solve(m)) == solved


def test_json_tiles_count_and_its_link_does_not():
    record = json.loads(write(maze.generate(9, 9, mask="circle", seed=1), "json"))
    record["tiles"] = ["." * 9] * 9
    back = read(json.dumps(record).encode())
    assert len(back.cells()) == 81
    assert maze.from_link(back.link) == back


@pytest.mark.parametrize("kind", KINDS)
def test_an_edited_tiled_map_is_read_from_its_tiles(kind):
    m = maze.generate(4, 6, kind=kind, seed=1)
    tiled = json.loads(exported(m, "tmj"))
    tiled["layers"][1]["objects"][1] |= {"x": 40, "y": 70}
    back = read(json.dumps(tiled).encode())
    assert (back.kind, back.goal, back.passages()) == (kind, (2, 1), m.passages())
    assert "edited" in back.notes[0]
    tiled["layers"][0]["data"][0] = 2
    assert set(m.cells()) - set(read(json.dumps(tiled).encode()).cells()) == {(0, 0)}
