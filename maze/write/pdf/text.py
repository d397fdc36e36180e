"""Text in a PDF: glyphs of embedded fonts where there is a font file, and otherwise pictures of it."""

import re
from hashlib import shake_128

import numpy as np
from pydyf import PDF, Array, Dictionary, Stream, String

from maze.draw.lettering.fonts import Font, FontRun
from maze.draw.lettering.lines import Lettering, Run
from maze.draw.lettering.stamps import Stamp, trimmed
from maze.draw.primitives import LUMA, Text
from maze.write.pdf.paths import color_operator, numbers

STAMP_SIZE, WIDEST_STAMP = 384, 16_000  # pixels to an em, and the most that every browser's canvas takes
POSTSCRIPT_NAME, SYMBOLIC = 6, 4


class Typesetter:
    """Gives the operators for each text, and at the end the fonts and pictures that they name."""

    def __init__(self, pdf: PDF, lettering: Lettering, *, grayscale: bool) -> None:
        self.pdf, self.lettering, self.grayscale = pdf, lettering, grayscale
        self.glyphs: dict[Font, dict[int, str]] = {}
        self.stamps: dict[tuple[Run, str], str] = {}
        self.images = Dictionary()

    def operators(self, text: Text) -> str:
        line, parts = self.lettering.line(text), [color_operator(text.color)]
        for x, run in line.runs:
            if isinstance(run, FontRun) and not run.font.is_colored:
                shown = self._glyphs(run)
            else:
                key = run, text.color
                shown = self.stamps[key] = self.stamps.get(key) or self._picture(*key)
            if not (isinstance(run, FontRun) and run.font not in self.lettering.fonts):
                shown = f"/Span <</ActualText <feff{_utf16(run.text)}>>> BDC {shown} EMC"
            parts.append(
                f"q {numbers(line.size, 0, 0, -line.size, x, line.baseline, decimals=4)} cm {shown} Q"
            )
        return "\n".join(parts)

    def resources(self) -> Dictionary:
        fonts = {f"F{n}": self._font(*pair) for n, pair in enumerate(self.glyphs.items())}
        return Dictionary({"Font": Dictionary(fonts), "XObject": self.images})

    def _glyphs(self, run: FontRun) -> str:
        used, pen, rise, shown = self.glyphs.setdefault(run.font, {}), 0.0, 0.0, ""
        for glyph in run.glyphs:
            used[glyph.number] = used.get(glyph.number) or glyph.text
            if glyph.y != rise:
                shown += f"] TJ {numbers(rise := glyph.y)} Ts ["
            if (kern := numbers(1000 * (pen - glyph.x), decimals=1)) != "0":
                shown += kern
            shown += f"<{glyph.number:04x}>"
            pen = glyph.x + run.font.advance(glyph.number)
        return f"BT /F{list(self.glyphs).index(run.font)} 1 Tf [{shown}] TJ ET"

    def _picture(self, run: Run, color: str) -> str:
        size = min(STAMP_SIZE, WIDEST_STAMP / (run.width + 1))
        stamp, name = trimmed(run.stamp(size, color)), f"I{len(self.images)}"
        self.images[name] = self._image(stamp, color)
        rows, cols, _ = stamp.pixels.shape
        place = cols / size, 0, 0, rows / size, stamp.left / size, -(stamp.top + rows) / size
        return f"{numbers(*place, decimals=4)} cm /{name} Do"

    def _image(self, stamp: Stamp, color: str) -> bytes:
        """A stencil for the ink, which is no transparency. An emoji's colours are printed through it."""
        colors, inked = stamp.pixels[..., :3], stamp.pixels[..., 3] >= 128
        image = {"Type": "/XObject", "Subtype": "/Image", "Width": inked.shape[1], "Height": inked.shape[0]}
        stencil = self._stream(np.packbits(~inked, axis=1).tobytes(), image | {"ImageMask": "true"})
        if (abs(colors[inked] - np.array(list(bytes.fromhex(color[1:])), dtype=np.int32)) < 8).all():
            return stencil
        colors = np.where(stamp.pixels[..., 3:], colors, np.uint8(255))
        if self.grayscale:
            colors = (colors * np.array(LUMA)).sum(axis=2).round().astype(np.uint8)
        space = "/DeviceGray" if self.grayscale else "/DeviceRGB"
        return self._stream(
            colors.tobytes(), image | {"ColorSpace": space, "BitsPerComponent": 8, "Mask": stencil}
        )

    def _font(self, font: Font, used: dict[int, str]) -> bytes:
        subset, glyphs = font.for_pdf(used), sorted(used)
        tag = "".join(chr(65 + byte % 26) for byte in shake_128(str(glyphs).encode()).digest(6))
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', font.face.get_name(POSTSCRIPT_NAME) or 'Font')}"
        if "CFF " in subset.table_tags:
            file = {
                "FontFile3": self._stream(subset.reference_table("CFF ").data, {"Subtype": "/CIDFontType0C"})
            }
            kind = {"Subtype": "/CIDFontType0"}
        else:
            file = {"FontFile2": self._stream(subset.blob.data, {"Length1": len(subset.blob.data)})}
            kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
        # A viewer uses these measures only to find a stand-in for a font that is not embedded.
        descriptor = {"Type": "/FontDescriptor", "FontName": name, "Flags": SYMBOLIC, "ItalicAngle": 0}
        descriptor |= {"FontBBox": "[-1000 -700 2500 1400]", "Ascent": 935, "Descent": -265}
        descriptor |= {"CapHeight": 690, "StemV": 80, **file}
        system = Dictionary({"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0})
        widths = Array([f"{glyph} [{numbers(1000 * font.advance(glyph))}]" for glyph in glyphs])
        inner = {"Type": "/Font", **kind, "BaseFont": name, "CIDSystemInfo": system, "W": widths}
        inner["FontDescriptor"] = added(self.pdf, Dictionary(descriptor))
        outer = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
        references = {
            "DescendantFonts": Array([added(self.pdf, Dictionary(inner))]),
            "ToUnicode": self._stream(_to_unicode(used).encode(), {}),
        }
        return added(self.pdf, Dictionary(outer | references))

    def _stream(self, data: bytes, about: dict[str, object]) -> bytes:
        return added(self.pdf, Stream([data], about, compress=True))


def added(pdf: PDF, thing: Dictionary | Stream) -> bytes:
    """Put an object into the file, and return the reference to it."""
    pdf.add_object(thing)
    return bytes(thing.reference)


def _to_unicode(used: dict[int, str]) -> str:
    """The table by which text can be searched and copied."""
    entries = (
        f"1 beginbfchar <{n:04x}> <{_utf16(text)}> endbfchar\n" for n, text in sorted(used.items()) if text
    )
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        f"1 begincodespacerange <0000> <ffff> endcodespacerange\n{''.join(entries)}"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    )


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()
