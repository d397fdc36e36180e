"""The game in the how-to, run in real Phaser on our Tiled maps."""

import io
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import maze
from maze.model.items import Items
from tests.browser.driving import ARROWS, hosting, visitor

PHASER = Path("node_modules/phaser/dist/phaser-arcade-physics.min.js")
GAME = re.search(r"```js\n(.*?)```", Path("docs/how-to-game-maps.md").read_text(encoding="utf-8"), re.DOTALL)[
    1
]
PAGE = f'<body style="margin: 0"><script src="phaser.js"></script><script>{GAME}</script>'
SCENE = "game.scene.scenes[0]"
TILE, BODY, THIN = 32, 16, 4
FLOOR, WALL = (238, 232, 218), (52, 60, 82)


def run_of(m, step):
    """How many cells one can go straight on from the start."""
    passages = {frozenset(pair) for pair in m.passages()}
    here, moves = m.start, 0
    while {here, (here := (here[0] + step[0], here[1] + step[1]))} in passages:
        moves += 1
    return moves


@pytest.mark.parametrize(("kind", "walls"), [("block", "thin"), ("wall", "thin"), ("wall", "solid")])
def test_the_tiles_draw_the_markers_are_found_and_a_body_stops_at_a_wall(browser, tmp_path, kind, walls):
    m = maze.generate(7, 9, kind=kind, seed="phaser", start="3,4", goal="6,0")
    maze.save(m, tmp_path / "level.tmj", walls=walls)
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    files |= {"index.html": PAGE.encode(), "phaser.js": PHASER.read_bytes()}
    is_thin = (kind, walls) == ("wall", "thin")
    pitch, first = (2 * TILE, 1.5 * TILE) if walls == "solid" else (TILE, TILE / 2)

    def centre(cell):
        return first + pitch * np.array(cell)

    with hosting(files) as port, visitor(browser) as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        page.wait_for_function(f"{SCENE}?.keys && game.loop.frame > 2")

        def where(name):
            return page.evaluate(f"[{SCENE}.{name}.y, {SCENE}.{name}.x]")

        assert (where("player"), where("goal")) == (list(centre(m.start)), list(centre(m.goal)))

        # A wall maze's array has an entry for each wall between rooms. No marker hides these points.
        tiles, pixels = m.to_array(), np.array(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
        for (row, col), is_blocked in np.ndenumerate(tiles):
            if is_thin and (row + col) % 2 and 0 < row < len(tiles) - 1 and 0 < col < len(tiles[0]) - 1:
                assert tuple(pixels[row * TILE // 2 + 1, col * TILE // 2 + 1]) == (FLOOR, WALL)[is_blocked]
            elif not is_thin:
                assert tuple(pixels[row * TILE + 3, col * TILE + 3]) == (FLOOR, WALL)[is_blocked]

        # The longest straight run that ends at a wall, and not at the edge of the map.
        ends = {step: np.add(m.start, np.multiply(step, run_of(m, step))) for step in ARROWS}
        inner = [step for step, end in ends.items() if 0 <= (end + step)[0] < 7 and 0 <= (end + step)[1] < 9]
        step = max(inner, key=lambda step: run_of(m, step))
        assert run_of(m, step)
        page.keyboard.down(ARROWS[step])
        page.wait_for_function(f"!{SCENE}.player.body.blocked.none")
        page.wait_for_function("until => game.loop.frame > until", arg=page.evaluate("game.loop.frame + 5"))
        play = (TILE - BODY) / 2 - THIN * is_thin
        assert where("player") == pytest.approx(centre(ends[step]) + np.multiply(step, play), abs=0.01)


def test_a_door_stops_the_player_until_its_key_is_taken_and_the_goal_waits_for_the_gem(browser, tmp_path):
    # One corridor: a gem, a key, the start, a door, the goal.
    corridor = maze.from_array([[0] * 7], start=(0, 3), goal=(0, 5)).holding(Items((0,), ((2, 4),)))
    maze.save(corridor, tmp_path / "level.tmj")
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    files |= {"index.html": PAGE.encode(), "phaser.js": PHASER.read_bytes()}
    with hosting(files) as port, visitor(browser) as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        page.wait_for_function(f"{SCENE}?.keys && game.loop.frame > 2")

        def walk(key, until):
            page.keyboard.down(key)
            page.wait_for_function(until)
            page.keyboard.up(key)
            return page.evaluate(f"{SCENE}.player.x") // TILE

        assert walk("ArrowRight", f"{SCENE}.player.body.touching.right") == 3
        page.evaluate(f"{SCENE}.player.body.reset({2.5 * TILE}, {TILE / 2})")
        assert walk("ArrowRight", f"{SCENE}.player.body.blocked.right && {SCENE}.player.x > {4 * TILE}") == 6
        page.evaluate(f"{SCENE}.player.body.reset({TILE / 2}, {TILE / 2})")
        assert walk("ArrowRight", f"{SCENE}.scene.isPaused()") == 5
