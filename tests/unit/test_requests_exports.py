"""The requests for a download and its preview."""

import io
import json
import re
import subprocess
import sys
import zipfile

import numpy as np
import pytest

import maze
from maze.write.registry import FORMATS, Format
from tests.unit.test_requests import MAZE, answer, ask

BRAIDED = maze.generate(8, 8, kind="wall", braid=1, seed=0)


def test_export(tmp_path):
    reply = ask("export", link=MAZE.link, format="svg", options={"ink": "navy", "solution": "1"})
    maze.save(MAZE, tmp_path / reply["name"], ink="navy", solution=True)
    assert (tmp_path / reply["name"]).read_bytes() == reply["data"]


@pytest.mark.parametrize("format", ["svg", "text", "csv", "json"])
def test_a_download_has_the_route_of_the_chosen_solver(tmp_path, format):
    winding = maze.solve(BRAIDED, "dfs")
    assert winding.moves > maze.solve(BRAIDED).moves
    reply = ask("export", link=BRAIDED.link, format=format, options={"solution": "1", "solver": "dfs"})
    maze.save(BRAIDED, tmp_path / reply["name"], solution=winding)
    assert (tmp_path / reply["name"]).read_bytes() == reply["data"]


@pytest.mark.parametrize(
    ("format", "options", "ending"),
    [
        ("svg", {"solution": "0"}, ".svg"),
        ("svg", {"solution": "1"}, "-solved.svg"),
        ("png", {"solution": "1", "highlight": "distance", "size": "99"}, "-solved-heat-map.png"),
        ("html", {"solution": "1"}, ".html"),
        ("tmj", {}, "-tiled.zip"),
    ],
)
def test_files_that_differ_have_different_names(format, options, ending):
    for request in ("export", "preview"):
        reply = ask(request, link=MAZE.link, format=format, options=options)
        assert reply["name"] == f"maze-{MAZE.fingerprint[:8]}{ending}"


def test_a_maze_with_no_solution_gets_a_warning_and_is_not_called_solved():
    link = maze.load("tests/samples/8x8-goal-blocked.txt").link
    reply = ask("preview", link=link, format="svg", options={"solution": "1"})
    assert reply["warning"].startswith("This file will have no solution. ")
    assert "solved" not in reply["name"]
    assert not ask("preview", link=link, format="svg", options={"solution": "0"})["warning"]
    assert not ask("preview", link=MAZE.link, format="svg", options={"solution": "1"})["warning"]


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_has_a_preview(format):
    reply = ask("preview", link=BRAIDED.link, format=format, options={})
    assert reply["about"]
    assert bool(reply["picture"]) != bool(reply["text"])


def test_a_new_binary_format_is_not_previewed_as_text(monkeypatch):
    monkeypatch.setitem(FORMATS, "bits", Format("Bits", (".bits",), FORMATS["npz"].write, is_binary=True))
    reply = ask("preview", link=BRAIDED.link, format="bits", options={})
    assert (reply["picture"][:4], reply["text"]) == ("<svg", "")


def test_the_preview_of_a_picture_is_the_picture():
    given = {"link": BRAIDED.link, "format": "svg", "options": {"size": "100mm", "goal_mark": "flag"}}
    reply, file = ask("preview", **given), bytes(ask("export", **given)["data"]).decode()
    assert reply["picture"] == re.sub("<title>.*</metadata>\n", "", file, flags=re.DOTALL)
    assert reply["about"] == "100 x 100 mm with the margins. A cell is 10 mm."


def test_the_preview_of_a_pdf_is_its_page():
    reply = ask("preview", link=BRAIDED.link, format="pdf", options={"page": "a5"})
    assert re.search(r'width="148mm" height="210mm"', reply["picture"])


@pytest.mark.parametrize(("kind", "solution"), [("block", "0"), ("wall", "0"), ("wall", "1")])
def test_the_preview_of_a_csv_tells_its_size_and_each_of_its_numbers(kind, solution):
    given = {
        "link": maze.generate(4, 7, kind=kind, seed=1).link,
        "format": "csv",
        "options": {"solution": solution},
    }
    table = np.loadtxt(io.BytesIO(ask("export", **given)["data"]), delimiter=",", dtype=int)
    about = ask("preview", **given)["about"]
    assert about.startswith("{} x {} numbers".format(*table.shape))
    assert [int(digit) for digit in re.findall(r"(\d) is ", about)] == np.unique(table).tolist()


def test_a_huge_maze_is_described_but_not_drawn():
    link = maze.generate(210, 210, kind="wall", algorithm="binary-tree", seed=1).link
    reply = ask("preview", link=link, format="png", options={})
    assert (reply["about"], reply["picture"]) == ("1,060 x 1,060 pixels.", "")


def test_harfbuzz_is_wanted_only_for_words_or_a_pdf():
    script = """
import json, sys
from maze.draw.lettering.stamps import Device
from maze.web.requests import Jobs
sys.modules["uharfbuzz"], worker = None, Jobs(Device(None))
for request, format, options in json.loads(sys.argv[1]):
    given = {"link": "#rows=4&seed=1", "format": format, "options": options}
    turn = worker.begin(1, request, json.dumps(given))
    while "progress" in turn:
        turn = worker.advance(1)
    print(turn.get("lacks") or next(iter(turn)))
"""
    without = [("preview", "pdf", {}), ("preview", "png", {}), ("export", "png", {}), ("export", "svg", {})]
    wanting = [("export", "pdf", {}), ("preview", "svg", {"start_mark": "In"})]
    answers = subprocess.check_output(
        [sys.executable, "-c", script, json.dumps(without + wanting)], text=True
    )
    assert answers.split() == ["reply"] * len(without) + ["uharfbuzz"] * len(wanting)


@pytest.mark.parametrize(
    ("side", "format", "options"),
    [
        (8, "png", {"size": "20000"}),
        (8, "png", {"size": "1000mm"}),
        (8, "tmj", {"corridor": "99"}),
        (8, "tmj", {"tile_size": "2"}),
        (8, "tmj", {"border": "-1"}),
        (210, "tmj", {"corridor": "32"}),
        (210, "pdf", {"page": "a5"}),
        (210, "pdf", {"size": "300in"}),
        (210, "svg", {"thickness": "30mm"}),
    ],
)
def test_a_preview_refuses_what_the_download_would(side, format, options):
    given = {"link": f"#kind=wall&algorithm=binary-tree&rows={side}&cols={side}&seed=1", "format": format}
    previewed, written = (answer(request, **given, options=options) for request in ("preview", "export"))
    assert previewed["error"] == written["error"]


def test_the_preview_of_a_tiled_map_gives_its_size():
    given = {"link": maze.generate(5, 9, seed=1).link, "format": "tmj", "options": {"corridor": "3"}}
    with zipfile.ZipFile(io.BytesIO(ask("export", **given)["data"])) as archive:
        tiled = json.loads(archive.read(archive.namelist()[0]))
    figures = [int(figure) for figure in re.findall(r"\d+", ask("preview", **given)["about"])]
    assert figures == [size * tiled[side] for size in (1, tiled["tilewidth"]) for side in ("width", "height")]
