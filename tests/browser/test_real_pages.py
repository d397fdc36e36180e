"""Embeds in real pages: printed, dark, floated, in dialogs, twice over, or locked down."""

import io

import numpy as np
import pytest
from PIL import Image

import maze
from maze.write.html.snippet import daily_snippet
from tests.browser.driving import alert, drag, press, settle, visitor
from tests.browser.embedding import MAZE, element, frames, host_page, shown, snippet, solving_keys
from tests.browser.hosts import Plain, host
from tests.unit import poppler

BLOCKS = maze.generate(8, 8, seed="embed")
DARK = "<style>body { background: #111; color: #eee }</style>"


def daily(site, **options):
    markup = daily_snippet(site, {"as": "element", **options})
    return markup.replace("<perfect-maze ", '<perfect-maze id="one" ')


def moves_in(holder):
    return int(holder.locator(".score").text_content().split()[0])


@pytest.mark.parametrize("case", ["dark host", "dark iframe", "light ink", "page break"])
def test_it_prints_whole_square_and_dark_on_white(browser, site, case):
    markup = {
        "dark host": DARK + element(site, BLOCKS),
        "dark iframe": snippet(site, BLOCKS),
        "light ink": element(site, BLOCKS, ink="#eee", paper="#000020"),
        "page break": '<div style="height:700px"></div>' + element(site, BLOCKS),
    }[case]
    bare = f'<!doctype html><meta charset="utf-8">{markup}'.encode()
    with host_page(browser, "", files={"index.html": bare}, color_scheme="dark") as page:
        settle(frames(page)[0]) if "iframe" in case else shown(page, BLOCKS)
        pdf = page.pdf(format="A4")
        assert not any(frame.locator("#printed").count() for frame in page.frames)
    pages = poppler.texts(pdf)
    assert pages == [[]] * (2 if case == "page break" else 1)  # no controls
    picture = poppler.pictured(pdf, len(pages))
    left, top, right, bottom = poppler.inked(picture)
    assert 120 < right - left == pytest.approx(bottom - top, abs=1)
    greys = picture[round(3 * top) : round(3 * bottom), round(3 * left) : round(3 * right)].mean(axis=2)
    assert (greys > 250).mean() > 0.3 < ((greys > 100) & (greys < 170)).mean()  # corridors, and grey blocks


def test_a_transparent_iframe_shows_on_a_dark_page_with_or_without_an_ink(browser, site):
    markup = DARK + snippet(site, paper="none") + snippet(site, paper="none", ink="white")
    with host_page(browser, markup, viewport={"width": 400, "height": 1400}) as page:
        for frame, has_dark_words in zip(frames(page), (True, False), strict=True):
            settle(frame)
            shots = (frame.locator(part).screenshot() for part in ("#maze", ".side"))
            walls, controls = (np.array(Image.open(io.BytesIO(shot)).convert("L")) for shot in shots)
            assert (np.median(walls), (walls > 220).mean() > 0.04) == (0x11, True)
            assert (np.median(controls) > 200) == has_dark_words


def test_it_fills_a_box_that_shrinks_to_fit_and_knows_a_light_host_from_a_dark(browser, site):
    boxes = {
        "float:left; color:#777": "light",
        "display:inline-block; color:#aaa": "light",
        "display:table; color:#444; background:rgb(0 0 0 / 5%)": "light",
        "display:flex; justify-content:center; color:#777; background:linear-gradient(#fff, #eee)": "light",
        "display:flex; flex-direction:column; align-items:center; color:#666; background:#000": "dark",
        "display:grid; place-items:center; color:#ccc; background:linear-gradient(#000, #222)": "dark",
    }
    markup = "".join(
        f'<div style="clear:both; {style}"><div>{element(site, name=f"m{at}")}</div></div>'
        for at, style in enumerate(boxes)
    )
    with host_page(browser, markup) as page:
        for window, width in ((1280, 640), (320, 320)):
            page.set_viewport_size({"width": window, "height": 800})
            for at, theme in enumerate(boxes.values()):
                one = shown(page, name=f"m{at}")
                assert one.locator(".embed").get_attribute("data-theme") == theme
                assert one.locator("#maze").bounding_box()["width"] == width


def test_it_brings_its_own_paper_where_the_hosts_text_is_lost(browser, site):
    hosts = [
        ("#111", "#000"),
        ("linear-gradient(#012, #203)", "#000"),
        ("#2456a0", "#000"),
        ("#fafafa", "#eee"),
    ]
    markup = "".join(
        f'<div style="background:{behind}; color:{text}">{element(site, name=f"m{at}")}</div>'
        for at, (behind, text) in enumerate(hosts)
    )
    with host_page(browser, markup) as page:
        for at, (behind, _) in enumerate(hosts):
            for part in ("#maze", ".side"):
                shot = shown(page, name=f"m{at}").locator(part).screenshot()
                shades = np.array(Image.open(io.BytesIO(shot)).convert("L"))
                assert (abs(shades - np.median(shades)) > 80).mean() > 0.003, behind


@pytest.mark.parametrize("last_scale", [1, 0.6])
def test_it_follows_the_pointer_in_a_dialog_that_zoomed_in(browser, site, last_scale):
    with host_page(browser, f'<dialog open id="box" style="scale:0.3">{element(site)}</dialog>') as page:
        one = shown(page)
        page.evaluate(f"box.style.scale = {last_scale}")
        box = one.locator("#maze").bounding_box()
        cell = min(box["width"], box["height"]) / (MAZE.rows + 2)
        middle = np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])
        path = np.array(maze.solve(MAZE).path[:6])
        drag(page, (middle + (path[:, ::-1] + 0.5 - MAZE.rows / 2) * cell).tolist())
        assert moves_in(one) == 5
        assert one.locator("#maze").evaluate("canvas => canvas.width - canvas.clientWidth") == 0


def test_it_keeps_its_styles_and_its_game_in_another_document(browser, site):
    with host_page(browser, element(site) + '<iframe id="other" width="700" height="700"></iframe>') as page:
        shown(page).focus()
        press(page, solving_keys()[:3])
        page.evaluate("other.contentDocument.body.append(one)")
        moved = shown(page.frames[1])
        assert (moved.locator("#maze").bounding_box()["width"], moves_in(moved)) == (640, 3)
        moved.locator("#maze").focus()
        press(page, solving_keys()[3:])
        assert moved.locator(".outcome strong").text_content() == "Solved perfectly!"


@pytest.mark.parametrize("form", ["element", "iframe"])
def test_two_copies_of_a_maze_each_keep_their_game(browser, site, form):
    def copies():
        if form == "element":
            return shown(page), shown(page, name="two")
        return [frame for frame in frames(page) if settle(frame) == "ready"]

    markup = element(site) + element(site, name="two") if form == "element" else 2 * snippet(site)
    with host_page(browser, markup, viewport={"width": 800, "height": 1600}) as page:
        for copy, moves in zip(copies(), (5, 2), strict=True):
            copy.locator("#maze").focus()
            press(page, solving_keys()[:moves])
        page.reload()
        short, long = sorted(copies(), key=moves_in)
        assert (moves_in(short), moves_in(long)) == (2, 5)
        short.locator(".restart").click()
        page.reload()
        assert sorted(map(moves_in, copies())) == [0, 5]


def locked(policy, markup):
    head = f'<!doctype html><meta http-equiv="Content-Security-Policy" content="{policy}">'
    return {"index.html": (head + markup.replace("<script ", '<script nonce="abc" ')).encode()}


@pytest.mark.parametrize("more", ["", "require-trusted-types-for 'script'"])
def test_the_daily_plays_where_scripts_need_a_nonce_and_new_maze_names_the_policy(browser, site, more):
    files = locked(f"default-src 'none'; script-src 'nonce-abc'; {more}", daily(site, new_maze=True))
    with host_page(browser, "", files=files) as page:
        one = shown(page, maze.daily())
        one.locator("#new-maze").click()
        assert "frame-src" in page.text_content("#one[data-state=error] [role=alert]")


def test_the_daily_turns_to_python_where_its_trusted_types_policy_is_refused(browser, site):
    files = locked("require-trusted-types-for 'script'; trusted-types 'none'", daily(site))
    with host_page(browser, "", files=files) as page:
        shown(page, maze.daily())


def test_a_site_that_allows_scripts_by_nonce_shows_a_maze_and_names_its_policy(browser, files):
    served = files | {"index.html": files["index.html"].replace(b"<script", b'<script nonce="abc"')}
    with host(Plain, served, "script-src 'nonce-abc' 'unsafe-eval'") as site, visitor(browser) as context:
        page = context.new_page()
        page.goto(site)
        page.wait_for_selector("html[data-fingerprint][data-state=error]")
        page.click("#new-maze")
        settle(page)
        assert "Content-Security-Policy" in alert(page)


def test_a_browser_without_webassembly_is_told_so_and_spared_the_download(browser, site):
    with visitor(browser) as context:
        context.add_init_script("delete globalThis.WebAssembly")
        page, requested = context.new_page(), []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(f"{site}#seed=1")
        assert (settle(page), "WebAssembly" in alert(page)) == ("error", True)
        assert not [url for url in requested if url.endswith(".bin")]


def test_an_iframe_whose_link_was_cut_shows_no_other_maze(browser, site):
    large = maze.generate(201, 201, seed=1, algorithm="lattice", braid=0.25)
    address = snippet(site, large, **{"as": "url"})
    with host_page(browser, f'<iframe src="{address[: address.rindex("5")]}"></iframe>') as page:
        [frame] = frames(page)
        assert (settle(frame), "whole snippet" in alert(frame)) == ("error", True)
