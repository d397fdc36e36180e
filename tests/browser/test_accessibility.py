"""axe, narrow screens, and the keyboard alone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import maze
from maze.base.work import finish
from maze.write.html.snippet import snippet_of
from tests.browser.driving import fingerprint, paste_link, settle, unfold, visitor

AXE = Path("node_modules/axe-core/axe.min.js")
SPILLING = """() => [...document.querySelectorAll("button:not(.link)")].filter(button => {
    const label = document.createRange();
    label.selectNodeContents(button);
    const [text, box] = [label, button].map(part => part.getBoundingClientRect());
    return box.width && (text.left < box.left + 2 || text.right > box.right - 2 || box.right > innerWidth);
}).map(button => button.textContent)"""


def violations(page):
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({iframes: false, resultTypes: ['violations']})")["violations"]
    return [(violation["id"], violation["nodes"][0]["html"]) for violation in found]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_axe_finds_nothing_in_any_state(page, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    paste_link(page, "#seed=1&rows=8&cols=8&braid=1")
    assert paste_link(page, "#rows=0") == "error"
    assert not violations(page)
    page.select_option("#rival", "astar")
    for control in ("#solve", "#play", "#edit", "#paint", "#watch-solving", "#share"):
        page.click(control)
        assert not violations(page), control
        if control != "#share":
            page.press("#maze", "Escape")
    for tab in ("embed", "download", "sheets", "link"):
        page.click(f"#{tab}-tab")
        assert not violations(page), tab
    page.keyboard.press("Escape")
    page.click("#open-about")
    assert not violations(page)
    page.keyboard.press("Escape")
    paste_link(page, "#seed=1&rows=8&cols=8&play=1")
    assert not violations(page)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_the_player(browser, site, theme):
    snippet = finish(snippet_of(maze.generate(seed=1), site, {"theme": theme, "new_maze": True}))
    with visitor(browser) as context:
        page = context.new_page()
        page.goto(snippet.split('"')[1].replace("&amp;", "&"))
        assert not violations(page)


@pytest.mark.parametrize(("width", "text_size"), [(320, "100%"), (375, "150%")])
def test_every_label_fits_its_button_in_a_wide_font(page, width, text_size):
    page.set_viewport_size({"width": width, "height": 800})
    paste_link(page, "#seed=1&rows=8&cols=8")
    page.add_style_tag(content='body { font-family: "DejaVu Sans", Verdana, sans-serif }')
    page.add_style_tag(content=f"html {{ font-size: {text_size} }}")
    assert not page.evaluate(SPILLING)
    fields = "input:not([type=checkbox], [type=radio], [type=range]), select, textarea"
    assert (
        min(
            page.eval_on_selector_all(fields, "all => all.map(f => parseFloat(getComputedStyle(f).fontSize))")
        )
        >= 16
    )
    for control in ("#play", "#edit", "#paint", "#watch-solving"):
        page.click(control)
        settle(page)
        assert not page.evaluate(SPILLING), control
        page.press("#maze", "Escape")
    page.click("#share")
    for tab in ("embed", "download", "sheets", "link"):
        page.click(f"#{tab}-tab")
        assert not page.evaluate(SPILLING), tab
    page.add_style_tag(content="html { font-size: 100% }")


def test_the_keyboard_reaches_the_controls_and_comes_back(page):
    paste_link(page, "#seed=1")
    before = fingerprint(page)
    page.focus("#maze")
    while page.evaluate("document.activeElement.id") != "new-maze":
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.id") != "maze"
    page.keyboard.press("Enter")
    assert fingerprint(page) != before
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate("[document.documentElement.dataset.mode, document.activeElement.id]") == [
        "play",
        "maze",
    ]
    page.keyboard.press("Escape")
    assert page.get_attribute("html", "data-mode") == "view"


def test_a_section_opens_in_sight(page):
    paste_link(page, "#seed=1")
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = false)")
    page.evaluate("document.querySelector('#panel').scrollTop = 0")
    page.get_by_text("Look", exact=True).press("Enter")
    expect(page.locator("#themes")).to_be_in_viewport(ratio=1)
    unfold(page)
