"""Links as people pass them on: whole, cut short, or at the end of a sentence."""

import base64
import json
import re
import zlib
from urllib.parse import unquote

import pytest

import maze
from maze.cli import main

BASE = "https://someone.example.org/perfect-maze/"
HEART = maze.generate(31, 30, seed="welcome", mask="heart", shape="hex", goal=(20, 15), braid=0.25)


def link(capsys, words):
    assert main(["link", "--base", BASE, *words.split()]) == 0
    return capsys.readouterr().out.strip()


def what_is_said(text):
    try:
        return " ".join(maze.from_link(text).notes)
    except maze.MazeError as error:
        return str(error)


def test_an_address_is_the_recipe_the_look_and_then_the_maze(capsys):
    address = link(capsys, "--rows 4 --cols 5 --seed é --ink navy --goal-mark 🧀 --play")
    expected = maze.generate(4, 5, seed="é")
    start, _, packed = address.partition("&maze=")
    assert start == f"{BASE}{expected.link}&ink=000080&goal_mark=%F0%9F%A7%80&play=1"
    line, _, body = zlib.decompress(base64.urlsafe_b64decode(packed + "==")).partition(b"\n")
    assert json.loads(line) == {
        **{"rows": 4, "cols": 5, "goal": 19},
        **{"fingerprint": expected.fingerprint, "recipe": zlib.crc32(unquote(expected.link).encode())},
    }
    assert [divmod(cell, 5) for cell in range(20) if body[cell] & 0x40] == expected.cells()
    assert len(body) == 20 + maze.solve(expected).moves
    assert maze.from_link(address) == expected == maze.from_link(f"#v=1&maze={packed}")


@pytest.mark.parametrize("words", ["--algorithm dfs", "--algorithm dense", "--level 12"])
def test_a_link_to_the_usual_maze_fits_in_650_characters(capsys, words):
    links = [link(capsys, f"{words} --seed 2027-01-{n:02} --play") for n in range(1, 13)]
    assert all("&maze=" in each and len(each) <= 650 for each in links)


@pytest.mark.parametrize("words", ["--short", "--kind wall --rows 80 --cols 80", "--rows 200 --cols 200"])
def test_a_short_link_or_a_large_maze_has_the_recipe_alone(capsys, words):
    address = link(capsys, f"--seed 1 {words}")
    assert address == BASE + maze.from_link(address).link


def test_the_recipe_decides(capsys):
    address = link(capsys, "--seed first")
    assert maze.from_link(address.replace("first", "second")) == maze.generate(seed="second")
    for cut in (address[:-1], address[:200], address.partition("maze=")[0] + "maze="):
        assert (maze.from_link(cut), what_is_said(cut)) == (maze.generate(seed="first"), "")


@pytest.mark.parametrize("whole", [HEART.link, maze.generate(3, 4, seed=1).cells_link])
def test_a_link_of_ours_says_when_it_is_cut_short(whole):
    # What is left of these is itself a link that we might have written.
    undetectable = r".*&(goal=20,15?|shape=hex|braid=0\.25?)"
    for end in range(whole.index("&", 10) + len("&algorithm="), len(whole)):
        if not re.fullmatch(undetectable, whole[:end]):
            assert "cut short" in what_is_said(whole[:end]), whole[:end]
    assert "cut short" not in what_is_said(whole)


@pytest.mark.parametrize("end", ["&mask=2x", "&mask=2x3", "&mask=2x3.", "&mask=2x3.eA"])
def test_a_link_cut_within_its_mask_or_an_early_key_says_so(end):
    assert "cut short" in what_is_said(maze.generate(2, 3, seed=1).link + end)
    assert "cut short" in what_is_said("#v=1&kind=wall&algo")


@pytest.mark.parametrize(
    "text", ["#seed=wel", "#rows=3", "#v=1&seed=7", "#v=1&kind=wall&rows=3", "#v=1&kind=wall"]
)
def test_a_link_written_by_hand_is_taken_at_its_word(text):
    assert maze.from_link(text).notes == ()


@pytest.mark.parametrize("mark", [".", ")", ").", ",", "!", '"', ">."])
def test_the_end_of_a_sentence_is_no_part_of_a_link(mark):
    for whole in (HEART.link, HEART.cells_link, maze.generate(seed="Mr.").link):
        assert maze.from_link(BASE + whole + mark) == maze.from_link(whole)


def test_a_seed_keeps_its_full_stop_and_that_is_said():
    assert maze.from_link("#seed=7.").seed == "7."
    assert "part of its seed" in what_is_said("#seed=7.")


@pytest.mark.parametrize("start", ["https://example.org/?", "index.html?", "?", ""])
def test_settings_may_follow_a_question_mark(start):
    assert maze.from_link(f"{start}rows=5&cols=7&seed=why?not") == maze.generate(5, 7, seed="why?not")
