"""Run the browser's own Python, which is Pyodide, under Node: to compile, and to see what a start imports."""

import tempfile
from pathlib import Path

from maze.site.cache import cache_folder
from maze.site.downloads import PYODIDE, Log, files_of, run_tool
from maze.site.folders import Files, unzipped, write_folder, zipped

_COMPILE = """
import importlib.util, marshal, zipfile
with zipfile.ZipFile("/given") as sources, zipfile.ZipFile("/result", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
"""
_REHEARSE = """
import _imp, sys, zipfile
zipfile.ZipFile("/given").extractall()
from maze.base.work import finish
from maze.web import making, worker
for link in ("#kind=block&seed=1", "#kind=wall&seed=1"):
    finish(making.show(link))
with open("/result", "w") as result:
    print(*(name for name in sys.modules if not _imp.is_frozen(name)), file=result)
"""
# Without the columns of each instruction, which only a traceback shows, bytecode is a sixth smaller.
_DRIVE = """
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
Object.assign(globalThis, { OffscreenCanvas: class {}, installPack() {} });
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/given", readFileSync("given"));
pyodide.runPython(readFileSync("program.py", "utf8"));
writeFileSync("result", pyodide.FS.readFile("/result"));
"""


def compiled(files: Files, log: Log) -> Files:
    """The same files with each `.py` turned into a `.pyc` without docstrings."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    bytecode = unzipped(_run(_COMPILE, {"given": zipped(sources)}, log))
    return {name: data for name, data in files.items() if name not in sources} | bytecode


def first_modules(stdlib: Files, packages: Files, log: Log) -> set[str]:
    """The modules that Python imports to start and to show a maze."""
    job = {"python_stdlib.zip": zipped(stdlib), "given": zipped(packages)}
    return set(_run(_REHEARSE, job, log).decode().split())


def _run(program: str, job: Files, log: Log) -> bytes:
    scripts = {"program.py": program.encode(), "drive.mjs": _DRIVE.encode()}
    with cache_folder() as cache, tempfile.TemporaryDirectory(dir=cache) as scratch:
        write_folder(Path(scratch), files_of(PYODIDE, log) | scripts | job)
        run_tool("node", "drive.mjs", folder=Path(scratch), task="prepare Python for the browser")
        return (Path(scratch) / "result").read_bytes()
