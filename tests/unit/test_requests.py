"""Each of the page's requests, as it crosses to the worker and back."""

import inspect
import json
import re
from pathlib import Path

import networkx as nx
import pytest

import maze
from maze.web import requests
from maze.web.requests import REQUESTS
from maze.web.shown import MazeReply
from tests.unit.oracle import graph_of

MAZE = maze.generate(6, 7, kind="wall", seed=1)
FORM = MAZE.recipe.texts()
DECLARED = "".join(path.read_text(encoding="utf-8") for path in Path("static").rglob("*requests.d.ts"))


def answer(request, data=None, **arguments):
    worker = requests.Jobs()
    turn = worker.begin(1, request, json.dumps(arguments), data)
    while "progress" in turn:
        turn = worker.advance(1)
    return turn


def ask(request, data=None, **arguments):
    turn = answer(request, data, **arguments)
    assert "error" not in turn, turn
    return turn["reply"]


def shown(request, data=None, **arguments):
    scene = ask(request, data, **arguments)["scene"]
    assert maze.from_link(scene["link"]).fingerprint == scene["fingerprint"]
    return maze.from_link(scene["link"])


def test_javascript_declares_the_same_requests_arguments_and_reply():
    declared = {
        name: set(re.findall(r"(\w+):", given))
        for name, given in re.findall(r"(\w+)\(given: \{([^}]*)\}", DECLARED)
    }
    assert declared == {
        name: set(inspect.signature(request).parameters) - {"device"} for name, request in REQUESTS.items()
    }
    reply = re.search(r"interface MazeReply \{(.*?)\n\}", DECLARED, re.DOTALL)[1]
    assert set(re.findall(r"^  (\w+):", reply, re.MULTILINE)) == set(MazeReply.__annotations__)


def test_every_request_has_a_test():
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert set(REQUESTS) <= set(re.findall(r'\b(?:ask|shown)\(\s*"(\w+)"', tests))


@pytest.mark.parametrize(
    ("request_name", "arguments", "cause"),
    [
        ("__init__", "{}", "no request"),
        ("show", "{}", "link"),
        ("show", '{"link": 7}', "link"),
        ("show", '{"link": "#seed=1", "colour": 1}', "colour"),
        ("replay", '{"link": "#seed=1", "subjects": [1]}', "subjects"),
        ("change", '{"settings": {"rows": []}, "changed": []}', "settings"),
        ("show", '{"link": "#rows=0"}', "Rows must be"),
    ],
)
def test_a_wrong_name_or_argument_is_an_ordinary_error(request_name, arguments, cause):
    assert cause in requests.Jobs().begin(1, request_name, arguments)["error"]


def test_work_comes_in_turns_and_can_be_dropped(monkeypatch):
    monkeypatch.setattr(requests, "TURN", -1)
    worker, link = requests.Jobs(), json.dumps({"link": "#rows=200&cols=200&seed=1"})
    assert "progress" in worker.begin(1, "show", link)
    worker.drop(1)
    answers = [worker.begin(2, "show", link)]
    while "progress" in answers[-1]:
        answers.append(worker.advance(2))
    assert len(answers) > 4
    assert all(0 <= answer["progress"] <= 1 for answer in answers[:-1])
    assert answers[-1]["reply"]["scene"]["fingerprint"] == maze.generate(200, 200, seed=1).fingerprint


def test_show():
    reply = ask("show", link=MAZE.link)
    assert (reply["scene"]["fingerprint"], reply["settings"], reply["perfect"]) == (
        MAZE.fingerprint,
        FORM,
        True,
    )


def test_change():
    assert shown("change", settings=FORM | {"rows": "3"}, changed=["rows"]) == maze.generate(
        3, 7, kind="wall", seed=1
    )


def test_move():
    moved = shown("move", link=MAZE.link, start="2,2", goal="top-right")
    assert (moved.start, moved.goal, moved.passages()) == ((2, 2), (0, 6), MAZE.passages())


def test_toggle():
    assert set(shown("toggle", link=MAZE.link, cell=0, side=1).passages()) ^ set(MAZE.passages()) == {
        ((0, 0), (0, 1))
    }


def test_solve():
    route = ask("solve", link=MAZE.link, solver="tremaux")["route"]
    assert [divmod(cell, 7) for cell in route] == nx.shortest_path(graph_of(MAZE), MAZE.start, MAZE.goal)


def test_tint():
    farthest = nx.eccentricity(graph_of(MAZE), MAZE.start)
    assert (
        ask("tint", link=MAZE.link, by="distance")["legend"][0][1] == f"0 to {farthest} moves from the start"
    )
    assert not any(ask("tint", link=MAZE.link, by="flaws")["marks"])


def test_replay():
    [run] = ask("replay", link=MAZE.link, subjects=["carve"])["runs"]
    last = dict(enumerate(run["first"])) | dict(zip(run["cells"], run["codes"], strict=True))
    assert list(last.values()) == MAZE.codes.tolist()
