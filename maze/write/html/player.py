"""The player's one script, which defines `<perfect-maze>`, and the document that is nothing but a player."""

import json
import re
from collections.abc import Mapping

from maze.write.html import bundle
from maze.write.html.joiner import joined

PLAYER_SOURCES = ("embed/", "viewer/", "play/", "engine/refusal.js", "styles/colours.css", "dom.js")
_STYLES = ("styles/colours.css", "embed/embed.css", "play/player.css")


def player_script() -> str:
    """In ASCII, since a browser reads a script in the encoding of the page that holds it."""
    # In a shadow root, the element's own box stands in for the document's root.
    styles = "".join(map(bundle.source, _STYLES)).replace(":root", ".embed")
    styles = " ".join(re.sub(r"(?s)/\*.*?\*/", "", styles).split())
    script = _joined("embed/main.js", {"STYLES": styles})
    return re.sub(r"[^\0-\x7f]+", lambda found: json.dumps(found[0])[1:-1], script)


def python_script(engine: Mapping[str, object]) -> str:
    """What runs Python for an embed, in a hidden frame."""
    return _joined("embed/python-frame.js", {"ENGINE": engine})


def player_page(script: str, head: str = "") -> str:
    return bundle.filled(bundle.source("embed/player.html"), head=head, script=script)


def _joined(entry: str, built: Mapping[str, object]) -> str:
    """`built` becomes the module that static/embed/built.d.ts declares."""
    module = "".join(f"export const {name} = {bundle.inline_json(value)};\n" for name, value in built.items())
    return joined(entry, lambda name: module if name == "embed/built.js" else bundle.source(name))
