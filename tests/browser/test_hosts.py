"""Any static host, at any path."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import maze
from maze.write.html.player import EXAMPLE_MAZE
from tests.browser.driving import alert, fingerprint, keys_along, paste_link, press, settle, visitor
from tests.browser.hosts import DropsSlash, LabelsGzip, Plain, RefusesEndings, host
from tests.browser.test_daily import TUESDAY, noon

LINK = "#v=1&kind=wall&algorithm=dfs&rows=5&cols=5&seed=hosted"
[LEAST_POLICY] = re.findall(
    r"^Content-Security-Policy: (.*)", Path("docs/hosting.md").read_text("utf-8"), re.MULTILINE
)
NOTE_VIOLATIONS = """globalThis.violations = [];
addEventListener("securitypolicyviolation", e => violations.push([e.effectiveDirective, e.blockedURI]))"""


@pytest.mark.parametrize("habits", [LabelsGzip, DropsSlash])
def test_python_starts_on_a_host_with_habits(browser, files, habits):
    with host(habits, files) as site, visitor(browser) as context:
        page = context.new_page()
        page.goto(f"{site}index.html{LINK}")
        assert fingerprint(page) == maze.from_link(LINK).fingerprint
        assert page.url.startswith(site)


def test_a_start_that_works_at_the_second_try_is_kept_offline_from_a_host_that_refuses_endings(
    browser, files
):
    with visitor(browser, service_workers="allow") as context:
        page = context.new_page()
        served = {name: data for name, data in files.items() if not name.endswith("numpy.bin")}
        with host(RefusesEndings, served) as site:
            page.goto(f"{site}#seed=first")
            assert settle(page) == "error"
            served |= files
            paste_link(page, LINK)
            assert fingerprint(page) == maze.from_link(LINK).fingerprint
            assert not context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
            page.wait_for_function("navigator.serviceWorker.controller")
        needed = [
            name for name in files if name == "index.html" or re.search(r"/(wasm|numpy|maze)\.bin", name)
        ]
        assert (
            page.evaluate("names => Promise.all(names.map(async name => (await fetch(name)).ok))", needed)
            == [True] * 4
        )


@pytest.mark.parametrize("habits", [DropsSlash, RefusesEndings])
def test_both_embeds_play_under_a_strict_policy_and_say_what_it_forbids(browser, files, habits):
    with host(habits, files, "default-src 'self'") as site, visitor(browser) as context:
        context.add_init_script(NOTE_VIOLATIONS)
        page = context.new_page()
        page.clock.set_fixed_time(noon(TUESDAY))  # whose maze is square
        page.goto(f"{site}example.html")
        daily = maze.daily(TUESDAY)
        for holder, shown in ((page.frames[1], maze.from_link(EXAMPLE_MAZE)), (page, daily)):
            holder.locator(f"perfect-maze[data-fingerprint='{shown.fingerprint}'] #maze").focus()
            press(page, keys_along(maze.solve(shown).path[:3]))
            expect(holder.locator("perfect-maze .score")).to_contain_text("2 moves")
        assert page.frames[1].evaluate("violations") == []
        # The iframe's own `style`, which it can do without.
        assert page.evaluate("violations") == [["style-src-attr", "inline"]]
        page.frames[1].get_by_role("button", name="New maze").click()
        page.frames[1].get_by_text("Content-Security-Policy").wait_for()


def test_the_page_works_under_the_documented_policy(browser, files):
    with host(Plain, files, LEAST_POLICY) as site, visitor(browser) as context:
        context.add_init_script(NOTE_VIOLATIONS)
        page = context.new_page()
        page.goto(site + LINK)
        assert fingerprint(page) == maze.from_link(LINK).fingerprint
        assert page.evaluate("violations") == []


@pytest.mark.parametrize(
    "policy",
    [
        "default-src 'self'",
        "script-src 'self' blob: 'wasm-unsafe-eval' https:",
        "script-src 'self' 'unsafe-eval'",
        "worker-src 'none'",
        "connect-src 'none'",
        "connect-src 'self'",
    ],
)
def test_under_less_the_page_says_so_and_asks_no_other_server(browser, files, policy):
    with host(Plain, files, policy) as site, visitor(browser) as context:
        page = context.new_page()
        page.goto(site + LINK)
        assert settle(page) == "error"
        assert "Content-Security-Policy" in alert(page)
        assert not [fault for fault in context.faults if fault.startswith("request to")]
        context.faults.clear()  # PyScript's own complaint
