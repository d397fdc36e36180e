"""Find a Chromium or install one. Run as a module, it does so ahead of the tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

WHOLE = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The headless shell starts no interface of its own, so the tests are quicker in it.
QUICKEST_FIRST = ("chromium-headless-shell", *WHOLE)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find(playwright, usual=QUICKEST_FIRST):
    """The program that the variable CHROMIUM names, or else the first of the usual ones."""
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else usual
    found = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright, *flags, usual=QUICKEST_FIRST):
    path = find(playwright, usual)
    assert path, "No Chromium was found: run `python -m tests.browser.chromium`."
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def install():
    """From Debian's packages where that is allowed, else Playwright's own build."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        packages = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"]
        if subprocess.run(packages, check=False).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__":
    with sync_playwright() as driver:
        if not find(driver, WHOLE):
            install()
        if not find(driver, WHOLE):
            sys.exit(
                "No Chromium was found or could be installed: put `chromium` or `google-chrome` on PATH."
            )
