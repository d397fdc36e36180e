"""Long work can be stopped, tells how long it has to go, and does not swallow a press."""

import pytest

import maze
from tests.browser.driving import fingerprint, paste_link, settle

LINK = "#kind=wall&rows=9&cols=7&seed=good"
ENDLESS = (
    "#v=1&algorithm=dfs-retry&shape=hex&rows=2000&cols=2000&seed=1&mask=40x40.eF77_39wAwYQWAUC-FkA-O2sqQ"
)


@pytest.mark.parametrize("by", ["button", "key"])
def test_stop_leaves_the_maze_its_address_and_its_settings(page, by):
    paste_link(page, LINK)
    address = page.url
    page.evaluate("link => location.hash = link", ENDLESS)
    page.click("#solve")
    page.wait_for_selector("#stop")
    if by == "button":
        page.click("#stop")
    else:
        page.keyboard.press("Escape")
    assert fingerprint(page) == maze.from_link(LINK).fingerprint
    assert (page.url, page.input_value("#rows"), page.is_visible("#stop")) == (address, "9", False)
    assert page.get_attribute("#solve", "aria-pressed") == "false"


def test_past_ten_seconds_the_time_left_is_shown(page):
    paste_link(page, LINK)
    page.fill("#rows", "2000")
    page.fill("#cols", "2000")
    page.keyboard.press("Enter")
    page.wait_for_function("document.querySelector('#rows').value == 2000 && progress.value > 0.01")
    page.evaluate(
        "() => { const now = performance.now.bind(performance); performance.now = () => now() + 10_000 }"
    )
    page.wait_for_selector("#waiting-for:text-matches('about \\\\d+ (second|minute)s? left')")
    page.click("#stop")
    assert settle(page) == "ready"
    assert page.input_value("#cols") == "7"


def test_a_press_during_work_shows_that_it_waits_and_a_second_does_not_undo_it(page):
    paste_link(page, LINK)
    page.evaluate(
        """async () => {
            location.hash = "#rows=300&cols=300&seed=1";
            await new Promise(done => addEventListener("hashchange", done, {once: true}));
            solve.click();
            await new Promise(done => setTimeout(done));
            window.wasBusy = solve.ariaBusy;
            solve.click();
        }"""
    )
    assert fingerprint(page) == maze.generate(300, 300, seed=1).fingerprint
    assert page.evaluate("[wasBusy, solve.ariaBusy, solve.ariaPressed]") == ["true", None, "true"]
