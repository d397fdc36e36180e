"""Text and maps as people bring them: each kind is written from many mazes, and must give the maze back."""

import csv
import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import maze
from maze.read.files import read
from maze.read.hints import Hints, hints_of
from tests.unit.drawn import with_gaps

BROUGHT = Path(__file__).parents[1] / "brought"
EXPECTED = list(csv.DictReader((BROUGHT / "expected.tsv").read_text().splitlines(), delimiter="\t"))
REFUSED = {
    "backslash-rows.txt": "Line 1 .* wall or open",
    "blank-row.txt": "Line 4 is blank",
    "corner-codes.txt": "Line 1 gives the size",
    **dict.fromkeys(("hexagons.png", "photo.jpg", "round.png"), "only maze solve"),
}
SEEDS = range(6)


def read_text(text, **hints):
    return read(text.encode(), Hints(**hints))


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_brought_files(row):
    if row["file"] in REFUSED:
        assert row["must"] != "read"
        with pytest.raises(maze.MazeError, match=REFUSED[row["file"]]):
            maze.load(BROUGHT / row["file"])
        return
    report = maze.check(m := maze.load(BROUGHT / row["file"]))
    found = str(report.moves), "{},{}".format(*m.start), "{},{}".format(*m.goal)
    assert found == (row["moves"], row["start"], row["goal"])
    assert report.perfect or "perfect" not in row["note"]


def blocks(seed):
    return maze.generate(5 + seed, 12 - seed, seed=seed, start="edge", goal="farthest")


def drawn(m, symbols="#.SG", route=""):
    """The rows as lists of characters: wall, ground, start and goal."""
    rows = [[symbols[1 - tile] for tile in row] for row in m.to_array().tolist()]
    for row, col in maze.solve(m).path if route else ():
        rows[row][col] = route
    for (row, col), mark in zip((m.start, m.goal), symbols[2:], strict=False):
        rows[row][col] = mark
    return rows


def joined(rows, form="{}", between="", after="\n"):
    return after.join(form.format(between.join(row)) for row in rows)


def braces(m):
    return joined(drawn(m, "10"), "{{{}}}", ", ", ", // a row\n  ")


def strings(m, symbols="# SG", after=",\n  "):
    return joined(drawn(m, symbols), '"{}"', after=after)


WRITINGS = {
    "python": lambda m: f"import os\n\nstart = {m.start}\nend = {m.goal}\nmaze = {m.to_array().tolist()}\n",
    "json between endpoints": lambda m: f"start = {m.start}\ngoal = {m.goal}\n{m.to_array().tolist()}",
    "both at once": lambda m: f"m = {m.to_array().tolist()}  #the grid\nstart, goal = {m.start}, {m.goal}",
    "a call": lambda m: f"m = {m.to_array().tolist()}\nprint(search(m, {m.start}, {m.goal}))",
    "annotated": lambda m: (
        f"m: Grid = {m.to_array().tolist()}\nstart: tuple[int, int] = {m.start}\ngoal: Cell = {m.goal}"
    ),
    "unpacked": lambda m: "m = {}\nstart_row, start_col = {}, {}\nend_r, end_c = {}".format(
        m.to_array().tolist(), *m.start, m.goal
    ),
    "defined": lambda m: (
        "#define START_ROW {}\n#define START_COL {}\nm = {{{}}};\npair<int,int> goal{{{}, {}}};".format(
            *m.start, braces(m), *m.goal
        )
    ),
    "json with x and y": lambda m: json.dumps(
        {"grid": m.to_array().tolist(), "start": {"x": m.start[1], "y": m.start[0]}, "exit": m.goal}
    ),
    "green and red": lambda m: joined(drawn(m, "⬛⬜🟩🟥")),
    "appended": lambda m: "\n".join(f"maze.append({row})" for row in drawn(m)),
    "tuples": lambda m: f"grid = ({joined(drawn(m, '10SG'), '({})', ', ', ', ')})",
    "numpy": lambda m: f"g = np.{m.to_array()!r}\nsrc, x = 0, 0\nsource={m.start}\ntarget={m.goal}",
    "a search": lambda m: (
        f'def solve(maze):\n    """Breadth first."""\n    for d in [(0, 1), (1, 0), (0, -1), (-1, 0)]:\n'
        f"        pass\n\nmaze = [\n{joined(drawn(m, '10SG'), '    [{}],  #a (1)', ', ')}\n]\nsolve(maze)"
    ),
    "java": lambda m: (
        "class A {{\n int[][] maze = new int[][] {{{}}};\n int[] start = {{{}, {}}};\n "
        "Point goal = new Point({}, {});\n}}".format(braces(m), *m.start, *m.goal)
    ),
    "c": lambda m: (
        "#include <stdio.h>\nint m[9][9] = {{\n{}}};\nint start_row = {}, start_col = {};\n"
        "int endRow = {}, endCol = {};".format(braces(m), *m.start, *m.goal)
    ),
    "javascript": lambda m: (
        "const maze = {};\nconst start = {{y: {}, x: {}}};\nconst exit = {{row: {}, col: {}}};".format(
            json.dumps(m.to_array().tolist(), indent=1), *m.start, *m.goal
        )
    ),
    "characters": lambda m: f"maze = {drawn(m, '# SE')}",
    "strings": lambda m: f"String[] level = {{{strings(m)}}};",
    "strings added up": lambda m: "s = " + joined(drawn(m), '"{}\\n"', after=" +\n") + ";",
    "strings made lists": lambda m: "m = [" + joined(drawn(m, "X SG"), 'list("{}")', after=",\n") + "]",
    "triple quotes": lambda m: f'"""A level."""\nLEVEL = """{joined(drawn(m))}"""\nrun(LEVEL)\n',
    "template": lambda m: f"const level = `\n{joined(drawn(m))}\n`;",
    "endpoints below": lambda m: f"{joined(drawn(m, '10'), between=' ')}\nstart = {m.start}\ngoal: {m.goal}",
    "remarks": lambda m: joined(drawn(m)).replace("\n", "  // the first row\n", 1) + " <- last row",
    "bars": lambda m: joined(drawn(m, "# SG"), "| {} |", " | "),
    "bars and empty rows": lambda m: "||||\n" + joined(drawn(m), "| {} |", " | "),
    "markdown": lambda m: joined([[" "] * m.cols, [":-:"] * m.cols, *drawn(m)], "|{}|", "|"),
    "markdown with labels": lambda m: joined(
        [
            ["", *map(str, range(m.cols))],
            ["---"] * (m.cols + 1),
            *([str(n), *row] for n, row in enumerate(drawn(m))),
        ],
        "| {} |",
        " | ",
    ),
    "ruled": lambda m: (
        joined(drawn(m, "# SG"), "+---" * m.cols + "+\n| {} |", " | ") + "\n" + "+---" * m.cols + "+"
    ),
    "twice as wide": lambda m: joined(drawn(m, ["XX", "..", "S.", ".G"])),
    "brackets for walls": lambda m: joined(drawn(m, ["[]", "..", "S.", "G."])),
    "solved with x": lambda m: joined(drawn(m, "*.SG", "x")),
    "solved with @": lambda m: joined(drawn(m, "# SG", "@")),
    "mouse and cheese": lambda m: joined(drawn(m, "10mc")),
    "player and treasure": lambda m: joined(drawn(m, "#.@$")),
}


@pytest.mark.parametrize("writing", WRITINGS)
def test_ways_to_write_blocks(writing):
    for seed in SEEDS:
        assert read_text(text := WRITINGS[writing](blocks(seed))) == blocks(seed), text


@pytest.mark.parametrize("bits", [(1, 2, 4, 8), (8, 4, 2, 1), (1, 4, 2, 8)])
@pytest.mark.parametrize("are_doors", [False, True])
def test_a_number_for_each_room_in_any_order_of_bits(bits, are_doors):
    for seed in SEEDS:
        tiles, m = with_gaps(6, 7, seed)
        sides = tiles[:-1:2, 1::2], tiles[1::2, 2::2], tiles[2::2, 1::2], tiles[1::2, :-1:2]
        codes = (sum(bit * side for bit, side in zip(bits, sides, strict=True)) ^ 15 * are_doors).tolist()
        digits = [[f"{code:x}" for code in row] for row in codes]
        for text in (
            joined(digits),
            f"maze = {codes}",
            str(codes),
            "uint8_t m[6][7] = {"
            + joined([[f"0x0{d}" for d in r] for r in digits], "{{{}}}", ", ", ",")
            + "};",
            joined([map(str, r) for r in codes], between=","),
        ):
            assert read_text(text) == m, text


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("maze: ..#..\n#.#.#\n.....", "Line 1.*partly cells"),
        ("..#..\n#.#.#\n.###.   the goal is here", "Line 3.*partly cells"),
        ("a = [[0,0,1],\n [1,0,0]]\na.append([1,1,0])", "Line 3 looks like a row"),
        ("m = [[0,0,1],\n [1,0,0],\n [1,wall,0]]", 'Line 3 has the value "wall"'),
        ("#####\n#   #\n\n#   #\n### #\n#####", "Line 3 is blank"),
        ("....\n..?.\n....", r'Line 2 has "\?".*If it is a mark'),
        (
            f"a = {np.eye(4, dtype=int).tolist()}\nb = {np.eye(5, dtype=int).tolist()}",
            "Line 1 .* only one maze",
        ),
        (
            "║  ═══╦═════╦══╗\n╠══╗  ║  ║  ║  ║\n║  ╚══╦══╩══╗  ║\n║  ║  ║  ║  ║  ║\n╚══╩═════╩═══  ║",
            "Line 2 .* out of step",
        ),
        ((BROUGHT / "hex-walls.txt").read_text().replace("AE8", "AC8"), "Line 3: room"),
        ((BROUGHT / "hex-walls.txt").read_text().replace("C6D5", "C6DZ"), "a row is lost"),
        ((BROUGHT / "mouse.num").read_text().replace("0 3 1 1 0 1\n", ""), "the room 0 3"),
        ((BROUGHT / "map.tmx").read_text()[:-9], "XML is damaged"),
        ("<map " + "><group" * 99 + ">", "limit is 64"),
    ],
)
def test_what_could_be_misread_is_named(text, sentence):
    with pytest.raises(maze.MazeError, match=sentence):
        read_text(text)


def test_of_two_unknown_letters_the_border_is_the_wall():
    assert read_text("wcwww\nwcccw\nwwwcw") == read_text("#.###\n#...#\n###.#")


def test_endpoints_that_fit_only_as_x_and_y():
    m = read_text("m = [[0, 1, 0, 0], [0, 0, 0, 1]]\nstart = (3, 0)\nend = (0, 1)")
    assert (m.start, m.goal) == ((0, 3), (1, 0))
    assert "x, y" in m.notes[0]


def test_an_endpoint_that_is_a_sum_is_not_taken_for_its_digits():
    m = read_text("m = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nstart = (0, 1)\ngoal = (len(m) - 1, 0)")
    assert (m.start, m.goal) == ((0, 1), (2, 2))
    assert m.notes[0].startswith('Did not work out "goal = (len(m) - 1, 0)"')


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (".ES.\n....\n..%.", ".ES.\n....\n..#."),
        (" ; ; ; \n ;█;█;█\n ; ; ; \n ;█; ;█", "....\n.###\n....\n.#.#"),
        ("000S0\n01G10\n00100", "...S.\n.#G#.\n..#.."),
    ],
)
def test_small_grids_that_only_look_like_something_else(text, plain):
    assert read_text(text) == read_text(plain)


def test_a_sheet_that_starts_at_b2():
    assert read_text(", , ,\n, S, x, G\n, , x,\n, , ,") == read_text("S#G\n.#.\n...")
    assert read_text(",,,\n,S,x,G\n,,x,\n,,,") == read_text("S#G\n.#.\n...")
    with pytest.raises(maze.MazeError, match="Line 1 is empty"):
        read_text(",,,,\n,,S,x,G\n,,,x,")


@pytest.mark.parametrize("sheet", [",,,\n,S,x,G\n,,x,\n,,,", "S,x,G\n,,\nx,x,\n", ",,,\n,0,1,0\n,0,0,0\n"])
def test_a_pasted_sheet_keeps_its_empty_rows_as_a_saved_one_does(sheet):
    assert read_text(sheet.replace(",", "\t")) == read_text(sheet)


def test_a_first_or_last_row_of_spaces_is_a_row():
    assert maze.solve(read_text("S# G  \n #    \n      \n")).moves == 7
    assert maze.solve(read_text("    \nS# G\n #  ")).moves == 5


def test_named_characters(tmp_path):
    (path := tmp_path / "m.txt").write_text("k#S\n.#.\n..z")
    m = maze.load(path, start_char="z", goal_char="k", wall="#")
    assert (m.start, m.goal) == ((2, 2), (0, 0))
    for hints, sentence in (({"start_char": "q"}, "does not appear"), ({"wall": "%"}, "does not appear")):
        with pytest.raises(maze.MazeError, match=sentence):
            maze.load(path, **hints)
    for hints in ({"start_char": "ab"}, {"goal_pixel": "3"}, {"start_char": "a", "goal_char": "a"}):
        with pytest.raises(maze.MazeError):
            hints_of(hints)


def test_a_spreadsheet_is_to_be_saved_as_csv():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    with pytest.raises(maze.MazeError, match="save it as CSV"):
        read(file.getvalue())


def tmx(m, tileset="", layer="walls", anchor=(0, 1)):
    """A floor, flowers, and then the walls in a group; the markers are tiles in a group that is shifted."""
    size = f'width="{m.cols}" height="{m.rows}"'

    def tiles(name, gids):
        numbers = str(gids.ravel().tolist())[1:-1]
        return f'<layer name="{name}" {size}><data encoding="csv">{numbers}</data></layer>'

    markers = "".join(
        f'<object type="{role}" gid="3" '
        f'x="{16 * (col + anchor[0]) - 32}" y="{16 * (row + anchor[1])}" width="16" height="16"/>'
        for role, (row, col) in (("Start", m.start), ("Exit", m.goal))
    )
    walls = m.to_array().astype(int)
    return (
        f'<map {size} tilewidth="16" tileheight="16"><tileset firstgid="1" {tileset or ">"}</tileset>'
        f"{tiles('a', walls * 0 + 1)}{tiles('b', np.eye(*walls.shape, dtype=int) * 4)}"
        f"<group>{tiles(layer, walls * 2)}</group>"
        f'<group offsetx="32"><objectgroup>{markers}</objectgroup></group></map>'
    )


def test_tiled_walls_in_any_layer():
    m = blocks(1)
    collides = (
        '><tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>'
    )
    has_shape = '><tile id="1"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>'
    for text in (
        tmx(m),
        tmx(m, collides, "c"),
        tmx(m, has_shape, "c"),
        tmx(m, 'objectalignment="center">', anchor=(0.5, 0.5)),
    ):
        assert read_text(text) == m
    assert read_text(tmx(m, layer="c"), wall="c") == read_text(tmx(m, layer="c"), wall="2") == m


def test_tiled_layers_and_markers_with_other_names():
    m = blocks(1)
    text = tmx(m).replace('"Start"', '"PlayerStart"').replace('"Exit"', '"exit_point"')
    assert read_text(text.replace('name="b"', 'name="Wall decorations"')) == m
    tiles = with_gaps(4, 5)[0]
    bordered = read_text(joined([map(str, row) for row in tiles.tolist()]))
    for layers in ({"Boden": 1 - tiles, "Mauern": tiles}, {"Floor": 1 - tiles}):
        common = {"type": "tilelayer", "width": 11, "height": 9}
        listed = [common | {"name": name, "data": gids.ravel().tolist()} for name, gids in layers.items()]
        assert read_text(json.dumps({"tilewidth": 8, "tileheight": 8, "layers": listed})) == bordered


def test_solve_asks_where_a_guessed_start_is_a_block(run, tmp_path):
    (path := tmp_path / "m.txt").write_text("#..\n...\n.#.\n")
    status, out, err = run("solve", path)
    assert (status, out) == (2, "")
    assert "--start" in err
    assert run("solve", path, "--start", "0,1")[0] == 0


def test_check_takes_every_maze_of_a_set(run, tmp_path):
    mazes = [maze.generate(5, 5, kind="wall", seed=1, braid=braid) for braid in (0, 1, 0)]
    (path := tmp_path / "set.jsonl").write_text("".join(f'{{"link": "{m.link}"}}\n' for m in mazes))
    status, out, _ = run("check", path)
    assert status == 1
    assert out.startswith(f"Maze 2 ({mazes[1].fingerprint}) is not perfect.")
    assert out.endswith("Checked 3 mazes: 2 perfect, 1 not.\n")
    lines = run("check", path, "--format", "jsonl")[1].splitlines()
    assert [json.loads(line)["perfect"] for line in lines] == [True, False, True]
    record = json.loads(run("check", path, "--format", "json")[1])
    assert (record["fingerprint"], record["mazes"], record["imperfect"]) == (mazes[1].fingerprint, 3, 1)
