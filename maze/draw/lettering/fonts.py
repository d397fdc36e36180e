"""A font file: shaping, painting and subsetting, all by HarfBuzz."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import uharfbuzz as hb

from maze.base.arrays import Bytes
from maze.draw.lettering.stamps import Stamp, blank_stamp

CAPITALS = 0.69  # their height in the built-in font, in ems


class Glyph(NamedTuple):
    number: int
    text: str  # that it stands for
    x: float  # ems from where the baseline starts, y upwards
    y: float


class Font:
    def __init__(self, data: bytes) -> None:
        self.face = hb.Face(data)
        self.shaper = hb.Font(self.face)
        self.em: int = self.face.upem
        self.is_colored = self.face.has_color_png or self.face.has_color_paint or self.face.has_color_layers
        self.has_outlines = bool({"glyf", "CFF ", "CFF2"} & set(self.face.table_tags))

    def has(self, letter: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(letter)))

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.em)

    def shaped(self, text: str, *, leftwards: bool = False) -> "FontRun":
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text])
        buffer.direction, buffer.language = "rtl" if leftwards else "ltr", "und"  # not the machine's language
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
        wanted.flags = (
            flags.RETAIN_GIDS | flags.NO_HINTING | flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
        )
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
    name = f"files/FiraSans-{'SemiBold' if bold else 'Regular'}.ttf"
    return Font(files("fontpkg_fira_sans").joinpath(name).read_bytes())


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
                left, top, width, height = (
                    n * scale for n in self.font.shaper.get_glyph_extents(glyph.number)
                )
                picture = Image.open(io.BytesIO(data)).convert("RGBA")
                corner = round(glyph.x * size + left) - blank.left, round(-glyph.y * size - top) - blank.top
                sheet.alpha_composite(picture.resize((round(width) or 1, round(-height) or 1)), corner)
        return np.asarray(sheet)
