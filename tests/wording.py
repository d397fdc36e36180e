"""The English that the page's sources hold, and a language of long, marked words to see it by."""

import re
from pathlib import Path

from maze.base.errors import ENGLISH, _by_braces
from maze.site.languages import texts_in_markup
from maze.web.menus import menus
from maze.write.html import bundle

_COMMENT = re.compile(r'(?s)/\*\*.*?\*/|(?<![:"])//[^\n]*')
_FOR_PROGRAMMERS = re.compile(
    r"""new (?:Type)?Error\(.*|className: "[^"]*"|control\("[^"]*"|`[^`\n]*(?:px|gradient)[^`\n]*`"""
)
_PROSE = re.compile(r"^[A-Z][a-z ]|[a-z]{2} [a-z{(]|\} [a-z{]|\}[,:] ")
_KEYS_AND_NAMES = re.compile(
    r"(Arrow|Key|Numpad|Page[UD])\w*|Home|End|Enter|Escape|AbortError|Canvas|Files|Content-Type"
    r"|(up|down) (left|right)|v maze link .*|from maze\.web.*|allow-same-origin .*|file card|\.footer .*"
    r"|Python|Perfect Maze"
)
_ALIKE_EVERYWHERE = re.compile(r"[^A-Za-z]*|[\d.]+mm|A\d|HTML|Perfect Maze|S\.#.*")


def scripts():
    """Without their comments and what only a programmer reads. The example is a page of the manual."""
    paths = (path for path in sorted(Path("static").rglob("*.js")) if path.name != "example.js")
    return {path: _FOR_PROGRAMMERS.sub("", _COMMENT.sub("", path.read_text("utf-8"))) for path in paths}


def is_prose(text):
    return bool(_PROSE.search(text)) and not _KEYS_AND_NAMES.fullmatch(text)


def english_in_place():
    html = bundle.filled(Path("index.html").read_text("utf-8"), base="", app="", site="").partition("<body>")[
        2
    ]
    quoted = {text for script in scripts().values() for text in re.findall(r'"([^"\n]*)"', script)}
    said = {text for script in scripts().values() for text in re.findall(r'say\("([a-z]+)"', script)}
    offered = menus()
    return {
        *(text for text in texts_in_markup(html) if not _ALIKE_EVERYWHERE.fullmatch(text)),
        *filter(is_prose, quoted),
        *(word for word in said if f"play-{word}" not in ENGLISH),
        *(title for menu in ("kinds", "shapes", "pieces") for title in offered[menu].values()),
        *(each["title"] for each in offered["formats"].values()),
    }


def lengthened(template, is_case=False):
    """Each word two fifths longer and in Cyrillic, so that a Latin letter on screen came another way."""

    def word(found):
        longer = found[0] + found[0][: (2 * len(found[0]) + 4) // 5]
        return "".join(chr(0x430 + ord(letter.lower()) % 26) for letter in longer)

    parts = list(_by_braces(template))
    for at, part in enumerate(parts):
        if at % 2:
            parts[at] = f"{{{lengthened(part, not is_case)}}}"
        elif not is_case:
            parts[at] = re.sub("[A-Za-z]+", word, part)
    return "".join(parts)
