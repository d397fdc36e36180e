"""A page on another origin that holds embeds, served with no special headers."""

import re
from contextlib import contextmanager

import maze
from maze.base.work import finish
from maze.write.html.snippet import snippet_of
from tests.browser.driving import hosting, keys_along, visitor

MAZE = maze.generate(6, 6, kind="wall", seed="embed")
OTHER = maze.generate(5, 7, kind="wall", seed="other")
HOST = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width"><body style="margin:0">
<script>heard = []; addEventListener("message", ({{data}}) => heard.push(data));
fired = []; for (const name of ["ready", "move", "solved", "error"])
addEventListener(`maze:${{name}}`, ({{type, target, detail}}) =>
    fired.push({{type, id: target.id, ...detail}}))
</script><input id="field" autofocus>{}<div style="height:3000px"></div>"""


def snippet(site, m=MAZE, **options):
    return finish(snippet_of(m, site, options))


def element(site, m=MAZE, name="one", **options):
    return snippet(site, m, **options, **{"as": "element"}).replace(
        "<perfect-maze ", f'<perfect-maze id="{name}" '
    )


def payload(m):
    return snippet(".", m, **{"as": "url"}).rpartition("maze=")[2]


def solving_keys(m=MAZE):
    return keys_along(maze.solve(m).path)


@contextmanager
def host_page(browser, markup, prepare=None, files=None, **options):
    with (
        hosting({"index.html": HOST.format(markup).encode(), **(files or {})}) as port,
        visitor(browser, **options) as context,
    ):
        page = context.new_page()
        page.requested = []
        page.on("request", lambda request: page.requested.append(request.url.partition("#")[0]))
        if prepare:
            prepare(page)
        page.goto(f"http://localhost:{port}/")
        yield page


def frames(page):
    found = [element.content_frame() for element in page.query_selector_all("iframe")]
    for frame in found:
        frame.wait_for_url(re.compile("127.0.0.1"))
    return found


def shown(page, m=MAZE, name="one"):
    """The element, once it shows a maze."""
    page.wait_for_selector(f'#{name}[data-state=ready][data-fingerprint="{m.fingerprint}"]')
    return page.locator(f"#{name}")
