"""The page, the daily and the embeds in other languages."""

import re
from contextlib import contextmanager

import pytest

import maze
from maze.base.errors import ENGLISH
from maze.base.languages import catalogue
from maze.site import languages
from maze.site.page import contents
from tests.browser.driving import (
    PHONE,
    alert,
    enter,
    fingerprint,
    hosting,
    paste_link,
    settle,
    unfold,
    upload,
    visitor,
)
from tests.browser.embedding import element, frames, host_page, shown, snippet
from tests.browser.test_play_links import LEVEL, address, solve
from tests.wording import lengthened

NARROW = PHONE | {"viewport": {"width": 360, "height": 700}}
# Each text that can be seen or heard. A field's value and a file's text are the visitor's own.
TEXTS = """() => [...document.body.querySelectorAll(":not(script, pre, pre *, textarea, h1)")]
    .filter(part => !part.matches("#language *, #print-language *"))
    .filter(part => (part.closest("select") ?? part).checkVisibility({visibilityProperty: true}))
    .flatMap(part => [
        ...["aria-label", "title", "alt", "placeholder", "label"].map(name => part.getAttribute(name)),
        ...[...part.childNodes].filter(node => node instanceof Text).map(node => node.data)])
    .filter(Boolean)"""
CLIPPED = """() => [...(document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")]
    .filter(part => part.checkVisibility() && !part.closest(".unseen, pre, textarea, select, input, svg"))
    .filter(part => [...part.childNodes].some(node => node instanceof Text && node.data.trim()))
    .filter(part => {
        const range = document.createRange();
        range.selectNodeContents(part);
        const box = part.closest("button, label, dt, a, p, h2") ?? part;
        const [text, {left, right}] = [range, box].map(each => each.getBoundingClientRect());
        return text.left < Math.max(0, left) - 1 || text.right > Math.min(innerWidth, right) + 1;
    }).map(part => part.id || part.className || part.outerHTML.slice(0, 80))"""
NOTE_FRAMES = f"""window.seen = new Set();
    const note = () => {{ for (const text of document.body ? ({TEXTS})() : []) seen.add(text.trim());
        requestAnimationFrame(note); }};
    note();"""
NAMES = re.compile(r"Perfect Maze|[\d.]+mm|A\d|HTML|S\.#[\s\S]*|maze-\S+|\{\w+\}")


@contextmanager
def visit(browser, url, locale, **options):
    with visitor(browser, locale=locale, **options) as context:
        page = context.new_page()
        page.requested = []
        page.on("request", lambda request: page.requested.append(request.url))
        page.add_init_script(NOTE_FRAMES)
        page.goto(url)
        settle(page)
        yield page


def declared(page):
    return page.get_attribute("html", "lang"), page.get_attribute("html", "dir")


def test_an_english_visitor_fetches_no_words(browser, site):
    with visit(browser, address(LEVEL, site, play="1"), "en-AU") as page:
        page.wait_for_selector("#panel:not([inert])", state="attached")
        assert declared(page) == ("en", "ltr")
        assert [url for url in page.requested if "/words/" in url] == []


@pytest.mark.parametrize("link", ["game", "#daily"])
def test_a_game_shows_no_english_however_late_its_words_come(browser, site, link):
    with visitor(browser, locale="ru-RU") as context:
        page, held = context.new_page(), []
        context.route("**/words/*", lambda route: held.append(route))
        page.add_init_script(NOTE_FRAMES)
        with page.expect_request("**/words/*"):
            page.goto(
                site + link if link == "#daily" else address(LEVEL, site, play="1"), wait_until="commit"
            )
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert "-all" not in held[0].request.url
        held[0].continue_()
        settle(page)
        page.click(".start") if link == "#daily" else solve(page, LEVEL)
        settle(page)
        seen = set(page.evaluate("[...seen]")) - {"Progress"}  # the unseen name of the bar that shows first
        assert catalogue("ru")["play-hint"] in seen
        assert [text for text in seen if re.search("[a-z]{2}", NAMES.sub("", text))] == []


def test_the_link_then_the_menu_override_the_browser_and_a_shared_link_names_none(browser, site):
    with visit(browser, address(LEVEL, site, play="1", lang="ar"), "de-AT") as page:
        assert (declared(page), fingerprint(page)) == (("ar", "rtl"), LEVEL.fingerprint)
        assert "&lang=ar" in page.url
        page.evaluate("navigator.share = async data => { window.shared = data }; 0")
        solve(page, LEVEL)  # by the same keys as in English
        page.click(".challenge")
        assert "lang=" not in page.evaluate("shared.url")
        with page.expect_navigation():
            page.select_option("#language", "ja")
        page.wait_for_selector("html[lang=ja] .finish")
        assert "lang=" not in page.url
        page.goto("about:blank")
        page.goto(f"{site}#daily")
        page.wait_for_selector("html[lang=ja][dir=ltr] .start")


def test_without_its_words_the_page_plays_in_english(browser, files):
    served = {name: data for name, data in files.items() if not name.startswith("words/")}
    with (
        hosting(served) as port,
        visit(browser, address(LEVEL, f"http://127.0.0.1:{port}/", play="1"), "ar") as page,
    ):
        assert (declared(page), page.inner_text(".hint")) == (("en", "ltr"), "Hint")


def test_a_language_works_offline_and_takes_its_keyboards_digits(browser, files):
    words = catalogue("ar")
    with visitor(browser, locale="ar-EG", service_workers="allow") as context:
        page = context.new_page()
        with hosting(files) as port:
            page.goto(f"http://127.0.0.1:{port}/")
            page.wait_for_function("navigator.serviceWorker.controller")
            kept = page.evaluate(
                "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({url}) => url)"
            )
            assert {re.search(r"words/(\w+)", url)[1] for url in kept if "/words/" in url} == {"ar"}
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        assert settle(page) == "ready"
        assert (page.inner_text("#solve"), page.input_value("#start")) == (
            words["Solve"],
            words["term-top-left"],
        )
        page.fill("#rows", "")
        page.type("#rows", "\u0661\u0662")
        enter(page, "#start", "\u0663\u060c\u0667")
        enter(page, "#goal", words["term-center"])
        assert re.search("rows=12&.*start=3,7&goal=center", page.url)
        assert enter(page, "#rows", "0") == "error"
        assert words["term-rows"] in alert(page)
        page.fill("#rows", "")
        page.type("#rows", "\u0661\u066b\u0665")
        assert page.input_value("#rows") == "1.5"
        enter(page, "#rows", "9")
        assert enter(page, "#goal", "?") == "error"
        assert words["term-center"] in alert(page)

        page.select_option("#language", "fr")
        page.get_by_text(words["That language could not be loaded. Check the connection."]).wait_for()
        assert page.input_value("#language") == "ar"


def test_an_embed_follows_its_lang_then_its_host_and_own_words_win(browser, site):
    markup = (
        element(site, lang="ru", word_restart="Mine")
        + f'<div lang="ar">{element(site, name="two")}</div>'
        + element(site, name="three")
        + snippet(site)
    )
    with host_page(browser, markup, locale="fr-CA") as page:
        one, two, three = (shown(page, name=name) for name in ("one", "two", "three"))
        frame = frames(page)[0]  # it cannot see its host, which has another origin
        frame.wait_for_selector("html[data-state=ready][lang=fr]")
        hints = [each.locator(".hint").inner_text() for each in (one, two, three, frame)]
        assert hints == [catalogue(name)["play-hint"] for name in ("ru", "ar", "en", "fr")]
        assert one.locator(".restart").inner_text() == "Mine"
        assert two.locator(".embed").get_attribute("dir") == "rtl"
        page.evaluate("document.documentElement.lang = 'de'")
        three.get_by_role("button", name=catalogue("de")["play-hint"]).wait_for()


def test_a_playable_file_holds_its_language(browser, tmp_path):
    maze.save(LEVEL, tmp_path / "maze.html", lang="ru")
    with visit(browser, (tmp_path / "maze.html").as_uri(), "de", offline=True) as page:
        assert (page.inner_text(".hint"), page.title()) == tuple(
            catalogue("ru")[f"play-{w}"] for w in ("hint", "title")
        )
        assert "0 ходов" in page.inner_text(".score")


def screens(page):
    """Go through the page, and name each screen when it is there."""
    unfold(page)
    yield "first"
    paste_link(page, "#rows=6&cols=6&seed=1")  # whose worksheets are quickly made
    for tab in ("link", "gift", "embed", "download", "sheets"):
        page.click("#share") if tab == "link" else page.click(f"#{tab}-tab")
        yield tab
    page.check("[name=set][value=book]")
    page.click("#add-chapter")
    page.fill("[name=count]", "2")
    page.press("[name=count]", "Enter")
    yield "book"
    page.keyboard.press("Escape")
    for dialog in ("#compare", "#open-about"):
        page.click(dialog)
        yield dialog
        page.keyboard.press("Escape")
    paste_link(page, "#v=2&kind=wall&rows=9&cols=9&seed=1&gems=2&locks=1")
    for mode in ("#play", "#edit", "#move-ends", "#paint", "#watch-carving", "#watch-solving"):
        page.click(mode)
        yield mode
        page.keyboard.press("Escape")
    enter(page, "#rows", "0")
    yield "an error"
    upload(page, b"#####\n#.#.#\n#...#\n#####")
    yield "a file"
    paste_link(page, f"{LEVEL.link}&play=1&beat=30,9")
    solve(page, LEVEL)
    yield "the finish"
    paste_link(page, "#daily")
    yield "the daily"
    page.click(".cover .link")
    page.wait_for_selector(".record[open]")
    yield "the record"


def test_long_words_are_not_clipped_on_a_phone_and_no_text_bypasses_the_catalogue(
    browser, files, monkeypatch
):
    monkeypatch.setattr(languages, "catalogue", lambda _: {key: lengthened(t) for key, t in ENGLISH.items()})
    english, clipped = set(), {}
    with (
        hosting(files | languages.language_files(**contents())) as port,
        visitor(browser, locale="ru", **NARROW) as context,
    ):
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        settle(page)
        for screen in screens(page):
            settle(page)
            english |= {text for text in page.evaluate(TEXTS) if re.search("[A-Za-z]", NAMES.sub("", text))}
            clipped[screen] = page.evaluate(CLIPPED)
        assert english == set()
        assert {screen: parts for screen, parts in clipped.items() if parts} == {}
        page.evaluate("document.querySelector('.record h2').textContent = 'Record'.repeat(20)")
        page.evaluate("document.querySelector('.record h2').style.whiteSpace = 'nowrap'")
        assert page.evaluate(CLIPPED)
