"""Fetch the browser runtime at pinned versions with npm and pip, verify it, and cache it for the user."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from maze.base.errors import MazeError

Log = Callable[[str], None]


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str
    licence: str
    home: str
    is_wheel: bool = False  # from the Python package index; otherwise from npm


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
PACKAGES = (PYSCRIPT, PYODIDE, INDEXED_DB, NUMPY, QR)
WHEEL_TAGS = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


def cache_folder() -> Path:
    """Where downloads and compiled files are kept. It is safe to delete."""
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    folder = Path(base) / "perfect-maze"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def run_tool(tool: str, *arguments: str, folder: Path, task: str) -> None:
    """Run npm, node or Python in a folder. A failure raises MazeError."""
    if not (program := shutil.which(tool)):
        raise MazeError(f"Building the page needs {tool}: install Node.js 20 or later, which includes npm.")
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()] or ["no reason given"]
        cause = next((line for line in lines if "error" in line.lower()), lines[-1])
        raise MazeError(f"Could not {task} ({cause[:200]}).")


def archive_of(package: Package, log: Log) -> Path:
    """The package's verified archive, downloaded if the cache lacks it."""
    cached = cache_folder() / f"{package.sha256}.archive"
    if cached.exists() and _digest(cached) == package.sha256:
        return cached
    label = f"{package.name} {package.version}"
    log(f"Fetching {label}")
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        if package.is_wheel:
            wanted = (f"{package.name}=={package.version}", "--no-deps", "--only-binary=:all:", *WHEEL_TAGS)
            command = [sys.executable, "-m", "pip", "download", *wanted]
        else:
            command = ["npm", "pack", f"{package.name}@{package.version}", "--ignore-scripts"]
        run_tool(*command, folder=Path(scratch), task=f"fetch {label}")
        [download] = Path(scratch).iterdir()
        if _digest(download) != package.sha256:
            raise MazeError(
                f"The download of {label} does not match its pinned checksum, so it was not used."
            )
        download.replace(cached)
    return cached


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
