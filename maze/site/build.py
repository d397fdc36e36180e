"""Build the whole static site.

Everything but the entry pages lies in two folders named after their contents, so no cache anywhere can mix
the files of two builds.
"""

import json
from datetime import date
from html import escape
from pathlib import Path

from maze.base.work import finish
from maze.draw.style import style_of
from maze.links.keys import maze_of_link
from maze.links.payload import site_folder
from maze.model.scene import scene_of
from maze.site.downloads import NUMPY, Log, Package
from maze.site.folders import Files, digest_of, under
from maze.site.languages import language_files
from maze.site.minify import minified
from maze.site.notices import notices
from maze.site.packs import python_packs
from maze.site.page import contents, index_page, manual_files, page_assets
from maze.site.publish import publish, with_record
from maze.site.runtime import runtime_files
from maze.site.stock import WEEKS, stock_files
from maze.write.html import bundle
from maze.write.html.bundle import filled
from maze.write.html.player import embed_files
from maze.write.png import png_of

ICON_MAZE = "#v=1&kind=wall&algorithm=dfs&rows=4&cols=4&seed=icon"
DAILY_APP = {
    "id": "perfect-maze-daily",
    "name": "Daily maze",
    "short_name": "Daily maze",
    "start_url": "./#daily",
}


def build(target: Path, log: Log, *, base: str = "", numpy: Package = NUMPY) -> None:
    """Write the site into a folder or a zip, in place of any earlier build there."""
    publish(target, lambda: site_files(log, base=base, numpy=numpy))


def site_files(log: Log, *, base: str = "", numpy: Package = NUMPY, weeks: range = WEEKS) -> Files:
    """Every file of the site. The pages come last, after all that they need. `base` is its address."""
    base = base and site_folder(base, "build")
    runtime, app = runtime_files(log, numpy), _app_files(log)
    stdlib = {n.removeprefix("stdlib/"): runtime.pop(n) for n in list(runtime) if n.startswith("stdlib/")}
    modules = {n: runtime.pop(n) for n in list(runtime) if n.startswith("numpy/")}
    for name, pack in python_packs(stdlib, modules, log).items():
        (runtime if name in ("stdlib.bin", "numpy.bin") else app)[name] = pack
    folders = {"app": f"app-{digest_of(app)}", "runtime": f"runtime-{digest_of(runtime)}"}
    files = {**under(folders["runtime"], runtime), **under(folders["app"], app), **notices(numpy, log)}
    engine, told = _engine(files) | folders, contents()
    manifest = filled(bundle.source("webmanifest.json"), **folders)
    pages = {
        "webmanifest.json": manifest,
        "daily.webmanifest.json": json.dumps(json.loads(manifest) | DAILY_APP),
        **embed_files(engine),
        "index.html": index_page({"engine": engine, **told}, base=escape(base), **folders),
    }
    files |= stock_files(date.today(), weeks) | language_files(**told) | manual_files()
    files |= minified("player", {name: text.encode() for name, text in pages.items()}, log)
    return with_record(files, folders["app"])


def _engine(files: Files) -> dict[str, object]:
    """What static/engine/engine.js fetches."""
    names = sorted(files)
    return {
        "scripts": [name for name in names if "/pyscript/" in name],
        "packs": {Path(name).stem: (name, len(files[name])) for name in names if name.endswith(".bin")},
    }


def _app_files(log: Log) -> Files:
    icon = scene_of(finish(maze_of_link(ICON_MAZE)))
    return {
        **minified("page", page_assets(), log),
        **{name: (bundle.STATIC / "engine" / name).read_bytes() for name in ("interpreter.js", "storage.js")},
        **{
            f"icon-{size}.png": png_of(icon, style_of({"size": size, "line_width": 1.5}))
            for size in (192, 512)
        },
    }
