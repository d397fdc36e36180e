"""Gems, locks and rooms on the page: made with the form, and played from a link without Python."""

import random
from dataclasses import replace

import networkx as nx

import maze
from maze.base.work import finish
from maze.links.payload import address_of, payload_of
from maze.model.items import Items
from maze.write.html import bundle
from tests.browser.driving import (
    choose,
    drag,
    enter,
    fingerprint,
    keys_along,
    paste_link,
    point_of,
    press,
    visitor,
)
from tests.unit.oracle import fewest_moves, graph_of

MADE = maze.generate(9, 11, kind="wall", gems=2, locks=1, seed=3)

# Wander at random, and after each move count the moves in which the hints alone would finish.
WANDERER = """
import { boardOf } from "./embed/payload.js";
import { Game } from "./play/game.js";
window.wander = async (payload, draws) => {
  const board = await boardOf(payload, 1e6);
  const [game, found] = [new Game(board, null), []];
  for (const draw of draws) {
    const ways = board.ways(game.here).filter((way) => !game.isShut(way));
    game.run(ways[draw % ways.length]);
    if (game.finished) break;
    const helped = new Game(board, structuredClone({ ...game.progress, moves: 0 }));
    while (!helped.finished && helped.moves < 999) {
      const [, next] = helped.hint();
      if (helped.isShut(next) || !board.ways(helped.here).includes(next)) return;
      helped.step(next);
    }
    found.push([game.here, game.held, helped.moves]);
  }
  return found;
};
"""


def test_hints_give_a_shortest_walk_after_any_moves(browser):
    mazes = [
        maze.generate(9, 9, kind="wall", gems=4, locks=2, rooms=2, bridges=1, seed=1),
        maze.generate(10, 10, shape="hex", gems=3, locks=1, braid=1, seed=1),
        maze.generate(5, kind="wall", shape="polar", gems=3, locks=2, seed=1),
        # As after edits: doors that can be walked round, and a gem on the goal.
        replace(maze.generate(6, 7, kind="wall", braid=1, seed=2), recipe=None).holding(
            Items((41, 6, 35), ((3, 17), (30, 24)))
        ),
    ]
    with visitor(browser) as context:
        page = context.new_page()
        page.evaluate(
            bundle.joined("test.js", lambda name: WANDERER if name == "test.js" else bundle.source(name))
        )
        for made in mazes:
            fewest, at, seen = fewest_moves(made), made.grid.tiling.position, set()
            for seed in range(4):
                draws = random.Random(seed).choices(range(60), k=120)
                for cell, held, moves in page.evaluate(
                    "([a, b]) => wander(a, b)", [finish(payload_of(made, True)), draws]
                ):
                    assert (
                        moves
                        == fewest[
                            at(cell), frozenset(at(c) for c, bit in made.items.gives.items() if held & bit)
                        ]
                    )
                    seen.add(held)
            assert len(seen) > 2


def test_a_door_says_why_and_a_reload_keeps_what_is_held(browser, site):
    with visitor(browser) as context:
        page = context.new_page()
        page.route("**/runtime-*/**", lambda route: context.faults.append("Python") or route.abort())
        page.goto(finish(address_of(MADE, site, {"play": "1"})))
        assert fingerprint(page) == MADE.fingerprint
        assert "Collect every gem" in page.inner_text(".news")
        (key, door), path = MADE.locks[0], maze.solve(MADE).path
        to_door = nx.shortest_path(graph_of(MADE), MADE.start, door)
        drag(page, point_of(page, MADE, *to_door))
        assert page.inner_text(".news") == "This door needs the circle key."
        assert "to the circle door" in page.text_content("#player [aria-live]")
        page.click(".restart")
        page.evaluate("addEventListener('maze:move', ({detail}) => { window.last = detail })")
        press(page, keys_along(path[: path.index(key) + 1]))
        assert page.evaluate("last.keys") == ["circle"]
        page.reload()
        fingerprint(page)
        assert "Keys: circle." in page.get_attribute(".pocket", "aria-label")
        press(page, keys_along(path[path.index(key) :]))
        assert f"{len(path) - 1} moves: the fewest possible!" in page.text_content(".finish")


def test_the_form_makes_them_and_rooms_give_way_to_hexagons(page):
    paste_link(page, maze.generate(9, 11, kind="wall", seed=3).link)
    page.select_option("#solver", "astar")
    enter(page, "#gems", "2")
    enter(page, "#locks", "1")
    assert fingerprint(page) == MADE.fingerprint
    assert page.input_value("#solver") == "bfs"
    enter(page, "#rooms", "2")
    assert (
        fingerprint(page) == maze.generate(9, 11, kind="wall", gems=2, locks=1, rooms=2, seed=3).fingerprint
    )
    choose(page, "Hex")
    assert "Rooms need a grid of squares" in page.text_content("#notes")
    assert page.is_disabled("#rooms")


def test_a_dungeon_without_a_recipe_is_not_marked_as_flawed_and_lends_the_next_maze_its_plan(page):
    dungeon = maze.generate(11, 11, kind="wall", gems=3, locks=2, rooms=1, seed=3)
    fields = "#gems", "#locks", "#rooms", "#braid"
    paste_link(page, dungeon.cells_link)
    assert "On a loop" not in page.text_content("#legend")
    assert [*map(page.input_value, fields)] == ["3", "2", "1", "0.25"]
    carrying = page.url.partition("#")[2]  # as after a reload, this needs no Python
    paste_link(page, "#rows=5&cols=5&seed=1")
    paste_link(page, carrying)
    assert [*map(page.input_value, fields)] == ["3", "2", "1", "0.25"]
    page.select_option("#tint", "flaws")
    page.wait_for_selector("#legend :text('On a loop')")
