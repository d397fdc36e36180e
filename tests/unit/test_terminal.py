"""A stranger's link or file cannot command the terminal."""

import sys
from pathlib import Path
from urllib.parse import quote

import pytest

NASTY = "a\x1b]0;title\x07\x9b2J\r\x08\u202e\nb"
LINK = f"#v=1&rows=3&cols=3&seed={quote(NASTY)}"


def is_inert(text):
    return text.replace("\n", "").isprintable()


def test_a_seed_is_spelt_out_on_one_line(run):
    assert run("solve", LINK)[2] == r"Seed: a\x1b]0;title\x07\x9b2J\r\x08\u202e\nb" + "\n"
    assert run("solve", "#v=1&rows=3&seed=迷宮 👩‍🚀")[2] == "Seed: 迷宮 👩‍🚀\n"


@pytest.mark.parametrize(
    "words",
    [
        ["check", LINK],
        *(["solve", LINK, "--format", format] for format in ("json", "svg", "html", "csv")),
        ["generate", "--link", LINK, "--count", "2"],
        ["sheets", "--link", LINK, "--title", NASTY],
        ["embed", "--link", LINK, "--base", "https://example.org/"],
        ["generate", "--rows", NASTY],
        [NASTY],
    ],
    ids=lambda words: "-".join(word for word in words if word.isalpha()),
)
def test_nothing_reaches_a_terminal_that_it_would_obey(run, monkeypatch, words):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    _, text, said = run("", *words)
    assert text + said
    assert not set(text + said) & set("\x1b\x07\x9b\r\x08\u202e")


def test_a_file_s_name_and_characters_are_spelt_out_too(run):
    Path("\x1bc.txt").write_text("..\x9b\n\x9b..\n", encoding="utf-8")
    status, _, said = run("generate --rows 3 --cols 3 --seed 1 --exclude", "\x1bc.txt")
    assert (status, is_inert(said), r"\x1bc.txt" in said) == (0, True, True)
