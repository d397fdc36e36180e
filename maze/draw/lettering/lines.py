"""Set a line of text in whichever fonts have its letters: the built-in one, those given, or the device's."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar
from unicodedata import bidirectional, category, east_asian_width, name, normalize

import numpy as np
import uharfbuzz as hb

from maze.base.arrays import Bytes
from maze.base.errors import MazeError
from maze.draw.lettering.stamps import Device, DeviceRun, Stamp, blank_stamp
from maze.draw.primitives import Text

CAPITALS = 0.69  # their height in the built-in font, in ems

JOINER, LEFT_TO_RIGHT, AS_EMOJI = "\u200d", "\u200e", "\ufe0f"
UNKNOWN_WIDTH = 1.25  # ems to allow for a letter that only a later viewer has a font for
MOST_NAMED = 12  # missing characters in a message
T = TypeVar("T")
LEFT, RIGHT, NUMBER, NEUTRAL = "L", "R", "N", " "
_CLASSES = {"L": LEFT, "R": RIGHT, "AL": RIGHT, "EN": NUMBER, "AN": NUMBER}


class Glyph(NamedTuple):
    number: int
    text: str  # that it stands for
    x: float  # ems from where the baseline starts, y upwards
    y: float


class Font:
    def __init__(self, data: bytes, index: int = 0) -> None:
        self.face = hb.Face(data, index)
        self.shaper = hb.Font(self.face)
        self.em: int = self.face.upem
        self.is_colored = self.face.has_color_png or self.face.has_color_paint or self.face.has_color_layers
        self.has_outlines = bool({"glyf", "CFF ", "CFF2"} & set(self.face.table_tags))

    def has(self, letter: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(letter)))

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.em)

    def shaped(self, text: str, lang: str = "en", *, leftwards: bool = False) -> "FontRun":
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text])
        buffer.direction = "rtl" if leftwards else "ltr"
        buffer.language = "und" if lang == "en" else lang  # never the machine's language
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer, {"liga": False})
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        unclaimed = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
        glyphs, pen = [], 0
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = (pen + place.x_offset) / self.em, place.y_offset / self.em
            glyphs.append(Glyph(info.codepoint, unclaimed.pop(info.cluster, ""), x, y))
            pen += place.x_advance
        return FontRun(text, pen / self.em, self, tuple(glyphs))

    def for_pdf(self, glyphs: Iterable[int]) -> "hb.Face":
        """Only these glyphs, under the numbers that they had."""
        wanted, flags = hb.SubsetInput(), hb.SubsetFlags
        wanted.glyph_set.update(set(glyphs))
        wanted.layout_feature_tag_set.clear()
        wanted.pin_all_axes_to_default(self.face)
        as_cff = flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
        wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | as_cff
        return wanted.subset(self.face)

    def for_browsers(self, text: str) -> bytes:
        """A font file with only what this text needs."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update({ord(letter) for letter in f" {text}"})
        wanted.flags = hb.SubsetFlags.NO_HINTING
        return bytes(wanted.subset(self.face).blob.data)


@cache
def built_in(bold: bool) -> Font:
    """Fira Sans, which has Latin, Cyrillic and Greek."""
    path = f"files/FiraSans-{'SemiBold' if bold else 'Regular'}.ttf"
    return Font(files("fontpkg_fira_sans").joinpath(path).read_bytes())


@dataclass(frozen=True)
class FontRun:
    text: str
    width: float
    font: Font
    glyphs: tuple[Glyph, ...]

    def stamp(self, size: float, color: str) -> Stamp:
        blank = blank_stamp(self.width, size)
        paint = self._pasted if self.font.face.has_color_png else self._painted
        return Stamp(paint(blank, size, color), blank.left, blank.top)

    def _painted(self, blank: Stamp, size: float, color: str) -> Bytes:
        rows, cols, _ = blank.pixels.shape
        red, green, blue = bytes.fromhex(color[1:])
        layers, scale = blank.pixels.astype(np.float64), size / self.font.em
        for glyph in self.glyphs:
            painter = hb.RasterPaint()
            painter.extents = hb.RasterExtents(blank.left, -blank.top - rows, cols, rows, 0)
            painter.foreground = hb.Color(red=red, green=green, blue=blue, alpha=255)
            painter.transform = scale, 0, 0, scale, glyph.x * size, glyph.y * size
            painter.paint_glyph(self.font.shaper, glyph.number)
            # HarfBuzz gives rows from the bottom up, and BGRA multiplied by its opacity.
            layer = np.frombuffer(painter.render().buffer, dtype=np.uint8).reshape(rows, cols, 4)
            layers = layer + layers * (1 - layer[..., 3:] / 255)
        layers[..., :3] *= 255 / np.maximum(layers[..., 3:], 1)
        return np.asarray((layers[::-1, :, [2, 1, 0, 3]] + 0.5).clip(0, 255), dtype=np.uint8)

    def _pasted(self, blank: Stamp, size: float, _: str) -> Bytes:
        from PIL import Image  # only the command and the library are given font files

        sheet, scale = Image.fromarray(blank.pixels).copy(), size / self.font.em
        for glyph in self.glyphs:
            if data := self.font.shaper.get_glyph_color_png(glyph.number).data:
                extents = self.font.shaper.get_glyph_extents(glyph.number)
                left, top, width, height = (n * scale for n in extents)
                picture = Image.open(io.BytesIO(data)).convert("RGBA")
                corner = round(glyph.x * size + left) - blank.left, round(-glyph.y * size - top) - blank.top
                sheet.alpha_composite(picture.resize((round(width) or 1, round(-height) or 1)), corner)
        return np.asarray(sheet)


Run = FontRun | DeviceRun


@dataclass(frozen=True)
class ShapedLine:
    """A Text made ready to put down: its size, and where each run's baseline starts."""

    size: float
    baseline: float
    runs: tuple[tuple[float, Run], ...]


@dataclass(frozen=True, eq=False)
class Lettering:
    fonts: Sequence[Font] = ()
    device: Device | None = None
    lang: str = "en"
    installed: Sequence[Font] = ()  # the regular and the bold that this machine has for that language

    def check(self, texts: Iterable[str]) -> None:
        """Refuse what would print as empty boxes."""
        letters = dict.fromkeys(letter for text in dict.fromkeys(texts) for letter in letters_of(text))
        if lacking := [letter for letter in letters if not self._has(letter)]:
            named = "".join(lacking[:MOST_NAMED]) + "…" * (len(lacking) > MOST_NAMED)
            raise MazeError("font-lacks-letters", letters=named, first=f"U+{ord(lacking[0][0]):04X}")

    def width(self, text: str, bold: bool) -> float:
        """In ems."""
        letters = letters_of(text)
        known = [letter for letter in letters if self._has(letter)]
        return sum(run.width for run in self._runs(known, bold)) + UNKNOWN_WIDTH * (len(letters) - len(known))

    def size_of(self, text: Text) -> float:
        return min(text.size, text.max_width / (self.width(text.text, text.bold) or 1))

    def line(self, text: Text) -> ShapedLine:
        self.check([text.text])
        size, runs = self.size_of(text), self._runs(letters_of(text.text), text.bold)
        before_anchor = {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
        x = text.x - size * sum(run.width for run in runs) * before_anchor
        placed = []
        for run in runs:
            placed.append((x, run))
            x += size * run.width
        return ShapedLine(size, baseline_of(text, size), tuple(placed))

    def wrapped(self, text: str, bold: bool, width: float) -> list[str]:
        """Lines of at most `width` ems. They end between words, and inside one only if it is too long."""
        lines = [""]
        for word in _words(text):
            for piece in [word] if self.width(word.strip(), bold) <= width else letters_of(word):
                if lines[-1] and self.width((lines[-1] + piece).strip(), bold) > width:
                    lines.append("")
                lines[-1] += piece
        return [line.strip() for line in lines if line.strip()]

    def _has(self, letter: str) -> bool:
        if self._font(letter, False):
            return True
        return self.device is not None and all(map(self.device.has, _visible(letter)))

    def _font(self, letter: str, bold: bool) -> Font | None:
        fonts = [built_in(bold), *self.fonts, *self.installed[bold : bold + 1]]
        if AS_EMOJI in letter:
            fonts = [] if self.device else sorted(fonts, key=lambda font: not font.is_colored)
        return next((font for font in fonts if all(map(font.has, _visible(letter)))), None)

    def _runs(self, letters: list[str], bold: bool) -> list[Run]:
        runs: list[tuple[int, Run]] = []
        leveled = zip(levels_of(letters), letters, strict=True)
        for (level, font), alike in groupby(leveled, lambda pair: (pair[0], self._font(pair[1], bold))):
            text = "".join(letter for _, letter in alike)
            if font:
                runs.append((level, font.shaped(text, self.lang, leftwards=level == 1)))
            elif self.device:
                runs.append((level, self.device.shaped(text, bold, leftwards=level == 1)))
        return from_the_left(runs)


def baseline_of(text: Text, size: float) -> float:
    return text.y + size * CAPITALS / 2


def letters_of(text: str) -> list[str]:
    """What a reader takes for letters: each with its accents, and an emoji with all its parts."""
    letters: list[str] = []
    for sign in normalize("NFC", text):
        last = letters[-1] if letters else ""
        is_skin_tone = "\U0001f3fb" <= sign <= "\U0001f3ff"
        adds = is_skin_tone or (category(sign) in ("Mn", "Mc", "Me", "Cf") and sign != LEFT_TO_RIGHT)
        ends_flag = len(last) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (last, sign))
        if last and (adds or ends_flag or last.endswith(JOINER)):
            letters[-1] += sign
        else:
            letters.append(sign)
    return letters


def _visible(letter: str) -> list[str]:
    return [sign for sign in letter if category(sign) != "Cf" and not "\ufe00" <= sign <= AS_EMOJI]


def _words(text: str) -> list[str]:
    """Each with the space after it. In Chinese and Japanese a line may end before all but small kana."""
    words = [""]
    for letter in letters_of(text):
        is_wide = east_asian_width(letter[0]) == "W" and category(letter[0]) == "Lo"
        if words[-1].endswith(" ") or (is_wide and "SMALL" not in name(letter[0], "")):
            words.append("")
        words[-1] += letter
    return words


def levels_of(letters: Sequence[str]) -> list[int]:
    """How deep each letter is nested in changes of direction. At an odd level, text runs to the left.

    This is Unicode's bidirectional algorithm, less its explicit controls.
    """
    kinds = [bidirectional(letter[0]) for letter in letters]
    classes = [_CLASSES.get(kind, NEUTRAL) for kind in kinds]
    base = latest = next((each for each in classes if each in (LEFT, RIGHT)), LEFT)
    for at in range(1, len(kinds) - 1):
        if kinds[at] in ("CS", "ES") and classes[at - 1] == classes[at + 1] == NUMBER:  # as in 3.5 or 1-30
            classes[at] = NUMBER
    for at, each in enumerate(classes):
        if each in (LEFT, RIGHT):
            latest = each
        elif each == NUMBER and latest == LEFT:
            classes[at] = LEFT

    def nearest(others: Sequence[str]) -> str:
        return next((each for each in others if each != NEUTRAL), base).replace(NUMBER, RIGHT)

    def resolved(at: int) -> str:
        if classes[at] != NEUTRAL:
            return classes[at]
        before, after = nearest(classes[:at][::-1]), nearest(classes[at:])
        return before if before == after else base

    levels = {LEFT: 0 if base == LEFT else 2, RIGHT: 1, NUMBER: 2}
    return [levels[resolved(at)] for at in range(len(classes))]


def from_the_left(runs: list[tuple[int, T]]) -> list[T]:
    """Runs with their levels, from the order of reading into the order of standing."""
    return [run for _, run in _reversed_from(1, _reversed_from(2, runs))]


def _reversed_from(level: int, runs: list[tuple[int, T]]) -> list[tuple[int, T]]:
    stretches = groupby(runs, lambda run: run[0] >= level)
    return [run for is_deep, stretch in stretches for run in list(stretch)[:: -1 if is_deep else 1]]
