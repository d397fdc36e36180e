"""Shorten the site's own scripts with Terser. A playable file keeps the long form, since it needs no Node."""

import json
import tempfile
from pathlib import Path

from maze.site.cache import cache_folder
from maze.site.downloads import TERSER, Log, files_of, run_tool
from maze.site.folders import Files, digest_of, remembered, write_folder

_DRIVE = b"""
const fs = require("node:fs");
require("node:vm").runInThisContext(fs.readFileSync("terser.js", "utf8"));
const options = { compress: false, format: { ascii_only: true } };
const shorten = (_, value) => (typeof value === "string" ? Terser.minify_sync(value, options).code : value);
fs.writeFileSync("scripts.json", JSON.stringify(require("./scripts.json"), shorten));
"""


def minified(label: str, files: Files, log: Log) -> Files:
    """The same files, with each script's spaces, comments and local names cut down."""
    scripts = {name: data for name, data in files.items() if name.endswith(".js")}

    def shortened() -> Files:
        job = {
            "terser.js": files_of(TERSER, log)["dist/bundle.min.js"],
            "scripts.json": json.dumps({name: data.decode() for name, data in scripts.items()}).encode(),
            "drive.cjs": _DRIVE,
        }
        with cache_folder() as cache, tempfile.TemporaryDirectory(dir=cache) as scratch:
            write_folder(Path(scratch), job)
            run_tool("node", "drive.cjs", folder=Path(scratch), task="shorten the scripts")
            texts = json.loads((Path(scratch) / "scripts.json").read_bytes())
        return {name: text.encode() for name, text in texts.items()}

    return files | remembered(label, f"{TERSER.version}-{digest_of(scripts)}", shortened)
