"""The command as people run it: its output, its files and its exit status."""

import io
import json
import os
import re
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from PIL import Image

import maze
from maze.carvers.registry import CARVERS
from maze.cli import main
from maze.solvers.solution import SOLVERS
from tests.unit.oracle import graph_of

SAMPLES = Path(__file__).parents[1] / "samples"
COMMAND = [sys.executable, "-m", "maze"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and process groups")


def record(run, words, *more):
    return json.loads(run(words, *more, "--format", "json")[1])


def test_flags_mean_what_the_library_s_arguments_do(run):
    settings = {
        "kind": "wall",
        "rows": 9,
        "cols": 12,
        "algorithm": "growing-tree",
        "mix": 0.2,
        "seed": "迷宮",
    }
    settings |= {"start": "4,4", "goal": "edge", "braid": 0.5, "mask": "circle", "pieces": "largest"}
    found = record(run, "generate --stop-at-goal " + " ".join(f"--{n} {v}" for n, v in settings.items()))
    m = maze.generate(**settings, stop_at_goal=True)
    assert (found["format"], found["fingerprint"], found["link"]) == (1, m.fingerprint, m.link)
    assert found["tiles"] == ["".join(".#"[tile] for tile in row) for row in m.to_array()]


def test_a_fresh_seed_is_reported_and_gives_the_maze_again(run):
    status, text, said = run("generate")
    assert (status, len(text.split())) == (0, 30)
    assert run("generate --seed", re.fullmatch(r"Seed: (\w+)\n", said)[1]) == (0, text, "")


def test_flags_override_a_preset_which_overrides_a_link(run):
    link = "https://example.org/" + maze.generate(5, 6, seed=1, stop_at_goal=True).link
    assert record(run, "generate --link", link)["link"] in link
    changed = record(run, "generate --rows 7 --no-stop-at-goal --link", link)
    assert changed["link"] == maze.generate(7, 6, seed=1).link
    easy = record(run, "generate --difficulty easy --cols 4 --no-stop-at-goal --link", link)
    assert easy["link"] == maze.generate(difficulty="easy", cols=4, seed=1).link


def test_a_link_that_carries_its_maze_takes_only_endpoints(run):
    link = maze.load(SAMPLES / "plain.txt").link
    assert record(run, "generate --goal 0,1 --solution --link", link)["moves"] == 1
    assert run("generate --rows 3 --link", link)[0] == 2
    assert record(run, "solve", link)["moves"] == 10


def test_mask_files(run):
    def cells(words):
        return set(maze.from_link(record(run, f"generate --kind wall {words}")["link"]).cells())

    Path("l.txt").write_text("#\n#\n###\n")
    Path("l.csv").write_text("1,0,0\n1,0,0\n1,1,1\n")
    ell = {(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)}
    Image.fromarray(np.uint8([[150, 255, 255], [150, 255, 255], [150] * 3]).repeat(9, 0).repeat(9, 1)).save(
        "l.png"
    )
    assert cells("--mask l.txt") == cells("--mask l.csv") == ell
    assert cells("--mask l.png --threshold 200 --rows 3 --cols 3") == ell
    assert cells("--mask l.txt --invert") == {(0, 1), (0, 2), (1, 1), (1, 2)}
    assert "empty" in run("generate --mask l.png")[2]
    Path("two.txt").write_text("##..#")
    assert "2 separate pieces" in run("generate --mask two.txt")[2]


def test_solve(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"..#\n#..\n")))
    status, text, said = run("solve -")
    assert (status, text) == (0, "S*#\n#*G\nSolved in 3 moves, from 0,0 to 1,2.\n")
    assert '"#" is wall' in said
    found = record(run, "solve --wall 0 --start 0,1 --solver astar", SAMPLES / "zero-is-wall.txt")
    assert (found["moves"], found["path"][0], found["path"][-1]) == (9, [0, 1], [4, 6])


def test_no_path_and_not_perfect_are_status_one(run):
    status, text, _ = run("solve --format json", SAMPLES / "8x8-goal-blocked.txt")
    assert (status, json.loads(text)["moves"], json.loads(text)["path"]) == (1, None, [])
    assert "No path: the goal 7,7 is a block." in run("solve", SAMPLES / "8x8-goal-blocked.txt")[1]
    status, text, _ = run("check", SAMPLES / "2x2-loop.txt")
    assert (status, text.splitlines()[0]) == (1, "Not perfect. It has 1 loop.")
    status, text, _ = run("check --format json", SAMPLES / "8x8-good.txt")
    assert status == 0
    assert json.loads(text).items() >= {"perfect": True, "open": 42, "parts": 1, "loops": 0}.items()


@pytest.mark.parametrize("ending", ["txt", "json", "jsonl", "csv", "npz", "svg", "PNG", "tmj", "zip", "html"])
def test_an_ending_implies_its_format(run, ending):
    for rows, cols in ((2, 3), (3, 2)):
        assert run(f"generate --kind wall --rows {rows} --cols {cols} --seed 1 -o m.{ending}")[:2] == (0, "")
        assert maze.load(f"m.{ending}") == maze.generate(rows, cols, kind="wall", seed=1)
        assert run(f"solve m.{ending} -o solved.{ending}")[0] == 0
        assert maze.load(f"solved.{ending}") == maze.load(f"m.{ending}")


def test_a_tiled_map_comes_with_its_picture(run):
    Path("maps").mkdir()
    run("generate --rows 4 --cols 6 --corridor 2 --border -o maps/a.tmj")
    tiled = json.loads(Path("maps/a.tmj").read_text())
    assert (tiled["height"], tiled["width"]) == (10, 14)
    assert Path("maps", tiled["tilesets"][0]["image"]).is_file()
    run("generate -o b.zip")
    with zipfile.ZipFile("b.zip") as archive:
        assert len(archive.namelist()) == 2


def test_sheets_and_styles(run):
    assert run("sheets --difficulty easy --count 3 --per-page 2 --page letter --title Zoo -o s.html")[0] == 0
    assert Path("s.html").read_text(encoding="utf-8").count(">Zoo</text>") == 4
    assert "#000080" in run("generate --format svg --ink navy")[1]


@pytest.mark.parametrize(
    "words",
    [
        "",
        "carve",
        "generate --colour red",
        "generate --rows",
        "generate --rows -1",
        "generate --rows 3000 --cols 3000",
        "generate --algorithm prim",
        "generate --count 0",
        "generate --count 2 --format png",
        "generate --count 2 --jobs many",
        "generate --count 2 --goal 99,99",
        "generate --format doc",
        "generate -o m.doc",
        "generate -o no/such/folder.txt",
        "generate -o . --format text",
        "generate --mask unicorn",
        "generate --ink sparkly -o m.svg",
        "generate --link nonsense",
        "generate --shape hex -o m.csv",
        "generate --jobs many",
        "generate -o folder/",
        "generate --ink red -o m.json",
        "generate --border -o m.svg",
        "generate --no-solution",
        "generate --paper a4 -o m.svg",
        "generate --mask heart --invert",
        "generate --threshold 9",
        "sheets -o set.svg",
        "solve",
        "solve missing.txt",
        f"solve {'x' * 5000}",
        "check . ",
        "sheets --per-page 3",
        "embed",
        "serve --port http",
    ],
    ids=lambda words: words[:40],
)
def test_bad_input_is_one_sentence_and_leaves_no_file(run, words):
    status, text, said = run(words)
    assert (status, text) == (2, "")
    assert re.fullmatch(r"[A-Z\"].{10,400}\.\n", said), said
    assert not list(Path().iterdir())


def test_a_failure_leaves_the_old_file(run):
    Path("m.csv").write_text("old")
    assert run("generate --shape hex -o m.csv")[0] == 2
    assert Path("m.csv").read_text() == "old"


def test_help_lists_the_registries(capsys):
    for command, names in (("generate", [*CARVERS["block"], *CARVERS["wall"]]), ("solve", SOLVERS)):
        with pytest.raises(SystemExit, match="0"):
            main([command, "--help"])
        assert set(names) <= set(capsys.readouterr().out.split())


def test_the_bar_shows_only_in_a_terminal(run, monkeypatch):
    monkeypatch.setattr("maze.cli.command.DELAY", 0)
    assert run("generate --seed 1")[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert re.match(r"\rCarving +\d+% \[#*\.*\].*\r +\r$", run("generate --seed 1")[2])


def test_a_data_set_differs_in_content_and_is_solved(run):
    status, text, _ = run("generate --kind wall --rows 3 --cols 3 --seed 1 --count 40 --format jsonl")
    records = [json.loads(line) for line in text.splitlines()]
    assert (status, len({tuple(found["tiles"]) for found in records})) == (0, 40)
    for found in records:
        m = maze.from_link(found["link"])
        graph = graph_of(m)
        assert found["fingerprint"] == m.fingerprint
        assert list(map(tuple, found["path"])) == nx.shortest_path(graph, m.start, m.goal)
        assert found["dead_ends"] == sum(degree == 1 for _, degree in graph.degree)


def test_npz_holds_what_jsonl_does(run):
    for name in ("set.jsonl", "set.npz"):
        run("generate --rows 5 --cols 8 --seed 1 --count 6 -o", name)
    with np.load("set.npz") as data:
        assert data["tiles"].shape == data["solution"].shape == (6, 5, 8)
        for index, found in enumerate(map(json.loads, Path("set.jsonl").read_text().splitlines())):
            path = data["path"][slice(*data["path_offsets"][index : index + 2])].tolist()
            assert path == found["path"]
            assert np.argwhere(data["solution"][index]).tolist() == sorted(path)
            assert np.array_equal(data["tiles"][index], maze.from_link(found["link"]).to_array())
            assert all(data[name][index] == found[name] for name in ("link", "moves", "open", "difficulty"))
    assert "several mazes" in maze.load("set.npz").notes[0]
    assert maze.load("set.npz") == maze.load("set.jsonl") == maze.generate(5, 8, seed=1)


def test_the_number_of_processes_changes_nothing(run):
    words = "generate --kind wall --rows 3 --cols 4 --seed 1 --count 150 --format json --jobs"
    alone = run(words, 1)
    assert len(json.loads(alone[1])) == 150
    assert run(words, 3) == alone


def test_there_are_only_four_two_by_two_wall_mazes(run):
    status, text, said = run("generate --kind wall --rows 2 --cols 2 --seed 1 --count 5 --format jsonl")
    assert (status, len(text.splitlines())) == (2, 4)
    assert said.startswith("Only 4 different mazes could be found")


@posix_only
@pytest.mark.parametrize(("sent", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_an_interrupted_run_leaves_the_good_file(tmp_path, sent, status):
    (good := tmp_path / "set.jsonl").write_text("good")
    words = [*COMMAND, "generate", "--seed", "1", "--count", "1000000", "--jobs", "2", "-o", good]

    def as_in_a_terminal():
        signal.signal(signal.Signals[sent], signal.SIG_DFL)
        os.setsid()

    with subprocess.Popen(words, stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal) as child:
        while child.poll() is None and not any(path.stat().st_size for path in tmp_path.glob("*.part")):
            time.sleep(0.02)
        os.killpg(child.pid, signal.Signals[sent])
        said = child.communicate(timeout=60)[1]
    assert (child.returncode, b"Traceback" in said) == (status, False)
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(good, "good")]


@posix_only
def test_jsonl_streams_and_a_closed_pipe_is_quiet():
    words = [*COMMAND, "generate", "--seed", "1", "--count", "1000000", "--format", "jsonl", "--jobs", "2"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert json.loads(child.stdout.readline())["perfect"]
        child.stdout.close()
        assert (child.stderr.read(), child.wait(60)) == (b"", 141)


@posix_only
def test_dev_stdout_appends_where_the_shell_does(tmp_path):
    (log := tmp_path / "log").write_text("before\n")
    words = [*COMMAND, "generate", "--rows", "1", "--cols", "3", "--seed", "1", "-o", "/dev/stdout"]
    with log.open("a") as file:
        subprocess.run(words, stdout=file, check=True)
    assert log.read_text() == "before\nS.G\n"


def test_a_mask_s_name_may_be_in_capitals(run):
    assert record(run, "generate --seed 1 --mask Heart")["link"] == maze.generate(seed=1, mask="heart").link


def test_an_algorithm_of_the_other_kind_is_called_that(run):
    assert (
        run("generate --algorithm prim")[2] == "The prim algorithm is for wall mazes: set the kind to wall.\n"
    )


@pytest.mark.parametrize("words", ["generate", "generate --count 2", "link --base https://example.org/"])
def test_a_link_that_was_cut_short_is_called_that(run, words):
    link = maze.generate(3, 3, seed="welcome").link
    assert run(f"{words} --link", link)[2] == ""
    for cut, status in ((link[: link.index("come")], 0), (link[: link.index("fs")], 2)):
        found, _, said = run(f"{words} --link", cut)
        assert (found, said.count("cut short")) == (status, 1)


def test_a_solution_that_is_asked_for_and_missing_is_mentioned(run):
    words = "generate -o m.svg --link", maze.load(SAMPLES / "8x8-goal-blocked.txt").link
    assert run(*words) == (0, "", "")
    assert run(*words, "--solution")[2] == "This file has no solution. No path: the goal 7,7 is a block.\n"
    with pytest.warns(UserWarning, match="This file has no solution. No path: the goal 7,7"):
        maze.save(maze.load("m.svg"), "m.png", solution=True)
