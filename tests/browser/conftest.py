"""Real Chromium, real Pyodide, and the built site on a plain server, under a sub-path."""

import pytest
from playwright.sync_api import sync_playwright

from maze.site.build import site_files
from maze.site.folders import under
from tests.browser import chromium
from tests.browser.driving import hosting, settle, unfold, visitor


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with chromium.launch(playwright) as browser:
        yield browser


@pytest.fixture
def strict_browser(playwright):
    """One that denies storage to frames from other sites, a setting that the headless shell lacks."""
    flags = ("--test-third-party-cookie-phaseout", "--disable-features=ThirdPartyStoragePartitioning")
    with chromium.launch(playwright, *flags, usual=chromium.WHOLE) as browser:
        yield browser


@pytest.fixture(scope="session")
def files():
    return site_files(print)


@pytest.fixture(scope="session")
def site(files):
    with hosting(under("some/path", files)) as port:
        yield f"http://127.0.0.1:{port}/some/path/"


@pytest.fixture(scope="module")
def tab(browser, site):
    """Python takes seconds to start, so the tests of a module share a tab."""
    with visitor(browser, permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.goto(site)
        assert settle(page) == "ready"
        yield page


@pytest.fixture
def page(tab):
    """The shared tab, with every disclosure open, and what a test may have left chosen put back."""
    tab.evaluate(
        """() => {
            document.querySelector("#close-sharing").click();
            document.querySelector(".leave").click();
            document.querySelector("#solve[aria-pressed=true]")?.click();
            document.querySelector("#zoom-fit").click();
            document.querySelector(".run-on:checked")?.click();
            for (const field of document.querySelectorAll("#wall, #solver, #rival, #blocks, #tint")) {
                field.value = field.options?.[0].value ?? "";
                field.dispatchEvent(new Event("input"));
            }
            localStorage.clear();
        }"""
    )
    unfold(tab)
    yield tab
    assert not tab.context.faults
