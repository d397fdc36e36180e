"""Data sets that leave out earlier ones, and that keep only solutions of some lengths."""

import json
from itertools import islice
from pathlib import Path

import networkx as nx
import pytest

import maze
from maze.write import datasets
from tests.unit.oracle import graph_of

SMALL = "generate --kind wall --rows 3 --cols 3 --start edge --goal edge"
EDGES = {"kind": "wall", "rows": 5, "cols": 5, "start": "edge", "goal": "edge"}
FIVE = "generate " + " ".join(f"--{name} {value}" for name, value in EDGES.items())


@pytest.fixture(autouse=True)
def _less_patience(monkeypatch):
    monkeypatch.setattr(datasets, "PATIENCE", 100_000)
    monkeypatch.setattr(datasets, "PATIENCE_WITH_FILTER", 100_000)


def records(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def tiles(name):
    return {tuple(record["tiles"]) for record in records(name)}


@pytest.mark.parametrize("ending", ["jsonl", "json", "npz"])
def test_an_excluded_set_shares_no_passages_whatever_the_endpoints(run, ending):
    for name in ("a.jsonl", f"a.{ending}"):
        run(f"{SMALL} --seed a --count 25 -o {name}")
    run(f"{SMALL} --seed b --count 25 -o b.jsonl")
    run(f"{SMALL} --seed c --count 60 -o plain.jsonl")
    status, _, said = run(f"{SMALL} --seed c --count 15 --exclude a.{ending} --exclude b.jsonl -o c.jsonl")
    assert (status, said) == (
        0,
        f"Leaving out the 25 mazes of a.{ending}.\nLeaving out the 25 mazes of b.jsonl.\n",
    )
    earlier = tiles("a.jsonl") | tiles("b.jsonl")
    expected = [record for record in records("plain.jsonl") if tuple(record["tiles"]) not in earlier]
    assert records("c.jsonl") == expected[:15] != records("plain.jsonl")[:15]


@pytest.mark.parametrize("grid", ["--shape polar", "--shape hex", "--mask ring", "--kind wall --mask ring"])
def test_every_grid_can_be_excluded_and_one_maze_too(run, grid):
    words = f"generate --rows 7 --cols 7 --seed 1 {grid}"
    run(f"{words} --count 3 -o all.jsonl")
    run(f"{words} --count 2 -o first.npz")
    assert run(f"{words} --exclude first.npz -o third.svg")[::2] == (
        0,
        "Leaving out the 2 mazes of first.npz.\n",
    )
    assert maze.load("third.svg").fingerprint == records("all.jsonl")[2]["fingerprint"]


@pytest.mark.parametrize("limits", ["", "--min-moves 9"])
def test_the_same_seed_goes_on_where_long_sets_ended(run, limits):
    words = f"{FIVE} --seed s {limits}"
    run(f"{words} --count 260 -o all.jsonl")
    lines = Path("all.jsonl").read_text().splitlines()
    Path("a.jsonl").write_text("\n".join(lines[:100]))
    Path("b.jsonl").write_text("\n".join(lines[100:250]))
    assert run(f"{words} --count 10 --exclude a.jsonl b.jsonl -o rest.jsonl")[0] == 0
    assert records("rest.jsonl") == records("all.jsonl")[250:]


@pytest.mark.parametrize("count", [1, 5])
def test_an_excluded_set_is_not_replaced(run, count):
    run(f"{FIVE} --count 3 -o train.jsonl")
    before = records("train.jsonl")
    status, _, said = run(f"{FIVE} --count {count} --exclude train.jsonl -o ./train.jsonl")
    assert (status, "would be replaced" in said, records("train.jsonl")) == (2, True, before)


def test_a_set_that_cannot_overlap_is_pointed_out(run):
    run("generate --rows 4 --cols 4 --count 2 -o other.jsonl")
    assert "none has this kind, shape and size" in run(f"{SMALL} --count 2 --exclude other.jsonl")[2]


def test_when_the_rest_are_excluded_it_says_so(run):
    words = "generate --kind wall --rows 2 --cols 2 --seed 1 --count 3"
    run(f"{words} -o a.jsonl")
    status, _, said = run(f"{words} --exclude a.jsonl -o b.jsonl")
    assert (status, len(tiles("a.jsonl") | tiles("b.jsonl"))) == (2, 4)
    assert "Only 1 different maze could be found, not 3. Of " in said
    assert "were excluded" in said


def test_a_filter_keeps_exactly_the_variants_that_fit_on_any_number_of_processes(run):
    variants = (maze.generate(**EDGES, seed=f"s~{index}" if index else "s") for index in range(999))
    fitting = (m for m in variants if 6 <= nx.shortest_path_length(graph_of(m), m.start, m.goal) <= 9)
    expected = [m.link for m in islice(fitting, 50)]
    run(f"{FIVE} --seed s --count 20 -o a.jsonl")
    expected = [link for link in expected if link not in {record["link"] for record in records("a.jsonl")}]
    words = f"{FIVE} --seed s --min-moves 6 --max-moves 9 --exclude a.jsonl --count 30 -o b.jsonl"
    for jobs in (1, 2):
        run(words, "--jobs", jobs)
        assert [record["link"] for record in records("b.jsonl")] == expected[:30]


@pytest.mark.parametrize("count", [1, 5])
def test_a_filter_that_nothing_meets_says_what_was_seen_and_leaves_the_file(run, count):
    Path("set.npz").write_text("old")
    status, _, said = run(
        f"generate --kind wall --rows 1 --cols 500 --seed 1 --max-moves 9 --count {count} -o set.npz"
    )
    assert (status, Path("set.npz").read_text()) == (2, "old")
    assert said.startswith(
        "No maze could be found. Of 101 tried, 101 had too few or too many moves (always 499)"
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--min-moves 25", "No solution has 25 moves on a grid of 25 cells."),
        ("--min-moves 9 --max-moves 8", "must be a whole number from 9 to"),
        ("--max-moves few", "must be a whole number"),
        ("--exclude missing.jsonl", 'Cannot read "missing.jsonl"'),
    ],
)
def test_refusals(run, flags, cause):
    status, _, said = run(f"{FIVE} --count 2 -o set.jsonl {flags}")
    assert (status, said.count("\n"), list(Path().iterdir())) == (2, 1, [])
    assert cause in said


def test_a_filter_on_choices_and_detour_keeps_just_those_that_pass(run):
    plain = "generate --kind wall --algorithm kruskal --rows 14 --cols 14 --seed a"
    run(f"{plain} --count 60 -o all.jsonl")
    passing = [each for each in records("all.jsonl") if each["choices"] >= 3 and each["detour"] <= 12]
    assert 3 <= len(passing) < 40
    assert run(f"{plain} --count {len(passing)} --min-choices 3 --max-detour 12 -o some.jsonl")[0] == 0
    assert records("some.jsonl") == passing
    status, _, said = run(f"{FIVE} --seed a --min-choices 9")
    assert status != 0
    assert "too few or too many choices" in said
