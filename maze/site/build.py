"""Build the whole static site.

Everything but the entry pages lies in two folders named after their contents, so no cache anywhere can mix
the files of two builds.
"""

import re
import shutil
from pathlib import Path

from maze.base.errors import MazeError, quoted
from maze.base.work import finish
from maze.draw.style import style_of
from maze.links.keys import maze_of_link
from maze.model.scene import scene_of
from maze.site.bytecode import compiled
from maze.site.downloads import PYODIDE, Log
from maze.site.folders import Files, digest_of, packed, read_folder, remembered, under, write_folder
from maze.site.page import index_page, page_assets
from maze.site.runtime import runtime_files
from maze.write.html import bundle
from maze.write.html.bundle import filled, inline_json
from maze.write.html.player import PLAYER_SOURCES, player_page
from maze.write.html.snippet import snippet_of
from maze.write.png import png_of

EXAMPLE_MAZE = "#v=1&kind=wall&algorithm=dfs&rows=12&cols=16&seed=example"
ICON_MAZE = "#v=1&kind=wall&algorithm=dfs&rows=4&cols=4&seed=icon"
BUILT_FOLDER = re.compile(r"(app|runtime)-[0-9a-f]{12}")


def build(directory: Path, log: Log) -> None:
    """Write the site into a folder, in place of any earlier build there."""
    try:
        index = directory / "index.html"
        if index.exists() and not BUILT_FOLDER.search(index.read_text(encoding="utf-8", errors="replace")):
            raise MazeError(f"{quoted(directory)} has an index.html of its own: choose another folder.")
        files = site_files(log)
        write_folder(directory, files)
        current = {name.partition("/")[0] for name in files}
        for path in directory.iterdir():
            if BUILT_FOLDER.fullmatch(path.name) and path.name not in current:
                shutil.rmtree(path)
    except OSError as error:
        raise MazeError(f"Could not write the site to {quoted(directory)}: {error.strerror}.") from None


def site_files(log: Log) -> Files:
    """Every file of the site. The pages come last, after all that they need."""
    runtime = runtime_files(log)
    notices, app = runtime.pop("NOTICES.txt"), _app_files(log)
    folders = {"app": f"app-{digest_of(app)}", "runtime": f"runtime-{digest_of(runtime)}"}
    files = {**under(folders["runtime"], runtime), **under(folders["app"], app), "NOTICES.txt": notices}
    engine = _engine(files) | folders
    example = finish(snippet_of(finish(maze_of_link(EXAMPLE_MAZE)), ".", {"new_maze": True}))
    pages = {
        "manifest.webmanifest": filled(bundle.source("manifest.webmanifest"), **folders),
        "webmanifest.json": filled(bundle.source("manifest.webmanifest"), **folders),
        "example.html": filled(bundle.source("embed/example.html"), snippet=example),
        "embed.html": player_page({"engine": engine}),
        "index.html": index_page(
            engine,
            base="",
            preloads="",
            **folders,
        ),
    }
    files |= {name: text.encode() for name, text in pages.items()}
    manifest = inline_json({"id": digest_of(files), "app": folders["app"], "files": list(files)})
    return files | {"offline.js": f"globalThis.BUILD = {manifest};\n{bundle.source('offline.js')}".encode()}


def _engine(files: Files) -> dict[str, object]:
    """What static/engine/engine.js fetches."""
    names = sorted(files)
    return {
        "scripts": [name for name in names if "/pyscript/" in name],
        "packs": {Path(name).stem: (name, len(files[name])) for name in names if name.endswith(".bin")},
    }


def _app_files(log: Log) -> Files:
    package = read_folder(Path(__file__).parents[1], "*.py")
    used = under(
        "maze", {n: d for n, d in package.items() if not n.startswith(("site/", "cli/", "__main__"))}
    )
    bytecode = remembered("maze", PYODIDE.version + digest_of(used), lambda: compiled(used, log))
    # The page writes playable files itself, so Python there needs the player's source.
    static = read_folder(bundle.STATIC)
    player = under(
        "maze/page/static",
        {n: d for n, d in static.items() if n.startswith(PLAYER_SOURCES) and not n.endswith(".ts")},
    )
    icon = scene_of(finish(maze_of_link(ICON_MAZE)))
    return {
        **page_assets(),
        **{name: static[f"engine/{name}"] for name in ("interpreter.js", "storage.js")},
        "maze.bin": packed(bytecode | player),
        **{
            f"icon-{size}.png": png_of(icon, style_of({"size": size, "line_width": 1.5}))
            for size in (192, 512)
        },
    }
