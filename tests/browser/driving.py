"""Host the site, and use it as a visitor would."""

import base64
import io
import threading
from contextlib import contextmanager
from itertools import pairwise
from urllib.parse import urlsplit

import numpy as np
from PIL import Image

from maze.site.serve import server_for

PATIENCE = 60_000  # milliseconds
ARROWS = {(-1, 0): "ArrowUp", (0, 1): "ArrowRight", (1, 0): "ArrowDown", (0, -1): "ArrowLeft"}
DESKTOP = {"width": 1280, "height": 800}
PHONE = {
    "viewport": {"width": 375, "height": 740},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}
ROUTE_COLOUR = (0xE6, 0x9F, 0x00)


@contextmanager
def hosting(files):
    """Serve files, which may change meanwhile, and give the port."""
    with server_for(files, 0) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@contextmanager
def visitor(browser, **options):
    """A fresh profile. It fails on a script error, and on any request that would leave this machine."""
    defaults = {"viewport": DESKTOP, "service_workers": "block"}
    context, faults = browser.new_context(**defaults | options), []
    context.set_default_timeout(PATIENCE)

    def refuse(route):
        faults.append(f"request to {route.request.url}")
        route.abort()

    context.route(lambda url: urlsplit(url).hostname not in (None, "127.0.0.1", "localhost"), refuse)
    context.on("weberror", lambda error: faults.append(error.error.message))
    context.faults = faults
    try:
        yield context
    finally:
        context.close()
    assert not faults


def settle(page):
    """Wait until work has ended and has been painted, and give the state."""
    return page.evaluate(
        """async () => {
            const deadline = performance.now() + 120_000;
            const state = () => document.documentElement.dataset.state;
            const frame = () => new Promise(done => { requestAnimationFrame(done); setTimeout(done, 200); });
            for (let calm = 0; calm < 4 && performance.now() < deadline; await frame()) {
                calm = ["ready", "error"].includes(state()) ? calm + 1 : 0;
            }
            return state();
        }"""
    )


def box_at_rest(locator):
    """Its box once nothing moves: on the way it is off its place, and its size off by a rounding error."""
    locator.evaluate("part => part.getRootNode().getAnimations().forEach(animation => animation.finish())")
    return locator.bounding_box()


def fingerprint(page):
    assert settle(page) == "ready", alert(page)
    return page.get_attribute("html", "data-fingerprint")


def alert(page):
    return page.text_content("[role=alert]")


def paste_link(page, link):
    """Put a link in the address of an open tab."""
    page.evaluate(
        """link => new Promise(done => {
            addEventListener("hashchange", () => setTimeout(done), {once: true});
            history.replaceState(null, "", "#away");
            location.hash = link;
        })""",
        link,
    )
    return settle(page)


def fingerprint_of_link(page, link):
    assert paste_link(page, link) == "ready", alert(page)
    return page.get_attribute("html", "data-fingerprint")


def enter(page, field, text):
    page.fill(field, text)
    page.press(field, "Enter")
    return settle(page)


def choose(page, picture):
    """Pick a kind or a shape."""
    page.get_by_role("radio", name=picture).check()
    return settle(page)


def set_level(page, level):
    page.fill("#level", str(level))
    return settle(page)


def share(page, tab):
    page.click("#share")
    page.click(f"#{tab}-tab")


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")


def pixels(page, canvas="#maze"):
    settle(page)
    address = page.eval_on_selector(canvas, "canvas => canvas.toDataURL()")
    return np.array(Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB"))


def spots_of(picture, colour):
    """The (y, x) of each pixel of a colour."""
    return np.argwhere((abs(picture.astype(int) - colour) < 12).all(axis=2))


def point_of(page, maze, *positions):
    """Where the centres of cells are on the screen, while the whole maze is in view."""
    settle(page)
    box, tiling = page.locator("#maze").bounding_box(), maze.grid.tiling
    size, extent = np.array([box["width"], box["height"]]), np.array(tiling.extent)
    scale = int(min(*size / (extent + 2), 96))
    centres = tiling.centres(np.array([tiling.cell_at(*position) for position in positions]))
    return ((box["x"], box["y"]) + size / 2 + (centres - extent / 2) * scale).tolist()


def drag(page, points):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point, steps=3)
    page.mouse.up()


def touch(page, *fingers):
    """Move fingers together, each along its own list of points."""
    session = page.context.new_cdp_session(page)
    for index, points in enumerate(zip(*fingers, strict=True)):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def keys_along(path):
    return [ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)]


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def upload(page, data):
    page.set_input_files("#file", {"name": "maze", "mimeType": "application/octet-stream", "buffer": data})
    return settle(page)
