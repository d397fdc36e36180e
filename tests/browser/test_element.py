"""<perfect-maze> in a page on another origin."""

import datetime
import gzip
import json
import subprocess
from pathlib import Path

import maze
from maze.write.html.snippet import WORDS, daily_snippet
from tests.browser.driving import pixels, press, spots_of
from tests.browser.embedding import MAZE, OTHER, element, host_page, payload, shown, solving_keys

MODULES = Path("node_modules").resolve()


def fired(page, kind):
    return [event for event in page.evaluate("fired") if event["type"] == f"maze:{kind}"]


def painted(page, name="one"):
    """The canvas's pixels, and whether its corner is opaque."""
    page.evaluate("document.documentElement.dataset.state = 'ready'")
    corner = "canvas => canvas.getContext('2d').getImageData(1, 1, 1, 1).data[3] > 0"
    return pixels(page, f"#{name} canvas"), page.eval_on_selector(f"#{name} canvas", corner)


def test_two_play_apart_with_one_small_script_and_fire_their_events(browser, site, files):
    with host_page(browser, element(site) + element(site, OTHER, "two")) as page:
        one, two = shown(page), shown(page, OTHER, "two")
        assert page.evaluate("document.activeElement.id") == "field"
        assert sorted(event["id"] for event in fired(page, "ready")) == ["one", "two"]
        one.focus()
        press(page, solving_keys())
        [solved], path = fired(page, "solved"), maze.solve(MAZE).path
        assert solved.pop("seconds") >= 0
        fewest = {"moves": len(path) - 1, "fewest": len(path) - 1, "fingerprint": MAZE.fingerprint}
        assert solved == {"type": "maze:solved", "id": "one", **fewest}
        assert [(event["row"], event["col"]) for event in fired(page, "move")] == list(path[1:])
        assert (page.evaluate("scrollY"), two.locator(".score").text_content()) == (0, "0 moves · 0:00")
        one.evaluate("element => element.restart()")
        assert one.locator(".score").inner_text() == "0 moves · 0:00"
        assert {url for url in page.requested if "127.0.0.1" in url} == {f"{site}perfect-maze.js"}
    assert sum(len(gzip.compress(files[name], 6)) for name in ("perfect-maze.js", "embed.html")) <= 45_000


def test_it_survives_removal_and_takes_another_maze(browser, site):
    with host_page(browser, element(site)) as page:
        shown(page).focus()
        press(page, solving_keys()[:3])
        page.evaluate("() => { kept = one; kept.remove() }")
        page.evaluate("document.body.prepend(kept)")
        one = shown(page)
        one.evaluate("element => element.setAttribute('ink', 'navy')")
        assert one.locator(".score").text_content().startswith("3 moves")
        one.focus()
        press(page, solving_keys()[3:])
        for packed in ("damaged", payload(OTHER)):
            one.evaluate("(element, packed) => element.setAttribute('maze', packed)", packed)
            page.wait_for_function("fired.some(({type}) => type == 'maze:error')")
        shown(page, OTHER).focus()
        assert one.locator("[role=alert]").text_content() == ""
        press(page, solving_keys(OTHER))
        assert [event["fingerprint"] for event in fired(page, "solved")] == [
            MAZE.fingerprint,
            OTHER.fingerprint,
        ]


def test_it_takes_its_look_from_attributes_properties_and_the_host(browser, site):
    style = """<style>body { color: #402010; font-family: serif; --ink: red } button { display: none }
    .night #one { --maze-ink: color-mix(in oklch, #00ff00, #00ff00); --maze-paper: #000020 }
    #two { --maze-ink: red; --maze-goal-color: #ff00ff }</style>"""
    markup = style + element(site) + element(site, MAZE, "two", ink="navy", paper="yellow")
    with host_page(browser, markup, color_scheme="dark") as page:
        hint = shown(page).locator(".hint")
        assert hint.is_visible()
        assert hint.evaluate("hint => getComputedStyle(hint).fontFamily") == "serif"
        picture, is_opaque = painted(page)
        assert (len(spots_of(picture, (0x40, 0x20, 0x10))) > 1000, is_opaque) == (True, False)
        shown(page, MAZE, "two")
        picture, _ = painted(page, "two")
        assert all(
            len(spots_of(picture, colour)) > 100 for colour in ((0, 0, 128), (255, 255, 0), (255, 0, 255))
        )
        page.evaluate("document.body.className = 'night'")
        page.wait_for_selector("#one .embed[data-theme=dark]")
        picture, is_opaque = painted(page)
        assert (len(spots_of(picture, (0, 255, 0))) > 1000, is_opaque) == (True, True)


def test_the_owner_sets_every_word_and_chooses_the_controls(browser, site):
    words = {f"word_{name}": "«»" for name in WORDS}
    spoken = element(site, **words, new_maze=True, message="<b>{moves}</b> 42")
    bare = element(site, OTHER, "two", hide="score,hint,restart,run,solution,help,link")
    texts = """element => [...element.shadowRoot.querySelectorAll("*")]
        .flatMap(part => [part.ariaLabel, part.children.length ? "" : part.textContent]).join("")"""
    with host_page(browser, spoken + bare) as page:
        one, two = shown(page), shown(page, OTHER, "two")
        one.focus()
        press(page, ["h", *solving_keys()[:1]])
        assert not any(map(str.isalpha, one.evaluate(texts)))
        press(page, solving_keys()[1:])
        assert one.locator(".outcome").text_content() == "«» <b>«»</b> 42 «»"  # the last is the hint
        assert set(filter(str.isalpha, one.evaluate(texts))) == {"b"}
        assert two.locator(".side").inner_text().strip() == ""
        two.focus()
        press(page, ["h"])
        assert "Hint" not in two.locator(".spoken").text_content()


def test_an_idle_copy_does_not_save_over_a_newer_game(browser, site):
    with host_page(browser, element(site) + element(site, MAZE, "two")) as page:
        one, two = shown(page), shown(page, MAZE, "two")
        for copy, moves in ((two, 2), (one, 5)):
            copy.focus()
            press(page, solving_keys()[:moves])
        page.reload()
        assert shown(page).locator(".score").text_content().startswith("5 moves")


def test_new_maze_can_fail_then_work_and_its_game_outlasts_a_reload(browser, site):
    with host_page(browser, element(site, new_maze=True)) as page:
        one = shown(page)
        page.context.route("**/stdlib.bin", lambda route: route.abort())
        one.locator("#new-maze").click()
        trouble = one.locator(".trouble:has-text('could not be loaded')").bounding_box()
        canvas = one.locator("canvas").bounding_box()
        assert trouble["y"] >= canvas["y"] + canvas["height"]
        one.locator("#dismiss").click()
        assert shown(page).locator("[role=alert]").text_content() == ""
        page.context.unroute("**/stdlib.bin")
        one.locator("#new-maze").click()
        page.wait_for_function("fired.filter(({type}) => type == 'maze:ready').length == 2")
        new = maze.from_link(one.locator("#full-page").get_attribute("href"))
        assert (new.rows, new != MAZE) == (MAZE.rows, True)
        shown(page, new).focus()
        press(page, solving_keys(new)[:2])
        page.requested.clear()
        page.reload()
        assert shown(page, new).locator(".score").text_content().startswith("2 moves")
        assert not any("python" in url for url in page.requested)


def test_a_daily_embed_follows_the_date_with_no_python_while_the_stock_lasts(browser, site):
    markup = daily_snippet(site, {"as": "element"}).replace("<perfect-maze ", '<perfect-maze id="one" ')
    days = [datetime.date.today() + datetime.timedelta(days) for days in (1, 2, 900)]
    with host_page(browser, markup, lambda page: page.clock.set_fixed_time(f"{days[0]}T12:00")) as page:
        for day in days:
            assert not any("python" in url for url in page.requested)
            page.clock.set_fixed_time(f"{day}T12:00")
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            expected = maze.daily(day)
            link = shown(page, expected).locator("#full-page").get_attribute("href")
            assert maze.from_link(link) == expected


def test_it_plays_and_passes_axe_under_a_policy_that_allows_only_its_script(browser, site):
    policy = f"default-src 'none'; script-src {site}; require-trusted-types-for 'script'"
    head = '<!doctype html><html lang="en"><title>Strict</title>'
    head += f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    strict = f"{head}<main><h1>Strict</h1>{element(site)}</main>"
    with host_page(browser, "", files={"index.html": strict.encode()}) as page:
        shown(page).focus()
        press(page, solving_keys())
        assert page.inner_text(".outcome strong") == "Solved perfectly!"
        assert page.locator("#maze").bounding_box()["width"] == 640  # so its styles were allowed
        page.emulate_media(reduced_motion="reduce")
        page.evaluate((MODULES / "axe-core/axe.min.js").read_text())
        assert (
            page.evaluate("axe.run({preload: false}).then(({violations}) => violations.map(v => v.id))") == []
        )


def test_a_host_in_another_encoding_may_load_it_from_a_server_that_names_none(browser, site, files):
    host = f'<meta charset="windows-1252">{element(site)}'.encode()

    def serve_plainly(page):
        script = {"body": files["perfect-maze.js"], "content_type": "text/javascript"}
        page.route("**/perfect-maze.js", lambda route: route.fulfill(**script))
        page.route("**/", lambda route: route.fulfill(body=host, content_type="text/html"))

    with host_page(browser, "", serve_plainly) as page:
        assert page.evaluate("document.characterSet") == "windows-1252"
        assert shown(page).locator(".score").text_content() == "0 moves · 0:00"


def test_a_copy_imported_as_a_module_plays_what_needs_no_site(browser, files):
    markup = f"""<script type="module">import "./copy.js"</script>
    <perfect-maze id="one" maze="{payload(MAZE)}" new-maze></perfect-maze>
    <perfect-maze daily></perfect-maze>"""
    with host_page(browser, markup, files={"copy.js": files["perfect-maze.js"]}) as page:
        assert shown(page).locator("#new-maze:visible, #full-page:visible").count() == 0
        assert "plain script tag" in page.text_content("[daily][data-state=error] [role=alert]")


def test_in_a_narrow_column_it_keeps_within_it_and_keeps_the_keys_that_it_uses(browser, site):
    words = {"word_click": "Zum Spielen ins Labyrinth klicken.", "word_link": "In Perfect Maze öffnen"}
    listener = "<script>keys = []; addEventListener('keydown', ({key}) => keys.push(key))</script>"
    with host_page(browser, f'{listener}<aside style="width:180px">{element(site, **words)}</aside>') as page:
        one = shown(page)
        assert page.evaluate("one.scrollWidth") == 180
        page.set_viewport_size({"width": 667, "height": 331})
        assert one.locator("canvas").bounding_box()["width"] >= 90
        one.focus()
        press(page, ["x", *solving_keys(), "End"])
        assert page.evaluate("keys") == ["x", "End"]


def react():
    """React's own development build, as a classic script."""
    names = {"react": "react", "scheduler": "scheduler", "react-dom": "react-dom"}
    names["react-dom/client"] = "react-dom-client"
    script = "var process = {env: {}}, modules = {}, require = name => modules[name];"
    for name, file in names.items():
        text = (MODULES / name.partition("/")[0] / "cjs" / f"{file}.development.js").read_text()
        script += f"((exports, module) => {{{text}\n}})(modules[{name!r}] = {{}}, {{}});"
    return script.encode()


def test_react_renders_updates_and_unmounts_it(browser, site):
    markup = f"""<script src="{site}perfect-maze.js"></script><script src="react.js"></script>
    <div id="app"></div>
    <script>const {{createElement, StrictMode}} = require("react"), solved = [];
    const root = require("react-dom/client").createRoot(app);
    render = maze => root.render(maze && createElement(StrictMode, null, createElement("perfect-maze",
        {{id: "one", maze, daily: false, "new-maze": true,
         "onmaze:solved": event => solved.push(event.detail)}}
    )))</script>"""
    with host_page(browser, markup, files={"react.js": react()}) as page:
        for m in (MAZE, OTHER, None, MAZE):
            page.evaluate("packed => render(packed)", m and payload(m))
            if m:
                shown(page, m).focus()
                assert page.is_visible("#new-maze")
                press(page, solving_keys(m))
            else:
                page.wait_for_selector("#one", state="detached")
        expected = [m.fingerprint for m in (MAZE, OTHER, MAZE)]
        assert page.evaluate("solved.map(({fingerprint}) => fingerprint)") == expected


def test_the_declarations_type_the_element_in_plain_code_and_in_react(files, tmp_path):
    (tmp_path / "perfect-maze.d.ts").write_bytes(files["perfect-maze.d.ts"])
    (tmp_path / "plain.ts").write_text(
        """document.querySelector("perfect-maze")?.restart();
        addEventListener("maze:solved", ({detail}) => detail.fewest.toFixed());
        // @ts-expect-error
        addEventListener("maze:ready", ({detail}) => detail.seconds);"""
    )
    options = {"strict": True, "noEmit": True, "jsx": "react-jsx", "module": "preserve", "types": []}
    (tmp_path / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))

    def check():
        run = subprocess.run([MODULES / ".bin/tsc", "-p", tmp_path], capture_output=True, text=True)
        assert run.returncode == 0, run.stdout

    check()
    (tmp_path / "node_modules").symlink_to(MODULES)
    (tmp_path / "app.tsx").write_text(
        """export const good = <perfect-maze daily word-hint="Tipp" onmaze:solved={(e) => e.detail.moves} />;
        // @ts-expect-error
        export const bad = <perfect-maze theme="pink" />;"""
    )
    check()
