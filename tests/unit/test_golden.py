import pytest

import maze
from maze.carvers.registry import CARVERS
from maze.grids.masks import OUTLINES
from tests.golden import GOLDEN


@pytest.mark.parametrize("link", GOLDEN)
def test_a_stored_link_still_gives_its_maze(link):
    assert maze.from_link(link).fingerprint == GOLDEN[link]


def test_every_algorithm_and_outline_is_pinned():
    wanted = [f"kind={kind}&algorithm={name}&" for kind, carvers in CARVERS.items() for name in carvers]
    for keys in [*wanted, *(f"mask={name}" for name in OUTLINES)]:
        assert any(keys in link for link in GOLDEN), keys
