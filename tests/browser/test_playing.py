"""Playing on the full page."""

import numpy as np
import pytest

import maze
from tests.browser.driving import (
    ROUTE_COLOUR,
    drag,
    keys_along,
    paste_link,
    pixels,
    point_of,
    press,
    settle,
    spots_of,
)

TRAIL_COLOUR = (0x56, 0xB4, 0xE9)
WALKER_COLOUR = (0x00, 0x72, 0xB2)
KEY_OF_NAME = {"up": "w", "right": "d", "down": "s", "left": "a"} | {
    "up left": "q",
    "up right": "e",
    "down left": "z",
    "down right": "c",
}


def play(page, m):
    paste_link(page, m.link)
    page.click("#play")
    settle(page)
    return maze.solve(m).path


def moves(page):
    return int(page.text_content(".score").split()[0])


def test_the_finish_compares_moves_with_the_fewest(page):
    path = play(page, maze.generate(6, 6, seed="play"))
    press(page, keys_along([*path[:2], *path]))
    fewest = len(path) - 1
    assert page.text_content(".outcome") == "Solved! 2 moves more than the fewest possible."
    assert page.locator(".results dd").all_text_contents()[:2] == [str(fewest + 2), str(fewest)]
    page.click(".restart")
    assert (moves(page), page.text_content(".finish")) == (0, "")


def test_the_trail_shortens_on_the_way_back(page):
    path = play(page, maze.generate(8, 8, kind="wall", seed="trail"))
    press(page, keys_along(path[:7]))
    page.wait_for_timeout(150)
    longer = len(spots_of(pixels(page), TRAIL_COLOUR))
    press(page, keys_along(path[6:2:-1]))
    page.wait_for_timeout(150)
    assert 0 < len(spots_of(pixels(page), TRAIL_COLOUR)) < longer * 0.6


def test_nothing_slips_between_blocks_that_touch_at_a_corner(page):
    m = maze.load("tests/samples/2x2-corners-touch.txt")
    play(page, m)
    press(page, ["ArrowRight", "ArrowDown", "c"])
    drag(page, point_of(page, m, (0, 0), (1, 1)))
    assert moves(page) == 0
    assert page.text_content(".spoken") == "Blocked. Row 0, column 0. Open: none."


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "polar"])
def test_what_a_screen_reader_hears_is_enough_to_play_any_shape(page, shape):
    m = maze.generate(5, 6, kind="wall", algorithm="prim", shape=shape, seed=2, braid=1)
    path = play(page, m)
    for row, col in path[1:]:
        page.keyboard.press("h")
        hint, _, open_ways = page.text_content(".spoken").removeprefix("Hint: go ").split(". ")
        assert hint in open_ways.removeprefix("Open: ").rstrip(".").split(", ")
        page.keyboard.press(KEY_OF_NAME[hint])
        if (row, col) != m.goal:
            assert [int(n.split()[1]) for n in page.text_content(".spoken").split(".")[0].split(",")] == [
                row,
                col,
            ]
    assert "fewest possible!" in page.text_content(".finish")


def test_dragging_along_the_corridor_reaches_the_goal(page):
    m = maze.generate(6, 6, kind="wall", shape="hex", seed="drag")
    path = play(page, m)
    drag(page, point_of(page, m, *path))
    assert "fewest possible!" in page.text_content(".finish")


def test_running_goes_on_to_the_next_fork(page):
    m = maze.generate(9, 9, kind="wall", seed="runs")
    path = play(page, m)
    exits = np.array([sum(cell in passage for passage in m.passages()) for cell in path])
    page.check(".run-on")
    press(page, keys_along(path[:2]))
    assert moves(page) == 1 + np.argmax(exits[1:] != 2) > 1


def test_a_hint_leads_back_from_a_wrong_turn(page):
    m = maze.generate(8, 8, kind="wall", algorithm="prim", seed="hint")
    path = play(page, m)
    fork, wrong = next((a, b) for a, b in m.passages() if a in path[:-1] and b not in path)
    press(page, keys_along([*path[: path.index(fork) + 1], wrong]))
    page.click(".hint")
    assert len(spots_of(pixels(page), ROUTE_COLOUR)) > 500
    back = keys_along([wrong, fork])[0].removeprefix("Arrow").lower()
    assert page.text_content(".spoken").startswith(f"Hint: go {back}.")


def test_the_view_follows_and_a_reload_keeps_the_place(page):
    path = play(page, maze.generate(3, 400, kind="wall", seed="far"))
    press(page, keys_along(path[:201]))
    heard = page.text_content(".spoken")
    assert path[200][1] > 60  # more columns than fit the window
    assert len(spots_of(pixels(page), WALKER_COLOUR)) > 30
    page.reload()
    settle(page)
    assert (moves(page), page.text_content(".spoken")) == (200, heard)


def test_the_finish_leaves_the_maze_clear_and_keeps_the_best_time(page):
    path = play(page, maze.generate(5, 5, kind="wall", seed="best"))
    delay = "ms => { const now = performance.now.bind(performance); performance.now = () => now() + ms }"
    bests = []
    for minutes in (20, 30, 10):
        press(page, keys_along(path[:2]))
        page.evaluate(delay, minutes * 60_000)
        press(page, keys_along(path[1:]))
        label, time = (page.locator(f".results {part}").nth(3).text_content() for part in ("dt", "dd"))
        bests.append((label, time[:2]))
        canvas, finish = (page.locator(part).bounding_box() for part in ("#maze", ".finish"))
        assert finish["y"] >= canvas["y"] + canvas["height"]
        page.click(".restart")
    assert bests == [("Best", "20"), ("Best", "20"), ("New best", "10")]
    assert page.evaluate("JSON.parse(localStorage['perfect-maze:bests'])[0][1]") == pytest.approx(600, abs=59)


def test_a_tab_left_open_takes_up_the_game_that_another_has_saved(page):
    m = maze.generate(8, 8, kind="wall", seed="tabs")
    path = play(page, m)
    press(page, keys_along(path[:2]))
    newer = {"trail": [row * 8 + col for row, col in path[:6]], "moves": 5, "seconds": 9}
    page.evaluate(
        "games => { localStorage['perfect-maze:games'] = JSON.stringify(games) }", [[m.fingerprint, newer]]
    )
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.text_content(".score") == "5 moves · 0:09"


@pytest.mark.parametrize(
    ("extra_moves", "rest", "verdict"),
    [
        (2, "0", "You win, with fewer"),
        (-1, "600", "Your friend wins, with"),
        (0, "600", "You win, quicker"),
        (-1, "0,1", "You win, with less help"),
        (-1, "0,solution", "You win, with less help"),
    ],
)
def test_a_challenge_is_judged_by_help_then_moves_then_time(page, extra_moves, rest, verdict):
    m = maze.generate(3, 3, kind="wall", seed="challenge")
    solution = maze.solve(m)
    paste_link(page, f"{m.link}&play=1&beat={solution.moves + extra_moves},{rest}")
    assert page.text_content(".aim").startswith(f"To beat: {solution.moves + extra_moves} moves")
    press(page, keys_along(solution.path))
    assert verdict in page.text_content(".outcome")


@pytest.mark.parametrize(
    ("helper", "told", "beat"),
    [("#solve", "The solution was shown.", ",solution"), (".hint", "used: 1.", ",1")],
)
def test_help_outlasts_a_restart_and_sets_no_best_time(page, helper, told, beat):
    path = play(page, maze.generate(5, 5, kind="wall", seed="helped"))
    page.click(helper)
    page.click(".restart")
    press(page, keys_along(path))
    assert page.text_content(".outcome strong") == "Solved!"
    assert page.text_content(".outcome").endswith(told)
    assert page.locator(".results dt").all_text_contents() == ["Moves", "Fewest", "Time"]
    page.click(".challenge")
    assert page.evaluate("navigator.clipboard.readText()").partition("&maze=")[0].endswith(beat)


def test_a_reload_keeps_the_clock_running_and_then_the_finish(page):
    path = play(page, maze.generate(5, 5, kind="wall", seed="reload"))
    page.click("#maze-name")
    press(page, keys_along(path[:3]))
    page.reload()
    page.wait_for_selector(".score:has-text('2 moves')")
    page.wait_for_selector(f".score:not(:text-is('{page.text_content('.score')}'))")
    press(page, keys_along(path[2:]))
    finish = page.text_content(".finish")
    page.reload()
    settle(page)
    assert page.text_content(".finish") == finish
    assert finish.startswith("Solved perfectly!")


def test_the_first_trace_from_the_start_moves_the_player(page):
    m = maze.generate(9, 9, kind="wall", seed="trace")
    paste_link(page, m.link)
    drag(page, point_of(page, m, *maze.solve(m).path[:15]))
    assert moves(page) == 14


def test_the_second_half_of_a_double_tap_takes_no_hint(page):
    path = play(page, maze.generate(4, 4, kind="wall", seed="double"))
    press(page, keys_along(path))
    page.evaluate("""for (const name of [".restart", ".hint"]) document.querySelector(name).dispatchEvent(
        new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: 500, clientY: 700}))""")
    press(page, keys_along(path))
    assert page.text_content(".outcome strong") == "Solved perfectly!"
