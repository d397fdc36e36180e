"""Fetching, building and installing. The browser tests run what is built."""

import subprocess
import sys
import zipfile
from dataclasses import replace

import pytest

import maze
from maze.site import downloads
from maze.site.build import build
from maze.site.folders import read_folder
from maze.site.serve import server_for


def test_a_build_replaces_an_earlier_one_and_leaves_other_files(tmp_path):
    (tmp_path / "app-0123456789ab").mkdir()
    (tmp_path / "CNAME").write_text("example.org")
    build(tmp_path, print)
    assert len(list(tmp_path.glob("app-*"))) == 1
    assert (tmp_path / "CNAME").exists()
    assert "{{" not in (tmp_path / "index.html").read_text(encoding="utf-8")
    notices = (tmp_path / "NOTICES.txt").read_text(encoding="utf-8")
    assert all(package.name in notices for package in downloads.PACKAGES)
    assert "Apache License" in notices
    assert "NumPy Developers" in notices


def test_a_build_does_not_overwrite_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(maze.MazeError, match="of its own"):
        build(tmp_path, print)
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_a_missing_npm_is_an_error_that_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(maze.MazeError, match=r"needs npm: install Node\.js"):
        build(tmp_path / "site", print)


def test_a_download_with_the_wrong_checksum_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(
        downloads, "run_tool", lambda *_, folder, task: (folder / "a.tgz").write_text("other")
    )
    with pytest.raises(maze.MazeError, match="checksum"):
        downloads.archive_of(replace(downloads.PYODIDE, version="0"), print)
    assert not read_folder(tmp_path)


def test_a_port_in_use_is_an_error():
    with server_for({}, 0) as first, pytest.raises(maze.MazeError, match="cannot be used"):
        server_for({}, first.server_port)


def test_the_wheel_builds_the_same_site_away_from_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, "."], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("perfect_maze-*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    program = "import maze.cli as c, os; assert os.getcwd() in c.__file__; exit(c.main())"
    subprocess.run([sys.executable, "-c", program, "build", "installed"], cwd=tmp_path, check=True)
    build(tmp_path / "checkout", print)
    assert read_folder(tmp_path / "installed") == read_folder(tmp_path / "checkout")
