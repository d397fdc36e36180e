"""Real Chromium, real Pyodide, and the built site on a plain server, under a sub-path."""

import pytest
from playwright.sync_api import sync_playwright

from maze.site.build import site_files
from maze.site.folders import under
from tests.browser import chromium
from tests.browser.driving import hosting, unfold, visitor
from tests.browser.warm_tab import WarmTab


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


@pytest.fixture(scope="session")
def warm_tab(browser, site):
    with visitor(browser, permissions=["clipboard-read", "clipboard-write"]) as context:
        yield WarmTab(context.new_page(), site)


@pytest.fixture(scope="module")
def renewed_tab(warm_tab):
    warm_tab.renew()
    return warm_tab


@pytest.fixture
def page(renewed_tab):
    """The shared tab, with every disclosure open, and what a test may have left chosen put back."""
    renewed_tab.tidy()
    page = renewed_tab.page
    unfold(page)
    yield page
    faults, page.context.faults[:] = page.context.faults[:], []  # so that only this test fails
    assert not faults
