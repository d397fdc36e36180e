"""The first seconds of a visit, a runtime that fails, and the page without a network."""

import re
from pathlib import Path

import pytest

import maze
from maze.carvers.registry import CARVERS
from maze.site.page import FIRST_MAZE
from tests.browser.driving import (
    alert,
    fingerprint,
    hosting,
    keys_along,
    paste_link,
    press,
    settle,
    upload,
    visitor,
)
from tests.browser.hosts import gzipped, name_in, offline_copy

# Its reader and its codec are both among what a first maze does not need.
UTF_16 = Path("tests/samples/utf16.txt")


def test_the_download_is_at_most_eight_and_a_half_megabytes(files):
    assert sum(map(len, gzipped(offline_copy(files)).values())) <= 8_500_000


def test_seven_megabytes_carve_any_maze_and_the_rest_comes_when_a_file_is_opened(browser, site, files):
    links = [
        f"#kind={kind}&algorithm={name}&rows=6&cols=6&seed=1" for kind in CARVERS for name in CARVERS[kind]
    ]
    with visitor(browser) as context:
        page, asked, held = context.new_page(), set(), []
        context.on("request", lambda request: asked.add(name_in(site, request)))
        context.route("**/rest.bin", lambda route: held.append(route) if is_opening else route.abort())
        is_opening = False
        page.goto(f"{site}#kind=wall&shape=polar&mask=heart&braid=0.5&seed=1")
        assert settle(page) == "ready"
        assert [link for link in links if paste_link(page, link) != "ready"] == []
        early = gzipped({name: files[name] for name in asked & files.keys()})
        assert [name for name in early if name.endswith("rest.bin")] == []
        assert 5_000_000 < sum(map(len, early.values())) <= 7_000_000

        is_opening = True
        page.set_input_files("#file", UTF_16)
        page.get_by_text(re.compile(r"Loading .*: 0 of [\d.]+ MB")).first.wait_for()
        held.pop().continue_()
        assert fingerprint(page) == maze.load(UTF_16).fingerprint


def test_a_maze_is_playable_before_python_and_nothing_done_meanwhile_is_lost(browser, site):
    first = maze.from_link(FIRST_MAZE)
    with visitor(browser) as context:
        held = []
        context.route("**/stdlib.bin", lambda route: held.append(route))
        page = context.new_page()
        page.goto(site)
        page.click("#play")
        press(page, keys_along(maze.solve(first).path[:6]))
        assert page.get_attribute("html", "data-state") == "loading"
        assert page.get_attribute("html", "data-fingerprint") == first.fingerprint
        held.pop().continue_()
        assert fingerprint(page) == first.fingerprint
        assert page.text_content(".score").startswith("5 moves")

        page.reload()
        page.click("text=Seed and loops")
        page.fill("#seed", "early")
        page.get_by_role("radio", name="Walls").check()
        held.pop().continue_()
        assert fingerprint(page) == maze.generate(kind="wall", seed="early").fingerprint


@pytest.mark.parametrize(
    "missing", ["core.js", "interpreter.js", "wasm.bin", "numpy.bin", "pyodide-lock.json"]
)
def test_a_runtime_that_fails_to_load_says_so_and_offers_to_try_again(browser, files, missing):
    served = {name: data for name, data in files.items() if not name.endswith(missing)}
    with hosting(served) as port, visitor(browser) as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/#seed=again")
        assert settle(page) == "error"
        assert "could not be loaded" in alert(page)
        assert page.is_visible("#retry")
        if missing == "wasm.bin":
            served |= files
            with page.expect_navigation():
                page.click("#retry")
            assert fingerprint(page) == maze.generate(seed="again").fingerprint
        context.faults.clear()


def test_after_one_visit_it_works_offline_and_a_new_build_replaces_the_old_whole(browser, files):
    def as_next_build(text):
        return re.sub(rb'(app-|"id":")[0-9a-f]{12}', rb"\g<1>000000000000", text)

    def await_kept(folder):
        kept = """async folder => {
            const names = await caches.keys();
            const worker = (await navigator.serviceWorker.ready).active;
            const script = await caches.match(folder + "/page.js");
            return names.length == 1 && worker.state == "activated" && Boolean(script);
        }"""
        for _ in range(600):
            if page.evaluate(kept, folder):
                return
            page.wait_for_timeout(100)
        pytest.fail(f"{folder} was never kept")

    served, app = dict(files), next(name for name in files if name.startswith("app-")).partition("/")[0]
    with visitor(browser, service_workers="allow") as context:
        page = context.new_page()
        with hosting(served) as port:
            page.goto(f"http://127.0.0.1:{port}/")
            await_kept(app)
            assert not page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
            served.clear()
            served |= {
                as_next_build(name.encode()).decode(): data if "/" in name else as_next_build(data)
                for name, data in files.items()
            }
            page.reload()
            assert page.get_attribute("script[src]", "src") == "app-000000000000/page.js"
            await_kept("app-000000000000")
        page.goto("about:blank")
        page.goto(f"http://127.0.0.1:{port}/index.html#seed=offline")
        assert page.get_attribute("script[src]", "src") == "app-000000000000/page.js"
        assert fingerprint(page) == maze.generate(seed="offline").fingerprint
        assert upload(page, UTF_16.read_bytes()) == "ready"
        assert fingerprint(page) == maze.load(UTF_16).fingerprint
