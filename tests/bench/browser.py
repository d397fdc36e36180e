"""Speed, memory and start-up in Chromium, each beside its peer in the same run.

`python -m tests.bench.browser [start] [link] [photograph] [carving] [viewing]` runs only those parts.
"""

import sys
import time
from functools import partial
from pathlib import Path
from statistics import mean, median

from playwright.sync_api import sync_playwright

from maze.site.build import site_files
from maze.site.downloads import NUMPY, PYODIDE, PYSCRIPT, archive_of, files_of
from maze.site.folders import under
from tests.bench import tables
from tests.bench.links import play_link
from tests.bench.reading import photograph
from tests.browser import chromium
from tests.browser.driving import alert, hosting, paste_link, settle
from tests.browser.hosts import engine_of, gzipped, name_in, offline_copy

RUNS = 5
STOCK_PAGE = b"""<!doctype html><script type="module" src="pyscript/dist/core.js"></script>
<script id="engine" type="py" worker
        config='{"interpreter": "./pyodide/pyodide.mjs", "files": {"./numpy.zip": "./*"}}'>
import numpy
def ready(): return True
__export__ = ["ready"]
</script>"""
STOCK_READY = """async () => {
    while (!engine.xworker) await new Promise(done => setTimeout(done, 5));
    await (await engine.xworker.ready).sync.ready();
    return performance.now() / 1000;
}"""
OURS_READY = """async () => {
    while (document.documentElement.dataset.state != "ready") await new Promise(done => setTimeout(done, 5));
    await new Promise(requestAnimationFrame);
    return performance.now() / 1000;
}"""
# The site's own interpreter, on the main thread so that it can be given any code.
START_PYTHON = """async ({app, runtime, packs}) => {
    addEventListener("message", async ({data: {engineWants: name}, ports}) => {
        if (!name) return;
        const inflated = (await fetch(packs[name][0])).body.pipeThrough(new DecompressionStream("deflate"));
        const bytes = await new Response(inflated).arrayBuffer();
        ports[0].postMessage(name == "wasm" ? await WebAssembly.compile(bytes) : bytes);
    });
    globalThis.python = await (await import(`./${app}/interpreter.js?runtime=${runtime}`)).loadPyodide({});
    python.runPython("import maze; from maze.web.making import show; from maze.base.work import finish");
}"""
# Each frame is timed with its painting forced to finish.
GESTURE = """async zoom => {
    const canvas = document.getElementById("maze"), costs = [], plain = requestAnimationFrame;
    const press = key => canvas.dispatchEvent(new KeyboardEvent("keydown", {key}));
    press("0");
    for (let n = 0; n < zoom; n++) press("+");
    await new Promise(done => setTimeout(done, 1500));
    window.requestAnimationFrame = paint => plain(() => {
        const began = performance.now();
        paint();
        canvas.getContext("2d").getImageData(0, 0, 1, 1);
        costs.push(performance.now() - began);
    });
    for (let n = 0; n < 60; n++) {
        const deltaY = n % 30 < 15 ? -8 : 8;
        canvas.dispatchEvent(new WheelEvent("wheel", {deltaY, clientX: 400, clientY: 400}));
        press(n % 20 < 10 ? "ArrowRight" : "ArrowUp");
        await new Promise(plain);
    }
    window.requestAnimationFrame = plain;
    return costs;
}"""


def row(work, ours, peer, ratio, target, met):
    tables.row(work, ours, peer, ratio, target, tables.verdict(met))


def seconds(page, code):
    timed = f"() => {{ const began = performance.now(); {code}; return (performance.now() - began) / 1000; }}"
    return page.evaluate(timed)


def by_turns(page, python, script):
    """The median seconds of each. They take turns, so that a busy moment slows both."""
    turns = [(seconds(page, f'python.runPython("{python}")'), seconds(page, script)) for _ in range(RUNS)]
    return map(median, zip(*turns, strict=True))


def start_up(playwright, address, files):
    times, asked = {STOCK_READY: [], OURS_READY: []}, set()
    for _ in range(RUNS):
        for ready, path in ((STOCK_READY, "stock/"), (OURS_READY, "#v=1&seed=cold")):
            with chromium.launch(playwright) as browser:
                page = browser.new_page()
                page.goto(address + path, wait_until="domcontentloaded")
                times[ready].append(page.evaluate(ready))
    with chromium.launch(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.context.on("request", lambda request: asked.add(name_in(address, request)))
        page.goto(f"{address}#v=1&seed=cold")
        settle(page)
    stock, ours = map(median, times.values())
    work, peer = "Cold start to a link's maze", f"stock PyScript with numpy {stock:.2f} s"
    row(work, f"{ours:.2f} s", peer, f"{ours / stock:.2f}", "under 0.5", ours < 0.5 * stock)
    sizes = {name: len(data) for name, data in gzipped(files).items()}
    kept, player = (
        sum(sizes[name] for name in offline_copy(files)),
        sizes["embed.html"] + sizes["perfect-maze.js"],
    )
    first = sum(sizes[name] for name in sizes.keys() & asked)
    row(
        "Asked for before the first carve, gzipped",
        f"{first / 1e6:.2f} MB",
        "",
        "",
        "at most 7 MB",
        first <= 7e6,
    )
    whole = f"with optional packs and the manual {sum(sizes.values()) / 1e6:.2f} MB"
    row("The offline copy, gzipped", f"{kept / 1e6:.2f} MB", whole, "", "at most 8.5 MB", kept <= 8.5e6)
    row("The player, gzipped", f"{player / 1e3:.1f} KB", "", "", "at most 45 KB", player <= 45e3)
    parts = "^index.html", "/page.js", "/page.css", "/mark.svg", "/daily.js", "/day-", "/week-"
    daily = sum(max(size for name, size in sizes.items() if part in f"^{name}") for part in parts)
    row("The daily, gzipped", f"{daily / 1e3:.1f} KB", "", "", "at most 80 KB", daily <= 80e3)


def carving(page, address, engine):
    page.goto(f"{address}NOTICES.txt")
    page.evaluate(START_PYTHON, engine)
    page.add_script_tag(path=Path(__file__).with_name("backtracker.js"))
    page.add_script_tag(path="node_modules/generate-maze/dist/generate-maze.umd.js")

    carve = "m = maze.generate(1000, 1000, kind='wall', algorithm='kruskal')"
    ours, peer = by_turns(page, carve, "generateMaze(1000, 1000)")
    work, ratio = "`kruskal`, 1000x1000", f"{peer / ours:.1f} times as fast"
    row(work, f"{ours:.2f} s", f"generate-maze {peer:.2f} s", ratio, "at least 8", peer >= 8 * ours)

    solve = "maze.solve(maze.generate(1000, 1000, algorithm='lattice')).moves"
    ours, peer = by_turns(page, solve, "backtracker(1000)")
    work, ratio = "`lattice` carved and solved, 1000x1000", f"{ours / peer:.1f} times as long"
    row(work, f"{ours:.2f} s", f"JavaScript backtracker {peer:.3f} s", ratio, "at most 6", ours <= 6 * peer)

    show = "finish(show('#algorithm=lattice&rows=1000&cols=1000')) and None"
    heap = [
        page.evaluate(f'python.runPython("{show}"), python._module.HEAP8.length / 1e6') for _ in range(50)
    ]
    work, earlier = "Python's memory after 50 mazes of 1000x1000", f"after 10: {heap[9]:.0f} MB"
    row(
        work,
        f"{heap[-1]:.0f} MB",
        earlier,
        f"{heap[-1] / heap[9]:.2f}",
        "bounded",
        heap[-1] <= 1.25 * heap[9],
    )


def viewing(page, address):
    page.goto(address)
    settle(page)
    page.click("#solve")
    for keys in ("algorithm=lattice", "kind=wall&algorithm=kruskal"):
        worst = {}
        for side in (100, 1000):
            paste_link(page, f"#{keys}&rows={side}&cols={side}&seed=1")
            worst[side] = max(mean(page.evaluate(GESTURE, zoom)) for zoom in range(11))
        work, ratio = (
            f"A frame of pan and zoom at its worst zoom, `{keys.split('=')[-1]}` 1000x1000",
            worst[1000] / worst[100],
        )
        row(
            work,
            f"{worst[1000]:.1f} ms",
            f"100x100 {worst[100]:.1f} ms",
            f"{ratio:.2f}",
            "at most 2",
            ratio <= 2,
        )
    for keys in ("algorithm=lattice", "algorithm=dfs", "kind=wall&shape=hex&algorithm=kruskal"):
        began = time.monotonic()
        state = paste_link(page, f"#{keys}&rows=2000&cols=2000&seed=1")
        took = f"{time.monotonic() - began:.0f} s {alert(page)}"
        row(f"2000x2000 on the page, `{keys}`", took, "", "", "works", state == "ready")


def main(*chosen):
    files = site_files(lambda _: None)
    stock = {"index.html": STOCK_PAGE, "numpy.zip": archive_of(NUMPY, print).read_bytes()}
    stock |= under("pyscript", files_of(PYSCRIPT, print)) | under("pyodide", files_of(PYODIDE, print))
    tables.head("In Chromium", "Work", "Ours", "Beside it", "Ratio", "Target", "Verdict")
    with hosting(files | under("stock", stock)) as port, sync_playwright() as playwright:
        address = f"http://127.0.0.1:{port}/"

        def on_page(part, *given):
            with chromium.launch(playwright) as browser:
                part(
                    browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block"), *given
                )

        parts = {
            "start": partial(start_up, playwright, address, files),
            "link": partial(play_link, playwright, files),
            "photograph": partial(photograph, playwright, address),
            "carving": partial(on_page, carving, address, engine_of(files)),
            "viewing": partial(on_page, viewing, address),
        }
        for name in chosen or parts:
            parts[name]()


if __name__ == "__main__":
    main(*sys.argv[1:])
