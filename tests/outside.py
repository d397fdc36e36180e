"""Programs and fonts that tests borrow. Without one a test is skipped, or fails where CI is set."""

import os
import shutil
from pathlib import Path

import pytest


def program(*names):
    """The path of the first of these that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or _give_up(" or ".join(names))


def font_file(name):
    return next(map(str, Path("/usr/share/fonts").rglob(name)), None) or _give_up(name)


def _give_up(name):
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    give_up(f"{name} is not installed: .ci/run lists the packages that tests need")
