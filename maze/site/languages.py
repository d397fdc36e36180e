"""The catalogues as browsers download them: first the few words that a game needs, then all."""

import re
from collections.abc import Mapping
from html import unescape

from maze.base.errors import ENGLISH
from maze.base.languages import LANGUAGES, catalogue, unworded
from maze.site.folders import Files
from maze.write.html import bundle

# The scripts whose words are wanted before a maze can be played. The player's own are in each part.
_FIRST = {
    "embed": (),
    "play": ("page/stage.js", "page/modes/play.js", "play/controls.js", "play/finish.js"),
    "daily": ("page/stage.js", "daily/daily.js", "daily/days.js", "daily/result.js"),
}
_WORDED = "headline", "remark", "verdict", "figures", "refused"  # of a maze
_MARKUP_TEXT = re.compile(r'(?<=>)[^<>]+(?=<)|\b(?:aria-label|title|placeholder|alt)="([^"]*)"')


def texts_in_markup(html: str) -> set[str]:
    """As static/page/language.js finds them."""
    return {" ".join(unescape(found[1] or found[0]).split()) for found in _MARKUP_TEXT.finditer(html)}


def keys_in_script(script: str) -> set[str]:
    return {text for text in re.findall(r'"([^"\n]*)"', script) if ENGLISH.get(text) == text}


def language_files(menus: Mapping[str, object], sample: Mapping[str, object]) -> Files:
    """Classic scripts, like the stock. `menus` and `sample` are what the page holds in English."""
    stage = texts_in_markup((bundle.ROOT / "index.html").read_text(encoding="utf-8").partition("<aside")[0])
    player = {code for code in ENGLISH if code.startswith("play-")}
    parts = {
        part: player.union(stage if scripts else (), *map(keys_in_script, map(bundle.source, scripts)))
        for part, scripts in _FIRST.items()
    }
    rest = {"menus": unworded(menus), "sample": unworded({key: sample[key] for key in _WORDED})}
    files = {}
    for name in sorted(LANGUAGES.keys() - {"en"}):
        words = catalogue(name)
        files[f"words/{name}-all.js"] = bundle.stocked({"words": words, **rest})
        for part, keys in parts.items():
            few = {key: text for key, text in words.items() if key in keys}
            files[f"words/{name}-{part}.js"] = bundle.stocked({"words": few})
    return files
