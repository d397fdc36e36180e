"""The search through (cell, what is held), against networkx on the same states written out."""

import random
from dataclasses import replace

import networkx as nx
import pytest

import maze
from maze.model.items import Items
from tests.unit.oracle import graph_of


def fewest_moves(made, gems, doors):
    """`doors` gives each door's key."""
    rooms, states = graph_of(made), nx.DiGraph()
    things = {*gems, *doors.values()}
    first = made.start, frozenset({made.start} & things)
    states.add_node(first)
    waiting = [first]
    for here, held in waiting:
        for there in rooms[here]:
            if there not in doors or doors[there] in held:
                state = there, held | ({there} & things)
                if state not in states:
                    waiting.append(state)
                states.add_edge((here, held), state)
    moves = nx.single_source_shortest_path_length(states, first)
    return min((n for (cell, held), n in moves.items() if cell == made.goal and held >= gems), default=None)


@pytest.mark.parametrize("seed", range(40))
def test_the_walk_with_items_is_a_shortest_one(seed):
    plain = maze.generate(6, 7, kind="wall", algorithm="kruskal", braid=0.6, seed=seed)
    cells = random.Random(seed).sample(range(1, 41), 7)
    items = Items(tuple(cells[:3]), ((cells[3], cells[4]), (cells[5], cells[6])))
    made, at = replace(plain, items=items, recipe=None), plain.grid.tiling.position
    solution = maze.solve(made)
    gems, doors = set(map(at, items.gems)), {at(door): at(key) for key, door in items.locks}
    assert solution.moves == fewest_moves(made, gems, doors)
    assert not solution.path or (nx.is_path(graph_of(made), solution.path) and gems <= set(solution.path))
    assert made != plain == replace(made, items=Items())
