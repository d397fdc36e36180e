"""Fetching, building and installing. The browser tests run what is built."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

import maze
from maze.cli import main
from maze.site import downloads
from maze.site.build import build, site_files
from maze.site.cache import cache_folder
from maze.site.folders import read_folder, unzipped, zipped
from maze.site.packs import OPTIONAL
from maze.site.runtime import PYSCRIPT_USED, STDLIB_EMPTIED, STDLIB_UNUSED
from maze.site.serve import server_for


@pytest.fixture(scope="module")
def files():
    return site_files(print)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def test_the_site_is_filled_in_and_credits_what_it_carries(files):
    assert b"{{" not in files["index.html"]
    notices = files["NOTICES.txt"].decode()
    assert all(package.name in notices for package in downloads.PACKAGES)
    assert "Apache License" in notices
    assert "NumPy Developers" in notices


def test_the_notices_hold_the_terms_of_every_part(files):
    parts = re.split(r"\n===== (.*) =====\n", files["NOTICES.txt"].decode())
    texts = {re.split("[:,]", title)[0]: text for title, text in zip(parts[1::2], parts[2::2], strict=True)}
    assert texts["Perfect Maze"].strip() == Path("LICENSE").read_text().strip()
    assert "without written agreement" in texts["HarfBuzz"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in texts["CPython"]
    assert "Emscripten authors" in texts["Emscripten"]
    assert "Permission is hereby granted" in texts["Emscripten"]
    assert "Mozilla Public License Version 2.0" in texts["pyodide"]
    pyscript = downloads.files_of(downloads.PYSCRIPT, print)
    maps = [json.loads(pyscript[f"{name}.map"]) for name in pyscript if PYSCRIPT_USED.fullmatch(name)]
    sources = " ".join(source for each in maps for source in each["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert "polyscript" in bundled
    carried = bundled | {package.name for package in (*downloads.PACKAGES, *OPTIONAL.values())}
    assert [name for name in carried if len(texts.get(name, "")) < 500] == []


def test_the_player_names_its_licence_wherever_it_goes(files, tmp_path):
    maze.save(maze.generate(3, 3), tmp_path / "maze.html")
    copyright = Path("LICENSE").read_text().splitlines()[2]
    for player in (files["perfect-maze.js"].decode(), (tmp_path / "maze.html").read_text()):
        assert f"{copyright}. SPDX-License-Identifier: MIT" in player


def test_the_numpy_that_an_error_offers_is_the_one_that_pyodide_names():
    pyodide = downloads.files_of(downloads.PYODIDE, print)
    wheel = json.loads(pyodide["pyodide-lock.json"])["packages"]["numpy"]["file_name"]
    folder = re.search(r"(https://\S*?/pyodide/v)\$\{\w+}(/full/)", pyodide["pyodide.mjs"].decode())
    assert folder[1] + downloads.PYODIDE.version + folder[2] + wheel == downloads.PYODIDES_NUMPY


def test_each_module_is_in_one_pack_and_the_first_hold_only_what_a_start_imports(files):
    packs = {Path(name).stem: zlib.decompress(data) for name, data in files.items() if name.endswith(".bin")}
    stdlib, numpy, ours, rest = (
        {name for name, _ in json.loads(packs[pack].partition(b"\n")[0])}
        for pack in ("stdlib", "numpy", "maze", "rest")
    )
    assert not (stdlib | numpy | ours) & rest
    sources = {f"maze/{name}c" for name in read_folder(Path("maze"), "*.py")}
    assert {name.split("/")[1] for name in sources - ours - rest} == {"site", "cli", "__main__.pyc"}
    assert "maze/carvers/plan.pyc" in ours
    assert [name for name in ours if name.startswith(("maze/read/", "maze/write/", "maze/page/"))] == []
    assert {"csv.pyc", "encodings/utf_16.pyc"} <= rest


def test_the_package_imports_no_standard_module_that_the_browser_lacks():
    imported = {
        f"{module.replace('.', '/')}.py"
        for name, source in read_folder(Path("maze"), "*.py").items()
        if not name.startswith(("site/", "cli/", "__main__", "write/datasets"))  # not on the page
        for module in re.findall(r"(?m)^ *(?:import|from) ([\w.]+)", source.decode())
    }
    assert "json.py" in imported
    lacking = {name for name in imported if STDLIB_UNUSED.match(name) or name in STDLIB_EMPTIED}
    assert lacking == {"subprocess.py"}  # for the command's fonts; the page letters with the device's


def test_the_package_uses_no_part_of_numpy_that_the_browser_lacks():
    trimmed = re.compile(rb"\b(np|numpy)\.(linalg|poly|roots|matrix|random|fft|ma\b)")
    assert [
        name for name, source in read_folder(Path("maze"), "*.py").items() if trimmed.search(source)
    ] == []


def test_the_base_makes_the_previews_picture_a_whole_address():
    files = site_files(print, base="https://example.org/a&b/index.html#seed=1")
    picture = re.search(rb'"og:image" content="https://example\.org/a&amp;b/([^"]+)"', files["index.html"])
    assert files[picture[1].decode()].startswith(b"\x89PNG")


@pytest.mark.parametrize("base", ["example.org/maze", "/maze/", "https://", "https://a b"])
def test_the_base_must_be_a_whole_address(base):
    with pytest.raises(maze.MazeError, match="whole address"):
        site_files(print, base=base)


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["build", "site"]])
def test_an_unusable_cache_folder_is_named_as_the_cause(command, tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    monkeypatch.chdir(tmp_path)
    assert main(command) == 2
    assert f"The cache folder {str(tmp_path / 'file' / 'perfect-maze')!r} cannot" in capsys.readouterr().err


def test_a_deleted_numpy_is_told_from_an_index_that_cannot_be_reached(empty_cache, monkeypatch):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    with server_for({"simple/numpy/index.html": b'<a href="numpy-2.5.0.tar.gz">numpy</a>'}, 0) as index:
        threading.Thread(target=index.serve_forever, daemon=True).start()
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{index.server_port}/simple/")
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_RETRIES", "1")
        with pytest.raises(
            maze.MazeError, match=r"no longer has numpy 2\.6\.0rc1.*--numpy-wheel FILE.*\.whl$"
        ):
            downloads.archive_of(downloads.NUMPY, print)
        index.shutdown()
    with pytest.raises(maze.MazeError, match=r"^Could not fetch numpy.*--numpy-wheel FILE"):
        downloads.archive_of(downloads.NUMPY, print)


def test_the_pinned_wheel_once_supplied_is_never_fetched(tmp_path, monkeypatch):
    wheel = shutil.copy(downloads.archive_of(downloads.NUMPY, print), tmp_path / "renamed.whl")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert downloads.supplied_numpy(wheel, pytest.fail) == downloads.NUMPY
    assert "numpy/version.py" in downloads.files_of(downloads.NUMPY, pytest.fail)


def test_another_numpy_is_taken_with_a_warning_if_it_is_for_the_browser(tmp_path, empty_cache):
    def supply(tag):
        (tmp_path / "a.whl").write_bytes(
            zipped({"numpy-2.6.1.dist-info/WHEEL": f"Tag: cp314-{tag}".encode()})
        )
        return downloads.supplied_numpy(tmp_path / "a.whl", said.append)

    said = []
    with pytest.raises(maze.MazeError, match="not a numpy wheel for pyemscripten"):
        supply("manylinux_2_28_x86_64")
    with pytest.raises(maze.MazeError, match="Cannot read"):
        downloads.supplied_numpy(tmp_path / "none.whl", print)
    assert list(downloads.files_of(supply(downloads.PLATFORM), pytest.fail)) == [
        "numpy-2.6.1.dist-info/WHEEL"
    ]
    assert "numpy 2.6.1 is not the tested one" in said[0]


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


def test_the_wheel_builds_the_same_zip_away_from_the_checkout_and_its_bytecode(tmp_path, files):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, "."], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("perfect_maze-*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    [metadata] = tmp_path.glob("*.dist-info/METADATA")
    assert "Requires-Dist: pip" in metadata.read_text(encoding="utf-8")  # uv installs a tool without it
    with cache_folder() as cache:
        shutil.copytree(
            cache, tmp_path / "perfect-maze", ignore=shutil.ignore_patterns("maze-*", "tmp*", ".*")
        )
    program = "import maze.cli as c, os; assert os.getcwd() in c.__file__; exit(c.main())"
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run(
        [sys.executable, "-c", program, "build", "a.zip"], cwd=tmp_path, env=environment, check=True
    )
    build(tmp_path / "b.zip", print)
    assert unzipped((tmp_path / "a.zip").read_bytes()) == files
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
