import html
import re
from pathlib import Path

import pytest

import maze
from maze.base.packing import unpack
from maze.base.work import finish
from maze.cli import main
from maze.grids import SHAPES
from maze.write.html.player import standalone_of
from maze.write.html.snippet import WORDS, snippet_of
from tests.unit.test_requests import MAZE, ask

BASE = "https://example.org/games/maze/"


def snippet(m, base=BASE, **options):
    return finish(snippet_of(m, base, options))


def address(markup):
    return html.unescape(re.search(r'src="([^"]*)"', markup)[1])


@pytest.mark.parametrize("kind", ["block", "wall"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_thirty_by_thirty_snippet_is_at_most_two_kilobytes(kind, shape):
    for seed in range(5):
        assert (
            len(snippet(maze.generate(kind=kind, shape=shape, seed=seed), theme="dark", new_maze=True))
            <= 2048
        )


@pytest.mark.parametrize("base", [BASE, BASE[:-1], f"{BASE}index.html#v=1&seed=1", f"{BASE}?a=b"])
def test_any_form_of_the_sites_address_will_do(base):
    assert address(snippet(maze.generate(3, 3), base)).startswith(f"{BASE}embed.html#v=1&")


@pytest.mark.parametrize("base", ["", "example.org", "javascript:alert(1)", "https://", "https://a b"])
def test_a_base_that_is_no_address_is_refused(base):
    with pytest.raises(maze.MazeError, match="base"):
        snippet(maze.generate(3, 3), base)


def test_a_users_text_stays_text():
    m = maze.generate(3, 3, seed='"></script><b>{{site}}')
    assert "<b>" not in snippet(m, 'https://example.org/"><b>') + finish(standalone_of(m, {}))


def test_a_withheld_solution_is_not_in_the_payload():
    m = maze.generate(5, 5, seed=1)
    shown, withheld = (address(snippet(m, solution=choice)).split("maze=")[1] for choice in (True, False))
    assert len(unpack(shown, 999, "")) - len(unpack(withheld, 999, "")) == maze.solve(m).moves


def test_an_embeds_address_is_a_link_to_its_maze():
    opened, large = maze.load("tests/samples/lines.txt"), maze.generate(201, 200, algorithm="lattice")
    for m in (maze.generate(4, 5, shape="polar"), opened, large):
        assert maze.from_link(address(snippet(m))) == m


def test_snippet():
    snippet = ask("snippet", link=MAZE.link, base="https://example.org/", options={})["snippet"]
    assert maze.from_link(html.unescape(snippet.split('"')[1])) == MAZE


def printed(capsys, *flags):
    status = main(["embed", "--base", BASE, *flags])
    out, err = capsys.readouterr()
    return (out if status == 0 else err).strip()


def test_the_three_forms_of_a_daily_embed_are_pinned(capsys):
    flags = [
        "--daily",
        "--ink",
        "navy",
        "--paper",
        "none",
        "--hide",
        "link, run",
        "--new-maze",
        "--lang",
        "de",
    ]
    flags += ["--message", "Gut: {time}", "--word", "new-maze=Neu & anders", "--word", "title=Rätsel"]
    url = (
        f"{BASE}embed.html#v=1&ink=000080&paper=none&new_maze=1&hide=run,link&message=Gut%3A%20%7Btime%7D"
        "&lang=de&word_new_maze=Neu%20%26%20anders&word_title=R%C3%A4tsel&daily=1"
    )
    assert printed(capsys, *flags, "--as", "url") == url
    assert printed(capsys, *flags).startswith(f'<iframe src="{html.escape(url)}" title="Rätsel" ')
    assert printed(capsys, *flags, "--as", "element") == (
        f'<script src="{BASE}perfect-maze.js" defer></script>\n'
        '<perfect-maze ink="000080" paper="none" new-maze="1" hide="run,link" message="Gut: {time}" lang="de"'
        ' word-new-maze="Neu &amp; anders" word-title="Rätsel" daily="1"></perfect-maze>'
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--as", "widget"], "iframe, element or url"),
        (["--hide", "hints"], "hints"),
        (["--word", "Tipp"], "hint=Tipp"),
        (["--word", "tip=Tipp"], "no word called"),
        (["--message", "two\nlines"], "one line"),
        (["--message", "x" * 301], "at most 300"),
        (["--lang", "in German"], "pt-BR"),
        (["--daily", "--rows", "9"], "--rows cannot change it"),
    ],
)
def test_a_bad_option_is_named(capsys, flags, cause):
    assert cause in printed(capsys, *flags)


@pytest.mark.parametrize("form", ["iframe", "element", "url"])
def test_an_owners_words_stay_text(form):
    hostile = "\"><b onclick='x'>"
    options = {"as": form, "message": hostile, "word_title": hostile, "start_mark": "<b>"}
    assert "<b" not in snippet(maze.generate(3, 3), **options)


def test_the_names_of_the_words_stay_and_the_docs_list_them():
    stored = """move moves hint restart run solution new_maze fit link daily click tap keys slant_keys swipe
    solved perfect shortest longer your_moves fewest time best new_best hints again next loading error dismiss
    title maze place ring_place open none blocked go up right down left
    up_left up_right down_left down_right"""
    assert set(stored.split()) <= set(WORDS)
    docs = Path("docs/embedding.md").read_text(encoding="utf-8")
    assert [
        name
        for name, text in WORDS.items()
        if " ".join([f"`{name}`", *re.findall(r"\{\w+\}", text)]) not in docs
    ] == []


def test_an_embed_asks_for_a_payload_by_link_or_by_date():
    def opened(reply):
        return maze.from_link(f"#v=1&maze={reply['packed']}")

    assert opened(ask("embedded", link=MAZE.link)) == MAZE
    daily = maze.daily("2031-02-03")
    assert opened(ask("embedded_daily", date="2031-02-03")) == daily
