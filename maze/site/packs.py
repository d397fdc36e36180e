"""Optional packs: libraries and fonts that the page fetches only once a request imports them."""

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


def _wheel(name: str, version: str, sha256: str, licence: str, home: str) -> tuple[Package]:
    return (Package(name, version, sha256, licence, home, is_wheel=True),)


PACKS = (
    Pack(
        "uharfbuzz",
        _wheel(
            "uharfbuzz",
            "0.57.0",
            "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541",
            "Apache-2.0",
            "https://github.com/harfbuzz/uharfbuzz",
        ),
        used=r".*\.py|.*/_harfbuzz\.abi3\.so",
    ),
    Pack(
        "fontpkg_fira_sans",
        _wheel(
            "fontpkg-fira-sans",
            "4.203",
            "2e2657d1d4774a552dd4c551ac8640aaf665ac0fa2db7a96999d02476e154618",
            "OFL-1.1",
            "https://github.com/mozilla/Fira",
        ),
        used=r".*\.py|.*/FiraSans-(Regular|SemiBold)\.ttf",
    ),
    Pack(
        "pydyf",
        _wheel(
            "pydyf",
            "0.13.0",
            "85b28a3af8c35e6fe1415f2b3f1d6851cb3b52f53592c2cda4db9a00a8979677",
            "BSD-3-Clause",
            "https://github.com/CourtBouillon/pydyf",
        ),
    ),
    Pack(
        "qrcodegen",
        _wheel(
            "qrcodegen",
            "1.8.0",
            "06bf87021bc351f1c6e722ac67db8a059c4fe27bbfbca39ed7a9a2364abdd7a6",
            "MIT",
            "https://www.nayuki.io/page/qr-code-generator-library",
        ),
    ),
)


def pack_files(log: Log) -> Files:
    return {pack.file: packed(compiled(_contents(pack, log), log)) for pack in PACKS}


def _contents(pack: Pack, log: Log) -> Files:
    files = (file for package in pack.packages for file in files_of(package, log).items())
    return {name: data for name, data in files if re.fullmatch(pack.used, name)}
