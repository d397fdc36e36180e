"""A smoke test in Firefox and WebKit. Every other browser test runs in Chromium."""

import pytest

import maze
from maze.base.work import finish
from maze.write.html.snippet import snippet_of
from tests.browser.driving import hosting, keys_along, settle
from tests.browser.other_engines import Firefox, WebKit
from tests.golden import GOLDEN

EMBEDDED = maze.generate(6, 6, kind="wall", seed="smoke")
HOST = """<!doctype html>{}
<script>solved = new Promise(done => addEventListener("message", ({{data}}) => done(data)))</script>"""

OPEN_LINK = """async link => {
    const changed = new Promise(done => addEventListener("hashchange", done, {once: true}));
    location.hash = link;
    await changed;
    const {dataset} = document.documentElement;
    do await new Promise(done => setTimeout(done, 20)); while (dataset.state == "working");
    return [dataset.state, dataset.fingerprint];
}"""
AWAIT_EMBED = """async () => {
    const state = () => frames[0].document.documentElement?.dataset.state;
    for (let tries = 0; tries < 600 && !["ready", "error"].includes(state()); tries++) {
        await new Promise(done => setTimeout(done, 50));
    }
    return state();
}"""


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def engine(request, tmp_path_factory):
    with request.param.launch(tmp_path_factory.mktemp("engine")) as engine:
        yield engine


def test_the_page_starts_and_gives_a_fifth_of_the_golden_fingerprints(engine, site):
    engine.goto(site)
    assert settle(engine) == "ready"
    for link, expected in list(GOLDEN.items())[::5]:
        assert engine.evaluate(OPEN_LINK, link) == ["ready", expected], link
    # As WebKit does after a hundred calls in ten seconds.
    link, expected = next(iter(GOLDEN.items()))
    engine.evaluate("() => { history.replaceState = history.pushState = () => { throw new Error(); }; }")
    assert engine.evaluate(OPEN_LINK, link) == ["ready", expected]


def test_an_embed_is_played_to_the_goal(engine, files):
    solution = maze.solve(EMBEDDED)
    host = HOST.format(finish(snippet_of(EMBEDDED, "./", {})))
    with hosting(files | {"host.html": host.encode()}) as port:
        engine.goto(f"http://127.0.0.1:{port}/host.html")
        assert engine.evaluate(AWAIT_EMBED) == "ready"
        engine.click_and_press("iframe", keys_along(solution.path))
        heard = engine.evaluate(
            "() => Promise.race([solved, new Promise(done => setTimeout(done, 9000, {}))])"
        )
    assert (heard.get("type"), heard.get("moves")) == ("maze:solved", solution.moves)
