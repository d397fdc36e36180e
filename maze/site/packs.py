"""Python's files as the page downloads them: what a first maze needs, the rest, and the optional packs."""

import json
import re
from pathlib import Path

from maze.base.errors import ENGLISH
from maze.base.languages import LANGUAGES, PACK, PRINTED, catalogue
from maze.site.bytecode import compiled, first_modules
from maze.site.downloads import Log, Package, files_of
from maze.site.folders import Files, digest_of, packed, read_folder, remembered, under
from maze.write.html import bundle
from maze.write.html.player import PLAYER_SOURCES

FOLDER = "optional"
REST = "maze/web/rest.txt"  # names the modules of rest.bin, for the worker
# Libraries and fonts, by the module whose import fetches each.
OPTIONAL = {
    "uharfbuzz": Package(
        "uharfbuzz",
        "0.57.0",
        "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541",
        "Apache-2.0",
        "https://github.com/harfbuzz/uharfbuzz",
        is_wheel=True,
    ),
    "fontpkg_fira_sans": Package(
        "fontpkg-fira-sans",
        "4.203",
        "2e2657d1d4774a552dd4c551ac8640aaf665ac0fa2db7a96999d02476e154618",
        "OFL-1.1",
        "https://github.com/mozilla/Fira",
        is_wheel=True,
    ),
    "pydyf": Package(
        "pydyf",
        "0.13.0",
        "85b28a3af8c35e6fe1415f2b3f1d6851cb3b52f53592c2cda4db9a00a8979677",
        "BSD-3-Clause",
        "https://github.com/CourtBouillon/pydyf",
        is_wheel=True,
    ),
    "qrcodegen": Package(
        "qrcodegen",
        "1.8.0",
        "06bf87021bc351f1c6e722ac67db8a059c4fe27bbfbca39ed7a9a2364abdd7a6",
        "MIT",
        "https://www.nayuki.io/page/qr-code-generator-library",
        is_wheel=True,
    ),
}
OPTIONAL_USED = re.compile(r".*(\.py|/_harfbuzz\.abi3\.so|/FiraSans-(Regular|SemiBold)\.ttf)")


def optional_packs(log: Log) -> Files:
    def pack(wheel: Files) -> bytes:
        return packed(compiled({n: d for n, d in wheel.items() if OPTIONAL_USED.fullmatch(n)}, log))

    return {f"{FOLDER}/{module}.bin": pack(files_of(wheel, log)) for module, wheel in OPTIONAL.items()}


def python_packs(stdlib: Files, numpy: Files, log: Log) -> Files:
    """A pack of each part with what a first maze needs, and `rest.bin` with every other module."""
    package = read_folder(Path(__file__).parents[1], "*.py")
    coded = {code: text for code, text in ENGLISH.items() if code != text}
    package["locales/en.json"] = json.dumps(coded).encode()  # the rest is for the page alone
    # The page writes playable files itself, so Python there needs the player's source.
    static = read_folder(bundle.STATIC)
    player = {n: d for n, d in static.items() if n.startswith(PLAYER_SOURCES) and not n.endswith(".ts")}

    def split() -> Files:
        used = {n: d for n, d in package.items() if not n.startswith(("site/", "cli/", "page/", "__main__"))}
        ours = compiled(under("maze", used), log) | under("maze/page/static", player)
        first = first_modules(stdlib, numpy | ours | {REST: b""}, log)
        files = stdlib | numpy | ours
        rest = {n: d for n, d in files.items() if (module := _module_of(n)) and module not in first}
        ours[REST] = " ".join(sorted({*map(_module_of, rest)})).encode()
        parts = {"stdlib.bin": stdlib, "numpy.bin": numpy, "maze.bin": ours}
        return {
            **{name: packed({n: part[n] for n in part.keys() - rest}) for name, part in parts.items()},
            "rest.bin": packed(rest),
        }

    return remembered("maze", digest_of(stdlib | numpy | package | player), split) | _printed_words()


def _printed_words() -> Files:
    files = {}
    for name in LANGUAGES.keys() - {"en"}:
        words = {code: text for code, text in catalogue(name).items() if code.startswith(PRINTED)}
        files[f"maze/locales/{name}.json"] = json.dumps(words, ensure_ascii=False).encode()
    return {f"{FOLDER}/{PACK}.bin": packed(files)}


def _module_of(path: str) -> str:
    """The module that a file holds or is read by. Other data has none, and so is always at hand."""
    if path.startswith("maze/page/"):
        return bundle.__name__
    dotted = path.partition(".")[0].replace("/", ".").removesuffix(".__init__")
    return dotted if path.endswith((".pyc", ".so")) else ""
