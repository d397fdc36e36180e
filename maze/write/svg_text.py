"""Text in SVG and HTML. It brings the built-in font along, and leaves other scripts to the viewer's fonts."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from unicodedata import bidirectional

from maze.draw.primitives import Text
from maze.write.fonts import lettering_of

FAMILY = "Fira Sans"
DETAIL = 100  # browsers lay tiny letters out coarsely, so text is set this much larger and scaled down


def text_element(text: Text) -> str:
    from maze.draw.lettering.lines import baseline_of

    size, words = lettering_of().size_of(text), escape(text.text, quote=False)
    if any(bidirectional(letter) in ("R", "AL") for letter in words):
        words = f"\u2068{words}\u2069"  # it runs the way that its first letter does, and keeps its anchor
    place = f"translate({text.x:.3f} {baseline_of(text, size):.3f}) scale({1 / DETAIL})"
    font = f'font-family="{FAMILY}, sans-serif" font-weight="{_weight(text.bold)}"'
    font += f' font-size="{size * DETAIL:.1f}"'
    return (
        f'<text class="{text.name}" transform="{place}" text-anchor="{text.anchor}" {font} '
        f'text-rendering="geometricPrecision" fill="{text.color}">{words}</text>\n'
    )


def font_style(texts: Sequence[Text]) -> str:
    """A style element with as much of the font as the texts use."""
    if not texts:
        return ""
    from maze.draw.lettering.fonts import built_in

    rules = ""
    for bold in sorted({text.bold for text in texts}):
        data = built_in(bold).for_browsers("".join(text.text for text in texts if text.bold == bold))
        source = f"url(data:font/ttf;base64,{b64encode(data).decode()})"
        rules += f'@font-face{{font-family:"{FAMILY}";font-weight:{_weight(bold)};src:{source}}}'
    return f"<style>{rules}</style>\n"


def _weight(bold: bool) -> int:
    return 600 if bold else 400
