import html
import re

import pytest

import maze
from maze.base.packing import unpack
from maze.base.work import finish
from maze.grids import SHAPES
from maze.write.html.snippet import snippet_of
from maze.write.html.standalone import standalone_of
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
