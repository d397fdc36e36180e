"""Text files as people save them: the same answer as the clean file, or an error that names the cause."""

import base64
import csv
import gzip
import io
import json
from pathlib import Path

import numpy as np
import pytest

import maze
from maze.read import files
from maze.read.files import read
from maze.read.hints import Hints

SAMPLES = Path(__file__).parents[1] / "samples"
EXPECTED = list(csv.DictReader((SAMPLES / "expected.tsv").read_text().splitlines(), delimiter="\t"))
PLAIN, BITS, LINES, GAPS, MAP, MOUSE = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("plain.txt", "bits.csv", "lines.txt", "gaps.txt", "grid.map", "micromouse.txt")
)
ARRAY = np.loadtxt(SAMPLES / "bits.csv", delimiter=",", dtype=np.int64)


def read_text(text, wall=None):
    return read(text.encode(), Hints(wall))


def each_line(text, change):
    return "".join(f"{change(line)}\n" for line in text.splitlines())


def saved(save, *arrays, **named):
    file = io.BytesIO()
    save(file, *arrays, **named)
    return file.getvalue()


@pytest.mark.parametrize("row", [row for row in EXPECTED if row["start"]], ids=lambda row: row["file"])
def test_samples(row):
    m = maze.load(SAMPLES / row["file"], wall=0 if "--wall 0" in row["note"] else None)
    report = maze.check(m)
    found = [
        "{},{}".format(*m.start),
        "{},{}".format(*m.goal),
        report.moves,
        report.open,
        report.parts,
        report.loops,
    ]
    assert [str(value).lower() for value in found] == list(row.values())[1:7]


SAVINGS = {
    "utf-8-sig": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
    "utf-16-le without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "dos": lambda text: f"Caf\xe9 maze\n{text}\x1a".encode("cp437"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: each_line(text, lambda line: f"{line}  ").encode(),
    "hard spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "indented": lambda text: each_line(text, lambda line: f"\t  {line}").encode(),
    "double spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "titled": lambda text: f"# My maze, no. 2\n\n{text}".encode(),
    "underlined": lambda text: f"Easy\n====\n{text}".encode(),
    "titled in Japanese": lambda text: f"迷宮\n{text}".encode(),
    "fenced": lambda text: f"Try this:\n```text\n{text}```\nGood luck!\n".encode(),
    "between rules": lambda text: f"=======\n{text}=======\n".encode(),
    "fenced with tildes": lambda text: f"~~~\n{text}~~~\n".encode(),
    "fenced as C++": lambda text: f"```c++\n{text}```\n".encode(),
    "with a remark like a link": lambda text: f"#seed=5\n{text}".encode(),
    "with a link below": lambda text: f"```\n{text}```\nhttps://example.org/#v=1&seed=7\n".encode(),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_saved_file_gives_what_the_clean_one_gives(saving):
    for text in (PLAIN, BITS, LINES, GAPS, MAP, MOUSE):
        assert read(SAVINGS[saving](text)) == read_text(text), text


@pytest.mark.parametrize(
    "text",
    [
        *(PLAIN.replace("#", wall) for wall in "Xx*@%█▓░W10O+H🧱"),
        *(PLAIN.replace(".", ground) for ground in " _-0O·"),
        PLAIN.replace("#", "⬛\ufe0f").replace(".", "⬜"),
        PLAIN.replace("#", "X", 3).replace("#", "x"),
        PLAIN.replace("#", "██").replace(".", "  "),
        PLAIN + "\nSolved in 10 moves, from 0,0 to 4,6.",
        PLAIN.lstrip().replace("\n", "\n    "),
        *(BITS.replace(",", gap) for gap in ("", " ", ", ", "\t", "   ", " ; ", "|")),
        each_line(BITS, lambda line: f"{line},,") + ",,,,,,,,\n",
        each_line(BITS, lambda line: '"' + line.replace(",", '","') + '"'),
        each_line(PLAIN, lambda line: ",".join(line).replace(".", "")),
        "a maze,,,,,,\n" + BITS,
        "sep=;\n" + BITS.replace(",", ";"),
        *(size + BITS for size in ("5 7\n", "7x5\n", "5,7\n")),
        *(names + BITS for names in ("0,1,2,3,4,5,6\n", "A,B,C,D,E,F,G\n", "V1,V2,V3,V4,V5,V6,V7\n")),
        ",0,1,2,3,4,5,6\n" + "".join(f"{n},{row}\n" for n, row in enumerate(BITS.split())),
        PLAIN + "-------",
        repr(ARRAY.astype(np.uint8)),
        str(ARRAY),
        f"maze = {ARRAY.tolist()}",
        str(ARRAY.tolist())[:-1] + ",]",
        BITS.replace("0", "0E+00"),
        str(ARRAY == 1),
        saved(np.savetxt, ARRAY).decode(),
        "maze = [\n" + each_line(BITS, lambda line: f"    [{line}],") + "]",
        "int grid[5][7] = {\n" + each_line(BITS, lambda line: f"  {{{line}}},") + "};",
        "[\n" + each_line(PLAIN, lambda line: f"  '{line}',") + "]",
        json.dumps(ARRAY.tolist(), indent=2),
        json.dumps((ARRAY == 1).tolist()),
        json.dumps({"maze": PLAIN.split(), "name": "x"}),
        f"```json\n{ARRAY.tolist()}\n```",
    ],
)
def test_other_ways_to_write_one_grid(text):
    assert read_text(text) == read_text(PLAIN)


def test_numpy_files():
    for array in (ARRAY, ARRAY == 1, ARRAY.astype(">f4"), np.asfortranarray(ARRAY), np.stack([ARRAY] * 3)):
        for save in (np.save, np.savez, np.savez_compressed):
            assert read(saved(save, array)) == read_text(PLAIN)


def test_another_tiled_map():
    gids = (ARRAY * (7 | 1 << 31)).astype("<u4")  # flipped tiles, on empty ground
    layer = {"type": "tilelayer", "width": 7, "height": 5, "encoding": "base64", "compression": "gzip"}
    layer["data"] = base64.b64encode(gzip.compress(gids.tobytes())).decode()
    assert read_text(json.dumps({"tilewidth": 8, "tileheight": 8, "layers": [layer]})) == read_text(PLAIN)


@pytest.mark.parametrize(
    "text",
    [
        "┌──┬─────┐\n│  │     │\n│  ╵  ╷  │\n│     │  │\n└─────┴──┘",
        "┌─┬───┐\n│ ╵ ╷ │\n└───┴─┘",
        " _ _ _\n| |   |\n|_ _|_|",
        "+---+---+---+\n|   |       |\n|   |       |\n"
        "+   +   +   +\n|       |   |\n|       |   |\n+---+---+---+",
        "+-+---+\n| |   |\n| + + |\n|   | |\n+---+-+",
        LINES.replace("+", "."),
        "+  +--+--+\n|  |     |\n+  +  +  +\n|     |\n+--+--+--+",
    ],
)
def test_other_ways_to_draw_walls(text):
    assert read_text(text) == read_text(LINES)


@pytest.mark.parametrize(
    ("text", "start", "goal"),
    [
        ("G#..\n.#S.\n...G", (1, 2), (2, 3)),
        ("G#S..\n####.\n...G.", (0, 2), (2, 3)),  # the nearest by moves, not by sight
        ("##B\nA..", (1, 0), (0, 2)),
        ("#.###\n#...#\n###S#", (2, 3), (0, 1)),
        ("#G###\n#...#\n###.#", (2, 3), (0, 1)),
        ("#...###\n#.....#\n#####.#", (0, 2), (2, 5)),
        ("#####\n#...#\n#.#.#\n#####", (1, 1), (2, 3)),
        ("+--+  +\n|     |\n+  +  +\n      |\n+--+--+", (0, 1), (1, 0)),
        ("+  +--+\n|     |\n+--+  +", (0, 0), (0, 1)),
        ("+--+--+\nS     G\n+--+--+", (0, 0), (0, 1)),
        ('{"grid": [[0, 0], [1, 0]], "start": [1, 1], "end": [0, 1]}', (1, 1), (0, 1)),
    ],
)
def test_endpoints(text, start, goal):
    m = read_text(text)
    assert (m.start, m.goal) == (start, goal)


def test_notes_say_what_was_taken():
    notes = " ".join(read_text(GAPS).notes)
    assert '"█" is wall' in notes
    assert "start is 0,1 (a gap in the border)" in notes
    assert "goal is 3,6" in notes


def test_zero_is_the_wall_where_only_that_makes_a_maze():
    zeros = "01000\n01110\n00010"
    assert read_text(zeros) == read_text(zeros, "0") != read_text(zeros, "1")
    assert "If that was meant" in read_text(zeros).notes[0]
    assert maze.load(SAMPLES / "zero-is-wall.txt") == read_text(PLAIN)
    for ones in (BITS, "10111\n10001\n11101", "000\n010\n000", "S1G"):
        assert read_text(ones) == read_text(ones, "1")


def test_wall_settles_an_ambiguous_grid():
    assert read_text("..X\n#..", wall="#x").to_array().tolist() == [[0, 0, 1], [1, 0, 0]]


def test_a_file_that_holds_a_link():
    m = maze.generate(5, 4, kind="wall", seed="a&b #c")
    for text in (m.link, f"Look:\nhttps://example.org/index.html{m.link}\n", m.cells_link):
        assert read_text(text) == m


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ((SAMPLES / "ragged.txt").read_text(), "Line 2 has 3 cells, not 4"),
        ("Title\n\n..#\n....\n...", "Line 4 has 4 cells, not 3"),
        ("#####\n#   #\n# # ##\n#   #\n#####", "Line 3 has 6 cells, not 5"),
        ("0,1,0\n0,,1\n0,0,0", "Line 2 has an empty cell in column 2"),
        ("0,1,0\n0,17,1", 'Line 2 has the value "17"'),
        ("0 -1 0\n0 1 0", 'Line 1 has the value "-1"'),
        ("0 1 0\n0 255 0", 'Line 2 has the value "255"'),
        ("S  #\n\n#  G", "Line 2 is blank, but could be a row"),
        ("0,1,0\n0,7,1", 'Line 2 has "7"'),
        ("0 7 0\n0 7 1\n0 7 7", 'Line 2 has "1"'),
        ("..#.\n#.?.\n..#.", r'Line 2 has "\?"'),
        ("#DIV/0!" + BITS[1:], "Line 1.*partly cells"),
        (PLAIN + "..hi.#.", "Line 6.*partly cells"),
        ("+-+\n--+\n+--", "could be wall or open"),
        ("[[0, 1], [0, 0],", "cut short"),
        ("S.#\n..S\n..G", "Line 2 marks a second start"),
        ("4 7\n" + BITS, "Line 1 gives the size 4 x 7, but 5 rows"),
        (PLAIN + "Level two\n" + PLAIN, "Line 6.*one maze"),
        (LINES.replace("|     |  |", "|    |   |"), "Line 4 .* out of step"),
        (LINES.replace("+  +  +  +", "+  +- +  +"), "Line 3 .* half drawn"),
        (LINES.replace("|  |", "|? |", 1), r'Line 2 has "\?"'),
        (LINES.rsplit("\n", 2)[0], "without its bottom wall"),
        (MAP.replace("height 5", "height 6"), "says 6 rows, but it has 5"),
        (MAP.replace("height 5", "height 50000000"), "the limit is"),
        ("[[0, 1], [0]]", "Row 2 of the JSON has 1"),
        ('{"tiles": ["..", "."', "damaged or cut short"),
        ('{"format": 2, "tiles": [".."]}', "format"),
        ('{"tiles": [".."], "start": [3, 0]}', "outside the grid"),
        ('{"tiles": [".."], "rows": 2}', "rows is 2"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ("<svg></svg>", "lines and shapes"),
        ("<p>a maze</p>", "made by Perfect Maze"),
        (" \n\n", "empty"),
        ("Dear reader,\nthere is no maze here.", "No maze was found"),
        ("hello", "No maze was found"),
        ("\x7fELF\x02\x01\x01\0\0\0\0", "neither text nor"),
    ],
)
def test_refusals_name_the_cause(text, sentence):
    with pytest.raises(maze.MazeError, match=sentence):
        read_text(text)


def test_limits(monkeypatch, tmp_path):
    with pytest.raises(maze.MazeError, match="the limit is"):
        read((b"." * 5000 + b"\n") * 3500)
    huge = saved(np.save, ARRAY).replace(b"(5, 7), }        ", b"(50000, 70000), }")
    with pytest.raises(maze.MazeError, match="the limit"):
        read(huge)
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 30)
    with pytest.raises(maze.MazeError, match="larger than"):
        maze.load(SAMPLES / "plain.txt")
    for missing in (tmp_path / "none.txt", tmp_path, "a\0b", 3):
        with pytest.raises(maze.MazeError):
            maze.load(missing)


def test_a_line_of_spaces_is_a_row_where_spaces_are_cells():
    assert read_text("S  #\n    \n#  G").to_array().tolist() == [[0, 0, 0, 1], [0, 0, 0, 0], [1, 0, 0, 0]]
    walled = "#####\n#S  #\n### #\n#G  #\n#####"
    assert read_text(walled.replace("### #", "\n### #")) == read_text(walled)


def test_a_first_row_that_happens_to_count_up_is_kept():
    m = read_text("0,1,2,3\n0,0,0,1")
    assert (m.rows, m.start, m.goal) == (2, (0, 2), (0, 3))
    m = read_text("0,1,2\n0,0,3")
    assert (m.rows, m.start, m.goal) == (2, (0, 2), (1, 2))
    assert read_text("0,1,2\n0,0,1\n1,0,0").to_array().tolist() == [[0, 0, 1], [1, 0, 0]]
    assert read_text(",1\n1,1").to_array().tolist() == [[0, 1], [1, 1]]


def test_a_link_from_a_mail_or_a_page_s_source():
    m = maze.generate(5, 4, seed="a&amp;b>")
    assert maze.from_link(f"<https://example.org/{m.link}>") == m
    assert maze.from_link(m.link.replace("&", "&amp;")) == m
