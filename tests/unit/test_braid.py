import networkx as nx
import pytest

import maze
from maze.grids import SHAPES
from tests.unit.making import walls
from tests.unit.oracle import graph_of


def dead_ends(made):
    return sum(exits == 1 for _, exits in graph_of(made).degree)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", ["block", "wall"])
def test_a_braid_opens_its_share_of_dead_ends_and_closes_nothing(kind, shape):
    recipe = {"rows": 10 if shape == "polar" else 20, "cols": 20, "kind": kind, "shape": shape, "seed": 1}
    plain, braided = maze.generate(**recipe), maze.generate(braid=0.5, **recipe)
    assert set(plain.passages()) < set(braided.passages())
    assert nx.is_connected(graph_of(braided))
    assert dead_ends(plain) / 2 - 3 <= dead_ends(braided) <= dead_ends(plain) / 2
    assert not maze.check(braided).perfect
    assert maze.from_link(braided.link) == braided


@pytest.mark.parametrize("algorithm", ["dfs", "kruskal", "division"])
def test_a_full_braid_leaves_no_dead_end(algorithm):
    assert dead_ends(walls(15, 15, algorithm, braid=1)) == 0


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_a_corridor_cannot_be_braided(kind):
    assert maze.check(maze.generate(1, 9, kind=kind, braid=1)).perfect
