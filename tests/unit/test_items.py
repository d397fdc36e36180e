"""Gems, locks and rooms, against networkx on the states (cell, what is held) written out."""

import json
import random
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.work import finish
from maze.carvers.registry import CARVERS
from maze.grids import SHAPES
from maze.links.payload import address_of, payload_of
from maze.model.editing import toggled
from maze.model.items import Items
from maze.model.recipe import GEMS_BRAID, recipe_of
from maze.model.series import level_of
from maze.replay.film import run_of
from maze.web.form import recipe_of_form
from maze.write.print.layouts import book_of, sheets_of
from tests.unit.oracle import fewest_moves, graph_of

DUNGEON = maze.generate(14, 16, kind="wall", gems=3, locks=2, rooms=3, seed=1)


def refusal(call, *arguments, **settings):
    with pytest.raises(maze.MazeError) as error:
        call(*arguments, **settings)
    return error.value.message


def drawn_at_random(seed):
    pick = random.Random(seed).choice
    kind, shape = pick(list(CARVERS)), pick(["square", *SHAPES])
    settings = {"gems": pick(range(5)), "locks": pick(range(3)), "braid": pick([None, None, 0, 1])}
    if shape == "square":
        settings |= {"rooms": pick([0, 2]), "bridges": pick([0, 1]) if kind == "wall" else 0}
    settings |= {"mask": pick(["", "", "circle"]), "goal": pick([None, "farthest"])}
    rows = 6 if shape == "polar" else 10
    return maze.generate(rows, 11, kind=kind, shape=shape, seed=seed, **settings)


def assert_sound(made):
    """Its walk is a shortest one; each door bars the way; each key is off it, and behind the door before."""
    graph, solution = graph_of(made), maze.solve(made)
    assert nx.is_connected(graph)
    assert solution.moves == fewest_moves(made)[made.start, frozenset()]
    assert maze.score(made, solution).shortest
    out, back = (nx.single_source_shortest_path_length(graph, end) for end in (made.start, made.goal))
    before = set()
    for key, door in made.locks:
        reached = nx.node_connected_component(nx.restricted_view(graph, [door], []), made.start)
        assert made.goal not in reached
        assert key in reached - before
        assert out[key] + back[key] - out[made.goal] >= 4
        before = reached
    for room in made.rooms:
        (top, left), (bottom, right) = room[0], room[-1]
        whole = nx.grid_2d_graph(range(top, bottom + 1), range(left, right + 1))
        assert all(graph.has_edge(*edge) for edge in whole.edges)


@pytest.mark.parametrize("first", range(0, 500, 100))
def test_five_hundred_mazes_are_sound(first):
    for seed in range(first, first + 100):
        assert_sound(drawn_at_random(seed))


@pytest.mark.parametrize(("kind", "name"), [(kind, name) for kind in CARVERS for name in CARVERS[kind]])
def test_every_carver_takes_all_three_and_its_replay_ends_on_the_maze(kind, name):
    made = maze.generate(11, 13, kind=kind, algorithm=name, gems=3, locks=2, rooms=2, seed=4)
    assert (len(made.gems), len(made.locks), len(made.rooms)) == (3, 2, 2)
    assert_sound(made)
    film = finish(run_of(made, "carve")).film
    codes = film.first.copy()
    for cell, code in zip(film.cells, film.codes, strict=True):
        codes[cell] = code
    assert np.array_equal(codes, made.codes)


@pytest.mark.parametrize("seed", range(40))
def test_the_walk_is_a_shortest_one_wherever_the_items_lie(seed):
    plain = maze.generate(6, 7, kind="wall", algorithm="kruskal", braid=0.6, seed=seed)
    cells = random.Random(seed).sample(range(1, 41), 7)
    made = replace(plain, recipe=None).holding(Items(tuple(cells[:3]), (tuple(cells[3:5]), tuple(cells[5:]))))
    assert maze.solve(made).moves == fewest_moves(made).get((made.start, frozenset()))
    assert made != plain


@pytest.mark.parametrize(("kind", "algorithm"), [("wall", "dfs"), ("wall", "prim"), ("block", "dfs")])
def test_going_to_the_nearest_gem_loses(kind, algorithm):
    losses = 0
    for seed in range(30):
        made = maze.generate(15, 15, kind=kind, algorithm=algorithm, gems=3, seed=seed)
        graph, here, left, moves = graph_of(made), made.start, list(made.gems), 0
        while left:
            far = nx.single_source_shortest_path_length(graph, here)
            left.remove(here := min(left, key=far.get))
            moves += far[here]
        losses += moves + nx.shortest_path_length(graph, here, made.goal) > maze.solve(made).moves
    assert losses >= 24


@pytest.mark.parametrize("kind", CARVERS)
def test_in_a_dungeon_doors_stand_in_doorways_and_things_lie_in_rooms(kind):
    doors, gems, keys = [], [], []
    for seed in range(10):
        made = maze.generate(kind=kind, gems=3, locks=2, rooms=8, seed=seed)
        graph, inside = graph_of(made), {cell for room in made.rooms for cell in room}
        doors += [door not in inside and bool(inside & set(graph[door])) for _, door in made.locks]
        gems += [gem in inside for gem in made.gems]
        keys += [key in inside for key, _ in made.locks]
    assert min(np.mean(doors), np.mean(gems)) > 0.85
    assert np.mean(keys) > 0.5  # rooms are a quarter of the grid


def test_gems_add_loops_unless_braid_is_given():
    assert maze.check(maze.generate(15, 15, kind="wall", gems=3, seed=1)).loops
    tree = maze.generate(15, 15, kind="wall", gems=3, locks=1, braid=0, seed=1)
    assert maze.check(tree).perfect
    assert maze.from_link(tree.link) == tree
    form = recipe_of({"seed": 1}).texts()
    with_gems, _ = finish(recipe_of_form(form | {"gems": "2"}, ["gems"]))
    without, _ = finish(recipe_of_form(with_gems.texts() | {"gems": "0"}, ["gems"]))
    assert (with_gems.braid, without.braid) == (GEMS_BRAID, 0)
    assert level_of(recipe_of({"level": 7, "gems": 2, "locks": 1, "rooms": 1})) == 7


@pytest.mark.parametrize("kind", CARVERS)
@pytest.mark.parametrize(("name", "count", "side"), [("gems", 6, 2), ("locks", 4, 4), ("rooms", 50, 12)])
def test_a_small_grid_is_told_what_would_fit(kind, name, count, side):
    why = refusal(maze.generate, side, side, kind=kind, seed=1, **{name: count})
    most = why.arguments["most"]
    assert len(getattr(maze.generate(side, side, kind=kind, seed=1, **{name: most}), name)) == most
    assert refusal(maze.generate, side, side, kind=kind, seed=1, **{name: most + 1}) == why


def test_a_huge_grid_is_refused_at_once():
    assert refusal(maze.generate, 2000, 2000, gems=1).code == "items-grid-too-large"


def test_the_scorer_keeps_the_rules():
    graph = graph_of(DUNGEON)
    assert (
        "door without its key"
        in maze.score(DUNGEON, nx.shortest_path(graph, DUNGEON.start, DUNGEON.goal)).problem
    )
    with_keys = maze.solve(DUNGEON.holding(replace(DUNGEON.items, gems=()))).path
    assert maze.score(DUNGEON, with_keys).problem.code == "answer-lacks-gems"


@pytest.mark.parametrize("name", ["json", "jsonl", "npz", "tmj", "zip", "svg", "png", "html", "txt"])
@pytest.mark.parametrize("kind", CARVERS)
def test_a_file_reads_back_with_every_item(kind, name, tmp_path):
    made = maze.generate(14, 16, kind=kind, gems=3, locks=2, rooms=3, seed=1)
    maze.save(made, path := tmp_path / f"maze.{name}")
    assert (maze.load(path), maze.load(path).items) == (made, made.items)


def test_links_and_snippets_carry_them():
    edited = replace(DUNGEON, recipe=None)
    for link in (edited.link, f"embed.html#v=2&maze={finish(payload_of(edited, True))}"):
        assert maze.from_link(link).items == DUNGEON.items
    for items in ("1,2", "x..", "9999..", "3,3..", ".5.", ".5,0.", "..40,2", "1,2,3,4,5,6,7.."):
        assert refusal(maze.from_link, edited.link.replace(DUNGEON.items.text, items)).code.startswith("item")
    for kind in CARVERS:
        made = maze.generate(kind=kind, gems=4, locks=2, seed=1)
        assert "&maze=" in finish(address_of(made, "https://example.org/", {"play": "1"}))


def test_an_edited_map_keeps_its_objects(tmp_path):
    maze.save(DUNGEON, path := tmp_path / "maze.tmj")
    tiled = json.loads(path.read_text())
    objects = {each["name"]: each for each in tiled["layers"][1]["objects"]}
    assert {each["type"] for each in objects.values()} == {"start", "goal", "gem", "key", "door", "room"}
    objects["gem-1"] |= {"x": 48, "y": 16}
    path.write_text(json.dumps(tiled))
    read = maze.load(path)
    assert (read.gems, read.locks, read.rooms) == ([(0, 1), *DUNGEON.gems[1:]], DUNGEON.locks, DUNGEON.rooms)
    tiled["layers"][1]["objects"].remove(objects["key-circle"])
    path.write_text(json.dumps(tiled))
    assert refusal(maze.load, path).code == "tiled-lock-unpaired"


@pytest.mark.parametrize("gems", [5, [[0]], [[0.5, 1]], [{"x": 1}], [[99, 99]], [[1, 2], [3]], "ab"])
def test_damaged_gems_are_refused_in_our_json_and_noted_in_another(gems, tmp_path):
    (path := tmp_path / "maze.json").write_text(json.dumps({"tiles": ["..", ".."], "gems": gems}))
    assert maze.load(path).notes[-1].code == "read-without-items"
    path.write_text(json.dumps({"format": 1, "tiles": ["..", ".."], "gems": gems}))
    assert refusal(maze.load, path).code == "items-malformed"


def test_edits_and_moved_endpoints_keep_them():
    made = maze.generate(12, 12, gems=2, locks=1, braid=0, seed=1)
    assert toggled(made, int((~made.is_open).argmax()), 0).items == made.items
    assert refusal(toggled, made, made.items.gems[0], 0).code == "edit-item"
    assert refusal(maze.solve, made, start=made.locks[0][1]).code == "item-misplaced"
    backwards = maze.solve(made, start=made.goal, goal=made.start)
    assert backwards.reason.code == "no-path-items"
    assert maze.check(backwards.maze).perfect


def test_print_says_the_rule_and_numbers_the_answer():
    for document, times in (
        (sheets_of(DUNGEON.recipe, {"count": 1}), 1),
        (book_of({"count": 1, "gems": 3, "locks": 2, "seed": 1}), 2),  # on its page of rules too
    ):
        assert sum("Collect every gem" in text for text in document.words()) == times
        puzzle, answer = (finish(document.figure(slot))[1].drawing.layers for slot in document.slots())
        assert {"gem-3", "key-triangle", "door-triangle"} <= {layer.name for layer in puzzle}
        assert [sum(layer.name == "order-5" for layer in each) for each in (puzzle, answer)] == [0, 3]
        assert "room" not in {layer.name for layer in answer[3:]}  # in a PDF it would hide what lay beneath
