"""Compile Python for the browser. Bytecode must come from the Python that runs it: Pyodide, under Node."""

import tempfile
from pathlib import Path

from maze.site.cache import cache_folder
from maze.site.downloads import PYODIDE, Log, files_of, run_tool
from maze.site.folders import Files, unzipped, write_folder, zipped

_COMPILE = """
import importlib.util, marshal, zipfile
with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
"""
_DRIVE = """
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/sources.zip", readFileSync("sources.zip"));
pyodide.runPython(readFileSync("compile.py", "utf8"));
writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));
"""


def compiled(files: Files, log: Log) -> Files:
    """The same files with each `.py` turned into a `.pyc` without docstrings."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    job = {
        "sources.zip": zipped(sources),
        "compile.py": _COMPILE.encode(),
        "drive.mjs": _DRIVE.encode(),
    }
    with cache_folder() as cache, tempfile.TemporaryDirectory(dir=cache) as scratch:
        write_folder(Path(scratch), files_of(PYODIDE, log) | job)
        run_tool("node", "drive.mjs", folder=Path(scratch), task="compile Python for the browser")
        bytecode = unzipped((Path(scratch) / "compiled.zip").read_bytes())
    return {name: data for name, data in files.items() if name not in sources} | bytecode
