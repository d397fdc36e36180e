"""The daily maze at its own address."""

import gzip
import json
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

import maze
from tests.browser.driving import PHONE, box_at_rest, fingerprint, keys_along, paste_link, settle, visitor

# Square mazes that are in the stock, whenever this runs.
TUESDAY = date.today() + timedelta(8 - date.today().weekday())
MONDAY, SUNDAY = TUESDAY - timedelta(1), TUESDAY - timedelta(2)
PRESS = """keys => keys.forEach(key =>
    document.querySelector("#maze").dispatchEvent(new KeyboardEvent("keydown", {key})))"""
SOLVED = {"moves": 90, "fewest": 90, "seconds": 61, "marks": "00000", "isLate": False}


def noon(day):
    return datetime.combine(day, time(12), ZoneInfo("UTC"))


@contextmanager
def visit(browser, address, script="", now=None, **options):
    """By someone who must never be sent any of Python."""
    options = {"timezone_id": "UTC", "permissions": ["clipboard-read", "clipboard-write"]} | options
    with visitor(browser, **options) as context:
        page, requested = context.new_page(), []
        page.on("request", lambda request: requested.append(request.url))
        page.requested = requested
        page.add_init_script(script)
        page.clock.set_fixed_time(now or noon(TUESDAY))
        page.goto(address)
        settle(page)
        yield page
        assert not [url for url in requested if "/runtime-" in url or url.endswith(".bin")]


def solve(page, day, steps=slice(None)):
    page.click(".start")
    page.evaluate(PRESS, keys_along(maze.solve(maze.daily(day)).path[steps]))


def copied(page, name):
    page.get_by_role("button", name=name).click()
    page.wait_for_selector("#toast:has-text('copied')")
    return page.evaluate("navigator.clipboard.readText()")


def figures(page):
    return [int(text) for text in page.locator(".record dd").all_text_contents()]


def bring(page, days):
    data = json.dumps({"version": 1, "days": {str(day): solved for day, solved in days.items()}})
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Open a file").click()
    choosing.value.set_files({"name": "days.json", "mimeType": "application/json", "buffer": data.encode()})


def test_a_day_is_covered_then_timed_then_remembered_and_pasted(browser, site, files):
    path = maze.solve(m := maze.daily(TUESDAY)).path
    with visit(browser, f"{site}#daily", "navigator.share = async () => {}") as page:
        assert (fingerprint(page), page.is_visible("#maze")) == (m.fingerprint, False)
        page.click(".start")
        page.wait_for_selector(".score:not(:has-text('0:00'))")
        names = {url.removeprefix(site).partition("#")[0] or "index.html" for url in page.requested}
        assert sum(len(gzip.compress(files[name], 6)) for name in names) <= 80_000
        assert json.loads(files[page.get_attribute("#manifest", "href")])["start_url"] == "./#daily"

        page.evaluate(PRESS, keys_along([*path[:3], path[1]]))
        page.reload()
        page.get_by_role("button", name="Continue").click()
        page.evaluate(PRESS, keys_along(path[1:-3]))
        page.click(".hint")
        page.evaluate(PRESS, keys_along(path[-4:]))
        text = copied(page, "Copy result")
        title, emoji, score, help, link = text.split("\n")
        assert title == f"Perfect Maze No. {(TUESDAY - date(2026, 11, 30)).days} · Blocks"
        assert (emoji, help, link) == ("🟨🟦🟦🟦💡", "Hints used: 1.", f"{site}#daily={TUESDAY}")
        assert score.startswith(f"{len(path) + 1} moves (fewest {len(path) - 1}) in 0:")

        page.evaluate("sessionStorage.clear()")
        page.reload()
        page.get_by_text("Streak: 1. Next maze in 12:00:00.").wait_for()
        assert (copied(page, "Copy result"), page.url) == (text, f"{site}#daily")


def test_without_storage_a_late_day_is_no_streak_and_a_new_day_is_offered_sideways(browser, site):
    denied = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    sideways = PHONE | {"viewport": {"width": 667, "height": 331}}
    with visit(browser, f"{site}#daily={SUNDAY}", denied, noon(MONDAY), **sideways) as page:
        solve(page, SUNDAY)
        assert "does not count" in page.text_content(".finish")
        page.get_by_role("button", name="Today\u2019s maze").click()
        solve(page, MONDAY)
        assert "Streak: 1." in page.text_content(".finish")
        page.clock.set_fixed_time(noon(TUESDAY))
        page.get_by_role("button", name="Today\u2019s maze").click()
        solve(page, TUESDAY)
        box = box_at_rest(page.get_by_role("button", name="Copy result"))
        assert 44 <= box["height"] <= 331 - box["y"]
        page.get_by_role("button", name="Your record").click()
        assert figures(page) == [3, 3, 2, 2]


def test_a_second_tab_shows_the_result_of_the_first(browser, site):
    with visit(browser, f"{site}#daily") as page:
        other = page.context.new_page()
        other.goto(f"{site}#daily={TUESDAY}")
        solve(other, TUESDAY)
        page.wait_for_selector(".finish")
        first, second = (tab.locator(".finish dd:visible").all_text_contents() for tab in (other, page))
        assert (second, len(second)) == (first, 3)


def test_a_record_merges_by_link_and_by_file(browser, site):
    late = SOLVED | {"isLate": True, "moves": 92}
    with visit(browser, f"{site}#daily") as page:
        page.click(".cover .link")
        bring(page, {SUNDAY: SOLVED, MONDAY: late, TUESDAY - timedelta(9): SOLVED})
        page.wait_for_selector(".record .day.late")
        link = copied(page, "Copy a link")
    with visit(browser, f"{site}#daily") as page:
        page.click(".cover .link")
        bring(page, {MONDAY: SOLVED, SUNDAY: late, SUNDAY - timedelta(1): {"moves": "many"}})
        page.wait_for_selector(".record #alert:has-text('nothing was added')")
        assert figures(page) == [0, 0, 0, 0]
        bring(page, {MONDAY: SOLVED, SUNDAY: late})
        page.wait_for_selector(".record .day.won")
        paste_link(page, link.removeprefix(site)[:-9])
        page.wait_for_selector(".record #alert:has-text('nothing was added')")
        paste_link(page, link.removeprefix(site))
        page.wait_for_selector("#toast:has-text('added to your record: 2.')")
        assert (figures(page), page.url) == ([3, 3, 2, 2], f"{site}#daily")


@pytest.mark.parametrize(("day", "left"), [("2027-03-28", "22:30:00"), ("2027-10-31", "24:30:00")])
def test_summer_time_changes_the_wait_and_not_the_streak(browser, site, day, left):
    now = datetime.fromisoformat(f"{day}T00:30").replace(tzinfo=ZoneInfo("Europe/Berlin"))
    days = [[str(now.date() + timedelta(offset)), SOLVED] for offset in (-1, 0, 1)]
    script = f"localStorage['perfect-maze:days'] = {json.dumps(json.dumps([*days, [str(TUESDAY), SOLVED]]))}"
    with visit(browser, f"{site}#daily={TUESDAY}", script, now, timezone_id="Europe/Berlin") as page:
        assert page.text_content("[role=timer]") == f"Next maze in {left}."
        page.get_by_role("button", name="Your record").click()
        assert figures(page)[2] >= 3
