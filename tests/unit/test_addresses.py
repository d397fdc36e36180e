"""Links as people pass them on: whole, cut short, or at the end of a sentence."""

import base64
import json
import re
import zlib
from urllib.parse import parse_qsl, unquote

import numpy as np
import pytest

import maze
from maze.base.work import finish
from maze.cli import main
from maze.grids.endpoints import NAMES
from maze.links.keys import looks_cut
from maze.model.recipe import link_of
from maze.write.html.snippet import keys_for, snippet_of
from tests.stored import LINKS

BASE = "https://someone.example.org/perfect-maze/"
HEART = maze.generate(31, 30, seed="welcome", mask="heart", shape="hex", goal=(20, 15), braid=0.25)


def link(capsys, words):
    assert main(["link", "--base", BASE, *words.split()]) == 0
    return capsys.readouterr().out.strip()


def longest_run(text):
    return max(map(len, re.findall(r"\w+", text)))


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


@pytest.mark.parametrize(
    "whole",
    [
        HEART.link,
        maze.generate(3, 4, seed=1).cells_link,
        maze.generate(8, 8, seed=1, kind="wall", gems=2, locks=1).cells_link,
        maze.generate(13, 18, seed="é.", goal=(12, 17)).link,
        maze.generate(5, 5, seed=1, kind="wall", bridges=0.55).link,
        maze.generate(seed="&whole=1", mask=[[1, 1, 0], [1, 1, 1]], pieces="largest").link,
        *(maze.generate(3, 4, seed=1, start=(1, 1), goal=name).link for name in NAMES),
    ],
)
def test_a_link_of_ours_says_when_it_is_cut_short(whole):
    for end in range(len("#v="), len(whole)):
        assert "cut short" in what_is_said(whole[:end]), whole[:end]
    assert "cut short" not in what_is_said(whole)


@pytest.mark.parametrize("carried", [True, False])
def test_so_does_an_iframes_address(carried):
    m = maze.generate(3, 4, seed=1, goal=(2, 2))
    fragment = link_of(finish(keys_for(m, {"theme": "dark"}, carried=carried)))
    for end in range(len("#v="), len(fragment)):
        assert "copy the whole link again" in what_is_said(f"embed.html{fragment[:end]}"), fragment[:end]
    assert maze.from_link(f"embed.html{fragment}") == m


def test_a_link_that_was_retyped_or_stored_before_whole_was_written_is_not_doubted():
    assert what_is_said(HEART.link.replace("welcome", "w").replace("&braid=0.25", "")) == what_is_said(
        HEART.link
    )
    assert [link for link in LINKS if looks_cut(link) and "&goal=" in link] == []


@pytest.mark.parametrize("length", [250, 251, 497, 498, 499, 5000])
def test_a_long_run_is_broken_in_a_way_that_any_reader_undoes(length):
    for text in ("a" * length, "é" + "_" * length, "-".join(["7" * length] * 2)):
        written = link_of({"title": text})
        assert longest_run(written) <= 250
        assert dict(parse_qsl(written[1:])) == {"v": "1", "title": text}


def test_no_link_has_a_run_that_a_chat_program_would_break(capsys):
    stripes = np.random.default_rng(1).random((90, 90)) < 0.97
    mazes = [maze.generate(seed=n) for n in range(8)] + [maze.generate(seed=1, mask=stripes, kind="wall")]
    links = [link(capsys, f"--seed {n} --play") for n in range(8)]
    for m in mazes:
        written = [m.link, m.cells_link, finish(snippet_of(m, BASE, {"as": "url", "message": "x" * 300}))]
        assert all(maze.from_link(each) == m for each in written)
        links += written
    assert max(map(longest_run, links)) <= 250 < max(longest_run(unquote(each)) for each in links)


@pytest.mark.parametrize("end", ["&mask=2x", "&mask=2x3", "&mask=2x3.", "&mask=2x3.eA"])
def test_a_link_cut_within_its_mask_or_an_early_key_says_so(end):
    assert "cut short" in what_is_said(maze.generate(2, 3, seed=1).link + end)
    assert "cut short" in what_is_said("#v=1&kind=wall&algo")


@pytest.mark.parametrize(
    "text", ["#seed=wel", "#rows=3", "#v=1&seed=7", "#v=1&kind=wall&rows=3", "#kind=wall"]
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


@pytest.mark.parametrize(
    "command",
    ["link --base https://example.org/", "embed --base https://example.org/", "generate -o game.html"],
)
def test_whoever_hands_on_a_maze_with_no_solution_is_told(run, command):
    for middle, warnings in (1, 1), (0, 0):
        status, _, said = run(command, "--link", maze.from_array([[0, middle, 0]], (0, 0), (0, 2)).link)
        assert (status, said.count("has no solution")) == (0, warnings)


def test_a_new_maze_button_is_not_dropped_without_a_word(run):
    m = maze.generate(4, 4, seed=1)
    for link, has_button in (m.link, True), (m.cells_link, False):
        _, snippet, said = run("embed --new-maze --base https://example.org/ --link", link)
        assert ("new_maze=1" in snippet, "button is left out" in said) == (has_button, not has_button)
