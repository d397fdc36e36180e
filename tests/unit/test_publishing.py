"""A build replaces what an earlier build wrote, and nothing else."""

import subprocess
import zipfile
from pathlib import Path

import pytest

import maze
from maze.site.folders import read_folder, unzipped, write_folder, zipped
from maze.site.publish import publish, with_record
from tests.outside import program

PAGES = ("index.html", "embed.html", "example.html", "NOTICES.txt", "webmanifest.json")
# Some of the files that release 1 wrote.
RELEASE_1 = {
    "app-9894af30eaa5/page.js": b"",
    "manifest.webmanifest": b"""{
  "name": "Perfect Maze",
  "short_name": "Maze",
  "description": "Carve, solve, play and share mazes.",
  "start_url": "./",
  "display": "standalone",
  "background_color": "#ffffff",
  "theme_color": "#1f2430",
  "icons": [
    { "src": "app-9894af30eaa5/icon-192.png", "sizes": "192x192", "type": "image/png" },
    { "src": "app-9894af30eaa5/icon-512.png", "sizes": "512x512", "type": "image/png" }
  ]
}
""",
    "offline.js": b'globalThis.BUILD = {"id":"df22dade8bc9","app":"app-9894af30eaa5",'
    b'"files":["app-9894af30eaa5/page.js","example.html","manifest.webmanifest"]};\n// The service worker.',
}


def site(number):
    app = f"app-{number:012}"
    files = {f"{app}/deep/page.js": b"", f"stock/{number}.js": b"stock"}
    return with_record(files | {name: f"{app} {name} {number}".encode() for name in PAGES}, app)


def test_a_build_replaces_an_earlier_one_and_leaves_other_files(tmp_path):
    others = {"CNAME": b"example.org", "app-0123456789ab/mine.js": b"mine", "stock/mine.js": b"mine"}
    write_folder(tmp_path, others)
    publish(tmp_path, lambda: site(1))
    publish(tmp_path, lambda: site(2))
    assert read_folder(tmp_path) == site(2) | others
    assert not (tmp_path / "app-000000000001").exists()


@pytest.mark.parametrize("name", [*PAGES, "offline.js"])
@pytest.mark.parametrize(
    "earlier", [{}, site(1), RELEASE_1], ids=["alone", "after a build", "after release 1"]
)
def test_a_file_of_the_users_is_never_replaced(tmp_path, earlier, name):
    before = earlier | {name: b'<script src="app-8d1e0b6c44f2a97e03b5.js"></script>'}
    write_folder(tmp_path, before)
    with pytest.raises(maze.MazeError, match=f"{name}.* of its own"):
        publish(tmp_path, lambda: site(2))
    assert read_folder(tmp_path) == before


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_build_of_release_1_is_replaced(tmp_path, newline):
    write_folder(tmp_path, {name: data.replace(b"\n", newline) for name, data in RELEASE_1.items()})
    publish(tmp_path, lambda: site(2))
    assert read_folder(tmp_path) == site(2)


def test_the_record_that_this_release_writes_stays_readable(tmp_path):
    record = (
        b'globalThis.BUILD = {"app":"app-000000000001","files":["a.js"],"marks":{"a.js":"ca978112ca1b"}};'
    )
    write_folder(tmp_path, {"offline.js": record, "a.js": b"a"})
    publish(tmp_path, lambda: site(2))
    assert read_folder(tmp_path) == site(2)


def test_an_outdated_file_that_the_user_changed_stays_and_so_does_all_outside_the_folder(tmp_path):
    outside = with_record({"../mine.txt": b"mine", "stock/1.js": b"stock"}, "app-000000000001")
    write_folder(tmp_path / "site", outside | {"stock/1.js": b"changed"})
    publish(tmp_path / "site", lambda: site(2))
    assert (tmp_path / "site/stock/1.js").read_bytes() == b"changed"
    assert (tmp_path / "mine.txt").exists()


def test_a_zip_has_the_page_at_its_top_and_replaces_only_a_build(tmp_path):
    path = tmp_path / "new/site.zip"
    publish(path, lambda: site(1))
    publish(path, lambda: site(2))
    assert unzipped(path.read_bytes()) == site(2)
    with zipfile.ZipFile(path) as archive:
        assert {entry.external_attr >> 16 for entry in archive.infolist()} == {0o100644}
    for mine in (b"no zip", zipped({"index.html": b"mine"}), zipped(site(1) | {"CNAME": b"mine"})):
        path.write_bytes(mine)
        with pytest.raises(maze.MazeError, match="not a zip that maze build wrote"):
            publish(path, lambda: site(2))
        assert path.read_bytes() == mine


def test_the_record_does_not_depend_on_the_order_in_which_files_were_made():
    files = {"b.js": b"b", "a.js": b"a"}
    assert with_record(files, "app") == with_record(dict(reversed(files.items())), "app")


def test_a_file_in_the_folders_place_is_an_error(tmp_path):
    (tmp_path / "site").touch()
    with pytest.raises(maze.MazeError, match="Cannot write the site to"):
        publish(tmp_path / "site", lambda: site(1))


def test_the_workflows_pass_actionlint():
    subprocess.run([program("actionlint"), *Path(".github/workflows").iterdir()], check=True)
