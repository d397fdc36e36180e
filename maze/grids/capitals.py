"""Text as cells, in capitals of our own. A real font blurs at thirteen cells high, and differs by machine.

A letter is the strokes of a pen three cells wide. A stroke lists its points, x then y, with a for ten.
"""

import re
import unicodedata
from itertools import pairwise
from textwrap import wrap

import numpy as np

from maze.base.arrays import Bools
from maze.base.errors import MazeError

MOST_LETTERS, LONGEST_LINE = 30, 12
UNIT = 16  # the scale at which a step of the pen is one cell
LETTER_GAP, SPACE, LINE_GAP = 2, 2, 3
ABOVE, BELOW = 8, 15  # how far the ink can reach from the top of a capital

# The letters that share a form, a colon, and its strokes.
_FORMS = """
AΑА:0a022040626a,0666 BΒВ:0a004051534505,4567694a0a CС:61502002082a5a69 D:0a004062684a0a EΕЕ:50000a5a,0545
F:50000a,0545 G:60200208,2a6a6646,082a HΗН:000a,606a,0565 IΙІ:000a JЈ:50583a1a09 KΚК:000a,6015,156a L:000a5a
MΜМ:0a0056a0aa NΝ:0a008a80 O0ΟО:204062684a2a080220 PΡР:0a005061655606 Q:204062684a2a080220,487b
R:0a005061645505,356a SЅ:60100104155566695a0a TΤТ:0060,303a U:00082a4a6860 V:004a80 W:002a548aa0 XΧХ:007a,700a
YΥ:004580,454a ZΖ:00600a6a 1:02303a 2:0110506163090a6a 3:005061645525,5566695a0a 4:000666,606a
5:6000055566695a0a 6:501001091a5a69665505 7:00602a 8:15040110506164551506091a5a696655
9:1a5a6961501001041565 !:0005,0a0a ?:01105061633535,3a3a .:0a0a '’:0002 -:0545 +:0565,3238
&:8a12113051520709,093a5a86 ♥❤:0210205480,8090a2a45a0402,2225,8285,3575,5458 Æ:0a0220a0,505aaa,0595
Ø:206082886a2a080220,801a Ł:101a6a,0743 ĐÐ:1a105072785a1a,0535 Þ:000a,025263675808 Œ:a02002082aaa,505a,5595
Б:50000a5a69665505 ГΓ:0a0050 ДΔ:0a408a0a Ж:505a,0035,350a,a075aa,3575 З:005061645525,5566695a0a
И:000a808a ЛΛ:0a408a ПΠ:0a00606a У:0046,802a0a ФΦ:505a,1191a2a697170602,0211 Ц:000a8a8c,606a Ч:00041565,606a
Ш:000aaaa0,505a Щ:000acacc,505a,a0aa Ъ:00202a7a89867525 Ы:000a4a59564505,a0aa Ь:000a5a69665505
Э:00406268,684a0a,2565 Є:602002082a6a,0545 Ю:000a,0555,6090a1a99a6a595160 Я:6a601001041565,350a
Θ:204062684a2a080220,0565 Ξ:0060,1555,0a6a Σ:6000350a6a Ψ:00042686a4a0,505a Ω:0a2a2704022060828467,676a8a
"""  # noqa: RUF001
_STROKES = {
    letter: strokes.split(",")
    for letters, strokes in (form.split(":") for form in _FORMS.split())
    for letter in letters
} | {",": ["1a0c"]}
# Accents have their own origin: three cells left of the letter's middle, and seven above its top.
_ACCENTS = {"\u0300": "2142", "\u0301": "2241", "\u0302": "123052", "\u0303": "02214261", "\u0304": "1252"}
_ACCENTS |= {"\u0306": "11224251", "\u0307": "3232", "\u0308": "0202,6262", "\u030a": "3132"}
_ACCENTS |= {"\u030b": "0211,5261", "\u030c": "103250", **dict.fromkeys("\u0326\u0327\u0328", "3j3k2l")}


def wrappings(text: str) -> list[list[str]]:
    """Each way to break a text into lines. A word is split only if no line could hold it."""
    words = unicodedata.normalize("NFC", text.upper()).split()
    if (count := sum(map(len, words))) > MOST_LETTERS:
        raise MazeError("hidden-text-too-long", count=count, most=MOST_LETTERS)
    for letter in "".join(words):
        base, *accents = list(unicodedata.normalize("NFD", letter))
        if base not in _STROKES or not _ACCENTS.keys() >= {*accents}:
            raise MazeError("hidden-letter-unknown", letter=letter)
    widths = range(min(max(map(len, words)), LONGEST_LINE), LONGEST_LINE + 1)
    return [wrap(" ".join(words), width) for width in widths]


def written(lines: list[str], scale: int = UNIT) -> Bools:
    """The lines, centred one under another, with no margin."""
    inked = [_line(line, scale) for line in lines]
    width, gap = max(line.shape[1] for line in inked), LINE_GAP * scale // UNIT
    spares = (width - line.shape[1] for line in inked)
    padded = [np.pad(line, [(gap, 0), (n // 2, n - n // 2)]) for line, n in zip(inked, spares, strict=True)]
    return np.vstack(padded)[gap:]


def _line(text: str, scale: int) -> Bools:
    gap = max(LETTER_GAP, LETTER_GAP * scale // UNIT)
    ink = np.hstack([np.pad(_letter(letter, scale), [(0, 0), (gap, 0)]) for letter in text])[:, gap:]
    rows = np.flatnonzero(ink.any(axis=1))
    return ink[rows[0] : rows[-1] + 1]


def _letter(letter: str, scale: int) -> Bools:
    base, *accents = list(unicodedata.normalize("NFD", letter))
    strokes = [_points(stroke, 0, 0) for stroke in _STROKES.get(base, [])]
    width = max((x for stroke in strokes for x, _ in stroke), default=0)
    for accent in accents:
        strokes += [_points(stroke, width // 2 - 3, -7) for stroke in _ACCENTS[accent].split(",")]
    down, across = (np.arange(-ABOVE * scale // UNIT, BELOW * scale // UNIT + 1, dtype=np.int64),) * 2
    ink = np.zeros((len(down), len(across)), dtype=np.bool_)
    for (x0, y0), (x1, y1) in (segment for stroke in strokes for segment in pairwise(stroke)):
        # In whole numbers: from the segment's start to each cell, then from its nearest point.
        x, y = UNIT * across - x0 * scale, UNIT * down[:, None] - y0 * scale
        dx, dy = x1 - x0, y1 - y0
        length = max(dx * dx + dy * dy, 1)
        along = (x * dx + y * dy).clip(0, length * scale)
        x, y = x * length - along * dx, y * length - along * dy
        ink |= 4 * (x * x + y * y) < (3 * scale * length) ** 2
    cols = np.flatnonzero(ink.any(axis=0))
    return ink[:, cols[0] : cols[-1] + 1] if len(cols) else ink[:, : SPACE * scale // UNIT]


def _points(stroke: str, left: int, top: int) -> list[tuple[int, int]]:
    return [(left + int(x, 36), top + int(y, 36)) for x, y in re.findall("(.)(.)", stroke)]
