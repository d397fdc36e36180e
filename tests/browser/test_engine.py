"""Python that dies, will not stop, or lacks a pack. The real runtime gets requests that do so."""

import json
import re
import zlib
from pathlib import Path

import pytest

from maze.site.folders import deflated, packed, read_folder, under
from maze.site.publish import with_record
from maze.write.html import bundle
from tests.browser.driving import hosting, visitor
from tests.browser.hosts import engine_of

MISCHIEF = b"""
import json
from maze.web.requests import REQUESTS

def request(body):
    def work():
        yield 0
        return {"value": body()}
    REQUESTS[body.__name__] = work

@request
def easy(): return 1

@request
def stuck():
    print("stuck")
    while True: pass

@request
def overflow(): return json.loads("[" * 100_000)

@request
def optional():
    import extra
    return extra.VALUE

@request
def unknown(): import nowhere

def endless():
    while True: yield 0.5
REQUESTS["endless"] = endless
"""
START = """async files => {
    const {Engine} = await import("./engine/engine.js");
    const say = (await import("./words.js")).speaker();
    globalThis.told = [];
    globalThis.engine = new Engine(files, (share, text) => told.push([share, say(text)]));
    globalThis.ask = (name, control) => Promise.race([
        engine.ask(name, {}, control).then(reply => reply.value, error => say(error.said ?? error.message)),
        new Promise(done => setTimeout(done, 90_000, "no answer")),
    ]);
}"""


def with_mischief(pack):
    index, _, contents = zlib.decompress(pack).partition(b"\n")
    # Python prefers a source file to the bytecode beside it.
    source = Path("maze/web/worker.py").read_bytes() + MISCHIEF
    index = json.dumps([*json.loads(index), ("maze/web/worker.py", len(source))]).encode()
    return deflated(b"".join([index, b"\n", contents, source]))


@pytest.fixture(scope="module")
def page(browser, files):
    engine = engine_of(files)
    ours, extra = engine["packs"]["maze"][0], f"{engine['runtime']}/optional/extra.bin"
    served = {name: data for name, data in files.items() if name.startswith(("app-", "runtime-"))}
    served |= {ours: with_mischief(files[ours]), extra: packed({"extra.py": b"VALUE = 7"}), "index.html": b""}
    served |= under("engine", read_folder(bundle.STATIC / "engine", "*.js"))
    served |= {name: bundle.source(name).encode() for name in ("words.js", "constants.js")}
    served = with_record(served, engine["app"])
    engine["packs"]["extra"] = extra, len(served[extra])
    with hosting(served) as port, visitor(browser, service_workers="allow") as context:
        page = context.new_page()
        page.served, page.extra = served, extra
        page.goto(f"http://127.0.0.1:{port}/")
        page.evaluate(START, engine)
        yield page
        context.faults.clear()  # the deaths


def test_the_wait_is_told_in_megabytes_and_time_left(page):
    held = []
    page.route("**/numpy.bin", lambda route: held.append(route), times=1)
    page.evaluate("void engine.start()")
    page.wait_for_function("told.at(-1)[1].includes('left')")
    held.pop().continue_()
    assert page.evaluate("ask('easy')") == 1
    shares, texts = zip(*page.evaluate("told"), strict=True)
    assert list(shares) == sorted(shares)
    assert re.fullmatch(r"Loading Python: 0 of [\d.]+ MB\. This happens once\.", texts[0])
    assert any(re.search(r"[1-6](\.\d)? of [\d.]+ MB, about \d+ (s|min) left\.", text) for text in texts)
    assert texts[-2:] == ("Starting Python…", "")


def test_work_that_yields_is_dropped_and_its_worker_kept(page):
    stop = """async () => {
        const [python, control] = [await engine.start(), new AbortController()];
        const onProgress = () => control.abort(new Error("stopped"));
        const stopped = await ask("endless", {signal: control.signal, onProgress});
        return [stopped, await ask("easy"), python == await engine.start()];
    }"""
    assert page.evaluate(stop) == ["stopped", 1, True]


def test_a_pack_is_fetched_only_when_needed_and_then_kept_offline(page):
    is_kept = "async name => Boolean(await caches.match(name))"
    page.evaluate("import('./engine/engine.js').then(module => module.keepOffline())")
    page.wait_for_function("navigator.serviceWorker.controller")
    assert not page.evaluate(is_kept, page.extra)
    pack = page.served.pop(page.extra)
    assert "could not be loaded" in page.evaluate("ask('optional')")
    page.served[page.extra] = pack
    assert page.evaluate("ask('optional')") == 7
    assert page.evaluate("ask('unknown')") == "Python has no module nowhere."
    del page.served[page.extra]
    assert page.evaluate("async name => (await (await fetch(name)).blob()).size", page.extra) == len(pack)


def test_work_that_will_not_stop_ends_with_its_worker_and_other_work_goes_on(page):
    page.evaluate("engine.start().then(() => {})")
    with page.expect_console_message(lambda message: "stuck" in message.text):
        page.evaluate(
            "control = new AbortController(); stuck = ask('stuck', control); other = ask('easy'); 0"
        )
    stop = "control.abort(new Error('stopped')), Promise.race([stuck, new Promise(done => setTimeout(done))])"
    with page.workers[-1].expect_event("close"):
        assert page.evaluate(stop) == "stopped"
    assert page.evaluate("other") == 1


def test_a_request_that_kills_python_is_refused_and_the_next_is_answered(page):
    assert "started afresh" in page.evaluate("ask('overflow')")
    assert page.evaluate("ask('easy')") == 1


def test_a_worker_that_vanishes_is_noticed(page):
    vanish = """async () => {
        const python = await engine.start();
        return ask("endless", {onProgress: () => python.worker.terminate()});
    }"""
    assert "started afresh" in page.evaluate(vanish)
