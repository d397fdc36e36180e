"""The scorer, against networkx, and on answers as people and models write them."""

import json
import random
import subprocess
import sys
from itertools import pairwise, product
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import maze
from maze.grids import SHAPES
from maze.model.recipe import KINDS
from tests.unit.making import drawn, rubble, walls
from tests.unit.oracle import graph_of

MAZE = drawn("S..", ".#.", "#.G")
PATH = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]


@pytest.mark.parametrize(
    "answer",
    [
        *("RRDD", "r r d d\n", "R,R,D,D.", "R-R-D-D", "EESS", "→→↓↓", "right, right, down, down"),
        *("East -> East -> South -> South", "right → right → down → down", "RightRightDownDown"),
        *("['R', 'R', 'D', 'D']", ["right", "R", "down", "S"], "`RRDD`", "**RRDD**", "➡️➡️⬇️⬇️"),
        *(
            "1. Right\n2. Right\n3. Down\n4. Down",
            "".join(f"{n}. {cell}\n" for n, cell in enumerate(PATH, 8)),
        ),
        *('```json\n["R", "R", "D", "D"]\n```', "```RRDD```", "R|R | D|D", "R\uff0cR\u3001D\uff1bD\u3002"),
        *(np.array(PATH, float), [[str(r), str(c)] for r, c in PATH]),
        *(PATH, np.array(PATH), str(PATH), json.dumps(PATH), maze.solve(MAZE), [f"{r},{c}" for r, c in PATH]),
        *("0,0 0,1 0,2 1,2 2,2", "0,0-0,1-0,2-1,2-2,2", "(0, 0) → (0, 1) → (0, 2) → (1, 2) → (2, 2)"),
    ],
    ids=str,
)
def test_ways_to_write_the_right_answer(answer):
    assert maze.score(MAZE, answer) == maze.Score(valid=True, shortest=True, moves=4, problem=None)


@pytest.mark.parametrize(
    ("answer", "moves", "problem"),
    [
        ("RDRD", 1, "Move 2, from 0,1 down, runs into a block."),
        ("RRRUU", 2, "Move 3, from 0,2 right, leaves the maze."),
        ("W", 0, "Move 1, from 0,0 left, leaves the maze."),
        ("RRD", 3, "The answer ends at 1,2, and the goal is 2,2."),
        ("RRDDL", 5, "The answer ends at 2,1, and the goal is 2,2."),
        (PATH[1:], 0, "The answer begins at 0,1, and the start is 0,0."),
        (PATH[::2], 0, "Move 1, from 0,0 to 0,2, does not go to a neighbouring cell."),
        ([(0, 0), (0, 0)], 0, "Move 1, from 0,0 to 0,0, does not go to a neighbouring cell."),
        ("0,0 0,-1", 0, "Move 1, from 0,0 to 0,-1, leaves the maze."),
        ("", 0, "The answer is empty."),
        ("RRDX", 0, 'The answer has "rrdx", which is no move such as R, right, E or east.'),
        ("0,0 0,1 then 0,2", 0, 'The answer has "then" among its cells.'),
    ],
    ids=str,
)
def test_the_first_fault_is_named(answer, moves, problem):
    assert maze.score(MAZE, answer) == maze.Score(valid=False, shortest=False, moves=moves, problem=problem)


def test_nothing_malformed_raises():
    odd = [
        None,
        7,
        1.5,
        b"RRDD",
        {},
        {"a": 1},
        [],
        [[]],
        [[0]],
        [[0, 0, 0]],
        [[0.5, 0]],
        [[float("nan"), float("inf")]],
        [[0, 0], "R"],
        [None],
    ]
    odd += [
        [[10**5000, 0]],
        np.zeros((2, 2, 2)),
        np.array(3),
        "9" * 5000 + ",0",
        "R2D2",
        "end",
        "\x1b[2J",
        "\ud800",
    ]
    for answer in odd:
        score = maze.score(MAZE, answer)
        assert (score.valid, score.moves, score.problem.isprintable()) == (False, 0, True)


def test_a_detour_is_valid_but_not_shortest():
    assert maze.score(MAZE, "DURRDD") == maze.Score(valid=True, shortest=False, moves=6)


def test_walls_masks_and_shapes():
    assert "runs into a wall" in "".join(
        str(maze.score(walls(2, 2), way).problem) for way in ("RDLU", "DRUL")
    )
    ell = walls(2, 2, mask=np.array([[True, False], [True, True]]))
    assert maze.score(ell, "RD").problem == "Move 1, from 0,0 right, leaves the maze."
    assert maze.score(walls(1, 4, shape="triangle"), "RRR").shortest
    assert "must be cells" in maze.score(walls(1, 4, shape="hex"), "RRR").problem
    assert maze.score(walls(1, 1), "").shortest


@pytest.mark.parametrize(("kind", "shape"), list(product(KINDS, SHAPES)))
def test_walks_are_judged_as_networkx_judges_them(kind, shape):
    dice, verdicts = random.Random(1), set()
    for seed in range(60):
        m = rubble(kind, shape, seed)
        graph, anywhere, walk = graph_of(m), m.grid.tiling.listed(m.grid.cells()), [m.start]
        while len(walk) < 30 and walk[-1] != m.goal:
            onward = list(graph[walk[-1]]) if walk[-1] in graph and dice.random() < 0.97 else []
            walk.append(dice.choice(onward or anywhere))
        legal = [graph.has_edge(*pair) for pair in pairwise(walk)]
        valid = all(legal) and walk[-1] == m.goal and m.goal in graph
        shortest = valid and len(legal) == nx.shortest_path_length(graph, m.start, m.goal)
        score = maze.score(m, walk)
        assert (score.valid, score.shortest, score.problem is None) == (valid, shortest, valid)
        if m.start in graph and m.goal in graph:
            assert score.moves == [*legal, False].index(False)
        verdicts.add((valid, shortest))
    assert len(verdicts) == 3


@pytest.fixture
def answers(run):
    """Lines for a set of five: right, roundabout, wrong, with no answer, for no maze, and three damaged."""
    run("generate --kind wall --rows 4 --cols 4 --seed 1 --count 5 -o set.jsonl")
    first, second, third, *_ = map(json.loads, Path("set.jsonl").read_text().splitlines())
    given = [(second, second["path"]), (first, first["path"][:2] + first["path"]), (first, "U")]
    entries = [{"fingerprint": record["fingerprint"], "answer": answer} for record, answer in given]
    entries += [
        {"fingerprint": third["fingerprint"]},
        {"fingerprint": "\x1b", "answer": "R"},
        {"fingerprint": []},
    ]
    return [*map(json.dumps, entries), "", '{"finger', "[" * 100_000]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_summary(run, answers, encoding):
    Path("answers.jsonl").write_text("\n".join(answers), encoding=encoding, newline="\r\n")
    status, text, said = run("score set.jsonl answers.jsonl --format json")
    summary = {"answers": 8, "valid": 2, "shortest": 1, "unmatched": 4, "mazes": 5, "unanswered": 2}
    assert (status, json.loads(text)) == (0, summary)
    assert said.startswith("Line 4 is counted as wrong")
    assert said.endswith('The line has no "answer".\n')
    assert run("score set.jsonl answers.jsonl")[1].splitlines()[1].split() == ["Valid", "2", "25.0%"]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_list_is_judged_as_its_lines_are(run, answers, indent):
    Path("answers.jsonl").write_text("\n".join(answers[:6]))
    Path("answers.json").write_text(json.dumps([*map(json.loads, answers[:6])], indent=indent))
    lines, listed = (run(f"score set.jsonl answers.{ending} --format jsonl") for ending in ("jsonl", "json"))
    assert (listed, listed[1].count('"valid":true')) == (lines, 2)


def test_a_first_line_that_only_looks_like_a_list_is_one_wrong_answer(run, answers):
    Path("answers.jsonl").write_text("\n".join(["[{", *answers[:2]]))
    status, text, said = run("score set.jsonl answers.jsonl")
    assert (status, text.split()[:4], said[:6]) == (0, ["Answers", "3", "Valid", "2"], "Line 1")


def test_no_answers_and_no_file(run, answers):
    Path("none.jsonl").touch()
    assert run("score set.jsonl none.jsonl")[1].split()[:4] == ["Answers", "0", "Valid", "0"]
    assert run("score set.jsonl missing.jsonl")[::2] == (
        2,
        'Cannot read "missing.jsonl": no such file or directory.\n',
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"answers": [{"fingerprint": "ID", "answer": "RRDD"}]}', "not JSON of the form"),
        ('{\n"answers": [\n{"fingerprint": "ID", "answer": "RRDD"}\n]\n}', "not JSON of the form"),
        ("fingerprint,answer\nID,RRDD\n", "not JSON of the form"),
        ('{"fingerprint": "ID", "reply": "RRDD"}', 'has no "answer"'),
        ('{"fingerprint": "of another set", "answer": "RRDD"}', "No maze of the set has"),
    ],
)
def test_a_file_with_nothing_to_judge_is_refused_and_gets_no_score(run, text, cause):
    maze.save(MAZE, "set.jsonl")
    Path("answers").write_text(text.replace("ID", MAZE.fingerprint))
    status, summary, said = run("score set.jsonl answers")
    assert (status, summary) == (2, "")
    assert cause in said


def test_files_in_the_wrong_order_are_named(run, answers):
    Path("answers.jsonl").write_text("\n".join(answers))
    status, _, said = run("score answers.jsonl set.jsonl")
    assert (status, said.partition(":")[0]) == (2, 'In "answers.jsonl"')


def test_each_answer_is_judged_before_the_next_is_sent(answers):
    words = [sys.executable, "-m", "maze", "score", "set.jsonl", "-", "--format", "jsonl"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        verdicts = []
        for line in answers[:3]:
            print(line, file=child.stdin, flush=True)
            verdicts.append(json.loads(child.stdout.readline()))
    assert child.returncode == 0
    assert [(each["valid"], each["shortest"]) for each in verdicts] == [
        (True, True),
        (True, False),
        (False, False),
    ]
    assert verdicts[2] == {
        "line": 3,
        "fingerprint": json.loads(answers[2])["fingerprint"],
        "valid": False,
        "shortest": False,
        "moves": 0,
        "problem": "Move 1, from 0,0 up, leaves the maze.",
    }


@pytest.mark.parametrize(
    "answer",
    [
        *("1) right\n2) right\n3) down\n4) down", "1. right 2. right 3. down 4. down", "1.R 2.R 3.D 4.D"),
        *("(1) R, (2) R, (3) D, (4) D", "Step 1: right\nStep 2: right\nStep 3: down\nStep 4: down"),
        *(["1. right", "2. right", "3. down", "4. down"], "1. → 2. → 3. ↓ 4. ↓", "• R\n• R\n• D\n• D"),
        *("“right”, “right”, \u2018down\u2019, «down»", "{R, R, D, D}", "R => R \u2014 D \u2013 D"),
        *("{0,0} {0,1} {0,2} {1,2} {2,2}", "1) (0, 0) 2) (0, 1) 3) (0, 2) 4) (1, 2) 5) (2, 2)"),
    ],
)
def test_numbering_and_typography_do_not_matter(answer):
    assert maze.score(MAZE, answer).shortest


@pytest.mark.parametrize("answer", ["R (1) R (2) D D", "(2) R R (2) D D", "2 R R 2 D D"])
def test_a_count_is_not_taken_for_a_lists_number(answer):
    assert not maze.score(MAZE, answer).valid


def test_a_json_list_may_follow_blank_lines_and_a_broken_one_is_refused(run):
    maze.save(MAZE, "set.jsonl")
    answers = json.dumps([{"fingerprint": MAZE.fingerprint, "answer": "RRDD"}] * 2, indent=1)
    Path("answers.json").write_text(f"\n \n{answers}")
    assert json.loads(run("score set.jsonl answers.json --format json")[1])["valid"] == 2
    Path("answers.json").write_text(answers[:-9])
    assert run("score set.jsonl answers.json")[:2] == (2, "")


@pytest.mark.parametrize(("indent", "between"), [(2, "\n"), (2, ",\r\n"), (None, ",\n")])
def test_answers_may_be_indented_or_end_in_commas(run, indent, between):
    maze.save(MAZE, "set.jsonl")
    answer = json.dumps({"fingerprint": MAZE.fingerprint, "answer": PATH}, indent=indent)
    Path("answers.json").write_text(between.join([answer] * 3))
    summary = json.loads(run("score set.jsonl answers.json --format json")[1])
    assert (summary["answers"], summary["valid"]) == (3, 3)
