"""A missing program or font cannot pass unseen in CI."""

import sys

import pytest

from tests.outside import font_file, program


@pytest.mark.parametrize("find", [program, font_file])
@pytest.mark.parametrize(("ci", "outcome"), [("1", pytest.fail.Exception), ("", pytest.skip.Exception)])
def test_what_is_missing_fails_in_ci_and_is_skipped_elsewhere(find, ci, outcome, monkeypatch):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception), match="no-such-thing") as raised:
        find("no-such-thing")
    assert raised.type is outcome


def test_the_first_program_that_is_installed_is_taken():
    assert program("no-such-thing", sys.executable) == sys.executable
