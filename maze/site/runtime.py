"""The third-party part of the site: PyScript, Pyodide and numpy, trimmed to what the page can use."""

import json
import re
from pathlib import Path

from maze.site.bytecode import compiled
from maze.site.downloads import INDEXED_DB, PYODIDE, PYSCRIPT, QR, Log, Package, files_of
from maze.site.folders import Files, deflated, digest_of, remembered, under, unzipped
from maze.site.packs import optional_packs

# The modules that decide its bytes.
MADE_BY = ("runtime", "downloads", "packs", "bytecode", "folders", "../write/archive")
# The core, and the plugins that it loads whatever the page asks for.
PYSCRIPT_USED = re.compile(
    r"dist/(core|deprecations-manager|donkey|error|py-editor|py-game|py-terminal)\b.*\.js"
)
NUMPY_UNUSED = re.compile(
    r"numpy/(f2py|random|fft|linalg|ma|polynomial|testing|typing|distutils|_pyinstaller|ctypeslib|doc|core)/"
    r"|.*/tests/|.*(_tests|_simd)\.cpython|.*conftest"
)
# numpy imports these as it starts, at a cost, for documentation and for linear algebra. We use neither.
NUMPY_EMPTIED = {
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
    "numpy/linalg/__init__.py": b"eigvals = inv = lstsq = matrix_power = None",
}
STDLIB_UNUSED = re.compile(
    r"(_pyrepl|_pydecimal|_pydatetime|_pyio|bdb|cProfile|configparser|ctypes|curses|dbm|difflib|doctest|email"
    r"|ftplib|http|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats"
    r"|pydoc|pydoc_data|smtplib|socketserver|sqlite3|ssl|statistics|tomllib|trace|turtle|unittest|venv|wave"
    r"|wsgiref|xml|xmlrpc|zoneinfo)(/|\.py)"
    r"|encodings/(?!__init__|aliases|ascii|cp1252|cp437|idna|latin_1|punycode|raw_unicode|unicode|utf_)"
)
STDLIB_EMPTIED = {
    # Pyodide imports asyncio, and that imports sockets, signals and processes, which no browser has.
    **{f"asyncio/{n}.py": b"__all__ = ()" for n in ("base_events", "streams", "subprocess", "threads")},
    "asyncio/unix_events.py": b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy\n"
    b"__all__ = ()",
    "signal.py": b"",
    "socket.py": b"AF_UNSPEC = AI_PASSIVE = None",
    "subprocess.py": b"PIPE = None",
    # Importing makes many objects and no garbage. static/engine/interpreter.js has the collector go on.
    "sitecustomize.py": b"import gc; gc.disable()",
}


def runtime_files(log: Log, numpy: Package) -> Files:
    """With the compiled modules of `stdlib/` and `numpy/` still loose: packs.py divides those."""
    recipe = {name: (Path(__file__).parent / f"{name}.py").read_bytes() for name in MADE_BY}
    key = digest_of(recipe | {"numpy": numpy.sha256.encode()})
    return remembered("runtime", key, lambda: _assemble(log, numpy))


def _assemble(log: Log, numpy_wheel: Package) -> Files:
    pyscript, pyodide, indexed_db, numpy = (
        files_of(p, log) for p in (PYSCRIPT, PYODIDE, INDEXED_DB, numpy_wheel)
    )
    log("Compiling the runtime for a fast start (once)")
    stdlib = {n: d for n, d in unzipped(pyodide["python_stdlib.zip"]).items() if not STDLIB_UNUSED.match(n)}
    modules = {n: d for n, d in numpy.items() if n.endswith((".py", ".so")) and not NUMPY_UNUSED.match(n)}
    no_packages = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    in_memory = {n.removeprefix("build/esm/"): d for n, d in indexed_db.items() if n.startswith("build/esm/")}
    return {
        **under("pyscript", {Path(n).name: d for n, d in pyscript.items() if PYSCRIPT_USED.fullmatch(n)}),
        **under("indexeddb", in_memory),
        # Some hosts refuse endings that they do not know, such as .mjs and .wasm. All know .js and .bin.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "wasm.bin": deflated(pyodide["pyodide.asm.wasm"]),
        "pyodide-lock.json": json.dumps(no_packages).encode(),
        **under("stdlib", compiled(stdlib | STDLIB_EMPTIED, log)),
        **compiled(modules | NUMPY_EMPTIED, log),
        "qr.js": files_of(QR, log)["index.mjs"],
        **optional_packs(log),
    }
