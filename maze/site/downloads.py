"""Fetch the browser runtime at pinned versions with npm and pip, verify it, and cache it for the user."""

import hashlib
import io
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from maze.base.errors import MazeError, quoted
from maze.base.files import replacing
from maze.site.cache import cache_folder

Log = Callable[[str], None]


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str
    licence: str
    home: str
    is_wheel: bool = False  # from the Python package index; otherwise from npm

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a",
    "Apache-2.0",
    "https://github.com/pyscript/pyscript",
)
PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "MPL-2.0",
    "https://github.com/pyodide/pyodide",
)
INDEXED_DB = Package(
    "fake-indexeddb",
    "6.2.9",
    "4b2dbfd157a8d2d4e95b59b9d17b7413d2f2c24ee06dc39240450c755decbb06",
    "Apache-2.0",
    "https://github.com/dumbmatter/fakeIndexedDB",
)
NUMPY = Package(
    "numpy",
    "2.6.0rc1",  # the only version with a WebAssembly wheel
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    "BSD-3-Clause",
    "https://numpy.org",
    is_wheel=True,
)
QR = Package(
    "lean-qr",
    "2.7.4",
    "e751d84a17c979a79d231828b9a3da0595614340d0d1138dec557ddc63deb10e",
    "MIT",
    "https://github.com/davidje13/lean-qr",
)
TERSER = Package(  # only the build runs it
    "terser",
    "5.51.4",
    "b897695d2a82b656e0800761da835806e841a66b3c6a4d2aabc37cba2f2fc0dc",
    "BSD-2-Clause",
    "https://terser.org",
)
PACKAGES = (PYSCRIPT, PYODIDE, INDEXED_DB, NUMPY, QR)
PLATFORM = "pyemscripten_2026_0_wasm32"
# As its pyodide-lock.json names it.
PYODIDES_NUMPY = (
    f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full/numpy-2.4.6-cp314-cp314-{PLATFORM}.whl"
)
WHEEL_TAGS = ("--platform", PLATFORM, "--python-version", "3.14")


class ToolError(MazeError):
    """A tool failed, having printed `output`."""

    output = ""


def run_tool(tool: str, *arguments: str, folder: Path, task: str) -> None:
    """Run npm, node or Python in a folder. A failure raises MazeError."""
    if not (program := shutil.which(tool)):
        raise MazeError(f"Building the page needs {tool}: install Node.js 20 or later, which includes npm.")
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()] or ["no reason given"]
        cause = next((line for line in lines if "error" in line.lower()), lines[-1])
        error = ToolError(f"Could not {task} ({cause[:200]}).")
        error.output = done.stderr
        raise error


def archive_of(package: Package, log: Log) -> Path:
    """The package's verified archive, downloaded if the cache lacks it."""
    with cache_folder() as cache:
        cached = cache / f"{package.sha256}.archive"
        if cached.exists() and _digest(cached) == package.sha256:
            return cached
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            log(f"Fetching {package}")
            (_fetch_wheel if package.is_wheel else _fetch_from_npm)(package, Path(scratch))
            [download] = Path(scratch).iterdir()
            if _digest(download) != package.sha256:
                raise MazeError(
                    f"The download of {package} does not match its pinned checksum, so it was not used."
                )
            return download.replace(cached)


def _fetch_from_npm(package: Package, folder: Path) -> None:
    wanted = f"{package.name}@{package.version}"
    run_tool("npm", "pack", wanted, "--ignore-scripts", folder=folder, task=f"fetch {package}")


def _fetch_wheel(package: Package, folder: Path) -> None:
    wanted = (f"{package.name}=={package.version}", "--no-deps", "--only-binary=:all:", *WHEEL_TAGS)
    try:
        run_tool(sys.executable, "-m", "pip", "download", *wanted, folder=folder, task=f"fetch {package}")
    except ToolError as error:
        if package != NUMPY:
            raise
        # pip finds no version without a network either, but then it warns of the connection first.
        is_gone = "No matching distribution" in error.output and not re.search(
            "Retrying|Could not fetch", error.output
        )
        cause = f"The package index no longer has {package}, a release candidate." if is_gone else error
        advice = f"Give a numpy wheel for {PLATFORM} with --numpy-wheel FILE"
        raise MazeError(f"{cause} {advice}, such as Pyodide's own: {PYODIDES_NUMPY}") from None


def supplied_numpy(path: Path, log: Log) -> Package:
    """Take a wheel in place of the pinned one. The pinned one itself need only be given once."""
    try:
        data = path.read_bytes()
        with zipfile.ZipFile(io.BytesIO(data)) as wheel:
            found = (re.fullmatch(r"numpy-([\w.+]+)\.dist-info/WHEEL", name) for name in wheel.namelist())
            about = next((name for name in found if name and PLATFORM.encode() in wheel.read(name[0])), None)
    except OSError as error:
        raise MazeError(f"Cannot read {quoted(path)}: {(error.strerror or 'it failed').lower()}.") from None
    except zipfile.BadZipFile:
        about = None
    if not about:
        raise MazeError(f"{quoted(path.name)} is not a numpy wheel for {PLATFORM}, which the browser needs.")
    package = replace(NUMPY, version=about[1], sha256=hashlib.sha256(data).hexdigest())
    with cache_folder() as cache, replacing(cache / f"{package.sha256}.archive") as file:
        file.write(data)
    if package != NUMPY:
        log(f"This wheel of {package} is not the tested one: try the page before you publish it")
    return package


def files_of(package: Package, log: Log) -> dict[str, bytes]:
    """Every file in a package, by its path inside it."""
    archive = archive_of(package, log)
    if package.is_wheel:
        with zipfile.ZipFile(archive) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}
    with tarfile.open(archive) as tar:
        files = ((member.name, tar.extractfile(member)) for member in tar)
        return {name.removeprefix("package/"): file.read() for name, file in files if file}


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
