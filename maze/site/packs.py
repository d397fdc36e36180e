"""Optional packs: pure-Python libraries and fonts that the page fetches only once a request imports them."""

import re
from dataclasses import dataclass

from maze.site.bytecode import compiled
from maze.site.downloads import Log, Package, files_of
from maze.site.folders import Files, packed

FOLDER = "optional"


@dataclass(frozen=True)
class Pack:
    module: str  # the top-level module whose import fetches the pack
    packages: tuple[Package, ...]  # the wheel that has it, and those that it needs
    used: str = r".*\.py"  # the paths to keep

    @property
    def file(self) -> str:
        return f"{FOLDER}/{self.module}.bin"


PACKS: tuple[Pack, ...] = ()


def pack_files(log: Log) -> Files:
    return {pack.file: packed(compiled(_contents(pack, log), log)) for pack in PACKS}


def _contents(pack: Pack, log: Log) -> Files:
    files = (file for package in pack.packages for file in files_of(package, log).items())
    return {name: data for name, data in files if re.fullmatch(pack.used, name)}
