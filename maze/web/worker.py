"""What PyScript's worker exports. This is the only module that needs a browser."""

import sys
from pathlib import Path
from typing import Any

from js import Object, OffscreenCanvas, installPack
from pyodide.ffi import to_js

from maze.base.languages import unworded
from maze.draw.lettering.stamps import Device
from maze.web.requests import Answer, Jobs, NotFetched

__all__ = ["advance", "begin", "drop", "install"]

_jobs = Jobs(Device(OffscreenCanvas.new))
drop = _jobs.drop


class _Rest:
    """The last place where Python looks for a module: those that maze/site/packs.py has left for later."""

    modules = frozenset(Path(__file__).with_name("rest.txt").read_text().split())

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self.modules:
            raise NotFetched(name)


sys.meta_path.append(_Rest())


def begin(job: int, request: str, arguments: str, data: Any = None) -> Any:
    return _for_page(_jobs.begin(job, request, arguments, None if data is None else data.to_bytes()))


def advance(job: int) -> Any:
    return _for_page(_jobs.advance(job))


async def install(_job: int, module: str) -> None:
    await installPack(module)
    sys.path_importer_cache.clear()  # importlib.invalidate_caches needs `email`, which is trimmed away


def _for_page(answer: Answer) -> Any:
    return to_js(unworded(answer), dict_converter=Object.fromEntries, create_pyproxies=False)
